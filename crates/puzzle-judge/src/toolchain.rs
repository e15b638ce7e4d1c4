//! Whether a failure is the toolchain's. A verdict is about the user's code alone.

use std::path::Path;
use std::time::Duration;

use puzzle_core::Budget;
use puzzle_core::prose::{excerpt, joined};

use crate::build::{Build, Compiled};
use crate::error::Error;
use crate::language::pattern;
use crate::program::{self, Ending, Run};

const PATIENCE: Duration = Duration::from_secs(30);
/// How much of a tool's message goes in an error.
const MOST_LINES: usize = 8;

/// What goes wrong with a trivial program that is built and run as `build` is, if anything.
pub(crate) fn trouble_with_trivial(
    build: &Build,
    budget: &Budget,
) -> Result<Option<String>, Error> {
    let language = build.language;
    let file = Path::new("trivial").with_extension(language.endings[0]);
    let mut trivial = Build::new(&file, language.trivial, None, build.room)?;
    trivial.checks_memory = build.checks_memory;
    let said = match trivial.compile(budget)? {
        Compiled::Refused { message, .. } => message,
        Compiled::Stopped => return Ok(None),
        Compiled::Ready => {
            let run = run(&trivial, language.run, budget)?;
            let printed = String::from_utf8_lossy(&run.stdout);
            // Whatever else a runtime prints there would be taken for a contest program's answer.
            let is_ok = match build.method() {
                Some(_) => printed.split_whitespace().any(|word| word == "ok"),
                None => printed.trim() == "ok",
            };
            match said_in(run) {
                Ok(_) if is_ok => return Ok(None),
                Ok(said) | Err(said) => said,
            }
        }
    };
    Ok(Some(said).filter(|_| !budget.is_cancelled()))
}

/// Whether the toolchain has the language's [newer](crate::language::Language::newer) words.
pub(crate) fn knows_newer(build: &Build, budget: &Budget) -> Result<bool, Error> {
    let Some([_, probe]) = build.language.newer else { return Ok(false) };
    Ok(output(build, probe, budget)?.is_ok())
}

/// The bytes that the language's runtime takes with nothing to do.
pub(crate) fn idle_bytes(build: &Build, budget: &Budget) -> Result<u64, Error> {
    let run = build.language.idle.map(|idle| run(build, idle, budget)).transpose()?;
    Ok(run.and_then(|run| run.peak).unwrap_or(0))
}

/// Fails if `message`, which the user's file has brought about, is the toolchain's fault.
pub(crate) fn clear_of_blame(build: &Build, message: &str, budget: &Budget) -> Result<(), Error> {
    let (language, file) = (build.language, &build.places.file);
    if let Some(said) = trouble_with_trivial(build, budget)? {
        return Err(Error::Usage(format!(
            "judging {file} takes {}, but here not even a trivial program runs as it should{}",
            language.toolchain,
            quoted(&said)
        )));
    }
    let novelties = language.novelties.iter().filter(|(_, sign)| pattern(sign).is_match(message));
    if let Some(needed) = novelties.map(|&(version, _)| version).max()
        && let Some(version) = version(build, budget)?.filter(|version| version[..] < *needed)
    {
        let (tool, version, needed) = (tool(build), joined(version, "."), joined(needed, "."));
        return Err(Error::Usage(format!(
            "{tool} {version} is too old for {file}, which needs {needed} or later{}",
            quoted(message)
        )));
    }
    Ok(())
}

/// The toolchain and its version, for a failure that a newer one might not have.
pub(crate) fn name(build: &Build, budget: &Budget) -> Result<Option<String>, Error> {
    Ok(version(build, budget)?.map(|version| format!("{} {}", tool(build), joined(version, "."))))
}

fn tool(build: &Build) -> String {
    build.command(build.language.version)[0].to_string_lossy().into_owned()
}

fn version(build: &Build, budget: &Budget) -> Result<Option<Vec<u32>>, Error> {
    let printed = output(build, build.language.version, budget)?.unwrap_or_default();
    let numbers = pattern(r"\d+(\.\d+)*").find(&printed);
    Ok(numbers.and_then(|found| found.as_str().split('.').map(|it| it.parse().ok()).collect()))
}

/// All that a command prints, as an error if it fails.
fn output(build: &Build, template: &str, budget: &Budget) -> Result<Result<String, String>, Error> {
    run(build, template, budget).map(said_in)
}

fn said_in(run: Run) -> Result<String, String> {
    let printed = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    let is_success = matches!(run.ending, Ending::Exited(status) if status.success());
    if is_success { Ok(printed) } else { Err(printed) }
}

fn run(build: &Build, template: &str, budget: &Budget) -> Result<Run, Error> {
    let command = build.command(template);
    let advice = format!("it is needed to judge {}", build.places.file);
    program::run(build.launch(&command, PATIENCE, &advice), &mut || budget.is_cancelled())
}

fn quoted(message: &str) -> String {
    let lines = message.trim().lines().take(MOST_LINES);
    joined(lines.map(|line| format!("\n  {}", excerpt(&line.replace('\t', " "), 200))), "")
}
