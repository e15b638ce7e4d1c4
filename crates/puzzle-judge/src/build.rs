//! Makes a program of a source file, in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::prose::joined;
use puzzle_core::tools::{Method, Shape};
use regex_lite::{Captures, escape};
use tempfile::TempDir;

use crate::definition::{self, Definition};
use crate::error::{Error, shown};
use crate::language::{Edit, Language, filled, pattern};
use crate::program::{self, Ending, Keep, Launch};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const READS_INPUT: &str =
    r"\b(input\(|[sS]tdin\b|cin\b|scanf\b|System\.in\b|fmt\.Scan|readFileSync\()";
const SOURCE_MARK: &str = "{{source}}";

pub(crate) struct Build {
    folder: TempDir,
    language: &'static Language,
    /// The file that the build and the run start from, and the class in it.
    main: PathBuf,
    entry: String,
    /// The method that a driver calls, unless the file is a contest program.
    pub(crate) method: Option<Method>,
    pub(crate) reads_input: bool,
    /// A compiler meets a missing `}` only in the driver, and blames that.
    lacks_brace: bool,
    /// For messages: the user's file, its lines, and how many the driver has put before them.
    file: String,
    lines: usize,
    lines_before: usize,
}

/// How building a solution ended.
#[non_exhaustive]
pub enum Compiled {
    /// It can be run.
    Ready,
    /// It does not compile, and this is what the compiler said.
    Refused(String),
    /// The budget was cancelled.
    Stopped,
}

impl Build {
    /// Writes the `text` of `file` in a new folder, with a driver if it defines `method`.
    pub(crate) fn new(file: &Path, text: &str, method: Option<Method>) -> Result<Self, Error> {
        let language = Language::of(file)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let code = pattern(language.prose).replace_all(&text, " ");
        let called = method.and_then(|method| {
            let found = definition::find(&code, method.name, method.parameters.len());
            let is_elsewhere =
                |it: &Definition| it.scopes.iter().all(|scope| scope.name != method.class);
            Some((method, found.into_iter().min_by_key(is_elsewhere)?))
        });
        let folder =
            tempfile::Builder::new().prefix("puzzle-").tempdir().map_err(Error::no_scratch)?;
        let path = |stem: &str| folder.path().join(stem).with_extension(language.endings[0]);
        let write =
            |stem: &str, text: &str| std::fs::write(path(stem), text).map_err(Error::no_scratch);

        let (mut main, mut lines_before) = (path("solution"), 0);
        let source = edited(&text, language.edits);
        let entry = if let Some((method, definition)) = &called {
            let for_bare = if definition.scopes.is_empty() { language.edits_for_bare } else { &[] };
            let source = edited(&source, &[language.edits_for_driver, for_bare].concat());
            let driver = driver(language, method, definition, &source, &code);
            if let Some((before, _)) = language.driver.split_once(SOURCE_MARK) {
                lines_before = before.lines().count();
                write("solution", &driver)?;
            } else {
                main = path("driver");
                write("driver", &driver).and(write("solution", &source))?;
            }
            "JudgeDriver".to_owned()
        } else {
            write("solution", &source)?;
            definition::find(&code, "main", 1)
                .first()
                .map_or("Main".to_owned(), |main| owner(language, main))
        };
        let (method, file, lines) =
            (called.map(|(method, _)| method), shown(file), text.lines().count());
        let reads_input = pattern(READS_INPUT).is_match(&code);
        let lacks_brace = code.matches('{').count() > code.matches('}').count();
        Ok(Self {
            folder,
            language,
            main,
            entry,
            method,
            reads_input,
            lacks_brace,
            file,
            lines,
            lines_before,
        })
    }

