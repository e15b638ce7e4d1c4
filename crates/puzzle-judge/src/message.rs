//! What compilers and runtimes say, in the user's terms.

use std::path::Path;

use puzzle_core::prose::{excerpt, joined};
use regex_lite::{Captures, Regex, escape};

use crate::language::{Language, pattern, pattern_as_is};

/// Turns places in the copy that is built into places in the user's file.
pub(crate) struct Places {
    language: &'static Language,
    pub(crate) file: String,
    pub(crate) lines: usize,
    /// How many lines the driver has put before the user's.
    lines_before: usize,
    folder: Regex,
    place: Regex,
}

impl Places {
    pub(crate) fn new(
        language: &'static Language,
        folder: &Path,
        file: String,
        lines: usize,
        lines_before: usize,
    ) -> Self {
        // Some tools follow links and some do not, as where `/var` leads to `/private/var`.
        let names = folder.canonicalize().into_iter().chain([folder.to_owned()]);
        let folder = joined(names.map(|name| escape(&name.to_string_lossy())), "|");
        let folder = format!(
            r"(?m)^(# command-line.*|In file included from ({folder}).driver.*)\n|({folder})."
        );
        let place = format!(r"(\./)?\bsolution\.{}(?::(\d+))?", language.endings[0]);
        Self {
            language,
            file,
            lines,
            lines_before,
            folder: pattern_as_is(&folder),
            place: pattern(&place),
        }
    }

    fn line_of(&self, place: &Captures) -> Option<usize> {
        Some(place.get(2)?.as_str().parse::<usize>().ok()?.saturating_sub(self.lines_before))
    }

    /// The user's lines that a message names.
    pub(crate) fn lines_in(&self, message: &str) -> Vec<usize> {
        self.place.captures_iter(message).filter_map(|place| self.line_of(&place)).collect()
    }

    /// A message with the user's own file name and line numbers.
    pub(crate) fn in_users_terms(&self, message: &str) -> String {
        self.named(&self.folder.replace_all(message, ""), &self.file)
    }

    fn named(&self, message: &str, file: &str) -> String {
        let place = |place: &Captures| match self.line_of(place) {
            None => file.to_owned(),
            Some(line) if (1..=self.lines).contains(&line) => format!("{file}:{line}"),
            Some(line) => format!("driver:{line}"),
        };
        self.place.replace_all(message, place).into_owned()
    }

    /// What to show of the standard error of a run, with none of our frames and no line repeated.
    pub(crate) fn tidied(&self, message: &str) -> String {
        // The patterns know the copy's name, so the user's comes last.
        let copy = format!("solution.{}", self.language.endings[0]);
        let message = self.named(&self.folder.replace_all(message, ""), &copy);
        let message = self.language.tidying.iter().fold(message, |message, &(from, to)| {
            pattern(from).replace_all(&message, to).into_owned()
        });
        let mut lines: Vec<&str> = message.split_inclusive('\n').collect();
        lines.dedup();
        lines.concat().replace(&copy, &self.file)
    }

    /// The cause of a crash, from its tidied message.
    pub(crate) fn cause_in(&self, message: &str) -> Option<String> {
        let last = pattern(self.language.cause).captures_iter(message).last()?;
        Some(excerpt(last.iter().skip(1).flatten().next()?.as_str().trim(), 160))
    }
}
