//! Chooses how to read a text: as the user has asked, else by its ending, else by how it begins.
//!
//! A text that a parser refuses may still be a paste, as a saved page with the ending `.yaml` is. But
//! one that is plainly meant for that parser is never read loosely, since that would misread it.

use crate::text::{Fault, Value};

use crate::document::walk::Walk;
use crate::document::{json, table, yaml};
use crate::draft::Sink;
use crate::labels::Role;
use crate::paste::{self, Pass};
use crate::rewrite::Rewrite;
use crate::schema::Schema;
use crate::source::{Format, Source};
use crate::{comments, dress};

/// A way to read a source.
pub(crate) enum Reader {
    Json,
    /// JSON that was made from it: without its comments, or out of YAML, from this byte on.
    Rewritten(Rewrite, usize),
    Loose(Pass),
}

impl Reader {
    pub(crate) fn read(&self, source: &Source, schema: Schema, sink: Sink) -> Result<(), Fault> {
        let (text, walk) = (source.value(), Walk::new(schema, read_input));
        match self {
            Self::Json => walk.json(text, sink),
            Self::Rewritten(json, from) => {
                let walk = walk.with_templates(&json.templates);
                json.read(text.slice(&text.text()[*from..]), |json| walk.json(json, sink))
            }
            Self::Loose(Pass::Plain) if source.forced != Some(Format::Text) => {
                table::read(text, walk, sink, &mut |text, sink| {
                    read_loose(text, schema, Pass::Plain, sink)
                })
            }
            Self::Loose(pass) => read_loose(text, schema, *pass, sink),
        }
    }
}

/// Takes off the markup, which may reveal more tables, and reads the rest as a paste.
fn read_loose(text: Value, schema: Schema, pass: Pass, sink: Sink) -> Result<(), Fault> {
    let mut read_paste = |text: Value, sink: Sink| paste::read(text, schema, pass, sink);
    match dress::remove(text.text()) {
        Some(plain) => plain.read(text, |plain| {
            table::read(plain, Walk::new(schema, read_input), sink, &mut read_paste)
        }),
        None => read_paste(text, sink),
    }
}

/// Reads a case's own input inside a document.
fn read_input(text: Value, schema: Schema, sink: Sink) -> Result<(), Fault> {
    let text = text.part(text.span());
    match dress::remove(text.text()) {
        Some(plain) => plain.read(text, |plain| paste::read(plain, schema, Pass::Plain, sink)),
        None => paste::read(text, schema, Pass::Plain, sink),
    }
}

/// Has a reader go through the whole source, and says how many cases it found.
type Attempt<'a> = &'a mut dyn FnMut(&Reader) -> Result<usize, Fault>;

/// What came of trying a parser.
enum Tried {
    Read(Reader),
    /// The text may be something else. If it is not, this is what was wrong with it.
    Declined(Option<Fault>),
}

/// The first reader that finds cases, if any does.
pub(crate) fn choose(
    source: &Source,
    schema: Schema,
    attempt: Attempt,
) -> Result<Option<Reader>, Fault> {
    let mut objection = None;
    for parser in [try_json, try_yaml] {
        match parser(source, schema, attempt)? {
            Tried::Read(reader) => return Ok(Some(reader)),
            Tried::Declined(fault) => objection = objection.or(fault),
        }
    }
    let is_forced =
        matches!(source.forced, Some(Format::Json | Format::Yaml)) && objection.is_some();
    for reader in Pass::ALL.map(Reader::Loose).into_iter().filter(|_| !is_forced) {
        match attempt(&reader) {
            Ok(0) => {}
            Ok(_) => return Ok(Some(reader)),
            Err(fault) => return Err(objection.unwrap_or(fault)),
        }
    }
    objection.map_or(Ok(None), Err)
}

/// The first line that is not blank or a comment.
fn first_line(text: &str) -> &str {
    let mut lines =
        text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim_start());
    lines.find(|line| !line.is_empty() && !line.starts_with(['#', '/', '*'])).unwrap_or_default()
}

