//! The question "can the first `height` cubes be stacked?" for any SAT solver.
//!
//! Variable `i + 1` is true when cube `i` has its faces 1 and 3 at the front and back. The clauses
//! say that no three faces of one colour lie on one axis. This shares no code with the solver.

use std::collections::HashMap;
use std::fmt::Write;

use puzzle_core::prose::joined;

use crate::Cubes;

/// A formula in DIMACS CNF that is satisfiable exactly when the first `height` cubes can be stacked,
/// or `None` if there are fewer cubes. Its size is linear in `height`.
pub fn dimacs(cubes: &Cubes, height: usize) -> Option<String> {
    let rings = cubes.rings().get(..height)?;
    let mut faces_by_colour: HashMap<u32, Vec<isize>> = HashMap::new();
    let mut clauses = String::new();
    let mut count = 0;
    for (variable, ring) in (1..).zip(rings) {
        for (colour, new) in ring.iter().zip([variable, -variable, variable, -variable]) {
            let faces = faces_by_colour.entry(*colour).or_default();
            // Five faces are already too many, so more would only swell the file.
            if faces.len() < 5 {
                for (index, a) in faces.iter().enumerate() {
                    for b in &faces[..index] {
                        // One cube may have two of the faces. On one axis they are one literal, and on
                        // different axes they leave nothing to forbid.
                        let mut literals = vec![*b, *a, new];
                        literals.sort_unstable_by_key(|literal| literal.abs());
                        literals.dedup();
                        if literals.iter().all(|literal| !literals.contains(&-literal)) {
                            let opposite = literals.iter().map(|literal| -literal);
                            _ = writeln!(
                                clauses,
                                "{} 0\n{} 0",
                                joined(&literals, " "),
                                joined(opposite, " ")
                            );
                            count += 2;
                        }
                    }
                }
                faces.push(new);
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
