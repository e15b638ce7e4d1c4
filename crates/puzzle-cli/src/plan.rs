//! Turns the command line into a task for the harness, and opens its inputs.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use puzzle_draw::PrintSize;
use puzzle_harness::task::{Check, Draw, Generate, Hint, Judge, Solution, Solve, Task};
use puzzle_harness::{Console, Error, Source};

use crate::arguments::{Action, InputFormat};
use crate::remark;

/// `from` is the format of the cases, if the user has named one, and `ignored` are keys to leave out.
pub(crate) fn task(
    action: Action,
    from: Option<&str>,
    ignored: &[String],
    console: &mut dyn Console,
) -> Result<Task, Error> {
    let formatted =
        |source: Source| from.into_iter().try_fold(source.ignoring(ignored), Source::with_format);
    let open = |words: Vec<OsString>| formatted(open(&words)?);
    let mut open_each = |files: Vec<OsString>| {
        let sources = files.iter().map(|file| Source::open_each(file, console));
        let sources: Vec<Vec<Source>> = sources.collect::<Result<_, _>>()?;
        sources.into_iter().flatten().map(formatted).collect::<Result<_, _>>()
    };
    Ok(match action {
        Action::Solve { input, format, method, seed, all, .. } => {
            let mut solve = Solve::new(open(input)?);
            (solve.format, solve.method, solve.seed, solve.all) = (format, method, seed, all);
            Task::Solve(solve)
        }
        Action::Check { input, witness, .. } if input == "-" && witness == "-" => {
            return Err(Error::Usage(
                "only one of INPUT and WITNESS can be standard input".to_owned(),
            ));
        }
        Action::Check { input, witness, expected, format, .. } => {
            let mut check = Check::new(open(vec![input])?, witness);
            (check.expected, check.format) =
                (expected.as_deref().map(Source::file).transpose()?, format);
            Task::Check(check)
        }
        Action::Hint { input, attempt, .. } if input == "-" && attempt == "-" => {
            return Err(Error::Usage(
                "only one of INPUT and ATTEMPT can be standard input".to_owned(),
            ));
        }
        Action::Hint { input, attempt, format, .. } => {
            let mut hint = Hint::new(open(vec![input])?, Source::open(&attempt)?);
            hint.format = format;
            Task::Hint(hint)
        }
        Action::Generate { size, family, unique, seed, cases, out, force, .. } => {
            let mut generate = Generate::default();
            (generate.size, generate.family, generate.unique) = (size, family, unique);
            (generate.seed, generate.cases) = (seed, cases as usize);
            (generate.out, generate.force) = (out, force);
            Task::Generate(generate)
        }
        Action::Verify { files, .. } => Task::Verify(open_each(files)?),
        Action::Import { files, .. } => Task::Import(open_each(files)?),
        Action::Judge {
            mut files,
            command,
            case,
            cases,
            seed,
            time_limit,
            shrink_limit,
            format,
            input_format,
            save,
            ..
        } => {
            let mut judge = Judge::new(match files.len() {
                0 => Solution::Command(command),
                1 => Solution::File(files.remove(0)),
                _ => Solution::Files(files),
            });
            judge.case = case.map(|case| open(vec![case])).transpose()?;
            (judge.cases, judge.seed) = (cases as usize, seed);
            (judge.time_limit, judge.shrink_limit) = (time_limit, shrink_limit);
            (judge.format, judge.json_input, judge.save) =
                (format, input_format == InputFormat::Json, save);
            Task::Judge(judge)
        }
        Action::Draw { input, output, witness, seed, unsolved, pitch, diameter, force, .. } => {
            let size = PrintSize::new(pitch, diameter).map_err(Error::Usage)?;
            let mut draw = Draw::new(open(input)?, output, size);
            (draw.witness, draw.seed, draw.unsolved, draw.force) = (witness, seed, unsolved, force);
            Task::Draw(draw)
        }
        Action::Count { input, format, .. } => Task::Count { input: open(input)?, format },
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