fn try_json(source: &Source, schema: Schema, attempt: Attempt) -> Result<Tried, Fault> {
    let (text, is_forced) = (source.value(), source.forced == Some(Format::Json));
    let start = text.text().trim_start();
    let could_be = start.starts_with(['[', '{'])
        || first_line(start).starts_with(['[', '{'])
        || start.starts_with("/*");
    if !is_forced && (source.forced.is_some() || !could_be) {
        return Ok(Tried::Declined(None));
    }
    // Lists of numbers with no names are the same as a paste, which knows their layouts.
    let has_names = start.contains('"') && (start.contains('{') || schema.phrase().is_some());
    let mut result = if has_names { attempt(&Reader::Json) } else { Ok(0) };
    if matches!(result, Ok(1..)) {
        return Ok(Tried::Read(Reader::Json));
    }
    let mut malformed = (has_names || is_forced).then(|| json::validate(text).err()).flatten();
    if malformed.is_some()
        && let Some(bare) = comments::remove(text.text(), false)
    {
        malformed = bare.read(text, json::validate).err();
        if malformed.is_none() && has_names {
            let reader = Reader::Rewritten(bare, 0);
            result = attempt(&reader);
            if matches!(result, Ok(1..)) {
                return Ok(Tried::Read(reader));
            }
        }
    }
    match malformed {
        None => result.map(|_| Tried::Declined(None)),
        Some(malformed) => {
            let is_meant =
                is_forced || start.trim_start_matches(['[', ' ', '\n', '\r']).starts_with("{\"");
            let is_torn = || start.matches('{').count() != start.matches('}').count();
            match malformed.is_cut_short || is_meant && is_torn() {
                true => Err(malformed.fault),
                false => Ok(Tried::Declined(is_meant.then_some(malformed.fault))),
            }
        }
    }
}

fn try_yaml(source: &Source, schema: Schema, attempt: Attempt) -> Result<Tried, Fault> {
    let (text, is_forced) = (source.text(), source.forced == Some(Format::Yaml));
    let is_claimed = source.claimed() == Some(Format::Yaml);
    // What is assigned to a name may be a document too: `cases = [{…}]`.
    let assigned = text.split_once(" = ").filter(|(name, value)| {
        name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && value.starts_with("[{")
            && schema.role(name).is_none_or(|role| !role.is_data())
    });
    let document = assigned.map_or(text, |(_, value)| value);
    let first = first_line(document);
    // Braces with keys may be a Python or JavaScript literal, which YAML reads too.
    let could_be = starts_entry(first)
        || first.starts_with(['[', '{']) && text.contains('{') && text.contains(": ");
    if !is_forced && (source.forced.is_some() || !is_claimed && !could_be) {
        return Ok(Tried::Declined(None));
    }
    let is_sure = is_forced || text.contains("<<: *") || has_nested_field(text, schema);
    let json = match yaml::to_json(source.value().slice(document)) {
        Ok(json) => json,
        Err(fault) => {
            let is_cut_short = is_claimed
                && !text[text.floor_char_boundary(fault.at)..].trim_end().contains('\n')
                && text.contains("\n ");
            return if is_sure || is_cut_short || fault.is_final {
                Err(fault)
            } else {
                Ok(Tried::Declined(None))
            };
        }
    };
    // A flat list under bullets is a case a line, as it would be without them.
    if !json.text.contains('{') && !json.text.contains("[[") {
        return Ok(Tried::Declined(None));
    }
    let reader = Reader::Rewritten(json, text.len() - document.len());
    match attempt(&reader) {
        Ok(0) => Ok(Tried::Declined(None)),
        Ok(_) => Ok(Tried::Read(reader)),
        Err(fault)
            if is_sure
                || fault.is_final
                || is_claimed
                || first.starts_with(['[', '{'])
                || text.contains("\n- - ") =>
        {
            Err(fault)
        }
        Err(_) => Ok(Tried::Declined(None)),
    }
}

/// Whether a line starts as YAML's do: with a bullet, a key, or the mark of a document.
fn starts_entry(line: &str) -> bool {
    let key = line.split_once(':').filter(|(_, rest)| rest.is_empty() || rest.starts_with(' '));
    line == "-"
        || ["- ", "---", "%YAML", "!", "&"].iter().any(|mark| line.starts_with(mark))
        || key.is_some_and(|(key, _)| {
            !key.contains(['=', '[', '(', ',']) && key.split(' ').count() <= 3
        })
}

/// Whether a field's key is nested by indenting, with no stray line at the margin: only YAML is so.
fn has_nested_field(text: &str, schema: Schema) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let has_field = |line: &str| {
        let key = line.trim_start_matches([' ', '\t', '-']).split_once(':');
        key.is_some_and(|(key, _)| {
            !key.contains(' ') && matches!(schema.role(key), Some(Role::Field(_)))
        })
    };
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let last = lines().count().saturating_sub(1);
    lines().any(|line| is_indented(line) && starts_entry(line.trim_start()))
        && lines().any(|line| line.starts_with([' ', '\t', '-']) && has_field(line))
        && lines().take(last).all(|line| is_indented(line) || starts_entry(line))
}
