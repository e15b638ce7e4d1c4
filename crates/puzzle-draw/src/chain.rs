//! The two puzzles whose witness is a path, and a chain that does not fold.

use glam::{DVec2, IVec2};
use puzzle_core::grid::Grid;
use puzzle_core::prose::counted;
use snake::CubicSnake;
use snake_cube::{Chain, Move, Reason, SnakeCube};

use crate::palette::{INK, VERMILION, WOOD};
use crate::path::{self, Scene, Stage, Toy};
use crate::svg::{Svg, outline};
use crate::{Draw, Ending, Picture, PrintSize, Subject, board};

fn grid(sides: &[usize]) -> Result<Grid, String> {
    Grid::new(sides).map_err(|error| error.to_string())
}

impl Draw for CubicSnake {
    const ENDINGS: &'static [Ending] = path::ENDINGS;

    fn check_size(instance: &snake::Instance, ending: Ending) -> Result<(), String> {
        path::check_size(&grid(instance.sides())?, ending)
    }

    fn draw(subject: &Subject<Self>, ending: Ending, size: PrintSize) -> Result<Picture, String> {
        use snake::Violation;
        let (instance, grid) = (subject.instance, grid(subject.instance.sides())?);
        let kind = if instance.is_closed() { "loop" } else { "snake" };
        let title = subject.title(|len| match len {
            0 if subject.is_proved() => format!("No {kind} in {grid}"),
            0 => format!("The {grid} box"),
            _ => format!("A {kind} of {} in {grid}", counted(len, "cell")),
        });
        let mut scene = Scene::new(
            grid.clone(),
            subject.witness.cells().take(grid.cells()).collect(),
            title,
            subject.caption_if_empty(subject.witness.is_empty()),
        );
        scene.blocked = instance.blocked().collect();
        scene.is_finished = subject.is_finished;
        match &subject.checked {
            Ok(_) => scene.closed = instance.is_closed(),
            Err(Violation::Step(bad)) => scene.break_at(bad.index, bad.to.clone()),
            Err(Violation::WrongStart(_)) => scene.break_at(0, scene.cells[0].clone()),
            Err(_) if !subject.is_finished => {}
            Err(Violation::WrongEnd(cell) | Violation::StraightSeam(cell)) => {
                scene.break_at(scene.cells.len(), cell.clone())
            }
            Err(_) => scene.break_at(scene.cells.len(), scene.cells[0].clone()),
        }
        scene.render(ending, size)
    }

    fn draw_unsolved(instance: &snake::Instance) -> Result<Picture, String> {
        Ok(board::draw(instance, &grid(instance.sides())?))
    }
}

impl Draw for SnakeCube {
    const ENDINGS: &'static [Ending] = path::ENDINGS;

    fn check_size(_: &Chain, _: Ending) -> Result<(), String> {
        Ok(())
    }

    fn draw(subject: &Subject<Self>, ending: Ending, size: PrintSize) -> Result<Picture, String> {
        let (chain, grid) = (subject.instance, grid(&subject.instance.sides())?);
        let cubes = counted(chain.turns().len(), "cube");
        let title = subject.title(|folds| match (folds, subject.is_proved()) {
            (true, _) => format!("A folding of {cubes} into {grid}"),
            (false, true) => format!("No folding of {cubes} into {grid}"),
            (false, false) => format!("A chain of {cubes}, for {grid}"),
        });
        let caption = subject.caption_if_empty(subject.witness.is_empty());
        if subject.witness.is_empty() && ending == Ending::Svg {
            return Ok(laid_flat(chain, subject.outcome.and_then(|it| it.reason()))
                .finish(&title, &caption));
        }
        let cells =
            subject.witness.iter().take(chain.turns().len()).map(|cell| cell.to_vec()).collect();
        let mut scene = Scene::new(grid, cells, title, caption);
        scene.is_finished = subject.is_finished || subject.checked.is_ok();
        match &subject.checked {
            Ok(_) => scene.numbers_every_cell = true,
            Err(snake_cube::Violation::Step(bad)) => scene.break_at(bad.index, bad.to.clone()),
            Err(_) if !subject.is_finished => {}
            Err(_) => scene.break_at(scene.cells.len(), Vec::new()),
        }
        if path::is_for_viewer(ending) {
            let toy = instructions(chain, &subject.witness[..scene.cells.len()]);
            scene.show_as_toy(toy);
        }
        scene.render(ending, size)
    }

    fn draw_unsolved(chain: &Chain) -> Result<Picture, String> {
        let title = format!("A chain of {}", counted(chain.turns().len(), "cube"));
        let task = format!(
            "Fold it into a {} box. At each corner it may turn in any direction.",
            grid(&chain.sides())?
        );
        Ok(laid_flat(chain, None).finish(&title, &task))
    }
}

fn instructions(chain: &Chain, folding: &[[usize; 3]]) -> Toy {
    let stage = |Move { direction, steps, last_cube, .. }| Stage {
        shown: last_cube,
        words: format!("{direction} {steps} to number {last_cube}"),
    };
    Toy {
        start: snake_cube::starting_end(chain),
        stages: snake_cube::moves(folding).into_iter().map(stage).collect(),
    }
}

/// Where each cube lies, to the right and down from the first, when the chain is flat on the table.
pub fn flat_places(chain: &Chain) -> Vec<[i32; 2]> {
    let (mut places, mut at, mut heading) = (Vec::new(), IVec2::ZERO, IVec2::X);
    for &turns in chain.turns() {
        places.push(at.to_array());
        if turns {
            // Always back towards the middle, so that the picture stays low.
            let inwards = if at.y < 0 { IVec2::Y } else { IVec2::NEG_Y };
            heading = if heading.x == 0 { IVec2::X } else { inwards };
        }
        at += heading;
    }
    places
}

/// The chain on the table, in its two shades of wood.
fn laid_flat(chain: &Chain, reason: Option<&Reason>) -> Svg {
    const CUBE: f64 = 34.0;
    /// Lets the cord show, which tells neighbours in the chain from cubes that only lie side by side.
    const GAP: f64 = 8.0;
    let too_long = match reason {
        Some(&Reason::RunTooLong { first, cubes }) => first..first + cubes,
        _ => 0..0,
    };
    let mut svg = Svg::new();
    let places: Vec<DVec2> =
        flat_places(chain).into_iter().map(|it| IVec2::from(it).as_dvec2() * CUBE).collect();
    for (cube, &at) in places.iter().enumerate() {
        let fill = if too_long.contains(&cube) { VERMILION } else { WOOD[cube % 2] };
        if cube > 0 {
            let heading = (at - places[cube - 1]) / CUBE;
            svg.line(at - heading * (CUBE + GAP) / 2.0, at, &outline(INK, 5.0));
        }
        svg.tile(at, DVec2::splat(CUBE - GAP), fill, &outline(fill.mix(INK, 0.4), 1.0));
        svg.label(at, &(cube + 1).to_string(), 12.0, CUBE - GAP - 4.0, fill.ink());
    }
    svg
}
