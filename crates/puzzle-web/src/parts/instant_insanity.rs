//! Instant Insanity: a position says where each cube's faces have got to.

use instant_insanity::{Budget, Colour, Cubes, Family, InstantInsanity};
use puzzle_core::Rng;
use puzzle_core::prose::counted;
use puzzle_harness::Advice;
use puzzle_read::Reading;
use serde::{Deserialize, Serialize};

use super::faces::{self, Face, Held};
use super::holds::{self, AS_GIVEN, Hold, Move, TIP, TURN};
use super::repaints::{self, IN_PAIRS};
use crate::part::{
    Best, Change, Fix, Game, GiveHint, Hinted, Play, Rules, Status, sentence, tapped,
};
use crate::reply::Refusal;

const MOST_CUBES: usize = 40;
const USUAL_CUBES: usize = 4;
const COLOUR_WORDS: [&str; 7] = ["red", "green", "blue", "white", "yellow", "orange", "purple"];

/// The colour of a face that is still to be painted. Links hold it.
const UNPAINTED: &str = "(unpainted)";
const MOVES: [Move; 2] = [TURN, TIP];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[cfg_attr(test, ts(rename = "CubesAction"))]
pub(crate) enum Action {
    Turn {
        cube: usize,
    },
    Tip {
        cube: usize,
    },
    /// `colour` is an index into the board's palette.
    Paint {
        cube: usize,
        face: usize,
        colour: usize,
    },
    Add,
    Shorten,
    /// Takes the colour off every face.
    Clear,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "CubesBoard"))]
pub(crate) struct Board {
    shown: Vec<Vec<Face>>,
    given: Vec<Vec<Face>>,
    held: Vec<Held>,
    palette: Vec<Face>,
}

impl Rules for InstantInsanity {
    type Position = Vec<Hold>;
    type Action = Action;

    fn is_playable(cubes: &Cubes) -> bool {
        cubes.pairs().len() <= MOST_CUBES
    }

    fn random(like: Option<&Cubes>, rng: &mut Rng) -> Result<Cubes, Refusal> {
        let (count, seed) = (like.map_or(USUAL_CUBES, |it| it.pairs().len()), rng.next_u64());
        let numbered = match instant_insanity::generate_unique(count, seed, &Budget::unlimited()) {
            Ok(unique) => unique.expect("there is no limit to stop it"),
            // There are too few cubes for that.
            Err(_) => instant_insanity::generate(Family::Planted, count, seed)?,
        };
        let lettered = |colour: &Colour| match colour {
            Colour::Number(number) if count <= COLOUR_WORDS.len() => letter(*number as usize - 1),
            other => other.clone(),
        };
        let cube = |cube: &[[Colour; 2]; 3]| cube.each_ref().map(|it| it.each_ref().map(lettered));
        Ok(Cubes::new(numbered.pairs().iter().map(cube).collect())?)
    }

    fn start(cubes: &Cubes) -> Vec<Hold> {
        vec![AS_GIVEN; cubes.pairs().len()]
    }

    fn is_reachable(game: &Game<Self>) -> bool {
        let holds = all_holds();
        game.position.len() == game.instance.pairs().len()
            && game.position.iter().all(|hold| holds.contains(hold))
    }

    fn position_of(cubes: &Cubes, stack: &Vec<[Colour; 4]>) -> Vec<Hold> {
        let (mut position, holds) = (Self::start(cubes), all_holds());
        for (index, (cube, sides)) in cubes.pairs().iter().zip(stack).enumerate() {
            let hidden = cubes.top_and_bottom(index, sides).expect("the stack is of these cubes");
            let shows =
                |hold: &&Hold| held(cube, **hold).into_iter().eq(sides.iter().chain(hidden));
            position[index] = *holds.iter().find(shows).expect("the cube can be held so");
        }
        position
    }

    fn act(game: &Game<Self>, action: Action) -> Result<Change<Self>, Refusal> {
        let (mut holds, mut given) = (game.position.clone(), game.instance.pairs().to_vec());
        let mut colours = palette(game.instance);
        match action {
            Action::Turn { cube } => holds[cube] = TURN.of(*tapped(&mut holds, cube)?),
            Action::Tip { cube } => holds[cube] = TIP.of(*tapped(&mut holds, cube)?),
            Action::Paint { cube, face, colour } => {
                let [pair, end] = IN_PAIRS[face];
                tapped(&mut given, cube)?[pair][end] = tapped(&mut colours, colour)?.clone();
            }
            Action::Add => given.push(blank_cube()),
            Action::Clear => given.fill(blank_cube()),
            Action::Shorten => {
                given.pop();
            }
        }
        Ok(match action {
            Action::Turn { .. } | Action::Tip { .. } => Change::Position(holds),
            _ => Change::Instance(Cubes::new(given)?),
        })
    }

    fn unfinished(cubes: &Cubes) -> Option<String> {
        let blank =
            cubes.pairs().as_flattened().as_flattened().iter().filter(|it| !is_painted(it)).count();
        (blank > 0).then(|| format!("{} still to paint.", counted(blank, "face")))
    }

    fn status(game: &Game<Self>, _: Best<Self>) -> Status {
        let sides = |(cube, &hold)| [0, 1, 2, 3].map(|side| held(cube, hold)[side].clone());
        let stack: Vec<_> = game.instance.pairs().iter().zip(&game.position).map(sides).collect();
        match instant_insanity::check(game.instance, &stack) {
            Ok(_) => Status::won("No side shows a colour twice.".to_owned()),
            Err(violation) => Status::going(sentence(violation)),
        }
    }
}

