//! `puzzle prove`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use puzzle_core::proof::Proof;

use super::files::{Draft, cannot_write};
use crate::commands::read::only_instance;
use crate::error::shown;
use crate::{Console, Error, Present, Result, Status, steps, task};

pub(super) fn run<P: Present>(task: &task::Prove, console: &mut dyn Console) -> Result<Status> {
    let prove = P::EXTRAS.prove.ok_or_else(|| Error::lacks::<P>("has no proofs to write"))?;
    let [model_path, proof_path] = ["opb", "pbp"].map(|it| task.output.with_added_extension(it));
    if model_path == proof_path {
        return Err(Error::file(&task.output, "this is no name for a file"));
    }
    let draft = |path| Draft::new(path, task.force);
    // Nobody should wait for a solve only to hear that its files cannot be written.
    draft(&model_path).and_then(|_| draft(&proof_path))?;
    let instance = only_instance::<P>(&task.input, console)?;
    let budget = console.begin(None);
    let outcome = steps::solve::<P>(&instance, &budget);
    console.end();
    let outcome = outcome?;
    writeln!(console.out(), "{}", P::REPORT(&instance, &outcome).headline)?;
    console.out().flush()?;

    let (mut model, mut proof) = (draft(&model_path)?, draft(&proof_path)?);
    let proved = prove(&instance, &outcome, [&mut model.file, &mut proof.file], &budget);
    let why_not = match &proved {
        Ok(Ok(Proof::Written)) => {
            model.keep()?;
            proof.keep()?;
            let paths = [model_path.as_path(), &proof_path];
            let names = paths.map(shown).join(" and ");
            let claim = format!("which show that nothing is better than {}", outcome.answer());
            let words = paths.map(as_argument).join(" ");
            writeln!(console.out(), "Wrote {names}, {claim}. Check them with: veripb {words}")?;
            return Ok(Status::Done);
        }
        Ok(Ok(Proof::NotNeeded)) => {
            // After success, files of this name must not be those of another case.
            for old in [&model_path, &proof_path].into_iter().filter(|it| task.force && it.exists())
            {
                std::fs::remove_file(old).map_err(|error| Error::file(old, error))?;
                console.note(&format!("removed {}, as this case needs no such file", shown(old)));
            }
            "Everything is used, so the witness is the whole proof"
        }
        Ok(Err(cause)) => &format!("This is optimal, but there is no proof to write: {cause}"),
        Ok(_) => &format!("This is not proved best: the bound is {}", outcome.bound()),
        Err(error) if error.kind() == ErrorKind::TimedOut && budget.is_spent() => {
            "This is optimal, but the proof was stopped"
        }
        Err(error) => return Err(cannot_write(&proof_path, error)),
    };
    writeln!(console.out(), "{why_not}. Nothing was written.")?;
    Ok(Status::proved_if(matches!(proved, Ok(Ok(Proof::NotNeeded)))))
}

/// A path as one word of a shell command, which no program takes for an option.
fn as_argument(path: &Path) -> String {
    let is_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_like_an_option { Path::new(".").join(path) } else { PathBuf::from(path) };
    shlex::try_quote(&shown(&path).to_string()).expect("a path has no zero byte").into_owned()
}
