//! `puzzle check`.

use std::ffi::OsStr;

use puzzle_core::tools::Tools;
use serde::Serialize;

use crate::console::{announce, json_line};
use crate::error::one_of;
use crate::read::{check_witnesses, instances};
use crate::source::Stream;
use crate::{Console, Error, Source, Status};

#[derive(Serialize)]
#[serde(untagged)]
enum Line<Answer> {
    Legal { valid: bool, answer: Answer, best: Answer, optimal: bool, bound: Answer },
    Illegal { valid: bool, error: String },
}

pub(super) fn run<P: Tools>(
    input: &Source,
    witness: &OsStr,
    format: &str,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    one_of("format", format, &["text", "answer", "json"])?;
    let instances = instances::<P>(input, console)?;
    let verdicts =
        check_witnesses::<P>(Stream::open(witness)?, &instances.iter().collect::<Vec<_>>())?;

    let (mut is_wrong, mut is_unproved) = (false, false);
    for (instance, verdict) in instances.iter().zip(verdicts) {
        let (line, text) = match announce(verdict, console) {
            Err(violation) => {
                is_wrong = true;
                (
                    Line::Illegal { valid: false, error: violation.to_string() },
                    format!("Not valid: {violation}."),
                )
            }
            Ok(answer) => {
                let outcome = P::solve(instance, &console.begin(None));
                console.end();
                let (found, bound) = (outcome.answer(), outcome.bound());
                let best = if P::is_better(found, answer) { found } else { answer };
                let remark = match (answer == bound, answer == best, outcome.is_optimal()) {
                    (true, ..) => "which is optimal".to_owned(),
                    (_, true, _) => {
                        format!("the best known, but not proved best: the bound is {bound}")
                    }
                    (.., true) => format!("but the best is {best}"),
                    _ => format!("but {best} is possible"),
                };
                is_wrong |= answer != best;
                is_unproved |= answer != bound;
                let line =
                    Line::Legal { valid: true, answer, best, optimal: answer == bound, bound };
                (line, format!("Valid: it reaches {answer}, {remark}."))
            }
        };
        match (format, &line) {
            ("json", _) => json_line(&line, console)?,
            ("answer", Line::Legal { answer, .. }) => writeln!(console.out(), "{answer}")?,
            _ => writeln!(console.out(), "{text}")?,
        }
    }
    Ok(match (is_wrong, is_unproved) {
        (true, _) => Status::Wrong,
        (_, true) => Status::Unproved,
        _ => Status::Done,
    })
}
