//! What makes eight cubes hard to stack. Each climb starts with every colour four times.

use cube_stack::Cubes;
use puzzle_core::Rng;

use crate::Measure;
use crate::stacks::{Search, Shown, deal, obstacle_size, swap_or_repaint, swap_two, turns};

const CUBES: usize = 8;

type Rings = [[u32; 4]; CUBES];

const LONG_SEARCH: Measure<Rings> = Measure {
    name: "long-search",
    note: "backtracking takes many nodes; hard for a solution that is slow or gives up",
    climbs: 15,
    steps: 1200,
    start: balanced,
    change: |rings, rng| swap_or_repaint(rings.as_flattened_mut(), CUBES, rng),
    score: |rings| Search::of(&ways(rings), 1).nodes,
};

const LATE_STACK: Measure<Rings> = Measure {
    name: "late-stack",
    note: "the first full stack comes late; hard for a solution that prunes too much",
    change: |rings, rng| swap_two(rings.as_flattened_mut(), rng),
    score: |rings| Search::of(&ways(rings), 1).nodes_to_first,
    ..LONG_SEARCH
};

pub(crate) const MEASURES: [Measure<Rings>; 5] = [
    LONG_SEARCH,
    LATE_STACK,
    Measure {
        name: "rare-stack",
        note: "few partial stacks lead to a full one; hard for a solution that samples or forgets",
        // Whether such a solution happens to keep the rare stack is a matter of luck, so it takes more.
        climbs: 50,
        steps: 2400,
        score: |rings| Search::of(&ways(rings), u64::MAX).nodes_for_each_stack(),
        ..LATE_STACK
    },
    Measure {
        name: "large-obstacle",
        note: "many cubes fail only together; hard for a solution that counts colours or looks at a few cubes",
        steps: 6000,
        score: |rings| obstacle_size(&ways(rings)),
        ..LATE_STACK
    },
    Measure {
        name: "every-orientation",
        note: "the only full stack has each cube in another orientation; hard for a solution that skips one",
        climbs: 8,
        steps: 2400,
        start: stacked_every_way,
        change: |rings, rng| {
            let (side, cubes) = (rng.below(4), [rng.below(CUBES), rng.below(CUBES)]);
            let [one, other] = cubes.map(|cube| 4 * cube + face_on(side, cube));
            rings.as_flattened_mut().swap(one, other);
        },
        // One stack has eight images, since it can be turned and flipped as a whole.
        score: |rings| u64::MAX - Search::of(&ways(rings), u64::MAX).full_stacks,
    },
];

/// The face that a cube shows on a side, if the first four are turned by their number and the rest
/// are flipped as well.
fn face_on(side: usize, cube: usize) -> usize {
    (cube + if cube < 4 { side } else { 4 - side }) % 4
}

fn stacked_every_way(rng: &mut Rng) -> Rings {
    let mut rings = Rings::default();
    for side in 0..4 {
        for (cube, colour) in rng.permutation(CUBES).into_iter().enumerate() {
            rings[cube][face_on(side, cube)] = colour;
        }
    }
    rings
}

fn balanced(rng: &mut Rng) -> Rings {
    let mut rings = Rings::default();
    deal(rings.as_flattened_mut(), CUBES as u32, rng);
    rings
}

fn ways(rings: &Rings) -> Vec<Vec<Shown>> {
    rings.iter().map(|&ring| turns(ring).collect()).collect()
}

pub(crate) fn solved(rings: &Rings) -> (Cubes, usize) {
    (Cubes::new(rings.into()).expect("no face is white"), Search::of(&ways(rings), 1).tallest)
}
