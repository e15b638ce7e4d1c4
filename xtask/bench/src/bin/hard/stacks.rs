//! Plain backtracking, the yardstick for stacks of cubes. Its *nodes* are the partial stacks that it visits.

use puzzle_core::Rng;

/// A bit for the colour, up to 8, that a cube shows on each side.
pub(crate) type Shown = u32;

pub(crate) fn shown(sides: [u32; 4]) -> Shown {
    (0..).zip(sides).map(|(side, colour)| 1 << (8 * side + colour - 1)).sum()
}

/// A ring of faces in its four turns, each also upside down.
pub(crate) fn turns([a, b, c, d]: [u32; 4]) -> impl Iterator<Item = Shown> {
    let turned = |ring: [u32; 4]| {
        (0..4).map(move |turn| shown([0, 1, 2, 3].map(|side| ring[(side + turn) % 4])))
    };
    turned([a, b, c, d]).chain(turned([d, c, b, a]))
}

#[derive(Default)]
pub(crate) struct Search {
    pub(crate) tallest: usize,
    pub(crate) nodes: u64,
    pub(crate) full_stacks: u64,
    /// The nodes up to the first full stack, or 0 if there is none.
    pub(crate) nodes_to_first: u64,
}

impl Search {
    /// Tries every way of each cube, until it has found `enough` full stacks.
    pub(crate) fn of(cubes: &[Vec<Shown>], enough: u64) -> Self {
        let mut search = Self::default();
        search.visit(cubes, 0, 0, enough);
        search
    }

    fn visit(&mut self, cubes: &[Vec<Shown>], height: usize, used: Shown, enough: u64) {
        self.nodes += 1;
        self.tallest = self.tallest.max(height);
        let Some(ways) = cubes.get(height) else {
            self.full_stacks += 1;
            if self.full_stacks == 1 {
                self.nodes_to_first = self.nodes;
            }
            return;
        };
        for &way in ways.iter().filter(|&&way| way & used == 0) {
            if self.full_stacks < enough {
                self.visit(cubes, height + 1, used | way, enough);
            }
        }
    }

    pub(crate) fn nodes_for_each_stack(&self) -> u64 {
        self.nodes.checked_div(self.full_stacks).unwrap_or(0)
    }
}

/// How many cubes are left of those that cannot stand, once each is dropped that can be. 0 if they stand.
pub(crate) fn obstacle_size(cubes: &[Vec<Shown>]) -> u64 {
    // Turning the whole stack changes nothing, so the first cube needs just one of each eight ways.
    let tallest = |cubes: &[Vec<Shown>]| {
        let first = cubes[0].iter().copied().step_by(8).collect();
        Search::of(&[&[first], &cubes[1..]].concat(), 1).tallest
    };
    let Some(failing) = cubes.get(..=tallest(cubes)) else { return 0 };
    let mut failing = failing.to_vec();
    for cube in (0..failing.len() - 1).rev() {
        let rest = [&failing[..cube], &failing[cube + 1..]].concat();
        if tallest(&rest) < rest.len() {
            failing = rest;
        }
    }
    failing.len() as u64
}

/// Gives the faces each colour in turn, and shuffles them.
pub(crate) fn deal(faces: &mut [u32], colours: u32, rng: &mut Rng) {
    faces.iter_mut().zip((1..=colours).cycle()).for_each(|(face, colour)| *face = colour);
    rng.shuffle(faces);
}

pub(crate) fn swap_two(faces: &mut [u32], rng: &mut Rng) {
    faces.swap(rng.below(faces.len()), rng.below(faces.len()));
}

pub(crate) fn swap_or_repaint(faces: &mut [u32], colours: usize, rng: &mut Rng) {
    if rng.coin() {
        swap_two(faces, rng)
    } else {
        faces[rng.below(faces.len())] = rng.within(1..=colours) as u32
    }
}
