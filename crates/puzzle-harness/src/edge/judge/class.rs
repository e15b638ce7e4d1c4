//! Judges many files, each with a row of its own.

use std::path::PathBuf;

use puzzle_core::prose::{counted, joined};
use puzzle_judge::{Class, HandedIn};

use super::replay::Subject;
use super::report::Report;
use super::suite::Suite;
use crate::edge::files::{cannot_write, folder_of, refuse_to_replace};
use crate::error::shown;
use crate::practice::Practice;
use crate::{Console, Error, Format, Result, Status, write_whole};

/// A file that gets no verdict does not keep the others from theirs.
pub(super) fn run<P: Practice>(
    suite: &Suite<P>,
    paths: &[PathBuf],
    console: &mut dyn Console,
) -> Result<Status> {
    let judge = suite.judge;
    let Class { rows, left_out } = Class::under(paths, judge.reports.as_deref())?;
    if !left_out.is_empty() {
        let names = joined(left_out.iter().map(|path| shown(path)), ", ");
        console
            .note(&format!("left out as hidden, a tool's own, or a link that leads back: {names}"));
    }
    if rows.is_empty() {
        return Err(Error::file(&paths[0], "there is nothing here to judge"));
    }
    for copy in rows.iter().filter_map(|row| row.report.as_deref()) {
        refuse_to_replace(copy, judge.force)?;
        std::fs::create_dir_all(folder_of(copy)).map_err(|error| cannot_write(copy, &error))?;
    }
    super::report::begin(judge.format, console)?;
    let (mut accepted, mut unjudged, mut unwritten) = (0, 0, 0);
    for HandedIn { path, problem, report: copy } in &rows {
        let mut report = Report::new(suite, Subject::File(path), console);
        let refusal = problem.clone().map(Error::Usage);
        match refusal.map_or_else(|| super::judge_one(&mut report), Err) {
            Ok(Status::Unproved) => return Ok(Status::Unproved),
            Ok(status) => accepted += usize::from(status == Status::Done),
            Err(error @ (Error::Internal(_) | Error::Output(_))) => return Err(error),
            Err(error) => {
                unjudged += 1;
                report.unjudged(&error)?;
            }
        }
        if let Some(copy) = copy
            && let Err(error) = write_whole(copy, report.whole_text().as_bytes(), judge.force)
        {
            report.note(&error.to_string());
            unwritten += 1;
        }
    }
    let count = format!("{accepted} of {} accepted", counted(rows.len(), "file"));
    match judge.format {
        Format::Json | Format::Table => console.note(&count),
        _ => writeln!(console.out(), "\n{count}.")?,
    }
    match (unjudged, unwritten) {
        (0, 1..) => {
            Err(Error::Usage(format!("{} could not be written", counted(unwritten, "report"))))
        }
        (0, _) => Ok(if accepted == rows.len() { Status::Done } else { Status::Wrong }),
        _ => Err(Error::Usage(format!("{} got no verdict", counted(unjudged, "file")))),
    }
}
