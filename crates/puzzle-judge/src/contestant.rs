//! The solution that is being judged, and how it gets a case.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use puzzle_core::prose::joined;
use puzzle_core::tools::{Method, Tools};
use puzzle_core::{Budget, Puzzle};

use crate::Error;
use crate::build::{Build, Compiled};
use crate::program::{self, Keep, Launch, Run};

type WriteInput<P> = fn(&<P as Puzzle>::Instance) -> String;
type ReadOutput<P> = fn(&<P as Puzzle>::Instance, &[u8]) -> Result<<P as Puzzle>::Answer, String>;

/// What a solution is held to.
pub struct Rules<P: Tools> {
    pub(crate) time_limit: Duration,
    pub(crate) write_input: WriteInput<P>,
    pub(crate) read_output: ReadOutput<P>,
}

impl<P: Tools> Rules<P> {
    /// Each case has `time_limit`. A program gets the text of `write_input`, and `read_output` gives
    /// the answer that its output states or reaches, or what is wrong with it.
    pub fn new(
        time_limit: Duration,
        write_input: WriteInput<P>,
        read_output: ReadOutput<P>,
    ) -> Self {
        Self { time_limit, write_input, read_output }
    }
}

/// A solution to the puzzle `P`.
pub struct Contestant<P: Tools> {
    pub(crate) rules: Rules<P>,
    build: Option<Build>,
    command: Vec<OsString>,
}

/// A run, with what its method returned if a driver called one.
pub(crate) struct Attempt {
    pub(crate) run: Run,
    pub(crate) returned: Option<String>,
}

impl<P: Tools> Contestant<P> {
    /// A program and its arguments.
    pub fn command(command: Vec<OsString>, rules: Rules<P>) -> Self {
        Self { rules, build: None, command }
    }

    /// The `text` of a source file, in the language of the ending of its `name`.
    pub fn file(name: &Path, text: &str, rules: Rules<P>) -> Result<Self, Error> {
        let build = Build::new(name, text, P::METHOD)?;
        Ok(Self { rules, command: build.run_command(), build: Some(build) })
    }

    /// Builds a source file, as must be done before it is run.
    pub fn compile(&self, budget: &Budget) -> Result<Compiled, Error> {
        self.build.as_ref().map_or(Ok(Compiled::Ready), |build| build.compile(budget))
    }

    /// The method that is called, unless the solution is a program.
    pub fn method(&self) -> Option<Method> {
        self.build.as_ref()?.method
    }

    /// Whether it is a source file with code that reads standard input.
    pub fn reads_input(&self) -> bool {
        self.build.as_ref().is_some_and(|build| build.reads_input)
    }

    pub(crate) fn run(
        &self,
        instance: &P::Instance,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Attempt, Error> {
        let mut launch = Launch {
            command: &self.command,
            folder: None,
            // A method's file may have a main program of its own, which waits for this.
            input: (self.rules.write_input)(instance),
            limit: self.rules.time_limit,
            errors: Keep::End,
            advice: "it is started without a shell, as in `-- python3 mine.py`",
        };
        let Some(build) = &self.build else {
            return Ok(Attempt { run: program::run(launch, is_moot)?, returned: None });
        };
        let folder = tempfile::tempdir_in(build.folder()).map_err(Error::no_scratch)?;
        let case: String =
            P::arguments(instance).iter().map(|list| joined(list, " ") + "\n").collect();
        fs::write(folder.path().join("case"), case).map_err(Error::no_scratch)?;
        (launch.folder, launch.advice) = (Some(folder.path()), "it is needed to run the solution");
        let mut run = program::run(launch, is_moot)?;
        run.stderr = build.in_users_terms(&run.stderr).into_bytes();
        let returned = build
            .method
            .map(|_| fs::read_to_string(folder.path().join("answer")).unwrap_or_default());
        Ok(Attempt { run, returned })
    }
}
