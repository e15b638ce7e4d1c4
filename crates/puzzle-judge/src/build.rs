//! Makes a program of a source file, in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use puzzle_core::Budget;
use tempfile::TempDir;

use crate::definition::{self, Definition};
use crate::error::{Error, shown};
use crate::guard::Guard;
use crate::language::{Language, filled, pattern};
use crate::lists::parameters;
use crate::message::Places;
use crate::method::{Method, Site};
use crate::program::{self, Ending, Keep, Launch};
use crate::room::Room;
use crate::source::{by_line, driver, edited, marked_lines, owner};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const READS_INPUT: &str =
    r"\b(input\(|[sS]tdin\b|cin\b|scanf\b|System\.in\b|fmt\.Scan|readFileSync\()";
/// Node.js sizes its young generation by a part of it.
const SEMISPACES_IN_YOUNG: u64 = 6;
const SOURCE_MARK: &str = "{{source}}";
/// Names that are not ASCII need UTF-8, and a run must be the same every time.
const PLAIN_SETTINGS: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("RUST_BACKTRACE", "0"), ("PYTHONHASHSEED", "0")];
/// Through these a user's own options would reach a runtime, and change its limits or what it prints.
const OWN_OPTIONS: [&str; 4] =
    ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "NODE_OPTIONS"];
/// A tool that is killed leaves its temporary files behind, so these send them to our folder.
const TEMPORARY_FOLDERS: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

pub(crate) struct Build {
    folder: TempDir,
    _guard: Guard,
    pub(crate) language: &'static Language,
    /// The method that a driver calls, unless the file is a contest program.
    called: Option<(Method, Definition)>,
    /// The file as it is built, and the user's code with no comments or strings.
    source: String,
    code: String,
    pub(crate) marked_lines: Option<RangeInclusive<usize>>,
    pub(crate) checks_memory: bool,
    pub(crate) knows_newer: bool,
    pub(crate) room: Room,
    pub(crate) places: Places,
}

/// How building a solution ended.
pub enum Compiled {
    /// It can be run.
    Ready,
    /// It does not compile.
    Refused {
        /// The cause in a few words.
        why: String,
        /// What the compiler said.
        message: String,
    },
    /// The budget was cancelled.
    Stopped,
}

impl Build {
    /// Takes the `text` of `file`, to be called by a driver if it defines `method`.
    pub(crate) fn new(
        file: &Path,
        text: &str,
        method: Option<Method>,
        room: Room,
    ) -> Result<Self, Error> {
        let language = Language::of_file(file)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let marked_lines = marked_lines(&text);
        let text = by_line(&text, |number, line| match &marked_lines {
            Some(marked) if !marked.contains(&number) => String::new(),
            _ => line.to_owned(),
        });
        let code = pattern(language.prose).replace_all(&text, " ").into_owned();
        let called = method.and_then(|method| {
            let found = definition::find(&code, method.name, parameters(method.fields).count());
            let is_elsewhere =
                |it: &Definition| it.scopes.iter().all(|scope| scope.name != method.class);
            Some((
                method,
                found.into_iter().min_by_key(|it| (is_elsewhere(it), it.name != method.name))?,
            ))
        });
        let (mut source, mut lines_before) = (edited(language, &text, language.edits), 0);
        if let Some((_, definition)) = &called {
            let for_bare = if definition.scopes.is_empty() { language.edits_for_bare } else { &[] };
            source = edited(language, &source, &[language.edits_for_driver, for_bare].concat());
            lines_before = language
                .driver
                .split_once(SOURCE_MARK)
                .map_or(0, |(before, _)| before.lines().count());
        }
        let folder =
            tempfile::Builder::new().prefix("puzzle-").tempdir().map_err(Error::no_scratch)?;
        let places =
            Places::new(language, folder.path(), shown(file), text.lines().count(), lines_before);
        let checks_memory = !language.for_memory_checks.is_empty()
            && called.as_ref().is_some_and(|(method, _)| method.site == Site::LeetCode);
        Ok(Self {
            _guard: Guard::over_folder(folder.path()),
            folder,
            language,
            called,
            source,
            code,
            marked_lines,
            checks_memory,
            knows_newer: false,
            room,
            places,
        })
    }

    pub(crate) fn method(&self) -> Option<Method> {
        self.called.as_ref().map(|&(method, _)| method)
    }

