//! Where each colour occurs, and what that demands.
//!
//! | A colour seen | Demands                          |
//! |---------------|----------------------------------|
//! | up to twice   | nothing                          |
//! | 3 times       | not all on one axis              |
//! | 4 times       | two on each axis                 |
//! | 5 times       | the stack ends before this cube  |

use std::collections::HashMap;

use super::tuning::*;
use puzzle_core::stack::swaps;

/// Face `k` of cube `i` is number `4 * i + k`.
pub(super) type Face = u32;

/// Fills the slots of a colour seen fewer than four times. It sorts after every real face.
const NO_FACE: Face = Face::MAX;

pub(super) fn cube_of(face: Face) -> usize {
    face as usize / 4
}

/// 0 if the face lies front to back, 1 if left to right.
#[inline]
pub(super) fn axis_of(face: Face, turned: &[bool]) -> usize {
    (face as usize & 1) ^ usize::from(turned[cube_of(face)])
}

/// The cubes below the first fifth sighting, with colours renumbered from 0 as they appear.
pub(super) struct Colours {
    rings: Vec<[u32; 4]>,
    faces: Vec<[Face; 4]>,
    fifth_sighting: Option<u32>,
}

impl Colours {
    pub(super) fn new(given: &[[u32; 4]]) -> Self {
        // Colours are usually small enough to index a table, which is much faster than hashing.
        let mut small = vec![u32::MAX; 4 * given.len() + 1];
        let mut large = HashMap::new();
        let mut colours =
            Self { rings: vec![[0; 4]; given.len()], faces: Vec::new(), fifth_sighting: None };
        for (face, &name) in (0..).zip(given.as_flattened()) {
            let colour = match small.get_mut(name as usize) {
                Some(colour) => colour,
                None => large.entry(name).or_insert(u32::MAX),
            };
            if *colour == u32::MAX {
                *colour = colours.faces.len() as u32;
                colours.faces.push([NO_FACE; 4]);
            }
            let faces = &mut colours.faces[*colour as usize];
            let Some(slot) = faces.iter_mut().find(|slot| **slot == NO_FACE) else {
                colours.rings.truncate(cube_of(face));
                colours.fifth_sighting = Some(name);
                break;
            };
            *slot = face;
            colours.rings.as_flattened_mut()[face as usize] = *colour;
        }
        colours
    }

    /// The counting bound: how many cubes come before any fifth sighting.
    pub(super) fn cubes(&self) -> usize {
        self.rings.len()
    }

    pub(super) fn count(&self) -> usize {
        self.faces.len()
    }

    /// How many times as long it takes to visit cubes at random as it would if they fitted the cache.
    pub(super) fn far_visit(&self) -> u64 {
        const CUBES_IN_THE_CACHE: usize = 1 << 17;
        1 + (self.cubes() / CUBES_IN_THE_CACHE).min(7) as u64
    }

    pub(super) fn fifth_sighting(&self) -> Option<u32> {
        self.fifth_sighting
    }

    #[inline]
    pub(super) fn ring(&self, cube: usize) -> &[u32; 4] {
        &self.rings[cube]
    }

    /// The faces of a colour in their order, however high they lie.
    #[inline]
    pub(super) fn all_faces(&self, colour: usize) -> &[Face; 4] {
        &self.faces[colour]
    }

    #[inline]
    pub(super) fn of(&self, face: Face) -> usize {
        self.rings.as_flattened()[face as usize] as usize
    }

    /// The faces of a colour on the first `height` cubes.
    #[inline]
    pub(super) fn faces(&self, colour: usize, height: usize) -> &[Face] {
        let faces = &self.faces[colour];
        &faces[..faces.iter().filter(|&&face| cube_of(face) < height).count()]
    }

    /// A colour's faces, or none if they are too few to demand anything.
    #[inline]
    pub(super) fn demand(&self, colour: usize, height: usize) -> &[Face] {
        if cube_of(self.faces[colour][2]) < height { self.faces(colour, height) } else { &[] }
    }

    /// How many cubes stand before some colour lies three times on one axis.
    pub(super) fn standing(&self, turned: &[bool]) -> usize {
        let mut on_axis = vec![[0_u8; 2]; self.count()];
        let is_third = |&face: &Face| {
            let count = &mut on_axis[self.of(face)][axis_of(face, turned)];
            *count += 1;
            *count == 3
        };
        (0..4 * self.cubes() as Face).find(is_third).map_or(self.cubes(), cube_of)
    }

    /// How many more of the first `height` cubes there are than equations on them.
    pub(super) fn freedom(&self, height: usize) -> usize {
        height - self.faces.iter().filter(|faces| cube_of(faces[3]) < height).count()
    }

    /// Whether equations fix over a third of the first `height` cubes, and leave few of them free.
    /// Otherwise the algebraic search is little better than backtracking.
    pub(super) fn suits_algebra(&self, height: usize) -> bool {
        let freedom = self.freedom(height);
        3 * freedom < 2 * height && freedom <= MOST_FREEDOM_TO_SEARCH
    }

    /// The greatest height at which random cubes with these counts would have hundreds of solutions.
    ///
    /// Each cube doubles the expected number; a third sighting keeps 3/4, and a fourth 1/2.
    pub(super) fn likely_height(&self) -> usize {
        // Binary logarithms, in thousandths.
        const FOR_A_CUBE: i64 = 1000;
        const FOR_A_THIRD: i64 = -415;
        const FOR_A_FOURTH: i64 = -1000;
        let (mut expected, mut likely) = (0, 0);
        for (cube, ring) in self.rings.iter().enumerate() {
            expected += FOR_A_CUBE;
            for (face, &colour) in (4 * cube as Face..).zip(ring) {
                let [_, _, third, fourth] = self.faces[colour as usize];
                expected += FOR_A_THIRD * i64::from(face == third)
                    + FOR_A_FOURTH * i64::from(face == fourth);
            }
            likely = if expected >= i64::from(PLENTY) { cube + 1 } else { likely };
        }
        likely
    }

    /// Turns one bit a cube into the colours that each cube shows.
    pub(super) fn stand(&self, given: &[[u32; 4]], turned: &[bool]) -> Vec<[u32; 4]> {
        let mut stack = vec![[0; 4]; turned.len()];
        for axis in 0..2 {
            let first_face = |cube: usize| axis ^ usize::from(turned[cube]);
            let pair =
                |cube: usize| [0, 2].map(|across| self.rings[cube][first_face(cube) + across]);
            let pairs: Vec<[u32; 2]> = (0..turned.len()).map(pair).collect();
            for (cube, swap) in swaps(&pairs, self.count()).into_iter().enumerate() {
                let near = first_face(cube) + 2 * usize::from(swap);
                stack[cube][axis] = given[cube][near];
                stack[cube][axis + 2] = given[cube][near ^ 2];
            }
        }
        stack
    }
}
