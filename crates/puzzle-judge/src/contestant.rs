//! The solution that is being judged, and how it gets a case.

use std::cell::{Ref, RefCell};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use puzzle_core::Portable;
use puzzle_core::prose::joined;
use puzzle_core::{Budget, Puzzle};

use crate::build::{Build, Compiled};
use crate::language::pattern;
use crate::lists::arguments;
use crate::method::{Method, Site};
use crate::program::{self, Keep, Launch, Run};
use crate::room::Room;
use crate::{Error, toolchain};

/// Cases that are made one by one.
pub type Cases<'a, P> = Box<dyn Iterator<Item = <P as Puzzle>::Instance> + 'a>;
type ReadOutput<P> = fn(&<P as Puzzle>::Instance, &[u8]) -> Result<<P as Puzzle>::Answer, String>;

/// What a solution is held to.
pub struct Rules<P: Portable> {
    /// For each case.
    pub time_limit: Duration,
    /// The memory limit, in units of 2²⁰ bytes.
    pub megabytes: u32,
    /// What a program gets on standard input.
    pub write_input: fn(&P::Instance) -> String,
    /// The answer that a program's output states or reaches, or what is wrong with it.
    pub read_output: ReadOutput<P>,
    /// Whether that output is a witness, and not the answer alone.
    pub wants_witness: bool,
    /// The method that a file may define in place of a program.
    pub method: Option<Method>,
    /// The answer in what that method has returned.
    pub read_returned: fn(&str) -> Option<P::Answer>,
    /// Simpler cases than a failing one, the boldest cuts first.
    pub shrink: fn(&P::Instance) -> Cases<'_, P>,
}

/// A solution to the puzzle `P`.
pub struct Contestant<P: Portable> {
    pub(crate) rules: Rules<P>,
    pub(crate) build: Option<Build>,
    /// The source file as it was given.
    text: String,
    /// Empty for a source file.
    command: Vec<OsString>,
    /// The memory of its runtime, for which it is not charged.
    idle_bytes: u64,
    /// Whether its runtime gets only the stack that a case can need, so that it overflows soon.
    pub(crate) fits_stack_to_case: bool,
}

/// A run, with what its method returned in each case if a driver called one.
pub(crate) struct Attempt {
    pub(crate) run: Run,
    pub(crate) returned: Option<Vec<String>>,
}

impl<P: Portable> Contestant<P> {
    /// A program and its arguments.
    pub fn command(command: Vec<OsString>, rules: Rules<P>) -> Self {
        Self {
            rules,
            build: None,
            text: String::new(),
            command,
            idle_bytes: 0,
            fits_stack_to_case: false,
        }
    }

    /// The `text` of a source file, in the language of the ending of its `name`.
    pub fn file(name: &Path, text: &str, rules: Rules<P>) -> Result<Self, Error> {
        let build = Some(Build::new(name, text, rules.method, Room::within(rules.megabytes))?);
        Ok(Self { text: text.to_owned(), build, ..Self::command(Vec::new(), rules) })
    }

    /// Builds a source file, as must be done before it is run. `notes` gets what the user should know.
    pub fn compile(&mut self, budget: &Budget, notes: &mut Vec<String>) -> Result<Compiled, Error> {
        let Some(build) = &mut self.build else { return Ok(Compiled::Ready) };
        notes.extend(build.marked_lines.as_ref().map(|lines| {
            let (first, last) = (lines.start(), lines.end());
            format!("only lines {first} to {last} are judged, as the editor's marks say")
        }));
        build.knows_newer = toolchain::knows_newer(build, budget)?;
        if build.checks_memory && toolchain::trouble_with_trivial(build, budget)?.is_some() {
            build.checks_memory = false;
            toolchain::clear_of_blame(build, "", budget)?;
            notes.push(
                "AddressSanitizer cannot start here, so a fault of memory that the site would catch may pass"
                    .to_owned(),
            );
        }
        let (why, message) = match build.compile(budget)? {
            Compiled::Refused { why, message } => (why, message),
            compiled => {
                self.idle_bytes = toolchain::idle_bytes(build, budget)?;
                return Ok(compiled);
            }
        };
        toolchain::clear_of_blame(build, &message, budget)?;
        let name = toolchain::name(build, budget)?;
        notes.extend(name.map(|name| format!("it was built with {name}; the site's may be newer")));
        Ok(if budget.is_cancelled() {
            Compiled::Stopped
        } else {
            Compiled::Refused { why: self.with_dialect(why, &message), message }
        })
    }

    /// Builds it again with no sanitizer, if it has one. Says whether it did.
    pub(crate) fn drop_sanitizer(&mut self, budget: &Budget) -> Result<bool, Error> {
        let Some(build) = self.build.as_mut().filter(|build| build.checks_memory) else {
            return Ok(false);
        };
        build.checks_memory = false;
        match build.compile(budget)? {
            Compiled::Refused { message, .. } => {
                Err(Error::Usage(format!("it does not build without its sanitizer: {message}")))
            }
            _ => Ok(true),
        }
    }

