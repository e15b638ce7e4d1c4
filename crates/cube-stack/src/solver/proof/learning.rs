//! The clause learner's proof. Each tie of two cubes and each learnt clause follows by unit propagation.
//!
//! The learner uses that turning every cube of a stack gives another. The checker does not know this, so
//! each clause is written twice: as it is, and with every cube turned.

use std::io;

use puzzle_core::proof::{Lines, terms, within};

use crate::solver::best::Best;
use crate::solver::colours::Colours;
use crate::solver::learn::{Event, Literal, Probe};
use crate::solver::method::WORK_BETWEEN_CHECKS;
use crate::solver::tuning::*;
use crate::{Budget, model};

/// `best` stands but for the last cube, which cannot be added.
pub(super) fn write(
    colours: &Colours,
    mut best: Best,
    proof: &mut Lines,
    budget: &Budget,
) -> io::Result<()> {
    let mut probe = Probe::new(colours, &best, colours.cubes()).with_restarts();
    for &[one, other] in &probe.formula().ties {
        learn(&[one, other], proof)?;
    }
    let cubes = probe.formula().cubes_of_variables();
    let of_cubes = |clause: &[Literal]| {
        Vec::from_iter(
            clause.iter().map(|literal| cubes[literal.variable()] ^ !literal.is_turned()),
        )
    };
    while best.is_open() {
        within(budget)?;
        let mut result = Ok(());
        probe.search(colours, &mut best, WORK_BETWEEN_CHECKS, |event| match event {
            _ if result.is_err() => {}
            Event::Learnt(clause) => result = learn(&of_cubes(clause), proof),
            // The learner holds a short clause's mirror image apart, and may still need that.
            Event::Forgotten(clause) if clause.len() <= LONGEST_MIRRORED => {}
            Event::Forgotten(clause) => result = forget(&of_cubes(clause), proof),
        });
        result?;
    }
    proof.contradiction()
}

fn learn(clause: &[Literal], proof: &mut Lines) -> io::Result<()> {
    images(clause).iter().try_for_each(|image| proof.add(format_args!("rup {image}")).map(drop))
}

fn forget(clause: &[Literal], proof: &mut Lines) -> io::Result<()> {
    images(clause).iter().try_for_each(|image| proof.text(format_args!("del spec {image} ;")))
}

/// A clause over cubes as a constraint, and its mirror image.
fn images(clause: &[Literal]) -> [String; 2] {
    [false, true].map(|is_mirrored| {
        let name = |it: &Literal| model::lies(4 * it.variable(), it.is_turned() == is_mirrored);
        terms(1, clause.iter().map(name)) + " >= 1"
    })
}
