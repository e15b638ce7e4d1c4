//! What the page hears besides a reply: how long work is going.

use std::sync::Mutex;

use puzzle_core::{Budget, Progress};
use serde_json::json;

use crate::known::Known;

/// Takes a JSON object while a request is under way. The page keeps the latest value of each key.
pub type Report = fn(&str);

pub(crate) fn tell(report: Report, known: &Known) {
    report(&json!({"known": known}).to_string());
}

/// A budget with no limit, which reports each gain on what is `known`, and then calls `also`.
pub(crate) fn watched(
    report: Report,
    known: Known,
    also: impl Fn(Progress) + Send + Sync + 'static,
) -> Budget {
    tell(report, &known);
    let latest = Mutex::new(known);
    Budget::unlimited().with_progress(move |progress| {
        let mut latest = latest.lock().expect("nothing panics with it");
        let gained = latest.with(Some(progress.into()));
        if gained != *latest {
            tell(report, &gained);
            *latest = gained;
        }
        also(progress);
    })
}