    /// Gives its runtime an ample heap, if it is told the size of one. Says whether it is.
    pub(crate) fn widen_heap(&mut self) -> bool {
        let build = self.build.as_mut().filter(|build| build.language.heap_is_full.is_some());
        build.map(|build| build.room = build.room.with_ample_heap()).is_some()
    }

    /// The bytes of a run's peak that are the solution's own.
    pub(crate) fn charged(&self, run: &Run) -> Option<u64> {
        run.peak.map(|peak| peak.saturating_sub(self.idle_bytes))
    }

    /// The method that is called, unless the solution is a program.
    pub fn method(&self) -> Option<Method> {
        self.build.as_ref()?.method()
    }

    pub(crate) fn shares_process(&self) -> bool {
        self.method().is_some_and(|method| method.site == Site::LeetCode)
    }

    /// Whether it is a source file with code that reads standard input.
    pub fn reads_input(&self) -> bool {
        self.build.as_ref().is_some_and(Build::reads_input)
    }

    /// `why` it failed, and that the file is in another dialect if it or its `message` shows that.
    pub(crate) fn with_dialect(&self, why: String, message: &str) -> String {
        match self.build.as_ref().and_then(|build| build.language.dialect) {
            Some([in_file, in_message, remark])
                if pattern(in_file).is_match(&self.text)
                    || pattern(in_message).is_match(message) =>
            {
                format!("{why}; {remark}")
            }
            _ => why,
        }
    }

    /// Runs one process. Only a method takes more than one case, and `is_moot` hears what it has returned.
    pub(crate) fn run(
        &self,
        cases: &[P::Instance],
        is_moot: &mut dyn FnMut(&[String]) -> bool,
    ) -> Result<Attempt, Error> {
        let attempt = self.run_once(cases, is_moot)?;
        if attempt.run.may_be_starved { self.run_once(cases, is_moot) } else { Ok(attempt) }
    }

    fn run_once(
        &self,
        cases: &[P::Instance],
        is_moot: &mut dyn FnMut(&[String]) -> bool,
    ) -> Result<Attempt, Error> {
        let limit = u64::from(self.rules.megabytes) << 20;
        let mut launch = Launch {
            command: &self.command,
            folder: None,
            settings: vec![("ONLINE_JUDGE", self.method().is_none().then(|| "1".into()))],
            // A method's file may have a main program of its own, which waits for this.
            input: (self.rules.write_input)(&cases[0]),
            limit: self.rules.time_limit,
            most_bytes: limit + self.idle_bytes,
            laps: None,
            errors: Keep::BothEnds,
            advice: "it is started without a shell, as in `-- python3 mine.py`",
        };
        let Some(build) = &self.build else {
            return Ok(Attempt {
                run: program::run(launch, &mut || is_moot(&[]))?,
                returned: None,
            });
        };
        let folder = tempfile::tempdir_in(build.folder()).map_err(Error::no_scratch)?;
        if let Some(method) = build.method() {
            for (number, case) in cases.iter().enumerate() {
                let lists =
                    arguments(method.fields, case).into_iter().map(|list| joined(list, " ") + ";");
                fs::write(folder.path().join(format!("case-{number}")), String::from_iter(lists))
                    .map_err(Error::no_scratch)?;
            }
        }

        let answers = Answers::at(folder.path().join("answers")).map_err(Error::no_scratch)?;
        let laps = || answers.read_on();
        let mut room = build.room;
        if self.fits_stack_to_case {
            let lengths = cases.iter().map(|case| (self.rules.write_input)(case).len());
            room = room.with_stack_for(lengths.max().expect("a run has a case"));
        }
        let command = build.command_with(room, build.language.run);
        launch.command = &command;
        launch.folder = Some(folder.path());
        launch.advice = "it is needed to run the solution";
        launch.laps = Some(&laps);
        launch.settings.extend(build.settings());
        launch.settings.extend(room.settings());
        let run = program::run(launch, &mut || is_moot(&answers.returned()))?;
        Ok(Attempt { run, returned: build.method().map(|_| answers.returned().to_vec()) })
    }
}

/// The file in which a driver writes, read as it grows.
struct Answers {
    file: RefCell<BufReader<File>>,
    unfinished: RefCell<Vec<u8>>,
    lines: RefCell<Vec<String>>,
}

impl Answers {
    fn at(path: PathBuf) -> io::Result<Self> {
        File::create(&path)?;
        let file = BufReader::new(File::open(path)?).into();
        Ok(Self { file, unfinished: RefCell::default(), lines: RefCell::default() })
    }

    /// Takes in the new lines, and says how many there are in all.
    fn read_on(&self) -> usize {
        let (mut line, mut lines) = (self.unfinished.borrow_mut(), self.lines.borrow_mut());
        while self.file.borrow_mut().read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
            lines.push(String::from_utf8_lossy(&std::mem::take(&mut *line)).trim().to_owned());
        }
        lines.len()
    }

    /// The lines after the first, which only says that the solution is loaded.
    fn returned(&self) -> Ref<'_, [String]> {
        Ref::map(self.lines.borrow(), |lines| lines.get(1..).unwrap_or_default())
    }
}