    pub(crate) fn compile(&self, budget: &Budget) -> Result<Compiled, Error> {
        let command = self.command(self.language.build);
        let launch = Launch {
            command: &command,
            folder: Some(self.folder.path()),
            input: String::new(),
            limit: BUILD_LIMIT,
            errors: Keep::Start,
            advice: &format!("it is needed to judge {}", self.file),
        };
        let run = program::run(launch, &|| budget.is_cancelled())?;
        Ok(match run.ending {
            Ending::Exited(status) if status.success() => Compiled::Ready,
            Ending::Abandoned => Compiled::Stopped,
            Ending::TimedOut => {
                Compiled::Refused(format!("it took over {} s", BUILD_LIMIT.as_secs()))
            }
            _ => {
                let message = self.in_users_terms(&[run.stdout, run.stderr].concat());
                let hint =
                    format!("{}:{}: the file ends with a `{{` still open\n", self.file, self.lines);
                let is_cause = self.lacks_brace && message.contains("driver");
                Compiled::Refused(if is_cause { hint + &message } else { message })
            }
        })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn run_command(&self) -> Vec<OsString> {
        self.command(self.language.run)
    }

    fn command(&self, template: &str) -> Vec<OsString> {
        let word = |word: &str| match word {
            "{{folder}}" => self.folder.path().into(),
            "{{main}}" => self.main.clone().into(),
            "{{program}}" => {
                self.folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX)).into()
            }
            _ => filled(word, &[("entry", &self.entry)]).into(),
        };
        template.split(' ').map(word).collect()
    }

    /// A compiler's or a runtime's message, with the user's own file name and line numbers.
    pub(crate) fn in_users_terms(&self, message: &[u8]) -> String {
        let folder = escape(&self.folder.path().to_string_lossy());
        let message = String::from_utf8_lossy(message);
        let message = pattern(&format!(
            r"(?m)^(# command-line.*|In file included from {folder}.driver.*)\n|{folder}."
        ))
        .replace_all(&message, "");
        let place = |found: &Captures| {
            let line = found.get(2).and_then(|line| line.as_str().parse::<usize>().ok());
            match line.map(|line| line.saturating_sub(self.lines_before)) {
                None => self.file.clone(),
                Some(line) if (1..=self.lines).contains(&line) => format!("{}:{line}", self.file),
                Some(line) => format!("driver:{line}"),
            }
        };
        let own_file = format!(r"(\./)?\bsolution\.{}(?::(\d+))?", self.language.endings[0]);
        pattern(&own_file).replace_all(&message, place).into_owned()
    }
}

fn edited(text: &str, edits: &[Edit]) -> String {
    edits.iter().fold(text.to_owned(), |text, &(from, to)| {
        pattern(from).replace_all(&text, to).into_owned()
    })
}

fn owner(language: &Language, definition: &Definition) -> String {
    joined(definition.scopes.iter().map(|scope| &scope.name), language.separator)
}

/// The language's template, filled in for one method of `source`, whose `code` has no comments.
fn driver(
    language: &Language,
    method: &Method,
    definition: &Definition,
    source: &str,
    code: &str,
) -> String {
    let (owner, name) = (owner(language, definition), definition.name.as_str());
    let class = definition.scopes.last().filter(|scope| scope.is_class);
    let call = match class {
        Some(_) => filled(
            language.calls[usize::from(definition.names_self)],
            &[("owner", &owner), ("name", name)],
        ),
        None if owner.is_empty() => name.to_owned(),
        None => format!("{owner}{}{name}", language.separator),
    };
    let arguments = method.parameters.iter().enumerate().map(|(place, field)| {
        language.arguments[usize::from(field.shape == Shape::Column)]
            .replace('#', &place.to_string())
    });
    let is_missing = |package: &&&str| {
        let last = package.rsplit('/').next().unwrap_or(package);
        pattern(&format!(r"[^.\w]{last}\.[A-Z]")).is_match(code)
            && !source.contains(&format!("\"{package}\""))
    };
    let imports =
        language.implied_imports.iter().filter(is_missing).map(|it| format!("import \"{it}\";"));
    let values = [
        ("source", source),
        ("class", class.map_or(method.class, |class| &class.name)),
        ("owner", &owner),
        ("name", name),
        ("call", &call),
        ("arguments", &joined(arguments, ", ")),
        ("imports", &joined(imports, " ")),
    ];
    filled(language.driver, &values)
}
