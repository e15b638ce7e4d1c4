//! The languages that a file can be judged in: a row each in [`table`], and a template under `drivers/`.
//!
//! A driver reads the files `case-0`, `case-1` and so on, which have `;` after each parameter. It
//! writes an empty line in the file `answers` once the solution is loaded, and then a line as each
//! call returns. So nothing that the solution prints or reads can get in its way. A template with
//! `{{source}}` takes the solution in; any other is a file `driver` beside the file `solution`.

mod table;

use std::path::Path;

use puzzle_core::prose::joined;

use crate::error::{Error, shown};
use table::LANGUAGES;

pub(crate) struct Language {
    /// The first is that of the files that are built.
    pub(crate) endings: &'static [&'static str],
    /// What is no code: comments and strings.
    pub(crate) prose: &'static str,
    pub(crate) driver: &'static str,
    /// More files for the build, by path.
    pub(crate) support: &'static [(&'static str, &'static str)],
    /// Replacements without which no file can stand alone, more for a file that a driver calls, and
    /// more for a method that is in no class.
    pub(crate) edits: &'static [Edit],
    pub(crate) edits_for_driver: &'static [Edit],
    pub(crate) edits_for_bare: &'static [Edit],
    /// Replacements on a line that the compiler refuses, and more for a file that a driver calls.
    pub(crate) repairs: &'static [Edit],
    pub(crate) repairs_for_driver: &'static [Edit],
    /// Packages for `{{imports}}`, where the code uses one without importing it.
    pub(crate) implied_imports: &'static [&'static str],
    /// What parts the names of nested classes in `{{owner}}`.
    pub(crate) separator: &'static str,
    /// `{{call}}` for a method of a class, and for one that also names `self`.
    pub(crate) calls: [&'static str; 2],
    /// Each of `{{arguments}}`, as a number and as a list, with `#` for its place.
    pub(crate) arguments: [&'static str; 2],
    /// Words of a command. `{{main}}` is the file to start from, and `{{entry}}` its class.
    /// `{{heap}}`, `{{young}}` and `{{semispace}}` are in megabytes and `{{stack}}` is in kilobytes: see
    /// [`Room`](crate::room::Room). `{{contest}}`, `{{checks}}` and `{{newer}}` are the words below, where
    /// they apply.
    pub(crate) build: &'static str,
    pub(crate) run: &'static str,
    pub(crate) for_contest: &'static str,
    pub(crate) for_memory_checks: &'static str,
    /// Words that only a newer toolchain knows, and a command that fails if they are not known.
    pub(crate) newer: Option<[&'static str; 2]>,
    /// A command that only starts the runtime, whose memory a solution is not charged for.
    pub(crate) idle: Option<&'static str>,
    /// Where the runtime is told the size of its heap, its message when that is full.
    pub(crate) heap_is_full: Option<&'static str>,
    /// Whether it is told the size of its stack, and a pattern for the cause when that overflows.
    pub(crate) is_told_its_stack: bool,
    pub(crate) stack_is_full: &'static str,
    /// A contest program that prints `ok`, and needs as new a toolchain as the driver does.
    pub(crate) trivial: &'static str,
    /// What it takes to build that, and the command that prints the version.
    pub(crate) toolchain: &'static str,
    pub(crate) version: &'static str,
    /// Messages about what only came with a certain version.
    pub(crate) novelties: &'static [Novelty],
    /// For a dialect that is not judged: a pattern for its files, one for their messages, and what to say.
    pub(crate) dialect: Option<[&'static str; 3]>,
    /// Rids a crash's message of the driver's frames, and of what differs from run to run.
    pub(crate) tidying: &'static [Edit],
    /// Finds the cause in that message, in any group.
    pub(crate) cause: &'static str,
}

/// A pattern and what replaces it. In code no line break is lost, so that line numbers hold.
pub(crate) type Edit = (&'static str, &'static str);

/// The numbers of a version, and a pattern.
pub(crate) type Novelty = (&'static [u32], &'static str);

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

impl Language {
    /// The language of a file's ending, or why there is none.
    pub(crate) fn of(file: &Path) -> Result<&'static Self, String> {
        let named = |file: &Path| {
            let ending = file.extension()?.to_string_lossy().to_lowercase();
            LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
        };
        let stem = Path::new(file.file_stem().unwrap_or_default());
        named(file).ok_or_else(|| {
            if named(stem).is_some() {
                return format!(
                    "it has a doubled ending; if it is code, rename it {}",
                    shown(stem)
                );
            }
            let endings = joined(LANGUAGES.iter().flat_map(|language| language.endings), ", ");
            format!("expected source code that ends in one of {endings}")
        })
    }

    pub(crate) fn of_file(file: &Path) -> Result<&'static Self, Error> {
        let advice = "to judge any other program, put its command after `--`";
        Self::of(file).map_err(|why| Error::Usage(format!("{}: {why}; {advice}", shown(file))))
    }
}

/// Refuses a file whose ending is that of no language.
pub fn check_ending(file: &Path) -> Result<(), Error> {
    Language::of_file(file).map(drop)
}

/// `template` with each `{{key}}` replaced, in one pass, so that no value is taken for a template.
pub(crate) fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let value = |found: &regex_lite::Captures| {
        let key = &found[1];
        let given = values.iter().find(|(name, _)| *name == key).map(|&(_, value)| value);
        given.or((key == "python").then_some(PYTHON)).unwrap_or(&found[0]).to_owned()
    };
    pattern(r"\{\{(\w+)\}\}").replace_all(template, value).into_owned()
}

/// In `text`, `\i` is a letter of a name, which need not be ASCII.
pub(crate) fn pattern(text: &str) -> regex_lite::Regex {
    pattern_as_is(&text.replace(r"\i", r"[\w$\x{A1}-\x{10FFFF}]"))
}

pub(crate) fn pattern_as_is(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("our own patterns are valid")
}
