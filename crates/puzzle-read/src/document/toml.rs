//! TOML written out as JSON.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::transcript::Transcript;
use crate::{Fault, Result, Value};

pub(super) fn transcribe(text: Value) -> Result<Transcript<'static>> {
    let table = DeTable::parse(text.text()).map_err(|error| {
        Fault::new(text.at() + error.span().map_or(0, |span| span.start), error.message())
    })?;
    let mut json = Transcript::default();
    write(&Spanned::new(table.span(), DeValue::Table(table.into_inner())), text, &mut json);
    Ok(json)
}

/// The parser limits the depth.
fn write(value: &Spanned<DeValue>, text: Value, json: &mut Transcript) {
    let at = text.at() + value.span().start;
    match value.get_ref() {
        DeValue::Table(table) => {
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|(key, _)| key.span().start);
            json.push_from("{", at);
            for (index, (key, value)) in entries.into_iter().enumerate() {
                json.push(if index == 0 { "" } else { ", " });
                json.push_string(key.get_ref(), text.at() + key.span().start);
                json.push(": ");
                write(value, text, json);
            }
            json.push("}");
        }
        DeValue::Array(items) => {
            json.push_from("[", at);
            for (index, item) in items.iter().enumerate() {
                json.push(if index == 0 { "" } else { ", " });
                write(item, text, json);
            }
            json.push("]");
        }
        DeValue::String(string) => json.push_string(string, at + 1),
        DeValue::Integer(number) if number.radix() == 10 => json.push_from(number.as_str(), at),
        // Any other scalar keeps its spelling, since `0xFF0000` may be a colour.
        _ => json.push_string(&text.text()[value.span()], at),
    }
}