impl Play for InstantInsanity {
    const GOAL: &'static str = "Turn and tip the cubes until none of the stack's four sides shows \
        a colour twice. The tops and bottoms do not count.";
    const FIRST: &'static str = "1967";
    const HANDOUT: &'static str = "Nets to print";
    const NEXT_MOVE: Option<GiveHint<Self>> = Some(hint);

    type Board = Board;
    type Settings = ();

    fn settings(_: &Self::Instance) {}

    fn board(game: &Game<Self>) -> Board {
        let colours = palette(game.instance);
        let palette = faces::palette(colours.iter().map(Colour::to_string).collect());
        let with_blank = [&palette[..], &[Face::blank()]].concat();
        let rows = |holds: &[Hold]| {
            let index = |face| colours.iter().position(|it| it == face).unwrap_or(colours.len());
            let cubes = game.instance.pairs().iter().zip(holds);
            let cubes: Vec<_> =
                cubes.map(|(cube, &hold)| held(cube, hold).map(index).to_vec()).collect();
            faces::rows(&with_blank, &cubes)
        };
        let routes = holds::routes(AS_GIVEN, MOVES);
        let held = |hold: &Hold| {
            Held::by(routes.iter().find(|it| it.hold == *hold).expect("it is reachable"))
        };
        Board {
            shown: rows(&game.position),
            given: rows(&Self::start(game.instance)),
            held: game.position.iter().map(held).collect(),
            palette,
        }
    }

    fn copies(_: &Cubes) -> &'static str {
        "turned and upside-down"
    }

    fn warning(reading: &Reading<Cubes>) -> Option<String> {
        reading.note.clone()
    }

    fn fixes(cubes: &Cubes, advice: &Advice) -> Vec<Fix> {
        match advice {
            Advice::Obstacle { cubes: Some(obstacle), .. } => repaints::likeliest(cubes, obstacle),
            _ => Vec::new(),
        }
    }
}

/// The 24 ways to hold a cube.
fn all_holds() -> Vec<Hold> {
    holds::routes(AS_GIVEN, MOVES).into_iter().map(|route| route.hold).collect()
}

fn hint(game: &Game<InstantInsanity>, budget: &Budget) -> Result<Hinted, Refusal> {
    let outcome = instant_insanity::solve(game.instance, budget);
    let colour =
        |cube: usize, face: usize| held(&game.instance.pairs()[cube], AS_GIVEN)[face].clone();
    let next = holds::next_move(&game.position, MOVES, colour, outcome.witness(), 1);
    Ok(next.unwrap_or(Hinted::words(match (outcome.answer(), outcome.is_optimal()) {
        (true, _) => "Done.",
        (false, true) => "These cubes cannot be stacked. Solve shows which are in the way.",
        (false, false) => "No solution was found in the time for a hint.",
    })))
}

fn is_painted(colour: &Colour) -> bool {
    !matches!(colour, Colour::Name(name) if name == UNPAINTED)
}

fn blank_cube() -> [[Colour; 2]; 3] {
    [(); 3].map(|()| [(); 2].map(|()| Colour::from(UNPAINTED)))
}

fn held(cube: &[[Colour; 2]; 3], hold: Hold) -> [&Colour; 6] {
    hold.map(|face| IN_PAIRS[face]).map(|[pair, end]| &cube[pair][end])
}

fn letter(index: usize) -> Colour {
    Colour::Name(COLOUR_WORDS[index][..1].to_uppercase())
}

/// The set's colours, and spare ones that are spelt in the same way. A spare gives its place to the set's
/// own spelling of it, so that no colour is offered twice and a brush stays where it is.
fn palette(cubes: &Cubes) -> Vec<Colour> {
    let all = cubes.pairs().as_flattened().as_flattened();
    let mut own = Vec::from_iter(all.iter().filter(|it| is_painted(it)).cloned());
    let model = own.first().map_or("R".to_owned(), Colour::to_string);
    let words =
        if matches!(own.first(), Some(Colour::Number(_))) { &[][..] } else { &COLOUR_WORDS };
    own.sort_by_key(Colour::to_string);
    own.dedup();
    // So many colours leave no fills that differ enough for spare ones.
    let has_spares = own.len() <= cubes.pairs().len().max(COLOUR_WORDS.len());
    let named = words.iter().filter_map(|word| {
        let is_it =
            |name: String| [word, &word[..1]].iter().any(|it| it.eq_ignore_ascii_case(&name));
        let in_use = own.iter().find(|colour| is_it(colour.to_string()));
        in_use.cloned().or_else(|| has_spares.then(|| spelt_like(&model, word)))
    });
    let numbered = (words.len()..=cubes.pairs().len()).map(|index| Colour::from(index as u32 + 1));
    let mut palette = Vec::new();
    for colour in named.chain(numbered).chain(own.iter().cloned()) {
        if !palette.contains(&colour) {
            palette.push(colour);
        }
    }
    palette
}

/// A colour's `word` as a letter or in full, and in the letter case of the `model`.
fn spelt_like(model: &str, word: &str) -> Colour {
    let word = if model.chars().count() == 1 { &word[..1] } else { word };
    let capitals = match model.chars().position(char::is_lowercase) {
        Some(capitals) => capitals.min(1),
        None => word.len(),
    };
    Colour::Name(word[..capitals].to_uppercase() + &word[capitals..])
}
