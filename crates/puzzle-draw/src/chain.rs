//! The two puzzles whose witness is a path, and a chain that does not fold.

use glam::{DVec2, dvec2};
use puzzle_core::grid::Grid;
use puzzle_core::prose::counted;
use snake::CubicSnake;
use snake_cube::{Chain, Reason, SnakeCube};

use crate::palette::{INK, Rgb, VERMILION};
use crate::path::{self, Scene};
use crate::svg::{Svg, outline};
use crate::{Draw, Picture, PrintSize, Subject};

fn grid(sides: &[usize]) -> Result<Grid, String> {
    Grid::new(sides).map_err(|error| error.to_string())
}

impl Draw for CubicSnake {
    const ENDINGS: &'static [&'static str] = path::ENDINGS;

    fn check_size(instance: &snake::Instance, ending: &str) -> Result<(), String> {
        path::check_size(&grid(instance.sides())?, ending)
    }

    fn draw(subject: &Subject<Self>, ending: &str, size: PrintSize) -> Result<Picture, String> {
        use snake::Violation;
        let (instance, grid) = (subject.instance, grid(subject.instance.sides())?);
        let kind = if instance.is_closed() { "loop" } else { "snake" };
        let title = subject.title(|len| match len {
            0 => format!("No {kind} in {grid}"),
            _ => format!("A {kind} of {} in {grid}", counted(len, "cell")),
        });
        let mut scene = Scene::new(
            grid.clone(),
            subject.witness.cells().take(grid.cells()).collect(),
            title,
            subject.caption(),
        );
        scene.blocked = instance.blocked().collect();
        match &subject.checked {
            Ok(_) => scene.closed = instance.is_closed(),
            Err(Violation::Step(bad)) => scene.break_at(bad.index, bad.to.clone()),
            Err(Violation::WrongStart(_)) => scene.break_at(0, scene.cells[0].clone()),
            Err(Violation::WrongEnd(cell) | Violation::StraightSeam(cell)) => {
                scene.break_at(scene.cells.len(), cell.clone())
            }
            Err(_) => scene.break_at(scene.cells.len(), scene.cells[0].clone()),
        }
        scene.render(ending, size)
    }
}

impl Draw for SnakeCube {
    const ENDINGS: &'static [&'static str] = path::ENDINGS;

    fn check_size(_: &Chain, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn draw(subject: &Subject<Self>, ending: &str, size: PrintSize) -> Result<Picture, String> {
        let (chain, grid) = (subject.instance, grid(&subject.instance.sides())?);
        let cubes = counted(chain.turns().len(), "cube");
        let title = subject.title(|folds| {
            format!("{} of {cubes} into {grid}", if folds { "A folding" } else { "No folding" })
        });
        if subject.witness.is_empty() && ending == "svg" {
            return Ok(laid_flat(chain, subject.outcome.and_then(|it| it.reason()))
                .finish(&title, &subject.caption()));
        }
        let cells =
            subject.witness.iter().take(chain.turns().len()).map(|cell| cell.to_vec()).collect();
        let mut scene = Scene::new(grid, cells, title, subject.caption());
        match &subject.checked {
            Ok(_) => scene.numbers_every_cell = true,
            Err(snake_cube::Violation::Step(bad)) => scene.break_at(bad.index, bad.to.clone()),
            Err(_) => scene.break_at(scene.cells.len(), scene.cells[scene.cells.len() - 1].clone()),
        }
        scene.render(ending, size)
    }
}

/// The chain on the table, in its two shades of wood.
fn laid_flat(chain: &Chain, reason: Option<&Reason>) -> Svg {
    const CUBE: f64 = 30.0;
    let too_long = match reason {
        Some(&Reason::RunTooLong { first, cubes }) => first..first + cubes,
        _ => 0..0,
    };
    let (mut svg, mut at, mut heading) = (Svg::new(), DVec2::ZERO, DVec2::X);
    for (cube, &turns) in chain.turns().iter().enumerate() {
        let fill = if too_long.contains(&cube) {
            VERMILION
        } else {
            [Rgb(0xecd3a5), Rgb(0x8a5a33)][cube % 2]
        };
        svg.tile(at, DVec2::splat(CUBE - 2.0), fill, &outline(fill.mix(INK, 0.4), 1.0));
        svg.label(at, &cube.to_string(), 12.0, CUBE - 6.0, fill.ink());
        if turns {
            // Always back towards the middle, so that the picture stays low.
            heading = if heading.x == 0.0 { DVec2::X } else { dvec2(0.0, -at.y.signum()) };
        }
        at += heading * CUBE;
    }
    svg
}
