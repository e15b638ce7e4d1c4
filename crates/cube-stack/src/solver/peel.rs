//! Strips a prefix down to the demands that need a search.
//!
//! A cube with just one face in any demand can always be turned to suit it. So take that face out:
//! a colour seen four times becomes one seen three times, and one seen three times demands nothing.
//! That frees more cubes. Afterwards, put the faces back in reverse order.

use super::colours::{Colours, Face, axis_of, cube_of};

/// Three faces that must not all lie on one axis, or four that must lie two on each.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    faces: [Face; 4],
    len: u8,
}

impl Demand {
    pub(super) fn faces(&self) -> &[Face] {
        &self.faces[..usize::from(self.len)]
    }

    fn is_live(&self) -> bool {
        self.len > 2
    }

    fn remove(&mut self, face: Face) {
        let slot = self.faces.iter().take_while(|&&other| other != face).count();
        self.len -= 1;
        self.faces.swap(slot, usize::from(self.len));
    }
}

/// What is left of a prefix after peeling.
pub(super) struct Core {
    /// The demands linked to an unsettled cube, the nearest first.
    pub(super) demands: Vec<Demand>,
    /// Each peeled face, with the faces that its colour had left.
    peeled: Vec<(Face, Demand)>,
}

impl Core {
    /// The core of the first `height` cubes, given that the first `settled` are known to stand.
    pub(super) fn new(colours: &Colours, height: usize, settled: usize) -> Self {
        let demand = |colour| {
            let (seen, mut faces) = (colours.faces(colour, height), [0; 4]);
            faces[..seen.len()].copy_from_slice(seen);
            Demand { faces, len: seen.len() as u8 }
        };
        let mut by_colour: Vec<Demand> = (0..colours.count()).map(demand).collect();
        let live_faces = |by_colour: &[Demand], cube: usize| {
            let is_live = |face: Face| {
                let demand = &by_colour[colours.of(face)];
                demand.is_live() && demand.faces().contains(&face)
            };
            let first = 4 * cube as Face;
            let live = (0..4).fold(0, |live, k| live | u8::from(is_live(first + k)) << k);
            (0..4).filter(move |k| live >> k & 1 == 1).map(move |k| first + k)
        };

        let mut peeled = Vec::new();
        let mut pending: Vec<usize> = (0..height).collect();
        while let Some(cube) = pending.pop() {
            let mut live = live_faces(&by_colour, cube);
            if let (Some(face), None) = (live.next(), live.next()) {
                let demand = &mut by_colour[colours.of(face)];
                demand.remove(face);
                peeled.push((face, *demand));
                if !demand.is_live() {
                    pending.extend(demand.faces().iter().copied().map(cube_of));
                }
            }
        }

        // Demands with no link to an unsettled cube are met by the stack already known.
        let mut demands = Vec::new();
        let mut reached: Vec<usize> = (settled..height).collect();
        let mut next = 0;
        while let Some(&cube) = reached.get(next) {
            next += 1;
            for face in live_faces(&by_colour, cube) {
                let demand = &mut by_colour[colours.of(face)];
                if demand.is_live() {
                    reached.extend(
                        demand.faces().iter().copied().map(cube_of).filter(|&it| it < settled),
                    );
                    demands.push(*demand);
                    demand.len = 0;
                }
            }
        }
        Self { demands, peeled }
    }

    /// Turns the peeled cubes to suit a stack of the core's cubes below `height`.
    pub(super) fn unpeel(&self, height: usize, turned: &mut [bool]) {
        for (face, others) in self.peeled.iter().rev() {
            let axis = axis_of(*face, turned);
            let is_alike =
                |&&other: &&Face| cube_of(other) < height && axis_of(other, turned) == axis;
            turned[cube_of(*face)] ^= others.faces().iter().filter(is_alike).count() >= 2;
        }
    }
}
