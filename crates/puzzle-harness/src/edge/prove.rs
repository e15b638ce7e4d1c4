//! `puzzle prove`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use puzzle_core::proof::Proof;

use super::files::{Draft, cannot_write};
use crate::commands::read::only_instance;
use crate::error::shown;
use crate::present::Present;
use crate::{Console, Error, Status, steps, task};

pub(super) fn run<P: Present>(
    task: &task::Prove,
    console: &mut dyn Console,
) -> Result<Status, Error> {
    let prove = P::EXTRAS.prove.ok_or_else(|| Error::lacks::<P>("has no proofs to write"))?;
    let [model_path, proof_path] =
        ["opb", "pbp"].map(|ending| task.output.with_added_extension(ending));
    if model_path == proof_path {
        return Err(Error::file(&task.output, "this is no name for a file"));
    }
    let drafts = || {
        Ok::<_, Error>([Draft::new(&model_path, task.force)?, Draft::new(&proof_path, task.force)?])
    };
    // Nobody should wait for a solve only to hear that its files cannot be written.
    drafts()?;
    let instance = only_instance::<P>(&task.input, console)?;
    let budget = console.begin(None);
    let outcome = steps::solve::<P>(&instance, &budget);
    console.end();
    let outcome = outcome?;
    let report = P::report(&instance, &outcome);
    writeln!(console.out(), "{}", report.headline)?;
    console.out().flush()?;

    let [mut model, mut proof] = drafts()?;
    let (status, line) = match prove(
        &instance,
        &outcome,
        [&mut model.file, &mut proof.file],
        &budget,
    ) {
        Ok(Proof::Written) => {
            model.keep()?;
            proof.keep()?;
            let (names, words) = (
                [&model_path, &proof_path].map(|it| shown(it)),
                [&model_path, &proof_path].map(|it| as_argument(it)),
            );
            let line = format!(
                "Wrote {} and {}, which show that nothing is better than {}. Check them with: veripb {}",
                names[0],
                names[1],
                outcome.answer(),
                words.join(" ")
            );
            (Status::Done, line)
        }
        Ok(Proof::NotNeeded) => (
            Status::Done,
            "Everything is used, so the witness is the whole proof. Nothing was written."
                .to_owned(),
        ),
        Ok(Proof::Unavailable) if outcome.is_optimal() => (
            Status::Unproved,
            "This is optimal, but we have no proof to write for it. Nothing was written."
                .to_owned(),
        ),
        Ok(Proof::Unavailable) => (
            Status::Unproved,
            format!(
                "This is not proved best: the bound is {}. Nothing was written.",
                outcome.bound()
            ),
        ),
        Err(error) if error.kind() == ErrorKind::TimedOut && budget.is_spent() => (
            Status::Unproved,
            "This is optimal, but the proof was stopped. Nothing was written.".to_owned(),
        ),
        Err(error) => return Err(cannot_write(&proof_path, error)),
    };
    writeln!(console.out(), "{line}")?;
    Ok(status)
}

/// A path as one word of a shell command, which no program takes for an option.
fn as_argument(path: &Path) -> String {
    let is_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_like_an_option { Path::new(".").join(path) } else { PathBuf::from(path) };
    shlex::try_quote(&shown(&path).to_string()).expect("a path has no zero byte").into_owned()
}
