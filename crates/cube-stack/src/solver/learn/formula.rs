//! A prefix of the cubes as a formula: a variable for each cube, which says whether it is turned, and
//! for each colour the constraint that no three of its faces lie on one axis.
//!
//! A colour that is twice on one cube can tie the turns of other cubes together. Cubes that are tied
//! share a variable, so that what is learnt of one is learnt of all. The variables are numbered breadth
//! first, which keeps the border of the repaired part short, whatever the shape of the input.

use puzzle_core::UnionFind;

use super::literal::Literal;
use crate::solver::colours::{Colours, Face, cube_of};
use crate::solver::tuning::*;

/// The other faces of a face's colour. Each literal puts one on the axis that the face has while
/// its own variable is not turned.
pub(super) type Rivals = [Literal; 3];

pub(in crate::solver) struct Formula {
    /// For each cube, the literal that says that it is turned.
    pub(super) turns: Vec<Literal>,
    /// Two literals of cubes of which just one holds, for each tie in the order in which it was found.
    pub(in crate::solver) ties: Vec<[Literal; 2]>,
    /// For each face in a demand, by variable.
    rivals: Vec<Rivals>,
    /// Where each variable's rivals start, and where the last end.
    starts: Vec<u32>,
}

impl Formula {
    /// The first `height` cubes, from `start` outwards.
    pub(super) fn new(colours: &Colours, height: usize, start: usize) -> Self {
        let mut ties = Ties::among(colours, height);
        let (mut turns, mut variables) = (vec![None; height], 0);
        for cube in breadth_first(colours, height, start) {
            let root = ties.root_of(Literal::new(cube, true));
            let variable = *turns[root.variable()].get_or_insert_with(|| {
                variables += 1;
                Literal::new(variables - 1, true)
            });
            turns[cube] = Some(variable ^ !root.is_turned());
        }
        let turns: Vec<Literal> = turns.into_iter().flatten().collect();

        let no_face = Literal::new(variables, false);
        let mut demands = Vec::new();
        let mut starts = vec![0; variables + 1];
        for faces in (0..colours.count()).map(|colour| colours.demand(colour, height)) {
            let mut across = [no_face; 4];
            for (literal, &face) in across.iter_mut().zip(faces) {
                *literal = turns[cube_of(face)] ^ (face % 2 == 1);
            }
            if can_crowd(&across[..faces.len()]) {
                across[..faces.len()].iter().for_each(|face| starts[face.variable()] += 1);
                demands.push(across);
            }
        }
        // Each becomes the end of its variable's rivals, and falls to their start as they are filled in.
        (1..=variables).for_each(|variable| starts[variable] += starts[variable - 1]);
        let mut rivals = vec![[no_face; 3]; starts[variables] as usize];
        for across in demands {
            for (slot, face) in across.into_iter().enumerate().filter(|&(_, it)| it != no_face) {
                starts[face.variable()] -= 1;
                rivals[starts[face.variable()] as usize] =
                    [1, 2, 3].map(|other| across[slot ^ other] ^ face.is_turned());
            }
        }
        Self { turns, ties: ties.made, rivals, starts }
    }

    pub(super) fn variables(&self) -> usize {
        self.starts.len() - 1
    }

    /// For each variable, a literal of a cube that holds exactly when the variable is turned.
    pub(in crate::solver) fn cubes_of_variables(&self) -> Vec<Literal> {
        let mut cubes = vec![Literal::new(0, true); self.variables()];
        for (cube, turn) in self.turns.iter().enumerate() {
            cubes[turn.variable()] = Literal::new(cube, turn.is_turned());
        }
        cubes
    }

    #[inline]
    pub(super) fn rivals(&self, variable: usize) -> &[Rivals] {
        &self.rivals[self.starts[variable] as usize..self.starts[variable + 1] as usize]
    }
}

/// Whether three of the faces of a demand can lie on one axis.
fn can_crowd(faces: &[Literal]) -> bool {
    let agree = |a: Literal, b: Literal, c: Literal| a != !b && a != !c && b != !c;
    match *faces {
        [a, b, c] => agree(a, b, c),
        [a, b, c, d] => agree(a, b, c) || agree(a, b, d) || agree(a, c, d) || agree(b, c, d),
        _ => false,
    }
}

/// Which cubes must be turned alike, or oppositely. Here a literal's variable is its cube.
struct Ties {
    classes: UnionFind,
    made: Vec<[Literal; 2]>,
}

impl Ties {
    fn among(colours: &Colours, height: usize) -> Self {
        let mut ties = Self { classes: UnionFind::new(height), made: Vec::new() };
        for _ in 0..MOST_PASSES {
            let demands = (0..colours.count()).map(|colour| colours.demand(colour, height));
            if demands.filter(|faces| ties.apply(faces)).count() == 0 {
                break;
            }
        }
        ties
    }

    /// If two faces of a demand are tied, ties the cubes that this forces. Says whether any tie is new.
    fn apply(&mut self, faces: &[Face]) -> bool {
        let mut across = [Literal::new(0, false); 4];
        let across = &mut across[..faces.len()];
        for (literal, &face) in across.iter_mut().zip(faces) {
            *literal = self.root_of(Literal::new(cube_of(face), face % 2 == 0));
        }
        across.sort_unstable_by_key(|literal| literal.index());
        let Some(first) = across.windows(2).position(|two| two[0].variable() == two[1].variable())
        else {
            return false;
        };
        across.rotate_left(first);
        match *across {
            // Two on one axis keep the rest off it. With one on each, so are the other two.
            [a, b, c] if a == b => self.oppose(a, c),
            [a, b, c, d] if a == b => self.oppose(a, c) | self.oppose(a, d),
            [_, _, c, d] => self.oppose(c, d),
            _ => false,
        }
    }

    /// Notes that just one of two literals holds, unless their cubes are tied already.
    fn oppose(&mut self, a: Literal, b: Literal) -> bool {
        let (a, b) = (self.root_of(a), self.root_of(b));
        if a.variable() != b.variable() {
            self.classes.attach(a.variable(), b.variable(), a.is_turned() == b.is_turned());
            self.made.push([a, b]);
        }
        a.variable() != b.variable()
    }

    fn root_of(&mut self, literal: Literal) -> Literal {
        let (root, is_opposite) = self.classes.root_and_parity(literal.variable());
        Literal::new(root, literal.is_turned() ^ is_opposite)
    }
}

/// The first `height` cubes in the order of their distance from `start`.
fn breadth_first(colours: &Colours, height: usize, start: usize) -> Vec<usize> {
    let (mut order, mut is_reached) = (Vec::with_capacity(height), vec![false; height]);
    let mut reach = |cube: usize, order: &mut Vec<usize>| {
        if !std::mem::replace(&mut is_reached[cube], true) {
            order.push(cube);
        }
    };
    let mut next = 0;
    for root in (start..height).chain(0..start) {
        reach(root, &mut order);
        while let Some(&cube) = order.get(next) {
            next += 1;
            for &colour in colours.ring(cube) {
                let faces = colours.demand(colour as usize, height);
                faces.iter().for_each(|&face| reach(cube_of(face), &mut order));
            }
        }
    }
    order
}
