//! YAML, parsed by serde-saphyr and written out as JSON, so that one walk serves both.
//!
//! By then its anchors, merge keys and tags are resolved, and its comments are gone.

use std::fmt;
use std::ops::Range;

use puzzle_core::prose::excerpt;
use puzzle_core::text::{Fault, Value};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{Location, NonFiniteFloatPolicy, Spanned, UserMessageFormatter};

use crate::draft::MAX_DEPTH;
use crate::rewrite::Rewrite;

/// How many values and brackets aliases may stand for, in all.
const MAX_REPLAYED: usize = 1_000_000;
/// How much text there may be once aliases are expanded.
const MAX_EXPANDED_BYTES: usize = 500_000_000;

/// The documents of `text` as JSON Lines.
pub(crate) fn to_json(text: Value) -> Result<Rewrite, Fault> {
    parse(text).or_else(|fault| {
        let is_mendable = text.text().contains("\n\t") || text.text().contains('\u{a0}');
        is_mendable.then(|| respaced(text.text()).read(text, parse).ok()).flatten().ok_or(fault)
    })
}

/// Undoes what editors and web pages do to spaces. A line that starts with a tab is put under the
/// key of the line before it.
fn respaced(text: &str) -> Rewrite {
    let (mut mended, mut key_column) = (Rewrite::default(), 0);
    for line in text.split_inclusive('\n') {
        let line = line.replace('\u{a0}', " ");
        if line.starts_with('\t') {
            mended.text += &" ".repeat(key_column);
        } else {
            key_column =
                (line.len() - line.trim_start_matches([' ', '-']).len()).min(2 * MAX_DEPTH);
        }
        mended.text += line.trim_start_matches('\t');
    }
    mended
}

fn parse(text: Value) -> Result<Rewrite, Fault> {
    let options = serde_saphyr::options! {
        // Otherwise the key `n` and the colour `Y` would be false and true.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
        with_snippet: false,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MAX_REPLAYED },
        // The size of the file is limited already.
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_recorded_anchor_events: MAX_REPLAYED,
            max_total_scalar_bytes: MAX_EXPANDED_BYTES,
            max_events: usize::MAX,
            max_nodes: usize::MAX,
            max_documents: usize::MAX,
            max_aliases: usize::MAX,
            max_anchors: usize::MAX,
            max_merge_keys: usize::MAX,
            enforce_alias_anchor_ratio: false,
        },
    };
    let source = text.text();
    let documents: Vec<Spanned<Json>> =
        serde_saphyr::from_str_multiple_with_options(source, options).map_err(|error| {
            let at = error.location().map_or(0, |location| bytes_of(location).start);
            let message = error.render_with_formatter(&UserMessageFormatter);
            let is_over_limit = error.budget_breach().is_some() || message.contains("limit");
            let message = match is_over_limit {
                true => format!(
                    "the limit is {MAX_DEPTH} levels, and {MAX_REPLAYED} values from aliases"
                ),
                false => message,
            };
            let message = message.split(" at line ").next().unwrap_or_default();
            text.slice(&source[source.floor_char_boundary(at)..]).fault(excerpt(message, 200))
        })?;
    let mut all = Json::default();
    for document in documents {
        all.add(document);
        all.written.text.push('\n');
    }
    for Float { at, spelling } in all.floats {
        let spelling = source.get(spelling).unwrap_or_default().replace(['"', '\\', '\n'], " ");
        let quote = if spelling.ends_with(".0")
            && spelling.parse::<f64>().is_ok_and(|x| format!("{x:?}") == spelling)
        {
            ' '
        } else {
            '"'
        };
        all.written
            .text
            .replace_range(at..at + spelling.len() + 2, &format!("{quote}{spelling}{quote}"));
    }
    Ok(all.written)
}

fn bytes_of(location: Location) -> Range<usize> {
    let span = location.span();
    let start = span.byte_offset().unwrap_or(span.offset()) as usize;
    start..start + span.byte_len().unwrap_or(0) as usize
}

/// A value as JSON. It is empty for a float.
#[derive(Default)]
struct Json {
    written: Rewrite,
    floats: Vec<Float>,
}

/// Room left for what YAML takes for a float, or a number in another base. It keeps its spelling, since `12e345` may be a colour.
struct Float {
    at: usize,
    spelling: Range<usize>,
}

impl Json {
    fn of(text: impl ToString) -> Self {
        let mut json = Self::default();
        json.written.text = text.to_string();
        json
    }

    fn add(&mut self, Spanned { mut value, defined, .. }: Spanned<Self>) {
        let (at, spelling) = (self.written.text.len(), bytes_of(defined));
        // YAML takes `0x3` for 3, but here it is a box with a side of 0.
        if value.written.text.bytes().all(|byte| byte.is_ascii_digit())
            && value.written.text.len() != spelling.len()
        {
            value.written.text.clear();
        }
        // A string is anchored at its first letter, which a quote need not come before.
        let is_bare_string =
            value.written.text.starts_with('"') && value.written.text.len() == spelling.len() + 2;
        self.written.anchor(
            spelling
                .start
                .saturating_sub(usize::from(is_bare_string || value.written.text.is_empty())),
        );
        if value.written.text.is_empty() {
            self.written.text += &" ".repeat(spelling.len() + 2);
            self.floats.push(Float { at, spelling });
        }
        self.floats
            .extend(value.floats.into_iter().map(|float| Float { at: at + float.at, ..float }));
        self.written.append(value.written);
    }

    fn separate(&mut self) {
        if self.written.text.len() > 1 {
            self.written.text += ", ";
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Json {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(Self::of("null"))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Self, E> {
        Ok(Self::of(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self, E> {
        Ok(Self::of(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self::of(number))
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self::of(serde_json::Value::from(text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        let mut list = Self::of('[');
        while let Some(item) = items.next_element()? {
            list.separate();
            list.add(item);
        }
        list.written.text.push(']');
        Ok(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut mapping = Self::of('{');
        while let Some((mut key, value)) = entries.next_entry::<Spanned<Self>, _>()? {
            if !key.value.written.text.starts_with('"') {
                key.value = Self::of(serde_json::Value::from(key.value.written.text));
            }
            mapping.separate();
            mapping.add(key);
            mapping.written.text.push(':');
            mapping.add(value);
        }
        mapping.written.text.push('}');
        Ok(mapping)
    }
}
