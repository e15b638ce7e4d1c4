//! A case as the solution gets it, and how a user can give it that case again.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use puzzle_core::prose::joined;
use puzzle_judge::{Failure, Method};

use super::suite::Suite;
use crate::commands::write::json_text;
use crate::practice::Practice;
use crate::task::Judge;

/// One solution.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Command(&'a [OsString]),
    File(&'a Path),
}

impl<P: Practice> Suite<'_, P> {
    /// A case as the site's test box takes it, or else as the program gets it.
    pub(super) fn shown_input(&self, method: Option<Method>, instance: &P::Instance) -> String {
        method.map_or_else(|| self.input_writer()(instance), |method| method.test_box(instance))
    }
}

/// A command for a POSIX shell that runs the solution on the cases of a failure, or on the file that they
/// were `saved` in.
pub(super) fn command<P: Practice>(
    suite: &Suite<P>,
    subject: Subject,
    method: Option<Method>,
    Failure { before, instance, .. }: &Failure<P>,
    saved: Option<&Path>,
) -> String {
    let (judge, cases) = (suite.judge, before.iter().chain([instance]));
    let input = joined(cases.map(|case| suite.shown_input(method, case)), "");
    let word = |word: &OsStr| quoted(&word.to_string_lossy());
    let case = match (saved, subject) {
        (Some(saved), _) => word(saved.as_ref()),
        (None, Subject::Command(command)) => {
            let command = joined(command.iter().map(|it| word(it)), " ");
            return format!(
                "printf '%s\\n' {} | {command}",
                joined(input.lines().map(quoted), " ")
            );
        }
        (None, _) if method.is_some() => quoted(&joined(input.lines(), " ")),
        (None, _) => quoted(json_text::<P>(instance).trim_end()),
    };
    let (file, command) = match subject {
        Subject::File(file) => (format!(" {}", word(file.as_ref())), String::new()),
        Subject::Command(words) => {
            (String::new(), format!(" -- {}", joined(words.iter().map(|it| word(it)), " ")))
        }
    };
    let mut replay = format!("puzzle judge {}{file} --case {case}", P::NAME);
    if judge.time_limit != Judge::USUAL_TIME_LIMIT {
        replay += &format!(" --time-limit {}", judge.time_limit.as_secs_f64());
    }
    if let Some(megabytes) = judge.memory_limit {
        replay += &format!(" --memory-limit {megabytes}");
    }
    replay + if judge.json_input { " --input-format json" } else { "" } + &command
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).expect("no case holds a NUL, nor a command that has run").into_owned()
}
