//! How a cube is held, and the fewest moves from one way to another.

use puzzle_core::prose::joined;

use crate::part::Hinted;

/// Which face is at the front, right, back, left, top and bottom. Faces are numbered in that order too.
pub(super) type Hold = [usize; 6];

pub(super) const AS_GIVEN: Hold = [0, 1, 2, 3, 4, 5];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Move {
    name: &'static str,
    by: Hold,
}

/// The right comes to the front.
pub(super) const TURN: Move = Move { name: "Turn", by: [1, 2, 3, 0, 4, 5] };
/// The top comes to the front.
pub(super) const TIP: Move = Move { name: "Tip", by: [4, 1, 5, 3, 2, 0] };
/// Upside down, with the same face to the front.
pub(super) const FLIP: Move = Move { name: "Flip", by: [0, 3, 2, 1, 5, 4] };

impl Move {
    pub(super) fn of(self, hold: Hold) -> Hold {
        self.by.map(|from| hold[from])
    }
}

/// A hold, and the fewest moves that lead to it.
#[derive(Clone)]
pub(super) struct Route {
    pub(super) hold: Hold,
    moves: Vec<Move>,
}

impl Route {
    /// The moves as the buttons name them.
    pub(super) fn words(&self) -> String {
        let run = |run: &[Move]| match run.len() {
            1 => run[0].name.to_owned(),
            times => format!("{}\u{a0}×{times}", run[0].name),
        };
        if self.moves.is_empty() {
            "as it is".to_owned()
        } else {
            joined(self.moves.chunk_by(|a, b| a == b).map(run), ", ")
        }
    }
}

/// Every hold that `moves` lead to from `start`, the nearest first.
pub(super) fn routes(start: Hold, moves: [Move; 2]) -> Vec<Route> {
    let (mut routes, mut next) = (vec![Route { hold: start, moves: Vec::new() }], 0);
    while let Some(route) = routes.get(next).cloned() {
        for step in moves {
            let hold = step.of(route.hold);
            if routes.iter().all(|known| known.hold != hold) {
                routes.push(Route { hold, moves: [&route.moves[..], &[step]].concat() });
            }
        }
        next += 1;
    }
    routes
}

/// The first of the fewest moves that lead from `holds` to `stack`, or to it turned or flipped as a whole.
///
/// `colour` gives that of a cube's face. People count the cubes from `first_number`.
pub(super) fn next_move<Colour: PartialEq>(
    holds: &[Hold],
    moves: [Move; 2],
    colour: impl Fn(usize, usize) -> Colour,
    stack: &[[Colour; 4]],
    first_number: usize,
) -> Option<Hinted> {
    let from_each = Vec::from_iter(holds.iter().map(|&hold| routes(hold, moves)));
    let plan = |image: Route| {
        let route_of = |(cube, sides): (usize, &[Colour; 4])| {
            let shows = |route: &&Route| {
                (0..4).all(|side| colour(cube, route.hold[side]) == sides[image.hold[side]])
            };
            &from_each[cube].iter().find(shows).expect("the stack is of these cubes").moves
        };
        Vec::from_iter(stack.iter().enumerate().map(route_of))
    };
    let plans = routes(AS_GIVEN, [TURN, FLIP]).into_iter().map(plan);
    let shortest = plans.min_by_key(|plan| plan.iter().map(|moves| moves.len()).sum::<usize>())?;
    let (cube, Move { name, .. }) =
        shortest.iter().enumerate().find_map(|(cube, moves)| Some((cube, moves.first()?)))?;
    let text = format!("{name} cube {}.", first_number + cube);
    Some(Hinted { next: Some(format!("{name} {cube}")), ..Hinted::words(text) })
}
