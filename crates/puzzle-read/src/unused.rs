//! The one place that hears of whatever a reading does not use, and decides what comes of it.
//!
//! A key is refused if it was likely meant for a case, and is let go if it only describes one. All
//! else is named, in one note for the whole source.

use std::cell::RefCell;

use puzzle_core::prose::{excerpt, joined};
use puzzle_core::text::{Fault, Value};

use crate::labels::describes;
use crate::source::Source;

pub(crate) const MOST_NAMED: usize = 12;

#[derive(Default)]
pub(crate) struct Unused {
    /// Each word once, with its first place. One more than are shown says that there are more.
    pub(crate) words: RefCell<Vec<(String, usize)>>,
    /// It stops the reading at the next case, or at the end. A text with no case may be something else.
    pub(crate) refusal: RefCell<Option<Fault>>,
}

impl Unused {
    pub(crate) fn word(&self, word: Value) {
        let (mut words, text) = (self.words.borrow_mut(), word.text());
        if words.len() <= MOST_NAMED && words.iter().all(|(known, _)| known != text) {
            words.push((text.to_owned(), word.place()));
        }
    }

    pub(crate) fn key(&self, key: Value) {
        if !describes(key.text()) {
            self.word(key);
        }
    }

    /// Takes back a variable's name, once its value is used after all.
    pub(crate) fn forget(&self, name: &str) {
        self.words.borrow_mut().retain(|(word, _)| word != name);
    }

    pub(crate) fn refuse(&self) -> Result<(), Fault> {
        self.refusal.take().map_or(Ok(()), Err)
    }

    pub(crate) fn note(self, source: &Source) -> Option<String> {
        let (mut words, mut line) = (self.words.into_inner(), source.line_counter());
        let more = words.drain(words.len().min(MOST_NAMED)..).next().map_or("", |_| ", and more");
        words.sort_by_key(|&(_, at)| at);
        let named =
            words.iter().map(|(word, at)| format!("`{}` (line {})", excerpt(word, 40), line(*at)));
        (!words.is_empty())
            .then(|| format!("{}: not used: {}{more}", source.name(), joined(named, ", ")))
    }
}
