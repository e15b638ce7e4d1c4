//! A prefix as clause learning sees it: places in a line, each with its rivals.
//!
//! A colour that is twice on one cube can tie the turns of other cubes together. Cubes that are tied
//! share a place, so that what is learnt of one is learnt of all. The places are lined up breadth
//! first, which keeps the edge of what has been mended short, whatever the shape of the input.

use super::literal::Literal;
use crate::solver::colours::{Colours, Face, cube_of};

/// Ties lead to more ties. Any that are left after this many passes are left to the search.
const MOST_PASSES: usize = 4;

/// The other faces of a face's colour. Each literal puts one on the axis that the face has while
/// its own place is not turned.
pub(super) type Rivals = [Literal; 3];

pub(super) struct Line {
    /// For each cube, the literal that says that it is turned.
    pub(super) turns: Vec<Literal>,
    /// For each face in a demand, by place.
    rivals: Vec<Rivals>,
    /// Where each place's rivals start, and where the last end.
    starts: Vec<u32>,
}

impl Line {
    /// The first `height` cubes, from `start` outwards.
    pub(super) fn new(colours: &Colours, height: usize, start: usize) -> Self {
        let mut ties = Ties::among(colours, height);
        let (mut turns, mut places) = (vec![None; height], 0);
        for cube in breadth_first(colours, height, start) {
            let root = ties.root_of(Literal::new(cube, true));
            let place = *turns[root.place()].get_or_insert_with(|| {
                places += 1;
                Literal::new(places - 1, true)
            });
            turns[cube] = Some(place ^ !root.is_turned());
        }
        let turns: Vec<Literal> = turns.into_iter().flatten().collect();

        let no_face = Literal::new(places, false);
        let mut demands = Vec::new();
        let mut starts = vec![0; places + 1];
        for faces in (0..colours.count()).map(|colour| colours.demand(colour, height)) {
            let mut across = [no_face; 4];
            for (literal, &face) in across.iter_mut().zip(faces) {
                *literal = turns[cube_of(face)] ^ (face % 2 == 1);
            }
            if can_crowd(&across[..faces.len()]) {
                across[..faces.len()].iter().for_each(|face| starts[face.place()] += 1);
                demands.push(across);
            }
        }
        // Each becomes the end of its place's rivals, and falls to their start as they are filled in.
        (1..=places).for_each(|place| starts[place] += starts[place - 1]);
        let mut rivals = vec![[no_face; 3]; starts[places] as usize];
        for across in demands {
            for (slot, face) in across.into_iter().enumerate().filter(|&(_, it)| it != no_face) {
                starts[face.place()] -= 1;
                rivals[starts[face.place()] as usize] =
                    [1, 2, 3].map(|other| across[slot ^ other] ^ face.is_turned());
            }
        }
        Self { turns, rivals, starts }
    }

    pub(super) fn places(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(super) fn rivals(&self, place: usize) -> &[Rivals] {
        &self.rivals[self.starts[place] as usize..self.starts[place + 1] as usize]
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

/// Union and find, over literals whose places are cubes.
struct Ties {
    /// For each cube, a literal that holds just when it is turned.
    parents: Vec<Literal>,
}

impl Ties {
    fn among(colours: &Colours, height: usize) -> Self {
        let mut ties = Self { parents: (0..height).map(|cube| Literal::new(cube, true)).collect() };
        for _ in 0..MOST_PASSES {
            let demands = (0..colours.count()).map(|colour| colours.demand(colour, height));
            if demands.filter(|faces| ties.follow(faces)).count() == 0 {
                break;
            }
        }
        ties
    }

    /// Ties what a demand does if two of its faces are tied already, and says whether that is new.
    fn follow(&mut self, faces: &[Face]) -> bool {
        let mut across = [Literal::new(0, false); 4];
        let across = &mut across[..faces.len()];
        for (literal, &face) in across.iter_mut().zip(faces) {
            *literal = self.root_of(Literal::new(cube_of(face), face % 2 == 0));
        }
        across.sort_unstable_by_key(|literal| literal.index());
        let Some(first) = across.windows(2).position(|two| two[0].place() == two[1].place()) else {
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
        if a.place() != b.place() {
            self.parents[a.place()] = b ^ a.is_turned();
        }
        a.place() != b.place()
    }

    fn root_of(&mut self, mut literal: Literal) -> Literal {
        let up = |parents: &[Literal], it: Literal| parents[it.place()] ^ !it.is_turned();
        while self.parents[literal.place()].place() != literal.place() {
            self.parents[literal.place()] = up(&self.parents, self.parents[literal.place()]);
            literal = up(&self.parents, literal);
        }
        literal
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
