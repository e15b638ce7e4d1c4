//! What someone's program has printed, read as strictly as a judge must.

use puzzle_core::prose::excerpt;
use puzzle_read::{ReadAnswer, Reading, Value};

use super::read::check_text;
use super::stream::Stream;
use crate::Error;
use crate::present::{Claim, Present};

pub(crate) const NOTHING: &str = "it printed nothing";

/// The answer that an output gives or reaches, or what is wrong with it.
pub(crate) fn claimed<P: Present>(
    instance: &P::Instance,
    output: Stream,
) -> Result<Reading<Claim<P>>, String> {
    let without_snippet = |error: Error| match error {
        Error::Input { place, message, .. } => format!("{place}: {message}"),
        error => error.to_string(),
    };
    let source = output.into_source().map_err(without_snippet)?;
    let text = source.text().trim();
    if text.is_empty() {
        return Err(NOTHING.to_owned());
    }
    if P::EXTRAS.paths.is_none() {
        return answer::<P>(text).map(|answer| Reading::plain(Claim { answer, witness: None }));
    }
    if text.parse::<u64>().is_ok() {
        return Err("it printed one number, but a whole witness is wanted".to_owned());
    }
    let verdict = check_text::<P>(&source, &[instance]);
    let verdict = verdict.map_err(without_snippet)?.remove(0);
    let value = verdict.value.map_err(|violation| violation.to_string())?;
    Ok(Reading { note: verdict.note, ..Reading::plain(value) })
}

/// The one value in a text.
pub(crate) fn answer<P: Present>(text: &str) -> Result<P::Answer, String> {
    if let Some(extra) = text.split_whitespace().nth(1).map(|extra| excerpt(extra, 24)) {
        return Err(format!("it printed more than one value; the second is `{extra}`"));
    }
    P::Answer::read(Value::new(text, 0)).map_err(|fault| fault.message)
}
