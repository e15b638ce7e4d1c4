//! `cargo xtask verify --proofs`: has VeriPB check every proof that can be written for the fixtures.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use cube_stack::CubeStack;
use puzzle_core::fixture::{Set, sets_under};
use puzzle_core::proof::Proof;
use puzzle_core::{Budget, Outcome, Portable};
use rayon::prelude::*;
use snake::CubicSnake;

type Prove<P> = fn(
    &<P as puzzle_core::Puzzle>::Instance,
    &Outcome<P>,
    File,
    File,
    &Budget,
) -> io::Result<Proof>;

#[derive(Debug, PartialEq)]
enum Verdict {
    /// With the comment in which the proof names its method.
    Accepted(String),
    Rejected(String),
    NotNeeded,
    Unavailable,
}

/// Whether VeriPB accepted all.
pub(crate) fn run(fixtures: &Path, only: Option<&str>, out: &mut dyn Write) -> Result<bool> {
    writeln!(
        out,
        "\n{:<36}{:>9}{:>9}{:>11}{:>9}",
        "proofs", "accepted", "rejected", "all used", "none"
    )?;
    let cubes = check_sets::<CubeStack>(fixtures, only, cube_stack::prove, out)?;
    let snakes = check_sets::<CubicSnake>(fixtures, only, snake::prove, out)?;
    Ok(cubes && snakes)
}

fn check_sets<P: Portable>(
    fixtures: &Path,
    only: Option<&str>,
    prove: Prove<P>,
    out: &mut dyn Write,
) -> Result<bool> {
    let mut all_accepted = true;
    for file in
        sets_under(&fixtures.join(P::NAME))?.iter().filter(|_| only.is_none_or(|it| it == P::NAME))
    {
        let set = Set::<P>::open(file)?;
        let cases = Vec::from_iter(
            set.cases().iter().filter_map(|it| Some((it.line, it.instance.as_ref().ok()?))),
        );
        let verdicts = cases.par_iter().map(|(_, instance)| check(*instance, prove));
        let verdicts = verdicts.collect::<Result<Vec<_>>>()?;
        let count =
            |is_counted: fn(&Verdict) -> bool| verdicts.iter().filter(|it| is_counted(it)).count();
        writeln!(
            out,
            "{:<36}{:>9}{:>9}{:>11}{:>9}",
            file.strip_prefix(fixtures)?.display(),
            count(|it| matches!(it, Verdict::Accepted(_))),
            count(|it| matches!(it, Verdict::Rejected(_))),
            count(|it| *it == Verdict::NotNeeded),
            count(|it| *it == Verdict::Unavailable),
        )?;
        for ((line, _), verdict) in cases.iter().zip(&verdicts) {
            if let Verdict::Rejected(message) = verdict {
                writeln!(out, "FAILED {}:{line}: {message}", file.display())?;
                all_accepted = false;
            }
        }
    }
    Ok(all_accepted)
}

fn check<P: Portable>(instance: &P::Instance, prove: Prove<P>) -> Result<Verdict> {
    let (budget, [model, proof]) = (Budget::unlimited(), scratch_files());
    let outcome = P::solve(instance, &budget);
    let verdict = match prove(
        instance,
        &outcome,
        File::create_new(&model)?,
        File::create_new(&proof)?,
        &budget,
    )? {
        Proof::Written => ask_veripb(&model, &proof),
        Proof::NotNeeded => Ok(Verdict::NotNeeded),
        Proof::Unavailable => Ok(Verdict::Unavailable),
    };
    fs::remove_file(model)?;
    fs::remove_file(proof)?;
    verdict
}

/// Names that no other check has.
fn scratch_files() -> [PathBuf; 2] {
    static CHECKS: AtomicUsize = AtomicUsize::new(0);
    let name = format!("xtask-{}-{}", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed));
    ["opb", "pbp"].map(|ending| std::env::temp_dir().join(&name).with_extension(ending))
}

fn ask_veripb(model: &Path, proof: &Path) -> Result<Verdict> {
    if let Err(said) = xtask::veripb::check(model, proof)? {
        return Ok(Verdict::Rejected(said));
    }
    let comment = BufReader::new(File::open(proof)?).lines().nth(1);
    Ok(Verdict::Accepted(comment.context("the proof names no method")??))
}

