//! A stack with its four sides unrolled, and the cubes that do not go on it.

use std::fmt::Display;

use cube_stack::CubeStack;
use glam::{DVec2, dvec2};
use instant_insanity::{Colour, InstantInsanity};
use puzzle_core::prose::{counted, excerpt};
use puzzle_core::stack::{Repeat, SIDES};

use crate::palette::{self, Fills, INK, MUTED, VERMILION};
use crate::svg::{Svg, dashed, outline};
use crate::{Draw, Ending, Picture, PrintSize, Subject, net, within_limit};

const MOST_CUBES: usize = 1000;
const FACE: f64 = 46.0;
/// Sets the top and the bottom apart from the four sides.
const HIDDEN_GAP: f64 = 16.0;
/// Taller stacks go on in another column.
const PER_COLUMN: usize = 25;

/// The colours of some cubes, as labels.
struct Table {
    rows: Vec<Vec<String>>,
    headings: Vec<&'static str>,
    /// A row to set apart, with a word about it.
    odd_one: Option<(usize, &'static str)>,
    /// Faces to mark, by row and column.
    marked: Vec<(usize, usize)>,
    /// The rows that cannot stand together.
    obstacle: Vec<usize>,
    /// What the bottom cube is called.
    first_number: usize,
}

impl Table {
    fn of_stack<C: Display>(stack: &[[C; 4]]) -> Self {
        let rows = stack.iter().take(MOST_CUBES + 1).map(names).collect();
        Self {
            rows,
            headings: SIDES.to_vec(),
            odd_one: None,
            marked: Vec::new(),
            obstacle: Vec::new(),
            first_number: 0,
        }
    }

    fn set_apart(&mut self, cube: usize, why: &'static str) {
        self.rows.truncate(cube + 1);
        self.odd_one = Some((cube, why));
    }

    fn mark_repeat(&mut self, repeat: &Repeat) {
        self.set_apart(repeat.cube, "repeats a colour");
        self.marked = vec![(repeat.cube, repeat.side), (repeat.earlier, repeat.side)];
    }

    fn draw(&self) -> Svg {
        let (mut svg, mut fills) = (Svg::new(), Fills::default());
        let across = |column: usize| {
            column as f64 * FACE + if column >= SIDES.len() { HIDDEN_GAP } else { 0.0 }
        };
        let width = across(self.headings.len() - 1) + FACE;
        let place = |row: usize, column: usize| {
            let lift = if self.odd_one.is_some_and(|(odd, _)| odd == row) { 20.0 } else { 0.0 };
            dvec2(
                (row / PER_COLUMN) as f64 * (width + 80.0) + across(column),
                -((row % PER_COLUMN) as f64) * FACE - lift,
            )
        };
        for (row, colours) in self.rows.iter().enumerate() {
            svg.remark(
                place(row, 0) - dvec2(FACE / 2.0 + 12.0, 0.0),
                &format!("cube {}", self.first_number + row),
                1.0,
                MUTED,
            );
            for (column, name) in colours.iter().enumerate() {
                let fill = fills.of(name);
                svg.tile(
                    place(row, column),
                    DVec2::splat(FACE - 3.0),
                    fill,
                    &outline(fill.mix(INK, 0.35), 1.0),
                );
                svg.label(place(row, column), &excerpt(name, 10), 18.0, FACE - 7.0, fill.ink());
                if row % PER_COLUMN == 0 {
                    svg.remark(
                        dvec2(place(row, column).x, FACE / 2.0 + 14.0),
                        self.headings[column],
                        0.5,
                        MUTED,
                    );
                }
            }
        }
        if let Some((row, why)) = self.odd_one {
            let centre = place(row, 0) + dvec2((width - FACE) / 2.0, 0.0);
            svg.tile(
                centre,
                dvec2(width + 10.0, FACE + 10.0),
                INK,
                &(dashed(VERMILION, 2.0) + r#" fill-opacity="0""#),
            );
            svg.remark(centre + dvec2(width / 2.0 + 16.0, 0.0), why, 0.0, VERMILION.mix(INK, 0.2));
        }
        for &row in &self.obstacle {
            let beside = place(row, 0) - dvec2(FACE / 2.0 + 4.0, 0.0);
            svg.tile(beside, dvec2(5.0, FACE - 3.0), VERMILION, "");
        }
        if !self.obstacle.is_empty() {
            let key = "The cubes with a bar cannot stand together.";
            svg.remark(dvec2(-FACE / 2.0, FACE + 16.0), key, 0.0, VERMILION.mix(INK, 0.2));
        }
        for &(row, column) in &self.marked {
            let corner = place(row, column) + dvec2(14.0, -14.0);
            svg.disc(corner, 8.0, INK, &outline(palette::WHITE, 1.5));
            svg.label(corner, "!", 12.0, 12.0, palette::WHITE);
        }
        svg
    }
}

impl Draw for CubeStack {
    fn check_size(cubes: &cube_stack::Cubes, _: Ending) -> Result<(), String> {
        within_limit(cubes.rings().len(), MOST_CUBES, "cubes")
    }

