//! What the page hears besides a reply: notes, and how long work is going.

use std::io::Write;
use std::sync::Mutex;

use puzzle_core::{Budget, Progress};
use puzzle_harness::Console;
use serde_json::json;

/// Takes a JSON object while a request is under way. The page keeps the latest value of each key.
pub type Report = fn(&str);

const MOST_NOTES: usize = 20;

/// Keeps what a command says.
#[derive(Default)]
pub(crate) struct Transcript {
    pub(crate) out: Vec<u8>,
    pub(crate) notes: Vec<String>,
}

impl Console for Transcript {
    fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    fn note(&mut self, note: &str) {
        if self.notes.len() < MOST_NOTES && !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }
}

/// A budget with no limit, which reports each change of the best or the bound, and then calls `also`.
pub(crate) fn watched(report: Report, also: impl Fn(Progress) + Send + Sync + 'static) -> Budget {
    let latest = Mutex::new(None);
    Budget::unlimited().with_progress(move |progress| {
        if latest.lock().expect("nothing panics with it").replace(progress) != Some(progress) {
            report(&json!({"best": progress.best, "bound": progress.bound}).to_string());
            also(progress);
        }
    })
}
