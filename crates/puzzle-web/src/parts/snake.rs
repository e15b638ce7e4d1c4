//! The snake: a position is its cells so far.

use puzzle_core::Rng;
use puzzle_core::grid::{Grid, Misstep, Step};
use puzzle_core::prose::counted;
use puzzle_draw::Swatch;
use serde::{Deserialize, Serialize};
use snake::{CubicSnake, Instance, Snake, Violation};

use super::layers::{Layers, Mark};
use crate::part::{Best, Change, Game, Play, Rules, Status, typed_number};
use crate::reply::Refusal;

const MOST_CELLS: usize = 1000;
/// A new box has up to one blocked cell in so many.
const CELLS_FOR_A_BLOCK: usize = 9;

type Cells = Vec<Vec<usize>>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, ts(rename = "SnakeAction"))]
pub(crate) enum Action {
    Tap { cell: Vec<usize> },
    Mark { cell: Vec<usize>, mark: Mark },
    Resize { sides: Vec<String> },
    Close { is_closed: bool },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, ts(rename = "SnakeSettings"))]
pub(crate) struct Settings {
    sides: Vec<usize>,
    is_closed: bool,
    has_ends: bool,
}

impl Rules for CubicSnake {
    type Position = Cells;
    type Action = Action;

    fn is_playable(instance: &Instance) -> bool {
        grid(instance).cells() <= MOST_CELLS
    }

    fn random(like: Option<&Instance>, rng: &mut Rng) -> Result<Instance, Refusal> {
        let mut draft = like.map_or_else(|| Draft::empty(vec![3; 3], false), Draft::of);
        let grid = Grid::new(&draft.sides)?;
        let blocks =
            rng.within(1..=(grid.cells() / CELLS_FOR_A_BLOCK).max(1)).min(grid.cells() - 1);
        let mut cells: Vec<usize> = (0..grid.cells()).collect();
        rng.shuffle(&mut cells);
        draft.marks =
            cells[..blocks].iter().map(|&cell| (Mark::Blocked, grid.cell(cell))).collect();
        draft.instance()
    }

    fn start(_: &Instance) -> Cells {
        Vec::new()
    }

    fn is_reachable(game: &Game<Self>) -> bool {
        broken_rule(game.instance, &game.position).is_none()
    }

    fn position_of(_: &Instance, snake: &Snake) -> Cells {
        snake.cells().collect()
    }

    fn act(game: &Game<Self>, action: Action) -> Result<Change<Self>, Refusal> {
        let mut draft = Draft::of(game.instance);
        match action {
            Action::Tap { cell } => {
                return tap(game, cell).map(Change::Position);
            }
            Action::Mark { cell, mark } => draft.toggle(mark, cell),
            Action::Close { is_closed } => {
                draft.is_closed = is_closed;
                draft.marks.retain(|(mark, _)| *mark == Mark::Blocked);
            }
            Action::Resize { sides } => draft
                .resize(sides.iter().map(|side| typed_number(side)).collect::<Result<_, _>>()?)?,
        }
        draft.instance().map(Change::Instance)
    }

    fn status(game: &Game<Self>, best: Best<Self>) -> Status {
        let (instance, len) = (game.instance, game.position.len());
        let free = grid(instance).cells() - instance.blocked().len();
        let so_far = format!("{len} of {}.", counted(free, "cell"));
        let is_stuck = len > 0 && open_cells(game).is_empty();
        let mut status = match snake::check(instance, &game.position) {
            _ if len == 0 && instance.start().is_some() => Status::going("Tap the start.".into()),
            _ if len == 0 => Status::going("Tap any cell to begin.".into()),
            Ok(len) if instance.is_closed() => {
                Status::judged(best(), len, &format!("A loop of {so_far}"))
            }
            Ok(len) if is_stuck => Status::judged(best(), len, &so_far),
            Err(violation) if is_stuck => {
                Status::going(format!("{so_far} {}", in_words(&violation)))
            }
            _ if instance.is_closed() => {
                Status::going(format!("{so_far} End beside cell 1, to close the loop."))
            }
            _ => Status::going(format!("{so_far} Go on to a ringed cell.")),
        };
        if !status.is_won {
            status.text += &match (best().answer(), best().answer() == best().bound()) {
                (0, true) => " Nothing fits in this box.".to_owned(),
                (longest, true) if instance.is_closed() => {
                    format!(" The longest loop has {longest} cells.")
                }
                (longest, true) => format!(" The longest has {longest} cells."),
                (longest, false) => format!(" The length to beat is {longest}."),
            };
            if is_stuck {
                status.text += " No move is left: tap an earlier cell to go back to it.";
            }
        }
        status
    }
}

