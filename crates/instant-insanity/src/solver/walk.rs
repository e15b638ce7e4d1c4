//! Repair by random turns: take a colour that lies three times on one axis, and hold one of its cubes
//! another way, the more likely the less crowding that leaves.
//!
//! It proves nothing, but where there are colours to spare it finds a stack long before the search.

use puzzle_core::Rng;

use super::search::Cube;
use crate::Budget;
use crate::instance::AXES;

/// The weight of a way that puts 0 to 4 faces where there is no room. With steeper weights the walk
/// gets stuck, and with flatter ones it wanders.
const WEIGHTS: [u32; 5] = [160_000, 8000, 400, 20, 1];
const REPAIRS_BETWEEN_CHECKS: u64 = 1 << 14;

/// A colour on an axis: `2 * colour + axis`.
type Slot = usize;

pub(super) struct Walk {
    rng: Rng,
    /// For each cube and way, where its four shown faces go.
    slots: Vec<[[Slot; 4]; 6]>,
    ways: Vec<usize>,
    /// The cubes in each slot, once for each face.
    holders: Vec<Vec<usize>>,
    /// Every slot with more than two faces, and some that since stopped.
    crowded: Vec<Slot>,
    is_listed: Vec<bool>,
}

impl Walk {
    pub(super) fn new(cubes: &[Cube], colours: usize) -> Self {
        let slots_of = |cube: &Cube| {
            AXES.map(|pairs| {
                [0, 1, 2, 3].map(|face| 2 * cube[pairs[face / 2]][face % 2] as usize + face / 2)
            })
        };
        let mut walk = Self {
            rng: Rng::new(0),
            slots: cubes.iter().map(slots_of).collect(),
            ways: vec![0; cubes.len()],
            holders: vec![Vec::new(); 2 * colours],
            crowded: Vec::new(),
            is_listed: vec![false; 2 * colours],
        };
        (0..cubes.len()).for_each(|cube| walk.put(cube));
        walk
    }

    /// A way for each cube, if so many more repairs find one.
    pub(super) fn mend(&mut self, repairs: u64, budget: &Budget) -> Option<Vec<usize>> {
        for repair in 0..repairs {
            if self.crowded.is_empty() || repair % REPAIRS_BETWEEN_CHECKS == 0 && budget.is_spent()
            {
                break;
            }
            let index = self.rng.below(self.crowded.len());
            let holders = &self.holders[self.crowded[index]];
            if holders.len() > 2 {
                let cube = holders[self.rng.below(holders.len())];
                self.take(cube);
                self.put(cube);
            } else {
                self.is_listed[self.crowded.swap_remove(index)] = false;
            }
        }
        self.crowded.is_empty().then(|| self.ways.clone())
    }

    fn take(&mut self, cube: usize) {
        for slot in self.slots[cube][self.ways[cube]] {
            let holders = &mut self.holders[slot];
            let place = holders.iter().take_while(|&&holder| holder != cube).count();
            holders.swap_remove(place);
        }
    }

    fn put(&mut self, cube: usize) {
        let (mut total, mut running_totals) = (0, [0; 6]);
        for (slots, running_total) in self.slots[cube].iter().zip(&mut running_totals) {
            // The second face of a pair finds the first there already, if they are alike.
            let is_full = |face: usize| {
                self.holders[slots[face]].len()
                    + usize::from(face % 2 == 1 && slots[face] == slots[face - 1])
                    >= 2
            };
            total += WEIGHTS[(0..4).filter(|&face| is_full(face)).count()];
            *running_total = total;
        }
        let drawn = self.rng.below(total as usize) as u32;
        self.ways[cube] = running_totals.iter().filter(|&&total| total <= drawn).count();
        for slot in self.slots[cube][self.ways[cube]] {
            self.holders[slot].push(cube);
            if self.holders[slot].len() == 3 && !std::mem::replace(&mut self.is_listed[slot], true)
            {
                self.crowded.push(slot);
            }
        }
    }
}
