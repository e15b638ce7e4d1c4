//! Cubes that share no demand with the rest.

use puzzle_core::stack::independent_parts;

use super::best::Best;
use super::colours::{Colours, cube_of};
use super::peel::Demand;
use super::schedule::{Account, Kind, Schedule};
use super::walk::Climb;
use crate::Budget;

/// The work of the climb after the budget is spent, for each cube.
const LAST_CLIMB: u64 = 4;

pub(super) struct Part {
    /// Its cubes among all, in rising order. Everything else counts within the part.
    cubes: Vec<usize>,
    colours: Colours,
    best: Best,
    /// Held only while the part is open, since there may be a great many.
    schedule: Option<Schedule>,
}

impl Part {
    /// The parts of the first `height` cubes. A face in no demand gets a colour of its own.
    pub(super) fn split(demands: &[Demand], height: usize) -> Vec<Self> {
        const IN_NO_DEMAND: u32 = u32::MAX;
        let mut demand_of = vec![[IN_NO_DEMAND; 4]; height];
        for (demand, faces) in (0..).zip(demands.iter().map(Demand::faces)) {
            faces.iter().for_each(|&face| demand_of.as_flattened_mut()[face as usize] = demand);
        }
        // Each demand is in one part, so this table serves them all.
        let mut colour_of = vec![0; demands.len()];
        let part = |cubes: Vec<usize>| {
            let mut colours = 0;
            let mut colour = |demand: u32| match colour_of.get_mut(demand as usize) {
                Some(&mut colour) if colour > 0 => colour,
                slot => {
                    colours += 1;
                    slot.into_iter().for_each(|slot| *slot = colours);
                    colours
                }
            };
            let rings: Vec<[u32; 4]> =
                cubes.iter().map(|&cube| demand_of[cube].map(&mut colour)).collect();
            Self {
                colours: Colours::new(&rings),
                best: Best::new(cubes.len()),
                cubes,
                schedule: None,
            }
        };
        let groups = demands.iter().map(|demand| demand.faces().iter().copied().map(cube_of));
        independent_parts(height, groups).into_iter().map(part).collect()
    }

    /// Takes its share of a stack, in which the first cubes of all are turned as in `known`.
    pub(super) fn start_from(&mut self, known: &[bool]) {
        let mut turned =
            Vec::from_iter(self.cubes.iter().map_while(|&cube| known.get(cube).copied()));
        if !turned.is_empty() {
            turned.resize(self.cubes.len(), false);
            self.best.offer(&self.colours, &turned);
        }
    }

    pub(super) fn first_unstacked(&self) -> Option<usize> {
        self.cubes.get(self.best.height).copied()
    }

    /// Its cubes up to the one that a search has shown cannot be added.
    pub(super) fn refuted(&self) -> Option<&[usize]> {
        self.best.is_refuted.then(|| &self.cubes[..=self.best.bound])
    }

    pub(super) fn nodes(&self) -> u64 {
        self.best.nodes
    }

    pub(super) fn work(&self) -> u64 {
        self.best.work
    }

    pub(super) fn copy_stack(&self, turned: &mut [bool]) {
        for (&cube, &is_turned) in self.cubes.iter().zip(&self.best.turned) {
            turned[cube] = is_turned;
        }
    }

    /// Works towards stacking its cubes below `bound`, and returns that or a lower bound.
    pub(super) fn take_turn(&mut self, kinds: &[Kind], bound: usize, budget: &Budget) -> usize {
        let Self { cubes, colours, best, schedule } = self;
        let wanted = cubes.partition_point(|&cube| cube < bound);
        if wanted < best.bound {
            best.bound = wanted;
            best.is_refuted = false;
        }
        schedule
            .get_or_insert_with(|| Schedule::new(kinds, colours, best))
            .take_turn(colours, best, budget);
        if budget.is_spent() {
            // A short climb leaves a fair stack, even if time was up from the start.
            let work = LAST_CLIMB * cubes.len() as u64;
            Account::new(Climb::default()).spend(work, colours, best, &Budget::unlimited());
        }
        if !best.is_open() {
            *schedule = None;
        }
        self.refuted().map_or(bound, |cubes| cubes[cubes.len() - 1])
    }
}
