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
        Ok(Proof::Written) => {
            model.keep()?;
            proof.keep()?;
            let paths = [model_path.as_path(), &proof_path];
            let names = paths.map(shown).join(" and ");
            let claim = format!("which show that nothing is better than {}", outcome.answer());
            let words = paths.map(as_argument).join(" ");
            writeln!(console.out(), "Wrote {names}, {claim}. Check them with: veripb {words}")?;
            return Ok(Status::Done);
        }
        Ok(Proof::NotNeeded) => "Everything is used, so the witness is the whole proof",
        Ok(_) if outcome.is_optimal() => "This is optimal, but we have no proof to write for it",
        Ok(_) => &format!("This is not proved best: the bound is {}", outcome.bound()),
        Err(error) if error.kind() == ErrorKind::TimedOut && budget.is_spent() => {
            "This is optimal, but the proof was stopped"
        }
        Err(error) => return Err(cannot_write(&proof_path, error)),
    };
    writeln!(console.out(), "{why_not}. Nothing was written.")?;
    Ok(Status::proved_if(matches!(proved, Ok(Proof::NotNeeded))))
}

/// A path as one word of a shell command, which no program takes for an option.
fn as_argument(path: &Path) -> String {
    let is_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_like_an_option { Path::new(".").join(path) } else { PathBuf::from(path) };
    shlex::try_quote(&shown(&path).to_string()).expect("a path has no zero byte").into_owned()
}
