//! The one case that a request is about.

use puzzle_harness::{Present, Source, steps};
use puzzle_read::Reading;

use crate::reply::Refusal;

/// What messages call a text that is no file.
const UNNAMED: &str = "input";

pub(crate) struct Input<P: Present> {
    /// As the page holds it.
    pub(crate) text: String,
    pub(crate) reading: Reading<P::Instance>,
}

impl<P: Present> Input<P> {
    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        let source = Source::new(UNNAMED, text);
        let cases = steps::all_cases::<P>(&source)?;
        let [case] = cases.try_into().map_err(|_| "it has more than one case")?;
        let mut reading = steps::reading(&source, case)?;
        // What the page has written itself, from taps, was meant in one way only.
        if !reading.others.is_empty() && text == serde_json::to_string(&reading.value)? {
            reading.others.clear();
        }
        Ok(Self { text: text.to_owned(), reading })
    }

    /// An instance that the page has made or changed. Reading it back gives the program's remarks on it.
    pub(crate) fn made(instance: &P::Instance) -> Result<Self, Refusal> {
        Self::read(&serde_json::to_string(instance)?)
    }

    /// A case of a paste or a file. If it stands alone and can be read in other ways, its `own_text` is
    /// kept, so that a "no" can speak of those.
    pub(crate) fn opened(
        mut reading: Reading<P::Instance>,
        own_text: Option<&str>,
    ) -> Result<Self, Refusal> {
        let as_written =
            own_text.filter(|_| !reading.others.is_empty()).and_then(|text| Self::read(text).ok());
        if let Some(input) = as_written.filter(|it| it.reading.value == reading.value) {
            return Ok(input);
        }
        reading.others.clear();
        Ok(Self { text: serde_json::to_string(&reading.value)?, reading })
    }

    pub(crate) fn instance(&self) -> &P::Instance {
        &self.reading.value
    }
}
