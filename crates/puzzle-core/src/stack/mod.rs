//! Stacks of cubes in which no side shows a colour twice.
//!
//! An axis has two sides, so no colour may lie on it more than twice. That is also enough.
//! See each cube's front-and-back pair as an edge between two colours. If no colour lies on that
//! axis more than twice, the edges form paths and cycles. Walk along each, putting the colour left
//! behind at the front, and no colour is at the front twice or at the back twice:
//!
//! ```text
//! pairs  1-2  3-2  3-1      walk  1 → 2 → 3 → 1      front  1 2 3
//!                                                    back   2 3 1
//! ```

mod obstacle;
mod parts;

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::hash::Hash;

use crate::Report;
pub use obstacle::{Trial, shrink_obstacle};
pub use parts::independent_parts;

/// The sides of a stack, in the order in which a witness lists a cube's colours.
pub const SIDES: [&str; 4] = ["front", "right", "back", "left"];

/// For each pair, whether to swap it so that no colour comes first twice or second twice.
///
/// No colour may occur more than twice. It takes O(pairs + colours).
///
/// # Panics
///
/// If a colour is not below `colours`.
pub fn swaps(pairs: &[[u32; 2]], colours: usize) -> Vec<bool> {
    const NONE: u32 = u32::MAX;
    // Face `2 * pair + end` is linked to the other face of its colour.
    let mut twin = vec![NONE; 2 * pairs.len()];
    let mut first_seen = vec![NONE; colours];
    for (face, &colour) in (0..).zip(pairs.as_flattened()) {
        match first_seen[colour as usize] {
            NONE => first_seen[colour as usize] = face,
            other => {
                twin[face as usize] = other;
                twin[other as usize] = face;
            }
        }
    }
    let mut swapped: Vec<Option<bool>> = vec![None; pairs.len()];
    for pair in 0..pairs.len() {
        if swapped[pair].is_some() {
            continue;
        }
        swapped[pair] = Some(false);
        for end in 0..2 {
            let mut face = twin[2 * pair + end];
            while face != NONE && swapped[face as usize / 2].is_none() {
                swapped[face as usize / 2] = Some(face as usize % 2 == end);
                face = twin[face as usize ^ 1];
            }
        }
    }
    swapped.into_iter().flatten().collect()
}

/// Two cubes that show one colour on one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The upper cube, counted from 0.
    pub cube: usize,
    /// The cube below it with the same colour.
    pub earlier: usize,
    /// An index into [`SIDES`].
    pub side: usize,
    /// The colour.
    pub colour: String,
}

impl Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cube, earlier, side, colour } = self;
        let side = SIDES[*side];
        write!(f, "cube {cube} shows colour {colour} on the {side} side, as cube {earlier} does")
    }
}

/// The lowest cube that repeats a colour on some side, in O(n) expected time.
pub fn first_repeat<C: Hash + Eq + Display>(stack: &[[C; 4]]) -> Option<Repeat> {
    let on_side = |side: usize| {
        let mut shown_by = HashMap::with_capacity(stack.len());
        stack.iter().enumerate().find_map(|(cube, colours)| {
            let earlier = shown_by.insert(&colours[side], cube)?;
            Some(Repeat { cube, earlier, side, colour: colours[side].to_string() })
        })
    };
    (0..4).filter_map(on_side).min_by_key(|repeat| repeat.cube)
}

/// How many cubes a table shows.
const MOST_CUBES_SHOWN: usize = 40;

/// Gives a report its steps: `title`, and then a table of the stack, bottom cube first. That cube is
/// numbered `first`, and each row ends with `how(cube)`.
pub fn add_table<C: Display>(
    report: &mut Report,
    title: &str,
    first: usize,
    stack: &[[C; 4]],
    how: impl Fn(usize) -> String,
) {
    let shown = &stack[..stack.len().min(MOST_CUBES_SHOWN)];
    let widest = shown.as_flattened().iter().map(|colour| colour.to_string().chars().count()).max();
    let width = widest.unwrap_or(0).max("front".len()) + 2;
    let mut text = format!("{title}\ncube{}", SIDES.map(|side| format!("{side:>width$}")).concat());
    for (cube, colours) in shown.iter().enumerate() {
        let colours = colours.each_ref().map(|colour| format!("{:>width$}", colour.to_string()));
        text += &format!("\n{:>4}{}   {}", first + cube, colours.concat(), how(cube));
    }
    if shown.len() < stack.len() {
        text += &format!("\n… and {} more", stack.len() - shown.len());
        report.how_to_get_all = Some("; --format json lists all");
    }
    report.steps = Some(text);
}
