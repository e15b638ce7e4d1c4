//! The `puzzle` program.

mod arguments;
mod terminal;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use puzzle_draw::PrintSize;
use puzzle_harness::{Console, Entry, Error, Generate, Judge, Request, Source, Status};

use arguments::{Arguments, Command, InputFormat};
use terminal::Terminal;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut terminal = Terminal::new();
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    // A verdict that was cut off must not look like a pass.
    let gives_verdict = matches!(
        arguments.command,
        Command::Check { .. } | Command::Verify { .. } | Command::Judge { .. }
    );
    let result = run(arguments, &mut terminal).and_then(|status| match terminal.out().flush() {
        Err(error) if !is_closed_pipe(&error) => Err(error.into()),
        _ => Ok(status),
    });
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(Error::Output(error)) if is_closed_pipe(&error) => {
            ExitCode::from(u8::from(gives_verdict))
        }
        Err(error) => {
            terminal.error(&error);
            ExitCode::from(2)
        }
    }
}

fn run(
    Arguments { command, threads, from }: Arguments,
    terminal: &mut Terminal,
) -> Result<Status, Error> {
    if let Some(threads) = threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        pool.map_err(|error| Error::Usage(format!("cannot start {threads} threads: {error}")))?;
    }
    // The name is checked before any input is waited for.
    let find = Entry::find;
    let open = |input| open(input, from.as_deref());
    let open_all =
        |files: Vec<OsString>| files.into_iter().map(Some).map(open).collect::<Result<_, _>>();
    let (entry, request) = match command {
        Command::Solve { puzzle, input, format, method, limit } => {
            terminal.time_limit = limit.time_limit;
            (find(&puzzle)?, Request::Solve { input: open(input)?, format, method })
        }
        Command::Check { input, witness, .. } if input == "-" && witness == "-" => {
            return Err(Error::Usage(
                "only one of INPUT and WITNESS can be standard input".to_owned(),
            ));
        }
        Command::Check { puzzle, input, witness, format, limit } => {
            terminal.time_limit = limit.time_limit;
            (find(&puzzle)?, Request::Check { input: open(Some(input))?, witness, format })
        }
        Command::Generate { puzzle, size, family, seed, cases, out, force, limit } => {
            terminal.time_limit = limit.time_limit;
            (
                find(&puzzle)?,
                Request::Generate(Generate {
                    family,
                    size,
                    seed,
                    cases: cases as usize,
                    out,
                    force,
                }),
            )
        }
        Command::Verify { puzzle, files, time_limit } => {
            terminal.time_limit = time_limit;
            (find(&puzzle)?, Request::Verify { files: open_all(files)? })
        }
        Command::Import { puzzle, files } => {
            (find(&puzzle)?, Request::Import { files: open_all(files)? })
        }
        Command::Judge {
            puzzle,
            cases,
            seed,
            time_limit,
            shrink_limit,
            format,
            input_format,
            save,
            command,
        } => {
            let (cases, json_input) = (cases as usize, input_format == InputFormat::Json);
            (
                find(&puzzle)?,
                Request::Judge(Judge {
                    command,
                    cases,
                    seed,
                    time_limit,
                    shrink_limit,
                    format,
                    json_input,
                    save,
                }),
            )
        }
        Command::Draw { puzzle, input, output, witness, pitch, diameter, force, limit } => {
            terminal.time_limit = limit.time_limit;
            let size = PrintSize::new(pitch, diameter).map_err(Error::Usage)?;
            (
                find(&puzzle)?,
                Request::Draw { input: open(Some(input))?, witness, output, size, force },
            )
        }
        Command::Count { puzzle, input, format, limit } => {
            terminal.time_limit = limit.time_limit;
            (find(&puzzle)?, Request::Count { input: open(input)?, format })
        }
        Command::Export { puzzle, input, height } => {
            (find(&puzzle)?, Request::Export { input: open(Some(input))?, height })
        }
        Command::Completions { shell } => {
            // Into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "puzzle", &mut script);
            return Ok(terminal.out().write_all(&script).map(|()| Status::Done)?);
        }
        Command::Man => return Ok(arguments::man_page(terminal.out()).map(|()| Status::Done)?),
    };
    (entry.run)(request, terminal)
}

fn open(input: Option<OsString>, format: Option<&str>) -> Result<Source, Error> {
    if input.is_none() && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        terminal::note(&format!("paste the input, then press {end} on a line of its own"));
    }
    format
        .into_iter()
        .try_fold(Source::open(&input.unwrap_or_else(|| "-".into()))?, Source::with_format)
}
