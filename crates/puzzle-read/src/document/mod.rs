//! JSON, YAML and TOML. Each goes through its own parser and comes out as JSON, so that one walk
//! serves all three.

mod toml;
mod transcript;
mod yaml;

use std::borrow::Cow;

use puzzle_core::prose::excerpt;
use serde::de::IgnoredAny;
pub(crate) use transcript::Transcript;

use crate::{Fault, Format, Remedy, Result, Value, markup};

/// A document as JSON, or as it is if it is none.
pub(crate) fn parse(text: Value<'_>, format: Format) -> Result<Transcript<'_>> {
    // Editors put a no-break space after a sign. Two spaces keep every byte in its place.
    let spaced = || text.replace(":\u{a0}", ":  ").replace("=\u{a0}", "=  ");
    let (name, parsed) = match format {
        Format::Json => ("JSON", json(text)),
        Format::Yaml => ("YAML", yaml::transcribe(Value::new(&spaced(), text.at()))),
        Format::Toml => ("TOML", toml::transcribe(Value::new(&spaced(), text.at()))),
        Format::Table | Format::Text => return Ok(Transcript::same(text.text().into(), text.at())),
    };
    parsed.map_err(|Fault { at, message, .. }| {
        let message = format!("this cannot be read as {name}: {}", excerpt(&message, 200));
        Fault::new(at, message).with_remedy(Remedy::ReadAsText)
    })
}

fn json(text: Value<'_>) -> Result<Transcript<'_>> {
    let json: Cow<str> = markup::uncommented_json(text.text());
    let mut values = serde_json::Deserializer::from_str(&json).into_iter::<IgnoredAny>();
    let Some(error) = values.find_map(Result::err) else {
        return Ok(Transcript::same(json, text.at()));
    };
    if error.is_eof() {
        return Err(Fault::new(text.at() + json.trim_end().len(), "it is cut short here"));
    }
    let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let is_after_comma = json[..json.floor_char_boundary(at)].trim_end().ends_with(',');
    let message = match json.as_bytes().get(at) {
        Some(b']' | b'}') if is_after_comma => "a comma follows the last item".to_owned(),
        _ => error.to_string(),
    };
    Err(Fault::new(text.at() + at, message.split(" at line ").next().unwrap_or_default()))
}
