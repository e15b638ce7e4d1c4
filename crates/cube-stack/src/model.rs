//! The claim that a taller stack exists, as a pseudo-Boolean model or as clauses.
//!
//! This is all that a reader of a proof has to trust, so it shares nothing with the solver.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};

use puzzle_core::proof::{Id, Lines, terms};
use puzzle_core::prose::joined;

use crate::Cubes;

/// For each colour that is seen three times or more, its limits on the two axes.
pub(crate) type Limits = BTreeMap<u32, [Id; 2]>;

/// Writes a model in the OPB format that has a solution if more than `height` cubes can be stacked,
/// in O(n log n).
///
/// # Panics
///
/// Unless there are more than `height` cubes.
pub fn write_model(cubes: &Cubes, height: usize, mut out: impl Write) -> io::Result<()> {
    write(&cubes.rings()[..=height], &mut out).map(drop)
}

pub(crate) fn write<'a>(
    rings: &[[u32; 4]],
    out: &'a mut dyn Write,
) -> io::Result<(Lines<'a>, Limits)> {
    Lines::model(out, rings.len(), |model| write_constraints(rings, model))
}

fn write_constraints(rings: &[[u32; 4]], model: &mut Lines) -> io::Result<Limits> {
    model.text(format_args!(
        "* Any stack of the first {} cubes gives a solution. So if there is none, no stack is that tall.\n\
         * x1, x2, ...: the first, second, ... cube has its faces c1 and c3 at the front and back.\n\
         * Otherwise c2 and c4 are there. ~x is the opposite of x.\n\
         * No side shows a colour twice. So at most two faces of a colour are at the front or back,\n\
         * and at most two at the left or right: all but two are off each axis.",
        rings.len()
    ))?;
    let mut limits = Limits::new();
    for (colour, faces) in demands(rings) {
        model.text(format_args!("* colour {colour}"))?;
        let mut all_but_two = |front_to_back: bool| {
            let literals = faces.iter().map(|&face| lies(face, front_to_back));
            model.add(format_args!("{} >= {}", terms(1, literals), faces.len() - 2))
        };
        limits.insert(colour, [all_but_two(true)?, all_but_two(false)?]);
    }
    Ok(limits)
}

/// A formula in DIMACS CNF that is satisfiable exactly when the first `height` cubes can be stacked,
/// or `None` if there are fewer cubes. Its size is linear in `height`.
pub fn dimacs(cubes: &Cubes, height: usize) -> Option<String> {
    let (mut clauses, mut count) = (String::new(), 0);
    for (_, faces) in demands(cubes.rings().get(..height)?) {
        // Five faces are already too many, so more would only swell the file.
        let triples = (2..faces.len().min(5))
            .flat_map(|c| (1..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
        for (triple, front_to_back) in triples.flat_map(|it| [(it, true), (it, false)]) {
            let mut literals = triple.map(|at| literal(faces[at], front_to_back)).to_vec();
            // One cube may have two of the faces. On one axis they are one literal, and on different axes they
            // leave nothing to forbid.
            literals.sort_unstable_by_key(|literal| literal.abs());
            literals.dedup();
            if literals.iter().all(|literal| !literals.contains(&-literal)) {
                _ = writeln!(clauses, "{} 0", joined(literals, " "));
                count += 1;
            }
        }
    }
    Some(format!(
        "c Satisfiable exactly when the first {height} cubes can be stacked.\n\
         c Variable i+1: cube i has c1 and c3 at the front and back.\n\
         c Clauses: no three faces of one colour lie on one axis.\n\
         p cnf {height} {count}\n{clauses}"
    ))
}

/// Each colour that is seen three times or more, with its faces. Face `k` of cube `i` is number `4 * i + k`, all
/// counted from 0.
fn demands(rings: &[[u32; 4]]) -> impl Iterator<Item = (u32, Vec<usize>)> {
    let mut faces_by_colour: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (face, &colour) in rings.as_flattened().iter().enumerate() {
        faces_by_colour.entry(colour).or_default().push(face);
    }
    faces_by_colour.into_iter().filter(|(_, faces)| faces.len() > 2)
}

/// The variable, negative if it is negated, that puts a face at the front or back, or else at the left or right.
fn literal(face: usize, front_to_back: bool) -> isize {
    let variable = (face / 4 + 1) as isize;
    if face.is_multiple_of(2) == front_to_back { variable } else { -variable }
}

/// That literal, as OPB spells it.
pub(crate) fn lies(face: usize, front_to_back: bool) -> String {
    let literal = literal(face, front_to_back);
    format!("{}x{}", if literal < 0 { "~" } else { "" }, literal.abs())
}
