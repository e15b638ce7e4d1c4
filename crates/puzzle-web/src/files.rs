//! A paste, or one or more files, as sources for the reader.

use std::path::Path;

use puzzle_harness::steps::{self, Case};
use puzzle_harness::{Error, Meaning, Present, Source};
use serde::Deserialize;

/// It lies between the texts of several files. No text file has one.
const BETWEEN_FILES: char = '\0';

/// How a text is to be read. Links and stored work hold it, so its JSON must not change.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Manner {
    name: String,
    /// The name of each file, if the text is several.
    #[cfg_attr(test, ts(optional))]
    files: Option<Vec<String>>,
    /// Names, each with the field that it stands for, or with none to leave it out.
    #[cfg_attr(test, ts(optional))]
    meanings: Option<Vec<(String, Option<String>)>>,
    /// Whether it is typed text, though it looks like a document.
    #[cfg_attr(test, ts(optional))]
    is_plain: Option<bool>,
}

impl Manner {
    /// A source for each file. A `NAME.out` or `NAME.ans` goes with its `NAME.in`.
    pub(crate) fn sources(&self, text: &str) -> Vec<Source> {
        let files: Vec<(&String, &str)> = match &self.files {
            Some(names) => names.iter().zip(text.split(BETWEEN_FILES)).collect(),
            None => vec![(&self.name, text)],
        };
        let answers = |answers: &str, input: &str| {
            let stem = input.strip_suffix(".in").and_then(|stem| answers.strip_prefix(stem));
            matches!(stem, Some(".out" | ".ans"))
        };
        let source = |&(name, text): &(&String, &str)| {
            let mut source = self.source(name, text);
            let stem = Path::new(name).with_extension("").display().to_string();
            let partner = files.iter().find(|(other, _)| answers(other, name));
            source.partner = partner.map(|(name, text)| Box::new((stem, Source::new(name, *text))));
            source
        };
        let is_cases = |(name, _): &&(&String, _)| !files.iter().any(|it| answers(name, it.0));
        files.iter().filter(is_cases).map(source).collect()
    }

    fn source(&self, name: &str, text: &str) -> Source {
        let meanings = self.meanings.iter().flatten().cloned();
        let meanings: Vec<_> = meanings.map(|(name, means)| Meaning { name, means }).collect();
        let format = self.is_plain.unwrap_or(false).then_some("text");
        Source::new(name, text).read_as(format, &meanings).expect("that is a format")
    }

    pub(crate) fn is_several(&self) -> bool {
        self.files.is_some()
    }
}

/// The cases of all the sources, each with its own.
pub(crate) fn all_cases<P: Present>(sources: &[Source]) -> Result<Vec<(&Source, Case<P>)>, Error> {
    let mut all = Vec::new();
    for source in sources {
        all.extend(steps::all_cases::<P>(source)?.into_iter().map(|case| (source, case)));
    }
    Ok(all)
}
