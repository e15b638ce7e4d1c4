//! The path as a shaded tube in SVG.
//!
//! Each cell's piece of the tube stays inside that cell, and the cells of a grid can be painted from
//! back to front, so overlaps come out right. A piece is a few strokes, each narrower, lighter and
//! nearer to the light than the last. Pieces meet head on, so their stripes line up.

use glam::{DVec2, DVec3, dvec2, dvec3};

use super::Scene;
use crate::Picture;
use crate::palette::{self, BLACK, FAINT, INK, MUTED, PAPER, Rgb, VERMILION, WHITE};
use crate::svg::{At, Svg, dashed, outline};

/// The screen's right and up, for a view from 32° to the right and 21° above.
const RIGHT: DVec3 = dvec3(0.8480, 0.0, -0.5299);
const UP: DVec3 = dvec3(-0.1899, 0.9336, -0.3039);
const TO_LIGHT: DVec2 = dvec2(-0.45, -0.6);

/// Each stroke's share of the width, and how much lighter it is than the tube's own colour.
const STRIPES: [(f64, f64); 7] = [
    (1.0, -0.62),
    (0.9, -0.3),
    (0.78, -0.14),
    (0.63, 0.0),
    (0.46, 0.13),
    (0.28, 0.3),
    (0.11, 0.55),
];
/// Thin tubes do with fewer.
const THIN_STRIPES: [(f64, f64); 3] = [(1.0, -0.55), (0.72, -0.05), (0.28, 0.3)];

enum Thing {
    Piece(usize),
    Unused,
    Blocked,
}

struct Painter<'a> {
    scene: &'a Scene,
    svg: Svg,
    /// Pixels from one cell to the next.
    pitch: f64,
    /// The tube's width.
    width: f64,
    /// The room that one slice takes.
    panel: DVec2,
}

pub(super) fn draw(scene: &Scene) -> Picture {
    let (low, high) = scene.corners();
    let longest = (high - low).max_element() + 1.0;
    let pitch = match (scene.is_flat(), scene.slice_axes.len()) {
        (true, _) => (600.0 / longest).clamp(14.0, 46.0),
        (_, 0) => (470.0 / longest).clamp(28.0, 130.0),
        _ => (220.0 / longest).clamp(44.0, 74.0),
    };
    let width = pitch * if scene.is_flat() { 0.5 } else { 0.25 };
    let panel =
        dvec2(RIGHT.abs().dot(high - low), UP.abs().dot(high - low)) * pitch + dvec2(70.0, 84.0);
    let mut painter = Painter { scene, svg: Svg::new(), pitch, width, panel };
    painter.frames();

    let unused = scene.unused();
    let mut things: Vec<(&Vec<usize>, Thing)> =
        scene.cells.iter().zip((0..).map(Thing::Piece)).collect();
    things.extend(unused.iter().map(|cell| (cell, Thing::Unused)));
    things.extend(scene.blocked.iter().map(|cell| (cell, Thing::Blocked)));
    things.sort_by(|a, b| painter.nearness(a.0).total_cmp(&painter.nearness(b.0)));
    for (cell, thing) in things {
        let centre = painter.locate(cell, DVec3::ZERO);
        match thing {
            Thing::Piece(place) => painter.piece(place),
            Thing::Unused => painter.unused(centre, 0.36 * width),
            Thing::Blocked => painter.blocked(centre, 1.3 * width),
        }
    }
    painter.numbers();
    painter.bad_step();
    painter.legend(!unused.is_empty());
    painter.svg.finish(&scene.title, &scene.caption)
}

