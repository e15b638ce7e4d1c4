//! A stack of cubes, as rows of coloured faces.

use puzzle_core::stack::SIDES;
use serde::Serialize;

use super::holds::Route;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Face {
    colour: String,
    fill: String,
    ink: String,
    /// Whether another cube shows its colour on the same side.
    clashes: bool,
}

/// How a cube has been moved since it was given.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Held {
    /// Which of its given faces is at the front, right, back, left, top and bottom.
    hold: Vec<usize>,
    /// The fewest moves that do it.
    moves: String,
}

impl Held {
    pub(super) fn by(route: &Route) -> Self {
        Self { hold: route.hold.into(), moves: route.words() }
    }
}

impl Face {
    pub(super) fn blank() -> Self {
        Self {
            colour: String::new(),
            fill: "transparent".into(),
            ink: "inherit".into(),
            clashes: false,
        }
    }
}

/// A face for each colour.
pub(super) fn palette(colours: Vec<String>) -> Vec<Face> {
    let swatches = puzzle_draw::swatches(&colours);
    let face = |(colour, swatch): (String, puzzle_draw::Swatch)| Face {
        colour,
        fill: swatch.fill,
        ink: swatch.ink,
        clashes: false,
    };
    colours.into_iter().zip(swatches).map(face).collect()
}

/// Each cube's faces. It has them as indices into `palette`, with the stack's [`SIDES`] first.
pub(super) fn rows(palette: &[Face], cubes: &[Vec<usize>]) -> Vec<Vec<Face>> {
    let face = |(side, &colour): (usize, &usize)| {
        let showing = cubes.iter().filter(|other| other[side] == colour).count();
        Face { clashes: side < SIDES.len() && showing > 1, ..palette[colour].clone() }
    };
    cubes.iter().map(|cube| cube.iter().enumerate().map(face).collect()).collect()
}