    pub(crate) fn reads_input(&self) -> bool {
        pattern(READS_INPUT).is_match(&self.code)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Builds it, with repairs on just those lines that the compiler refuses.
    pub(crate) fn compile(&mut self, budget: &Budget) -> Result<Compiled, Error> {
        let why = "it does not compile".to_owned();
        loop {
            self.write().map_err(Error::no_scratch)?;
            let command = self.command(self.language.build);
            let advice = format!("it is needed to judge {}", self.places.file);
            let run = program::run(self.launch(&command, BUILD_LIMIT, &advice), &mut || {
                budget.is_cancelled()
            })?;
            let said = match run.ending {
                _ if budget.is_cancelled() => return Ok(Compiled::Stopped),
                Ending::Exited(status) if status.success() => return Ok(Compiled::Ready),
                Ending::TimedOut | Ending::WaitedOut => {
                    let message = format!("it took over {} s", BUILD_LIMIT.as_secs());
                    return Ok(Compiled::Refused { why, message });
                }
                _ => String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned(),
            };
            let repaired = self.repaired(&self.places.lines_in(&said));
            if repaired == self.source {
                return Ok(Compiled::Refused { why, message: self.complaint(&said) });
            }
            self.source = repaired;
        }
    }

    fn repaired(&self, refused: &[usize]) -> String {
        let for_driver = if self.called.is_some() { self.language.repairs_for_driver } else { &[] };
        let repairs = [self.language.repairs, for_driver].concat();
        by_line(&self.source, |number, line| {
            if refused.contains(&number) {
                edited(self.language, line, &repairs)
            } else {
                line.to_owned()
            }
        })
    }

    fn complaint(&self, said: &str) -> String {
        let (message, Places { file, lines, .. }) =
            (self.places.in_users_terms(said), &self.places);
        // A compiler meets a missing `}` only in the driver, and blames that.
        let lacks_brace = self.code.matches('{').count() > self.code.matches('}').count();
        if lacks_brace && message.contains("driver") {
            format!("{file}:{lines}: the file ends with a `{{` still open\n{message}")
        } else {
            message
        }
    }

    fn write(&self) -> std::io::Result<()> {
        for (path, text) in self.language.support {
            let path = self.folder().join(path);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, text)?;
        }
        fs::write(self.path("solution"), &self.source)?;
        self.called.iter().try_for_each(|(method, definition)| {
            fs::write(
                self.main(),
                driver(self.language, method, definition, &self.source, &self.code),
            )
        })
    }

    fn path(&self, stem: &str) -> PathBuf {
        self.folder().join(stem).with_extension(self.language.endings[0])
    }

    /// The file that the build and the run start from.
    fn main(&self) -> PathBuf {
        let is_apart = self.called.is_some() && !self.language.driver.contains(SOURCE_MARK);
        self.path(if is_apart { "driver" } else { "solution" })
    }

    /// The class that the run starts from.
    fn entry(&self) -> String {
        match (&self.called, definition::find(&self.code, "main", 1).first()) {
            (Some(_), _) => "JudgeDriver".to_owned(),
            (None, Some(main)) => owner(self.language, main),
            (None, None) => "Main".to_owned(),
        }
    }

    /// The words of one of the language's commands.
    pub(crate) fn command(&self, template: &str) -> Vec<OsString> {
        self.command_with(self.room, template)
    }

    pub(crate) fn command_with(&self, room: Room, template: &str) -> Vec<OsString> {
        let words_if = |applies: bool, words| if applies { words } else { "" };
        let flags = [
            ("contest", words_if(self.called.is_none(), self.language.for_contest)),
            ("checks", words_if(self.checks_memory, self.language.for_memory_checks)),
            (
                "newer",
                words_if(self.knows_newer, self.language.newer.map_or("", |[words, _]| words)),
            ),
            ("heap", &room.heap.to_string()),
            ("young", &room.young.to_string()),
            ("semispace", &(room.young / SEMISPACES_IN_YOUNG).max(1).to_string()),
            ("stack", &(room.stack >> 10).to_string()),
        ];
        let word = |word: &str| match word {
            "{{folder}}" => self.folder().into(),
            "{{main}}" => self.main().into(),
            "{{entry}}" => self.entry().into(),
            "{{program}}" => {
                self.folder().join(format!("program{}", std::env::consts::EXE_SUFFIX)).into()
            }
            _ => word.into(),
        };
        filled(template, &flags).split_whitespace().map(word).collect()
    }

    /// The environment of the toolchain and of the solution.
    pub(crate) fn settings(&self) -> Vec<(&'static str, Option<OsString>)> {
        let mut settings = Vec::new();
        settings.extend(PLAIN_SETTINGS.map(|(name, value)| (name, Some(value.into()))));
        settings.extend(OWN_OPTIONS.map(|name| (name, None)));
        settings.extend(TEMPORARY_FOLDERS.map(|name| (name, Some(self.folder().into()))));
        settings
    }

    /// How a command of the toolchain is started.
    pub(crate) fn launch<'a>(
        &'a self,
        command: &'a [OsString],
        limit: Duration,
        advice: &'a str,
    ) -> Launch<'a> {
        Launch {
            command,
            folder: Some(self.folder()),
            settings: self.settings(),
            input: String::new(),
            limit,
            most_bytes: u64::MAX,
            laps: None,
            errors: Keep::Start,
            advice,
        }
    }
}
