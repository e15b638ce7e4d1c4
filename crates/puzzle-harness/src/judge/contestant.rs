//! The solution that is being judged: how it gets a case, and how a user can give it one again.

use std::ffi::OsString;
use std::fs;

use puzzle_core::prose::joined;
use puzzle_core::tools::{Field, Method, Shape, Tools};

use super::build::Build;
use super::program::{self, Keep, Launch, Run};
use crate::Error;
use crate::task::{Judge, Solution};
use crate::write::input_text;

pub(super) struct Contestant<'a> {
    pub(super) judge: &'a Judge,
    pub(super) build: Option<Build>,
    command: Vec<OsString>,
}

/// A run, with what its method returned if a driver called one.
pub(super) struct Attempt {
    pub(super) run: Run,
    pub(super) returned: Option<String>,
}

impl<'a> Contestant<'a> {
    pub(super) fn new<P: Tools>(judge: &'a Judge) -> Result<Self, Error> {
        let (command, build) = match &judge.solution {
            Solution::Command(command) => (command.clone(), None),
            Solution::File(file) => {
                let build = Build::new(file, P::METHOD)?;
                (build.run_command(), Some(build))
            }
        };
        Ok(Self { judge, build, command })
    }

    /// The method that is called, unless the solution is a program.
    pub(super) fn method(&self) -> Option<Method> {
        self.build.as_ref()?.method
    }

    pub(super) fn run<P: Tools>(
        &self,
        instance: &P::Instance,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Attempt, Error> {
        let mut launch = Launch {
            command: &self.command,
            folder: None,
            // A method's file may have a main program of its own, which waits for this.
            input: input_text::<P>(instance, self.judge.json_input)?,
            limit: self.judge.time_limit,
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

    /// A case as the site's test box takes it, or else as the program gets it.
    pub(super) fn shown_input<P: Tools>(&self, instance: &P::Instance) -> Result<String, Error> {
        let Some(Method { parameters, brackets: [open, close], .. }) = self.method() else {
            return input_text::<P>(instance, self.judge.json_input);
        };
        let line = |(field, numbers): (&Field, Vec<u32>)| match field.shape {
            Shape::Column => format!("{open}{}{close}\n", joined(numbers, ",")),
            _ => joined(numbers, ",") + "\n",
        };
        Ok(parameters.iter().zip(P::arguments(instance)).map(line).collect())
    }

    /// A command for a POSIX shell that runs the solution on one case.
    pub(super) fn replay<P: Tools>(&self, instance: &P::Instance) -> Result<String, Error> {
        let input = self.shown_input::<P>(instance)?;
        let Solution::File(file) = &self.judge.solution else {
            let command = self.command.iter().map(|word| quoted(&word.to_string_lossy()));
            return Ok(format!(
                "printf '%s\\n' {} | {}",
                joined(input.lines().map(quoted), " "),
                joined(command, " ")
            ));
        };
        let case = if self.method().is_some() { input } else { input_text::<P>(instance, true)? };
        let (file, case) = (quoted(&file.to_string_lossy()), quoted(&joined(case.lines(), " ")));
        let mut replay = format!("puzzle judge {} {file} --case {case}", P::NAME);
        if self.judge.time_limit != Judge::USUAL_TIME_LIMIT {
            replay += &format!(" --time-limit {}", self.judge.time_limit.as_secs_f64());
        }
        Ok(replay + if self.judge.json_input { " --input-format json" } else { "" })
    }
}

fn quoted(word: &str) -> String {
    // Only a NUL cannot be quoted, and no argument or case holds one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// The name and the parameters, as in a call.
pub(super) fn signature(method: &Method) -> String {
    format!("{}({})", method.name, joined(method.parameters.iter().map(Field::name), ", "))
}