/// These need VeriPB: `cargo test -p xtask -- --ignored`.
#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use cube_stack::{Cubes, Family, Rng, study};
    use snake::{Instance, Reason};

    use super::*;

    fn methods(verdicts: impl IntoIterator<Item = Verdict>) -> Vec<String> {
        let method =
            |verdict| if let Verdict::Accepted(method) = verdict { Some(method) } else { None };
        BTreeSet::from_iter(verdicts.into_iter().filter_map(method)).into_iter().collect()
    }

    fn rounds() -> u64 {
        std::env::var("PROOF_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap())
    }

    fn seeded_cubes(seed: u64) -> Cubes {
        let rng = &mut Rng::new(seed);
        let family = Family::ALL[rng.below(Family::ALL.len())];
        let size = rng.within(2..=130);
        match seed % 6 {
            0 => study::tied(rng.within(3..=80), rng),
            1 => study::on_a_random_graph(rng.within(8..=150), rng),
            2 => cube_stack::generate_from(Family::Balanced, size, rng).unwrap(),
            3 => {
                // With the last cube spoilt, the equations alone have no solution.
                let mut rings = cube_stack::generate_from(Family::Planted, 20 * size, rng)
                    .unwrap()
                    .rings()
                    .to_vec();
                rings.last_mut().unwrap().swap(0, 1);
                Cubes::new(rings).unwrap()
            }
            _ => cube_stack::generate_from(family, size, rng).unwrap(),
        }
    }

    #[test]
    #[ignore = "needs VeriPB"]
    fn every_height_has_a_proof() {
        let verdict = |seed| match check(&seeded_cubes(seed), cube_stack::prove).unwrap() {
            verdict @ (Verdict::Accepted(_) | Verdict::NotNeeded) => verdict,
            verdict => panic!("seed {seed}: {verdict:?}"),
        };
        let verdicts: Vec<_> = (0..rounds()).into_par_iter().map(verdict).collect();
        let expected =
            ["a colour that is seen five times", "clause learning", "the algebraic search"];
        assert_eq!(methods(verdicts), expected.map(|method| format!("% By {method}.")));
    }

    fn seeded_box(seed: u64) -> Instance {
        let rng = &mut Rng::new(seed);
        let (axes, longest) = [(1, 9), (2, 10), (2, 10), (3, 4), (3, 5), (4, 3)][rng.below(6)];
        let sides =
            Vec::from_iter((0..axes).map(|_| rng.within(1..=longest).max(rng.within(1..=3))));
        let cell = |rng: &mut Rng| Vec::from_iter(sides.iter().map(|&side| rng.below(side)));
        let most_blocked = [0, 2, sides.iter().product::<usize>() / 3][rng.below(3)];
        let blocked = Vec::from_iter((0..rng.within(0..=most_blocked)).map(|_| cell(rng)));
        let open = Instance::new(&sides).unwrap().with_blocked(&blocked).unwrap();
        let demanding = match rng.below(5) {
            0 => open.clone().closed(),
            1 => open.clone().with_start(&cell(rng)),
            2 => open.clone().with_start(&cell(rng)).and_then(|it| it.with_end(&cell(rng))),
            _ => Ok(open.clone()),
        };
        demanding.unwrap_or(open)
    }

    #[test]
    #[ignore = "needs VeriPB"]
    fn every_length_that_rests_on_counting_has_a_proof() {
        let verdict = |seed| {
            let instance = seeded_box(seed);
            let reason = snake::solve(&instance, &Budget::unlimited()).reason().copied();
            let is_narrow =
                instance.sides().len() == 2 && instance.sides().iter().any(|&side| side < 4);
            let is_promised = match reason {
                // The reason is that of one part, and another may hold only a square because it is narrow.
                _ if is_narrow && instance.is_closed() => false,
                Some(Reason::Bands { .. }) => !instance.is_closed(),
                Some(
                    Reason::Chessboard { .. } | Reason::Carter { .. } | Reason::FourColours(_),
                ) => true,
                Some(
                    Reason::Turning { .. } | Reason::Flow { .. } | Reason::Cut | Reason::NoTurn,
                ) => true,
                _ => false,
            };
            match check(&instance, snake::prove).unwrap() {
                Verdict::Unavailable if !is_promised => Verdict::Unavailable,
                verdict @ (Verdict::Accepted(_) | Verdict::NotNeeded) => verdict,
                verdict => panic!("seed {seed}: {instance:?}, {reason:?}: {verdict:?}"),
            }
        };
        let verdicts: Vec<_> = (0..rounds()).into_par_iter().map(verdict).collect();
        let expected = ["bands", "counting the ends", "prices in each part", "prices"];
        assert_eq!(methods(verdicts), expected.map(|method| format!("% By {method}.")));
    }

    #[test]
    #[ignore = "needs VeriPB"]
    fn a_proof_of_too_low_a_bound_is_rejected() {
        let too_low: Prove<CubicSnake> = |instance, outcome, model, proof, budget| {
            snake::write_model(instance, outcome.answer() - 1, model)?;
            snake::prove(instance, outcome, io::sink(), proof, budget)
        };
        let verdict = check(&Instance::new(&[3, 3, 3]).unwrap(), too_low).unwrap();
        assert!(matches!(verdict, Verdict::Rejected(_)), "{verdict:?}");
    }
}
