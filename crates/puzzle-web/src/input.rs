//! The one case that a request is about.

use std::cell::OnceCell;
use std::time::Duration;

use puzzle_core::{Budget, Outcome};
use puzzle_harness::{Error, Present, Source, steps};
use puzzle_read::Reading;

use crate::known;
use crate::reply::{Refusal, in_text};

/// A tap waits no longer than this to learn whether it has won.
const TIME_TO_JUDGE: Duration = Duration::from_millis(200);
/// What messages call a text that is no file.
const UNNAMED: &str = "input";

pub(crate) struct Input<P: Present> {
    /// As the page holds it.
    pub(crate) text: String,
    pub(crate) reading: Reading<P::Instance>,
    quick_outcome: OnceCell<Outcome<P>>,
    key: OnceCell<String>,
}

impl<P: Present> Input<P> {
    fn new(text: String, reading: Reading<P::Instance>) -> Self {
        Self { text, reading, quick_outcome: OnceCell::new(), key: OnceCell::new() }
    }

    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        // What the page has written itself was meant in one way only. So it opens even if the reader
        // would doubt it as typed, and that doubt becomes a warning.
        let is_own =
            |instance: &P::Instance| serde_json::to_string(instance).is_ok_and(|it| it == text);
        let source = Source::new(UNNAMED, text);
        let cases = steps::all_cases::<P>(&source);
        if let Err(Error::Input { message, .. }) = &cases
            && let Some(instance) = serde_json::from_str(text).ok().filter(is_own)
        {
            return Ok(Self::new(text.to_owned(), Reading::noted(instance, message.clone())));
        }
        let [case] = cases.map_err(in_text)?.try_into().map_err(|_| "it has more than one case")?;
        let mut reading = steps::reading(&source, case).map_err(in_text)?;
        if !reading.others.is_empty() && is_own(&reading.value) {
            reading.others.clear();
        }
        Ok(Self::new(text.to_owned(), reading))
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
        Ok(Self::new(serde_json::to_string(&reading.value)?, reading))
    }

    /// What a player has to beat, as far as a moment shows.
    pub(crate) fn quick_outcome(&self) -> &Outcome<P> {
        let budget = || Budget::unlimited().with_time_limit(TIME_TO_JUDGE);
        self.quick_outcome.get_or_init(|| P::solve(self.instance(), &budget()))
    }

    pub(crate) fn key(&self) -> &str {
        self.key.get_or_init(|| known::key(self.instance()))
    }

    pub(crate) fn instance(&self) -> &P::Instance {
        &self.reading.value
    }
}
