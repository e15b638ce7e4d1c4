//! The Snake Cube: a position is the cells of the cubes laid so far.

use puzzle_core::Rng;
use puzzle_core::grid::{Misstep, Step};
use puzzle_core::prose::counted;
use puzzle_draw::Swatch;
use puzzle_harness::{Advice, Repair};
use serde::{Deserialize, Serialize};
use snake_cube::{Chain, Family, SnakeCube, Violation};

use super::layers::Layers;
use crate::part::{Best, Change, Fix, Game, Play, Rules, Status, sentence, tapped, typed_number};
use crate::reply::Refusal;

type Cells = Vec<[usize; 3]>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, ts(rename = "ChainAction"))]
pub(crate) enum Action {
    /// Puts the first cube there, or lays the next run towards it.
    Tap {
        #[cfg_attr(test, ts(type = "number[]"))]
        cell: [usize; 3],
    },
    Toggle {
        cube: usize,
    },
    /// Says what the last cube is, and adds an end after it.
    Extend {
        turns: bool,
    },
    Shorten,
    Clear,
    Resize {
        #[cfg_attr(test, ts(type = "string[]"))]
        sides: [String; 3],
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "ChainBoard"))]
pub(crate) struct Board {
    layers: Layers,
    cubes: Vec<Cube>,
    laid: usize,
    /// Which end of the toy is cube 1.
    start: String,
}

/// A cube of the chain, flat on the table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cube {
    place: [i32; 2],
    turns: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, ts(rename = "ChainSettings"))]
pub(crate) struct Settings {
    sides: Vec<usize>,
}

impl Rules for SnakeCube {
    type Position = Cells;
    type Action = Action;

    fn is_playable(_: &Chain) -> bool {
        true
    }

    fn random(like: Option<&Chain>, rng: &mut Rng) -> Result<Chain, Refusal> {
        let whole = like.filter(|chain| chain.turns().len() == chain.grid().cells());
        let sides = whole.map_or([3; 3], Chain::sides);
        Ok(snake_cube::generate(Family::Solvable, sides, rng.next_u64())?)
    }

    fn start(_: &Chain) -> Cells {
        Vec::new()
    }

    fn is_reachable(game: &Game<Self>) -> bool {
        game.position.len() <= game.instance.turns().len()
            && laid(game.instance, game.position.clone()).is_ok()
    }

    fn position_of(_: &Chain, folding: &Cells) -> Cells {
        folding.clone()
    }

    fn act(game: &Game<Self>, action: Action) -> Result<Change<Self>, Refusal> {
        let (chain, mut turns) = (game.instance, game.instance.turns().to_vec());
        let last = turns.len() - 1;
        match action {
            Action::Tap { cell } => return tap(game, cell).map(Change::Position),
            Action::Resize { sides: [layers, rows, columns] } => {
                let sides = [typed_number(&layers)?, typed_number(&rows)?, typed_number(&columns)?];
                return Ok(Change::Instance(chain.clone().with_box(sides)?));
            }
            Action::Toggle { cube } => *tapped(&mut turns, cube)? ^= true,
            Action::Extend { turns: does_turn } => turns.insert(last, does_turn),
            Action::Shorten => {
                turns.remove(last.saturating_sub(1));
            }
            Action::Clear => return Ok(Change::Instance(Chain::new(vec![false; 2])?)),
        }
        // The box follows the chain's length, unless the user has chosen another. A cube still grows.
        let (changed, sides) = (Chain::new(turns)?, chain.sides());
        let is_chosen = sides != Chain::new(chain.turns().to_vec())?.sides();
        let has_outgrown = sides == [sides[0]; 3] && changed.sides() > sides;
        Ok(Change::Instance(if !is_chosen || has_outgrown {
            changed
        } else {
            changed.with_box(sides)?
        }))
    }

    fn status(game: &Game<Self>, _: Best<Self>) -> Status {
        let (chain, laid) = (game.instance, game.position.len());
        let (cubes, cells) = (chain.turns().len(), chain.grid().cells());
        if cubes != cells {
            let misfit = snake_cube::Reason::WrongTotal { cubes, cells };
            return Status::going(sentence(misfit));
        } else if laid == 0 {
            return Status::going("Tap the cell for cube 1.".to_owned());
        } else if snake_cube::check(chain, &game.position) == Ok(true) {
            return Status::won("The chain fills the box.".to_owned());
        }
        let steps = steps_in_next_run(chain, laid);
        let run = format!("The next run is {}, to cube {}", counted(steps, "step"), laid + steps);
        Status::going(if open_cells(game).is_empty() {
            format!("{run}, and it fits nowhere. Tap an earlier cube to go back to it.")
        } else {
            format!("{run}. Tap a ringed cell to lay it.")
        })
    }
}

impl Play for SnakeCube {
    const GOAL: &'static str = "Fold the chain so that it fills the box. At each cube it either \
        runs straight on or turns, in any direction you like.";
    const FIRST: &'static str = "usual";
    const HANDOUT: &'static str = "The chain";

