//! What the page hears besides a reply: how long work is going.

use std::sync::Mutex;

use puzzle_core::{Budget, Progress};
use serde_json::json;

/// Takes a JSON object while a request is under way. The page keeps the latest value of each key.
pub type Report = fn(&str);

/// A budget with no limit, which reports each change of the best or the bound, and then calls `also`.
pub(crate) fn watched(report: Report, also: impl Fn(Progress) + Send + Sync + 'static) -> Budget {
    let latest = Mutex::new(None);
    Budget::unlimited().with_progress(move |progress| {
        if latest.lock().expect("nothing panics with it").replace(progress) != Some(progress) {
            report(&json!({"best": progress.best, "bound": progress.bound}).to_string());
            also(progress);
        }
    })
}
