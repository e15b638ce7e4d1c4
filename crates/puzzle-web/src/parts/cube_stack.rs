//! The cube stack: a position is what each cube shows, clashes and all.

use cube_stack::{Budget, CubeStack, Cubes, Family};
use puzzle_core::Rng;
use puzzle_core::prose::counted;
use puzzle_core::stack::first_repeat;
use serde::{Deserialize, Serialize};

use super::faces::{self, Face, Held};
use super::holds::{self, AS_GIVEN, FLIP, Route, TURN};
use crate::part::{
    Best, Change, Game, GiveHint, Hinted, Play, Rules, Status, tapped, typed_number,
};
use crate::reply::Refusal;

const MOST_CUBES: usize = 60;
const USUAL_CUBES: usize = 5;

type Rings = Vec<[u32; 4]>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[cfg_attr(test, ts(rename = "StackAction"))]
pub(crate) enum Action {
    Turn { cube: usize },
    Flip { cube: usize },
    Paint { cube: usize, face: usize, colour: String },
    Add,
    Remove { cube: usize },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "StackBoard"))]
pub(crate) struct Board {
    /// As they stand, from the bottom up.
    shown: Vec<Vec<Face>>,
    /// As they were given.
    given: Vec<Vec<Face>>,
    held: Vec<Held>,
    /// How many stand before the first clash.
    height: usize,
}

impl Rules for CubeStack {
    type Position = Rings;
    type Action = Action;

    fn is_playable(cubes: &Cubes) -> bool {
        cubes.rings().len() <= MOST_CUBES
    }

    fn random(like: Option<&Cubes>, rng: &mut Rng) -> Result<Cubes, Refusal> {
        let count = like.map_or(USUAL_CUBES, |cubes| cubes.rings().len());
        let family = if rng.coin() { Family::Planted } else { Family::Balanced };
        Ok(cube_stack::generate(family, count, rng.next_u64())?)
    }

    fn start(cubes: &Cubes) -> Rings {
        cubes.rings().to_vec()
    }

    fn is_reachable(game: &Game<Self>) -> bool {
        let can_stand = |(&ring, &shown): (&[u32; 4], &[u32; 4])| {
            Cubes::new(vec![ring]).is_ok_and(|alone| cube_stack::check(&alone, &[shown]).is_ok())
        };
        let rings = game.instance.rings();
        rings.len() == game.position.len() && rings.iter().zip(&game.position).all(can_stand)
    }

    fn position_of(cubes: &Cubes, stack: &Rings) -> Rings {
        [stack, &cubes.rings()[stack.len()..]].concat()
    }

    fn act(game: &Game<Self>, action: Action) -> Result<Change<Self>, Refusal> {
        let (mut shown, mut given) = (game.position.clone(), game.instance.rings().to_vec());
        match action {
            Action::Turn { cube } => tapped(&mut shown, cube)?.rotate_left(1),
            // Upside down, with the same face to the front.
            Action::Flip { cube } => tapped(&mut shown, cube)?.swap(1, 3),
            Action::Paint { cube, face, ref colour } => {
                tapped(&mut given, cube)?[face] = typed_number(colour)?
            }
            Action::Add => given.push([1, 2, 3, 4]),
            Action::Remove { cube } => {
                tapped(&mut given, cube)?;
                given.remove(cube);
            }
        }
        Ok(match action {
            Action::Turn { .. } | Action::Flip { .. } => Change::Position(shown),
            _ => Change::Instance(Cubes::new(given)?),
        })
    }

    fn status(game: &Game<Self>, best: Best<Self>) -> Status {
        let height = height(&game.position);
        let text = format!("The stack has {height} of {}.", counted(game.position.len(), "cube"));
        let mut status = Status::judged(best(), height, &text);
        if best().answer() > height {
            status.text += &format!(" Aim for {}.", best().answer());
        }
        status
    }
}

impl Play for CubeStack {
    const GOAL: &'static str = "Turn and flip the cubes so that the stack, from the bottom up, gets \
        as tall as it can before any side shows a colour twice.";
    const FIRST: &'static str = "{4,3,2,1,4} {1,3,2,3,5} {3,1,5,4,4} {1,2,2,5,5}";
    const HANDOUT: &'static str = "Nets to print";
    const NEXT_MOVE: Option<GiveHint<Self>> = Some(hint);
    const FIELD_WORDS: &'static [[&'static str; 2]] =
        &[["c1", "front"], ["c2", "right"], ["c3", "back"], ["c4", "left"]];

    type Board = Board;
    type Settings = ();

    fn settings(_: &Self::Instance) {}

    fn board(game: &Game<Self>) -> Board {
        let mut colours = game.instance.rings().as_flattened().to_vec();
        colours.sort_unstable();
        colours.dedup();
        let palette = faces::palette(colours.iter().map(u32::to_string).collect());
        let rows = |rings: &[[u32; 4]]| {
            let index = |colour| colours.binary_search(colour).expect("it is one of the colours");
            let cubes: Vec<_> = rings.iter().map(|ring| ring.iter().map(index).collect()).collect();
            faces::rows(&palette, &cubes)
        };
        Board {
            shown: rows(&game.position),
            given: rows(game.instance.rings()),
            held: routes(game).iter().map(Held::by).collect(),
            height: height(&game.position),
        }
    }
}

/// For each cube, the fewest moves from how it was given to what it shows.
fn routes(game: &Game<CubeStack>) -> Vec<Route> {
    let all = holds::routes(AS_GIVEN, [TURN, FLIP]);
    let route = |(ring, shown): (&[u32; 4], &[u32; 4])| {
        let shows = |route: &&Route| (0..4).all(|side| ring[route.hold[side]] == shown[side]);
        all.iter().find(shows).expect("the position is reachable").clone()
    };
    game.instance.rings().iter().zip(&game.position).map(route).collect()
}

fn hint(game: &Game<CubeStack>, budget: &Budget) -> Result<Hinted, Refusal> {
    let best = cube_stack::solve(game.instance, budget);
    let holds = Vec::from_iter(routes(game).iter().map(|route| route.hold));
    let colour = |cube: usize, face: usize| game.instance.rings()[cube][face];
    let next = holds::next_move(&holds, [TURN, FLIP], colour, best.witness(), 0);
    Ok(next
        .filter(|_| height(&game.position) < best.answer())
        .unwrap_or(Hinted::words("No taller stack was found.")))
}

fn height(shown: &Rings) -> usize {
    first_repeat(shown).map_or(shown.len(), |repeat| repeat.cube)
}
