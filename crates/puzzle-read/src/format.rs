//! Which parser reads a text: the one that its ending names, or else the one that its start shows.

use std::path::Path;

use crate::Value;

/// Enough to tell a format by.
const BYTES_LOOKED_AT: usize = 100_000;

/// The ways to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// JSON or JSON Lines, perhaps with comments.
    Json,
    /// YAML.
    Yaml,
    /// TOML.
    Toml,
    /// Any tables, with the rest as typed text.
    Table,
    /// Typed text alone.
    Text,
}

impl Format {
    pub(crate) fn of(name: &str, text: Value) -> Self {
        let ending = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
        let is_idle = |line: &Value| line.is_empty() || line.trim().starts_with(['#', '/']);
        let head = text.head(BYTES_LOOKED_AT);
        let lines = || head.lines().filter(|line| !is_idle(line));
        let start = lines().next().map_or("", |first| text.range(first.at(), text.end()).text());
        let start = Value::new(start.trim_start_matches(['[', ' ', '\t', '\r', '\n']), 0);
        let section = lines().find(|it| !it.contains(" = ")).filter(|it| !it.contains(','));
        let section = section.and_then(|line| line.text().strip_prefix("[["));
        // The last line may have been cut before its colon.
        let is_telling = |it: &Value| it.end() - text.at() < BYTES_LOOKED_AT || it.contains(':');
        match ending.to_str() {
            Some("json" | "jsonl" | "ndjson" | "jsonc") => Self::Json,
            Some("yaml" | "yml") => Self::Yaml,
            Some("toml") => Self::Toml,
            Some("csv" | "tsv") => Self::Table,
            _ if start.is_mapping() && start[1..].trim_start().starts_with('"') => Self::Json,
            _ if section.is_some_and(|name| name.starts_with(char::is_lowercase)) => Self::Toml,
            _ if is_yaml(lines().filter(is_telling)) => Self::Yaml,
            _ => Self::Table,
        }
    }
}

/// Whether every line at the margin is a bullet or a new `key:`, and something is nested as only YAML
/// nests it.
fn is_yaml<'a>(lines: impl Iterator<Item = Value<'a>>) -> bool {
    let (mut keys, mut is_nested, mut is_under_key) = (Vec::new(), false, false);
    for (index, line) in lines.map(Value::text).enumerate() {
        let inner = line.trim_start_matches([' ', '-']);
        let is_indented = index > 0 && line.starts_with(' ');
        let is_key = |it: &str| it.chars().all(|it| it.is_alphanumeric() || "_-<\"'".contains(it));
        let entry = inner.split_once(": ").or_else(|| Some((inner.strip_suffix(':')?, "")));
        let (entry, is_bullet) = (entry.filter(|it| is_key(it.0)), line.trim().starts_with('-'));
        let value = Value::new(entry.map_or(inner, |(_, value)| value.trim()), 0);
        let is_tagged = value.starts_with(['&', '*']) && !value.starts_with("**");
        let is_special = is_tagged || value.contains("!!") || value.is_mapping();
        is_nested |= is_bullet && (is_special || is_under_key || line.starts_with("- - "));
        is_nested |= entry.is_some() && (is_special || !is_bullet && is_indented);
        match entry {
            _ if line == "---" => keys.clear(),
            _ if is_bullet || line.starts_with('%') || is_indented => {}
            Some((key, _)) if !keys.contains(&key) => keys.push(key),
            _ => return false,
        }
        is_under_key = entry.is_some() && value.is_empty();
    }
    is_nested
}
