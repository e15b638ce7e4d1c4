//! `cargo xtask hard`: finds the judge's hard cases afresh. It runs at the top of the checkout.
//!
//! Random cases are easy, so these come from hill climbing on measures of difficulty that know no
//! mistake. Their answers come from the backtracking that measures them.

mod cubes;
mod insanity;
mod stacks;

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use puzzle_core::Portable;
use puzzle_core::Rng;
use puzzle_core::fixture::Fixture;
use rayon::prelude::*;
use serde_json::value::to_raw_value;

/// One way for a case to be hard.
struct Measure<Case> {
    /// What its cases are called, and what that says.
    name: &'static str,
    note: &'static str,
    climbs: usize,
    steps: usize,
    start: fn(&mut Rng) -> Case,
    change: fn(&mut Case, &mut Rng),
    score: fn(&Case) -> u64,
}

impl<Case: Clone> Measure<Case> {
    /// Keeps each change that does not lower the score.
    fn climb(&self, rng: &mut Rng) -> Case {
        let mut best = (self.start)(rng);
        let mut best_score = (self.score)(&best);
        for _ in 0..self.steps {
            let mut case = best.clone();
            (self.change)(&mut case, rng);
            let score = (self.score)(&case);
            if score >= best_score {
                best = case;
                best_score = score;
            }
        }
        best
    }
}

/// `solved` makes an instance of a case, and gives its answer.
fn write_set<P: Portable, Case: Clone + Send>(
    measures: &[Measure<Case>],
    solved: fn(&Case) -> (P::Instance, P::Answer),
) -> Result<()> {
    let (mut text, mut seen) = (String::new(), HashSet::new());
    for (seed, measure) in (1..).zip(measures) {
        let climb = |index| measure.climb(&mut Rng::for_case(seed, index));
        let cases: Vec<Case> = (0..measure.climbs).into_par_iter().map(climb).collect();
        for (number, (instance, answer)) in (1..).zip(cases.iter().map(solved)) {
            let (input, answer) = (to_raw_value(&instance)?, to_raw_value(&answer)?);
            let mut fixture = Fixture::new(format!("{}-{number}", measure.name), &input);
            fixture.answer = Some(&*answer);
            fixture.note = Some(measure.note.to_owned());
            if seen.insert(input.to_string()) {
                text += &(serde_json::to_string(&fixture)? + "\n");
            }
        }
    }
    let path = Path::new("fixtures").join(P::NAME).join("hard.jsonl");
    puzzle_harness::write_whole(&path, text.as_bytes(), true)?;
    println!("wrote {} cases to {}", seen.len(), path.display());
    Ok(())
}

fn main() -> Result<()> {
    write_set::<cube_stack::CubeStack, _>(&cubes::MEASURES, cubes::solved)?;
    write_set::<instant_insanity::InstantInsanity, _>(&insanity::MEASURES, insanity::solved)
}
