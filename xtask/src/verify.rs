//! Finds the fixture sets by looking, and runs them all in parallel.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzle_core::fixture::{SetError, Tally, children, sets_under};
use rayon::prelude::*;

use crate::puzzles::Entry;

fn find<'a>(puzzles: &'a [Entry], name: &str) -> Result<&'a Entry> {
    let names: Vec<&str> = puzzles.iter().map(|entry| entry.name).collect();
    let entry = puzzles.iter().find(|entry| entry.name == name);
    entry.with_context(|| format!("there is no puzzle `{name}`; choose from {}", names.join(", ")))
}

/// Whether all passed. Anything under `fixtures` that cannot be run counts as a failure.
pub(crate) fn run(
    puzzles: &[Entry],
    fixtures: &Path,
    only: Option<&str>,
    out: &mut dyn Write,
) -> Result<bool> {
    let only = only.map(|name| find(puzzles, name)).transpose()?;
    let is_wanted = |name: &str| only.is_none_or(|only| only.name == name);
    let (mut sets, mut failures): (Vec<(&Entry, PathBuf)>, Vec<String>) = Default::default();
    for folder in
        children(fixtures).with_context(|| format!("cannot read {}", fixtures.display()))?
    {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        match find(puzzles, &name) {
            _ if !is_wanted(&name) => {}
            Ok(entry) => sets.extend(sets_under(&folder)?.into_iter().map(|file| (entry, file))),
            Err(error) => failures.push(format!("{}: {error}", folder.display())),
        }
    }
    let lacks_sets =
        |entry: &&Entry| is_wanted(entry.name) && sets.iter().all(|set| set.0.name != entry.name);
    failures.extend(
        puzzles
            .iter()
            .filter(lacks_sets)
            .map(|it| format!("{}: no fixture set", fixtures.join(it.name).display())),
    );

    let tallies = sets.par_iter().map(|(entry, file)| (file.as_path(), (entry.verify_set)(file)));
    let mut total = print_rows(fixtures, tallies.collect(), out)?;
    total.failures.splice(..0, failures);
    writeln!(out, "{total}")?;
    Ok(total.all_passed())
}

/// Prints a row for each set, and gives their total. A set that could not be read is one failure.
fn print_rows(
    fixtures: &Path,
    tallies: Vec<(&Path, Result<Tally, SetError>)>,
    out: &mut dyn Write,
) -> Result<Tally> {
    let mut total = Tally::default();
    writeln!(out, "{:<36}{:>7}{:>8}", "set", "passed", "failed")?;
    for (file, tally) in tallies {
        let tally = tally.unwrap_or_else(|error| {
            let mut unread = Tally::default();
            unread.failures.push(error.to_string());
            unread
        });
        let name = file.strip_prefix(fixtures)?.display().to_string();
        write!(out, "{name:<36}{:>7}{:>8}", tally.passed, tally.failures.len())?;
        match tally.unproved {
            0 => writeln!(out)?,
            unproved => writeln!(out, "  and {unproved} not proved")?,
        }
        total += tally;
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const PUZZLES: [Entry; 2] =
        [Entry::of::<card_flip::CardFlip>(), Entry::of::<snake::CubicSnake>()];

    #[test]
    fn every_kind_of_failure_is_named() {
        let fixtures = tempfile::tempdir().unwrap();
        let good = r#"{"name":"good","input":{"box":[3,3,3]},"answer":25}"#;
        let wrong = [
            good,
            r#"{"name":"wrong","input":{"box":[3,3,3]},"answer":27}"#,
            r#"{"name":"illegal","input":{"box":[3,3]},"witness":[[0,0],[2,2]]}"#,
            r#"{"name":"legal","input":{"box":[3,3]},"witness":[[0,0]],"reject":"outside"}"#,
            r#"{"name":"valid","input":{"box":[3,3]},"refuse":"side of 0"}"#,
            r#"{"name":"unproved","input":{"box":[100,100],"closed":true},"answer":9804}"#,
        ];
        for (path, text) in [
            ("snake/wrong.jsonl", wrong.join("\n")),
            ("snake/empty.jsonl", String::new()),
            ("snake/torn.jsonl", format!("{good}\n{}", &good[..20])),
            ("snake/idle.jsonl", good.replace(r#","answer":25"#, "")),
            ("snaek/lost.jsonl", good.to_owned()),
        ] {
            let path = fixtures.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let mut out = Vec::new();
        assert!(!run(&PUZZLES, fixtures.path(), None, &mut out).unwrap());
        let out =
            String::from_utf8(out).unwrap().replace(fixtures.path().to_str().unwrap(), "fixtures");
        insta::assert_snapshot!(out.replace('\\', "/"));
    }

    #[test]
    fn a_set_may_be_utf_16_or_have_stray_bytes_in_a_name() {
        let fixtures = tempfile::tempdir().unwrap();
        let line = r#"{"name":"3×3×3","input":{"box":[3,3,3]},"answer":25}"#;
        let utf_16 = format!("\u{feff}{line}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows: Vec<u8> = line.chars().map(|letter| letter as u8).collect();
        fs::create_dir(fixtures.path().join("snake")).unwrap();
        for (name, bytes) in [("snake/a.jsonl", utf_16), ("snake/b.jsonl", windows)] {
            fs::write(fixtures.path().join(name), bytes).unwrap();
        }
        assert!(run(&PUZZLES, fixtures.path(), Some("snake"), &mut Vec::new()).unwrap());
    }
}