impl Play for CubicSnake {
    const GOAL: &'static str = "Draw the longest path that turns at every cell. A step goes to a \
        neighbouring square, or to the same square in a neighbouring layer.";
    const FIRST: &'static str = r#"{"box":[3,3,3]}"#;
    const HANDOUT: &'static str = "Worksheet";
    const EXAMPLE: Option<[&'static str; 2]> =
        Some(["4x4x4", "An example, in a larger box. Tap a cell, and yours will grow here."]);

    type Board = Layers;
    type Settings = Settings;

    fn board(game: &Game<Self>) -> Layers {
        let grid = grid(game.instance);
        let is_loop =
            game.instance.is_closed() && snake::check(game.instance, &game.position).is_ok();
        let mut layers = Layers::new(&grid, &game.position, is_loop, Swatch::on_a_tube);
        for (mark, cell) in Draft::of(game.instance).marks {
            layers.squares[grid.number(&cell)].mark = Some(mark);
        }
        for cell in open_cells(game) {
            layers.squares[cell].is_open = true;
        }
        layers
    }

    fn settings(instance: &Instance) -> Settings {
        Settings {
            sides: instance.sides().to_vec(),
            is_closed: instance.is_closed(),
            has_ends: instance.start().or(instance.end()).is_some(),
        }
    }

    fn copies(instance: &Instance) -> &'static str {
        let has_direction = !instance.is_closed() && instance.start().or(instance.end()).is_none();
        if has_direction { "turned, mirrored and reversed" } else { "turned and mirrored" }
    }

    fn path(cells: &Cells) -> Option<Snake> {
        Some(cells.into())
    }
}

fn grid(instance: &Instance) -> Grid {
    Grid::new(instance.sides()).expect("an instance has a box")
}

/// The first rule that some first cells break. How they end does not matter yet.
fn broken_rule(instance: &Instance, cells: &Cells) -> Option<Violation> {
    let violation = snake::check(instance, cells).err();
    violation.filter(|it| matches!(it, Violation::Step(_) | Violation::WrongStart(_)))
}

fn tap(game: &Game<CubicSnake>, cell: Vec<usize>) -> Result<Cells, Refusal> {
    let mut cells = game.position.clone();
    match cells.iter().position(|it| *it == cell) {
        // A loop is closed as soon as it can be, so this tap changes nothing.
        Some(0) if is_back_at_the_start(game) => {
            return snake::check(game.instance, &cells)
                .map(|_| cells)
                .map_err(|it| in_words(&it).into());
        }
        Some(place) if place + 1 == cells.len() => cells.truncate(place),
        Some(place) => cells.truncate(place + 1),
        None if is_at_the_end(game) => {
            return Err("The snake has reached its end. Tap an earlier cell to go back.".into());
        }
        None => cells.push(cell),
    }
    broken_rule(game.instance, &cells)
        .map_or(Ok(cells), |violation| Err(in_words(&violation).into()))
}

fn is_back_at_the_start(game: &Game<CubicSnake>) -> bool {
    let [first, _, .., head] = &game.position[..] else { return false };
    game.instance.is_closed() && Step::between(head, first).is_some()
}

