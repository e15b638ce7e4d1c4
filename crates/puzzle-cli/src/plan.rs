//! Turns the command line into a task for the harness, and opens its inputs.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use puzzle_draw::PrintSize;
use puzzle_harness::task::{
    Check, Draw, Generate, Hint, Judge, Method, Prove, Solution, Solve, Task,
};
use puzzle_harness::{Console, Entry, Error, Format, Meaning, Source};

use crate::arguments::{Action, InputFormat};
use crate::remark;

/// How many cases the judge generates at its own sizes, and at one that the user sets.
const USUAL_CASES: u32 = 200;
const LARGE_CASES: u32 = 20;

/// `from` is the format of the cases, if the user has named one, and `meanings` explain their names.
pub(crate) fn task(
    entry: &Entry,
    action: Action,
    from: Option<&str>,
    meanings: &[Meaning],
    console: &mut dyn Console,
) -> Result<Task, Error> {
    let formatted = |source: Source| source.read_as(from, meanings);
    let open = |words: Vec<OsString>| formatted(open(&words)?);
    let mut open_each = |files: Vec<OsString>| {
        let sources = files.iter().map(|file| Source::open_each(file, console));
        let sources: Vec<Vec<Source>> = sources.collect::<Result<_, _>>()?;
        sources.into_iter().flatten().map(formatted).collect::<Result<_, _>>()
    };
    Ok(match action {
        Action::Solve { input, format, method, seed, all, .. } => Task::Solve(Solve {
            format: Format::named(&format, entry.formats)?,
            method: method.map_or(Ok(Method::Auto), |name| Method::named(&name, entry.methods))?,
            input: open(input)?,
            seed,
            all,
        }),
        Action::Check { input, witness, .. } if input == "-" && witness == "-" => {
            return Err(Error::Usage(
                "only one of INPUT and WITNESS can be standard input".to_owned(),
            ));
        }
        Action::Check { input, witness, expected, format, .. } => Task::Check(Check {
            format: Format::named(&format, Format::OF_CHECK)?,
            input: open(vec![input])?,
            witness,
            expected: expected.as_deref().map(Source::file).transpose()?,
        }),
        Action::Hint { input, attempt, .. } if input == "-" && attempt == "-" => {
            return Err(Error::Usage(
                "only one of INPUT and ATTEMPT can be standard input".to_owned(),
            ));
        }
        Action::Hint { input, attempt, format, .. } => Task::Hint(Hint {
            format: Format::named(&format, Format::TEXT_OR_JSON)?,
            input: open(vec![input])?,
            attempt: Source::open(&attempt)?,
        }),
        Action::Generate { size, family, unique, seed, cases, out, force, .. } => {
            Task::Generate(Generate {
                family,
                size,
                unique,
                seed,
                cases: cases as usize,
                out,
                force,
            })
        }
        Action::Prove { input, output, force, .. } => {
            Task::Prove(Prove { input: open(input)?, output, force })
        }
        Action::Verify { files, .. } => Task::Verify(open_each(files)?),
        Action::Import { files, .. } => Task::Import(open_each(files)?),
        Action::Judge {
            mut files,
            command,
            case,
            cases,
            size,
            seed,
            time_limit,
            memory_limit,
            shrink_limit,
            format,
            input_format,
            save,
            reports,
            force,
            ..
        } => Task::Judge(Judge {
            format: Format::named(&format, Format::OF_JUDGE)?,
            solution: match files.len() {
                0 => Solution::Command(command),
                1 if !files[0].is_dir() && reports.is_none() => Solution::File(files.remove(0)),
                _ => Solution::Class(files),
            },
            case: case.map(|case| open_each(vec![case])).transpose()?,
            cases: cases.unwrap_or(if size.is_some() { LARGE_CASES } else { USUAL_CASES }) as usize,
            size,
            memory_limit,
            seed,
            time_limit,
            shrink_limit,
            json_input: input_format == InputFormat::Json,
            save,
            reports,
            force,
        }),
        Action::Draw {
            input,
            output,
            witness,
            seed,
            unsolved,
            bare,
            pitch,
            diameter,
            force,
            ..
        } => {
            let size = PrintSize::new(pitch, diameter).map_err(Error::Usage)?;
            Task::Draw(Draw {
                input: open(input)?,
                output,
                size,
                witness,
                seed,
                unsolved,
                bare,
                force,
            })
        }
        Action::Count { input, format, .. } => {
            Task::Count { format: Format::named(&format, Format::OF_RESULTS)?, input: open(input)? }
        }
        Action::Export { input, height, .. } => Task::Export { input: open(input)?, height },
    })
}

/// No word is standard input, and several are one text.
fn open(words: &[OsString]) -> Result<Source, Error> {
    let is_file = |word: &OsString| {
        word == "-" || Path::new(word).extension().is_some() && Path::new(word).is_file()
    };
    match words {
        [] => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                remark::note(&format!("paste the input, then press {end} on a line of its own"));
            }
            Source::open("-".as_ref())
        }
        [only] => Source::open(only),
        [first, ..] if is_file(first) => {
            Err(Error::Usage("give one file, with nothing after it but flags".to_owned()))
        }
        _ => Source::open(&words.join(" ".as_ref())),
    }
}
