//! What makes five cubes of Instant Insanity hard. Each climb starts with every colour six times.

use instant_insanity::Cubes;
use puzzle_core::Rng;

use crate::Measure;
use crate::stacks::{Search, Shown, deal, obstacle_size, swap_or_repaint, turns};

const CUBES: usize = 5;

/// Each cube's three pairs of opposite faces.
type Pairs = [[[u32; 2]; 3]; CUBES];

const LATE_STACK: Measure<Pairs> = Measure {
    name: "late-stack",
    note: "the first stack comes late; hard for a solution that prunes too much or gives up",
    climbs: 8,
    steps: 600,
    start: balanced,
    change: |pairs, rng| swap_or_repaint(faces(pairs), CUBES, rng),
    score: |pairs| Search::of(&ways(pairs), 1).nodes_to_first,
};

pub(crate) const MEASURES: [Measure<Pairs>; 3] = [
    LATE_STACK,
    Measure {
        name: "rare-stack",
        note: "few partial stacks lead to a full one; hard for a solution that samples or forgets",
        score: |pairs| Search::of(&ways(pairs), u64::MAX).nodes_for_each_stack(),
        ..LATE_STACK
    },
    Measure {
        name: "near-miss",
        note: "the cubes fail only all together, after many nodes; hard for a solution that counts colours",
        score: |pairs| match obstacle_size(&ways(pairs)) {
            size if size < CUBES as u64 => size,
            size => size + Search::of(&ways(pairs), 1).nodes,
        },
        ..LATE_STACK
    },
];

fn faces(pairs: &mut Pairs) -> &mut [u32] {
    pairs.as_flattened_mut().as_flattened_mut()
}

fn balanced(rng: &mut Rng) -> Pairs {
    let mut pairs = Pairs::default();
    deal(faces(&mut pairs), CUBES as u32, rng);
    pairs
}

fn ways(pairs: &Pairs) -> Vec<Vec<Shown>> {
    let ring = |[front, back]: [u32; 2], [right, left]: [u32; 2]| [front, right, back, left];
    let rings = |&[a, b, c]: &[[u32; 2]; 3]| [ring(a, b), ring(a, c), ring(b, c)];
    pairs.iter().map(|cube| rings(cube).into_iter().flat_map(turns).collect()).collect()
}

pub(crate) fn solved(pairs: &Pairs) -> (Cubes, bool) {
    let cubes = Cubes::new(pairs.into()).expect("there are cubes");
    (cubes, Search::of(&ways(pairs), 1).full_stacks > 0)
}