    fn draw(subject: &Subject<Self>, _: Ending, _: PrintSize) -> Result<Picture, String> {
        use cube_stack::{Reason, Violation};
        let (rings, stack) = (subject.instance.rings(), subject.witness);
        let mut table = Table::of_stack(stack);
        match (&subject.checked, rings.get(stack.len())) {
            (Err(Violation::Repeat(repeat)), _) => table.mark_repeat(repeat),
            (Err(Violation::NotThatCube { cube, .. }), _) => {
                table.set_apart(*cube, "not this cube")
            }
            (Err(_), _) => table.set_apart(rings.len(), "one too many"),
            (Ok(height), Some(next)) => {
                let reason = subject.outcome.and_then(|outcome| outcome.reason());
                let obstacle =
                    |outcome| cube_stack::obstacle(subject.instance, outcome, &subject.budget);
                table.obstacle = subject.outcome.and_then(obstacle).unwrap_or_default();
                table.rows.push(names(next));
                table.set_apart(
                    *height,
                    if reason.is_some() { "does not fit" } else { "not placed" },
                );
                if let Some(Reason::FifthSighting { colour, .. }) = reason {
                    let faces = stack.iter().chain([next]).flatten().enumerate();
                    table.marked = faces
                        .filter(|(_, it)| *it == colour)
                        .map(|(face, _)| (face / 4, face % 4))
                        .collect();
                }
            }
            (Ok(_), None) => {}
        }
        let title = subject
            .title(|height| format!("A stack of {height} of {}", counted(rings.len(), "cube")));
        Ok(table.draw().finish(&title, &subject.caption()))
    }

    fn draw_unsolved(cubes: &cube_stack::Cubes) -> Result<Picture, String> {
        let cubes: Vec<_> = cubes.rings().iter().map(names).collect();
        let task = "Stack as many as you can, in order, with the white faces up and down, so that no side of the stack shows a colour twice.";
        Ok(net::draw(&cubes, 0, task))
    }
}

impl Draw for InstantInsanity {
    fn check_size(cubes: &instant_insanity::Cubes, _: Ending) -> Result<(), String> {
        within_limit(cubes.pairs().len(), MOST_CUBES, "cubes")
    }

    fn draw(subject: &Subject<Self>, _: Ending, _: PrintSize) -> Result<Picture, String> {
        use instant_insanity::Violation;
        let cubes = subject.instance.pairs();
        let mut table = Table { first_number: 1, ..Table::of_stack(subject.witness) };
        match &subject.checked {
            Ok(true) => {
                table.headings.extend(["top", "bottom"]);
                for (cube, (row, shown)) in table.rows.iter_mut().zip(subject.witness).enumerate() {
                    row.extend(names(
                        subject.instance.top_and_bottom(cube, shown).into_iter().flatten(),
                    ));
                }
            }
            // With no stack to show, show the cubes themselves.
            Ok(false) => {
                table.headings.extend(["top", "bottom"]);
                table.rows = faces(subject.instance);
            }
            Err(Violation::Repeat(repeat)) => table.mark_repeat(repeat),
            Err(Violation::NotThatCube(cube)) => table.set_apart(*cube, "not this cube"),
            Err(_) if table.rows.len() > cubes.len() => {
                table.set_apart(cubes.len(), "one too many")
            }
            Err(_) => {}
        }
        let cubes = counted(cubes.len(), "cube");
        let title = subject.title(|stacks| match (stacks, subject.is_proved()) {
            (true, _) => format!("A stack of {cubes}"),
            (false, true) => format!("No stack of {cubes}"),
            (false, false) => format!("A set of {cubes}"),
        });
        let caption = subject.caption_if_empty(subject.witness.is_empty());
        Ok(table.draw().finish(&title, &caption))
    }

    fn draw_unsolved(cubes: &instant_insanity::Cubes) -> Result<Picture, String> {
        let task = "Stack them all, each turned any way you like, so that no side of the stack shows a colour twice.";
        Ok(net::draw(&faces(cubes), 1, task))
    }
}

/// Each cube's front, right, back, left, top and bottom.
fn faces(cubes: &instant_insanity::Cubes) -> Vec<Vec<String>> {
    let in_order = |[[front, back], [right, left], [top, bottom]]: &[[Colour; 2]; 3]| {
        names([front, right, back, left, top, bottom])
    };
    cubes.pairs().iter().map(in_order).collect()
}

fn names(colours: impl IntoIterator<Item: Display>) -> Vec<String> {
    colours.into_iter().map(|colour| colour.to_string()).collect()
}