fn is_at_the_end(game: &Game<CubicSnake>) -> bool {
    game.instance.end().is_some_and(|end| game.position.contains(&end))
}

/// A rule, in terms of what the board shows.
fn in_words(violation: &Violation) -> &'static str {
    match violation {
        Violation::Step(bad) => match bad.misstep {
            Misstep::Straight => "That goes straight on, and the snake must turn at every cell.",
            Misstep::Blocked => "That cell is blocked.",
            Misstep::NotAdjacent => "That cell is not beside the head. Tap a ringed one.",
            _ => "That cell is not in the box.",
        },
        Violation::WrongStart(_) => "Begin at the cell marked start.",
        Violation::WrongEnd(_) => "It has to finish at the cell marked end.",
        Violation::StraightSeam(_) => "The loop has to turn where it closes, too.",
        _ => "It has to finish beside cell 1.",
    }
}

/// The numbers of the cells to which the head can go.
fn open_cells(game: &Game<CubicSnake>) -> Vec<usize> {
    let (grid, cells) = (grid(game.instance), &game.position);
    let Some(head) = cells.last().map(|cell| grid.number(cell)) else {
        return game.instance.start().iter().map(|cell| grid.number(cell)).collect();
    };
    let is_legal =
        |&cell: &usize| tap(game, grid.cell(cell)).is_ok_and(|it| it.len() > cells.len());
    grid.steps().filter_map(|step| grid.neighbour(head, step)).filter(is_legal).collect()
}

/// An instance, taken apart to be changed.
struct Draft {
    sides: Vec<usize>,
    is_closed: bool,
    marks: Vec<(Mark, Vec<usize>)>,
}

impl Draft {
    fn empty(sides: Vec<usize>, is_closed: bool) -> Self {
        Self { sides, is_closed, marks: Vec::new() }
    }

    fn of(instance: &Instance) -> Self {
        let mut draft = Self::empty(instance.sides().to_vec(), instance.is_closed());
        draft.marks.extend(instance.blocked().map(|cell| (Mark::Blocked, cell)));
        draft.marks.extend(instance.start().map(|cell| (Mark::Start, cell)));
        draft.marks.extend(instance.end().map(|cell| (Mark::End, cell)));
        draft
    }

    /// Keeps the marks that are still in the box. A single layer becomes a flat board.
    fn resize(&mut self, mut sides: Vec<usize>) -> Result<(), Refusal> {
        let is_flat = matches!(sides[..], [1, _, _]);
        let grid = Grid::new(&sides)?;
        for (_, cell) in &mut self.marks {
            cell.splice(..0, vec![0; sides.len().saturating_sub(cell.len())]);
        }
        self.marks.retain(|(_, cell)| grid.contains(cell));
        if is_flat {
            sides.remove(0);
            for (_, cell) in &mut self.marks {
                cell.remove(0);
            }
        }
        self.sides = sides;
        Ok(())
    }

    /// A cell has one mark, and each end is on one cell.
    fn toggle(&mut self, mark: Mark, cell: Vec<usize>) {
        let was_there = self.marks.contains(&(mark, cell.clone()));
        self.marks.retain(|(old, at)| *at != cell && (*old != mark || mark == Mark::Blocked));
        self.marks.extend((!was_there).then_some((mark, cell)));
    }

    fn instance(self) -> Result<Instance, Refusal> {
        let marked = |wanted: Mark| -> Cells {
            self.marks.iter().filter(|(mark, _)| *mark == wanted).map(|it| it.1.clone()).collect()
        };
        let mut instance = Instance::new(&self.sides)?.with_blocked(&marked(Mark::Blocked))?;
        instance = marked(Mark::Start).iter().try_fold(instance, |it, cell| it.with_start(cell))?;
        instance = marked(Mark::End).iter().try_fold(instance, |it, cell| it.with_end(cell))?;
        Ok(if self.is_closed { instance.closed()? } else { instance })
    }
}