impl Painter<'_> {
    /// The point `offset` from the middle of `cell`, on the screen.
    fn locate(&self, cell: &[usize], offset: DVec3) -> DVec2 {
        let (point, (column, row)) = (self.scene.position(cell) + offset, self.scene.slice(cell));
        let seen = if self.scene.is_flat() {
            point.truncate()
        } else {
            dvec2(RIGHT.dot(point), UP.dot(point))
        };
        seen * dvec2(1.0, -1.0) * self.pitch + dvec2(column as f64, row as f64) * self.panel
    }

    /// From 0 for the farthest cell to 1 for the nearest.
    fn nearness(&self, cell: &[usize]) -> f64 {
        let towards = RIGHT.cross(UP);
        if self.scene.is_flat() {
            1.0
        } else {
            towards.dot(self.scene.position(cell)) / towards.dot(self.scene.corners().1)
        }
    }

    /// The lines through the cells at the back of each slice, and the slice's name.
    fn frames(&mut self) {
        let (scene, (low, high)) = (self.scene, self.scene.corners());
        for (origin, name) in scene.slices() {
            for (along, across) in [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)] {
                for line in 0..=(high - low)[across] as usize {
                    let from = low + DVec3::AXES[across] * line as f64;
                    let [from, to] = [from, from + DVec3::AXES[along] * (high - low)]
                        .map(|it| self.locate(&origin, it));
                    if from != to {
                        self.svg.line(from, to, &outline(FAINT.mix(PAPER, 0.25), 1.0));
                    }
                }
            }
            if let Some(name) = name {
                let below = self.locate(&origin, high * dvec3(1.0, 0.0, 1.0)).y + 30.0;
                self.svg.remark(
                    dvec2(self.locate(&origin, high / 2.0).x, below),
                    &name,
                    0.5,
                    MUTED,
                );
            }
        }
    }

    /// The directions in which the tube leaves the cell at `place` within its slice.
    fn arms(&self, place: usize) -> Vec<DVec3> {
        let (scene, cell) = (self.scene, &self.scene.cells[place]);
        let in_slice = scene
            .neighbours(place)
            .into_iter()
            .flatten()
            .filter(|it| scene.slice(it) == scene.slice(cell));
        in_slice.map(|other| scene.position(other) - scene.position(cell)).collect()
    }

    fn colour(&self, place: usize) -> Rgb {
        palette::along(place as f64 / (self.scene.cells.len() - 1).max(1) as f64)
    }

    fn piece(&mut self, place: usize) {
        let (cell, arms) = (&self.scene.cells[place], self.arms(place));
        let (centre, colour) = (self.locate(cell, DVec3::ZERO), self.colour(place));
        let haze = 0.5 * (1.0 - self.nearness(cell)).powi(2);
        let stripes: &[_] = if self.width < 12.0 { &THIN_STRIPES } else { &STRIPES };
        self.svg.include(centre, DVec2::splat(self.width));
        for (index, &(share, light)) in stripes.iter().enumerate() {
            let stroke =
                colour.mix(if light < 0.0 { BLACK } else { WHITE }, light.abs()).mix(PAPER, haze);
            let shift = TO_LIGHT * self.width * 0.3 * (1.0 - share);
            // Each stripe ends level with the others, and a little beyond the last, to hide the seam.
            let ends = arms.iter().map(|&arm| {
                let heading = (self.locate(cell, arm) - centre).normalize();
                let beyond = heading * (0.3 + 0.35 * index as f64 - heading.dot(shift));
                (
                    At(self.locate(cell, arm * 0.5) + shift + beyond),
                    At(self.locate(cell, arm * 0.3) + shift),
                )
            });
            let (middle, style) = (centre + shift, outline(stroke, share * self.width));
            match &ends.collect::<Vec<_>>()[..] {
                [(from, bend), (to, straight)] => {
                    self.svg.raw(format_args!(
                        r#"<path d="M{from}L{bend}Q{} {straight}L{to}" {style}/>"#,
                        At(middle)
                    ));
                }
                ends => {
                    ends.iter().for_each(|(end, _)| self.svg.line(middle, end.0, &style));
                    self.svg.disc(middle, share * self.width / 2.0, stroke, "");
                }
            }
        }
    }

    /// Numbers the ends, and each cell where the path leaves its slice.
    fn numbers(&mut self) {
        let mut places: Vec<usize> = (0..self.scene.cells.len()).collect();
        places.sort_by(|&a, &b| {
            self.nearness(&self.scene.cells[a]).total_cmp(&self.nearness(&self.scene.cells[b]))
        });
        for place in places {
            let arms = self.arms(place);
            if place == 0 || arms.len() < 2 || self.scene.numbers_every_cell {
                // On a bend, the tube passes inside the middle of the cell.
                let offset =
                    if arms.len() == 2 { (arms[0] + arms[1]) * 0.075 } else { DVec3::ZERO };
                let (centre, fill) =
                    (self.locate(&self.scene.cells[place], offset), self.colour(place));
                let radius = if self.scene.numbers_every_cell {
                    11.0
                } else {
                    (0.62 * self.width).clamp(10.5, 16.0)
                };
                self.svg.disc(centre, radius, fill, &outline(WHITE, 1.5));
                self.svg.label(centre, &(place + 1).to_string(), radius, 1.8 * radius, fill.ink());
            }
        }
    }

    fn bad_step(&mut self) {
        let Some((cell, beyond)) = self.scene.bad_place() else { return };
        let to = self.locate(&cell, beyond);
        if let Some(from) = self.scene.cells.last().map(|last| self.locate(last, DVec3::ZERO)) {
            let from = from + (to - from).normalize_or_zero() * 17.0;
            self.svg.line(from, to, &outline(WHITE, 8.0));
            self.svg.line(from, to, &dashed(VERMILION, 4.0));
        }
        self.cross(to, 13.0);
    }

    fn cross(&mut self, centre: DVec2, radius: f64) {
        self.svg.disc(centre, radius, VERMILION, &outline(WHITE, 1.5));
        for arm in [dvec2(0.4, 0.4), dvec2(0.4, -0.4)].map(|it| it * radius) {
            self.svg.line(centre - arm, centre + arm, &outline(WHITE, radius / 5.0));
        }
    }

    fn unused(&mut self, centre: DVec2, radius: f64) {
        self.svg.disc(centre, radius, WHITE, &outline(MUTED, (radius / 4.0).clamp(0.8, 1.8)));
    }

    fn blocked(&mut self, centre: DVec2, side: f64) {
        self.svg.tile(centre, DVec2::splat(side), MUTED, &outline(INK, 1.0));
    }

    fn legend(&mut self, has_unused: bool) {
        let (low, high) = self.svg.bounds();
        let mut at = dvec2(low.x + 14.0, high.y + 26.0);
        let len = self.scene.cells.len();
        if len > 1 {
            self.svg.remark(at - dvec2(6.0, 0.0), "1", 1.0, MUTED);
            for step in 0..40 {
                let colour = palette::along(f64::from(step) / 39.0);
                self.svg.line(at, at + dvec2(3.6, 0.0), &outline(colour, 9.0));
                at.x += 3.0;
            }
            self.svg.remark(at + dvec2(7.0, 0.0), &len.to_string(), 0.0, MUTED);
            at.x += 66.0;
        }
        type Symbol = fn(&mut Painter, DVec2);
        let keys: [(bool, &str, Symbol); 3] = [
            (has_unused, "unused", |painter, at| painter.unused(at, 5.0)),
            (!self.scene.blocked.is_empty(), "blocked", |painter, at| painter.blocked(at, 12.0)),
            (self.scene.bad.is_some(), "first bad step", |painter, at| painter.cross(at, 8.0)),
        ];
        for (_, name, symbol) in keys.into_iter().filter(|key| key.0) {
            symbol(self, at);
            self.svg.remark(at + dvec2(13.0, 0.0), name, 0.0, MUTED);
            at.x += 90.0;
        }
    }
}