    type Board = Board;
    type Settings = Settings;

    fn cells_in_move(chain: &Chain, laid: usize) -> usize {
        if laid == 0 { 1 } else { steps_in_next_run(chain, laid) }
    }

    fn board(game: &Game<Self>) -> Board {
        let (chain, grid) = (game.instance, game.instance.grid());
        let mut layers = Layers::new(grid, &game.position, false, Swatch::on_a_chain);
        for cell in open_cells(game) {
            layers.squares[grid.number(&cell)].is_open = true;
        }
        let places = puzzle_draw::flat_places(chain).into_iter().zip(chain.turns());
        let cubes = places.map(|(place, &turns)| Cube { place, turns }).collect();
        Board { layers, cubes, laid: game.position.len(), start: snake_cube::starting_end(chain) }
    }

    fn settings(chain: &Chain) -> Settings {
        Settings { sides: chain.sides().to_vec() }
    }

    fn copies(chain: &Chain) -> &'static str {
        let is_palindrome = chain.turns().iter().eq(chain.turns().iter().rev());
        if is_palindrome { "turned, mirrored and reversed" } else { "turned and mirrored" }
    }

    fn path(cells: &Cells) -> Option<Cells> {
        Some(cells.clone())
    }

    fn fixes(_: &Chain, advice: &Advice) -> Vec<Fix> {
        let reading = |text: &String| Fix { label: text.clone(), input: text.clone(), item: None };
        let repair = |Repair { reading, change, chain }: &Repair| {
            let input = serde_json::to_string(chain).expect("a chain can be written as JSON");
            match reading {
                Some((keyword, _)) => {
                    Fix { label: format!("as {keyword}: {change}"), input, item: None }
                }
                None => Fix { label: change.to_string(), input, item: change.cube() },
            }
        };
        match advice {
            Advice::Readings(texts) => texts.iter().map(reading).collect(),
            Advice::Repairs { found, .. } => found.iter().map(repair).collect(),
            Advice::Obstacle { .. } => Vec::new(),
        }
    }
}

/// The cells, unless one of their steps breaks a rule.
fn laid(chain: &Chain, cells: Cells) -> Result<Cells, Violation> {
    match snake_cube::check(chain, &cells) {
        Err(violation @ Violation::Step(_)) => Err(violation),
        _ => Ok(cells),
    }
}

/// How far the chain runs straight on from the last of `laid` cubes.
fn steps_in_next_run(chain: &Chain, laid: usize) -> usize {
    chain.turns()[laid..].split_inclusive(|&turns| turns).next().map_or(0, <[bool]>::len)
}

fn with_run(game: &Game<SnakeCube>, step: Step) -> Result<Cells, Violation> {
    let mut cells = game.position.clone();
    for _ in 0..steps_in_next_run(game.instance, cells.len()) {
        let mut cell = cells[cells.len() - 1];
        step.apply(&mut cell);
        cells.push(cell);
    }
    laid(game.instance, cells)
}

fn tap(game: &Game<SnakeCube>, cell: [usize; 3]) -> Result<Cells, Refusal> {
    let (chain, cells) = (game.instance, &game.position);
    let Some(head) = cells.last() else { return laid(chain, vec![cell]).map_err(in_words) };
    if let Some(place) = cells.iter().position(|it| *it == cell) {
        if cells.len() == 1 {
            return Ok(Vec::new());
        }
        // The tapped cube's run stays whole, so tapping along a run cube by cube loses nothing.
        let ends_run = |&kept: &usize| kept == 1 || chain.turns()[kept - 1];
        let kept = (place + 1..cells.len()).find(ends_run).unwrap_or(cells.len());
        return Ok(cells[..kept].to_vec());
    }
    let mut axes = (0..3).filter(|&axis| cell[axis] != head[axis]);
    match (axes.next(), axes.next()) {
        (Some(axis), None) => {
            with_run(game, Step::new(axis, cell[axis] > head[axis])).map_err(in_words)
        }
        _ => Err(format!(
            "A run is straight, and that cell is not in line with cube {}.",
            cells.len()
        )
        .into()),
    }
}

/// Why a run cannot be laid, in terms of what the board shows.
fn in_words(violation: Violation) -> Refusal {
    let Violation::Step(bad) = violation else { return violation.into() };
    Refusal::from(match bad.misstep {
        Misstep::Straight => {
            format!("The chain turns at cube {}, so it cannot go straight on.", bad.index)
        }
        Misstep::Turn => format!("The chain goes straight on at cube {}.", bad.index),
        Misstep::Revisit => "That run would meet a cube that is laid already.".to_owned(),
        _ => "That run would leave the box.".to_owned(),
    })
}

/// The cells in which the next run can end.
fn open_cells(game: &Game<SnakeCube>) -> Cells {
    let laid = game.position.len();
    let steps = game.instance.grid().steps().filter(|_| laid > 0).collect::<Vec<_>>();
    let runs = steps.into_iter().filter_map(|step| with_run(game, step).ok());
    runs.filter_map(|cells| cells[laid..].last().copied()).collect()
}
