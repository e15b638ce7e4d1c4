//! Cubes as nets, to cut out and fold.
//!
//! ```text
//! top
//! front  right  back  left
//! bottom
//! ```

use glam::{DVec2, dvec2};
use puzzle_core::prose::{counted, excerpt};

use crate::Picture;
use crate::palette::{Fills, INK, MUTED, WHITE};
use crate::svg::{Svg, outline};

/// 19 mm when printed at full size, so that two nets fit across a page.
const FACE: f64 = 72.0;
const TAB: f64 = 0.2;
const PER_ROW: usize = 2;
const PITCH: DVec2 = dvec2(4.7 * FACE, 3.7 * FACE);

/// Where each face lies, and the sides on which it has a tab for glue.
const FACES: [(DVec2, &[DVec2]); 6] = [
    (dvec2(0.0, 0.0), &[]),
    (dvec2(1.0, 0.0), &[DVec2::Y, DVec2::NEG_Y]),
    (dvec2(2.0, 0.0), &[DVec2::Y, DVec2::NEG_Y]),
    (dvec2(3.0, 0.0), &[DVec2::Y, DVec2::NEG_Y, DVec2::X]),
    (dvec2(0.0, -1.0), &[]),
    (dvec2(0.0, 1.0), &[]),
];

/// Each cube lists its front, right, back and left, and then its top and bottom unless they are blank.
pub(crate) fn draw(cubes: &[Vec<String>], first_number: usize, task: &str) -> Picture {
    let (mut svg, mut fills) = (Svg::new(), Fills::default());
    for (cube, colours) in cubes.iter().enumerate() {
        let origin = dvec2((cube % PER_ROW) as f64, (cube / PER_ROW) as f64) * PITCH;
        svg.remark(
            origin + dvec2(0.8, -1.1) * FACE,
            &format!("cube {}", first_number + cube),
            0.0,
            MUTED,
        );
        for (face, (place, tabs)) in FACES.into_iter().enumerate() {
            let centre = origin + place * FACE;
            for &outwards in tabs {
                let corners =
                    [(0.5, -0.5), (0.5 + TAB, TAB - 0.5), (0.5 + TAB, 0.5 - TAB), (0.5, 0.5)];
                let corners = corners
                    .map(|(out, along)| centre + (outwards * out + outwards.perp() * along) * FACE);
                svg.polygon(&corners, WHITE, &outline(MUTED, 1.0));
            }
            let fill = colours.get(face).map_or(WHITE, |name| fills.of(name));
            svg.square(centre, FACE, fill, &outline(INK, 1.0));
            if let Some(name) = colours.get(face) {
                svg.label(centre, &excerpt(name, 10), 26.0, FACE - 10.0, fill.ink());
            }
        }
    }
    svg.finish(&format!("{} to cut out", counted(cubes.len(), "cube")), task)
}
