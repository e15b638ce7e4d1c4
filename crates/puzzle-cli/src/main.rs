//! The `puzzle` program.

mod arguments;
mod interrupt;
mod manual;
mod plan;
mod remark;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use puzzle_harness::{Console, Entry, Error, Status};

use arguments::{Action, Arguments, Command};
use terminal::Terminal;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut terminal = Terminal::new();
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    // A verdict that was cut off must not look like a pass.
    let gives_verdict = matches!(&arguments.command, Command::Action(action)
        if matches!(**action, Action::Check { .. } | Action::Verify { .. } | Action::Judge { .. }));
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
    Arguments { command, threads, from, ignore, rename }: Arguments,
    terminal: &mut Terminal,
) -> Result<Status, Error> {
    if let Some(threads) = threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        pool.map_err(|error| Error::Usage(format!("cannot start {threads} threads: {error}")))?;
    }
    match command {
        Command::Action(action) => {
            // The name is checked before any input is waited for.
            let (puzzle, time_limit) = action.puzzle_and_limit();
            let entry = Entry::find(puzzle)?;
            terminal.time_limit = time_limit;
            return (entry.perform)(
                plan::task(entry, *action, from.as_deref(), &[ignore, rename].concat(), terminal)?,
                terminal,
            );
        }
        Command::Completions { shell } => manual::completions(shell, terminal.out())?,
        Command::Man => manual::man_page(terminal.out())?,
        Command::Help { topic } => manual::help(topic.as_deref(), terminal.out())?,
    }
    Ok(Status::Done)
}
