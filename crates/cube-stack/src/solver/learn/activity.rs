//! Which variables were in the most conflicts lately: Chaff's VSIDS, in a binary heap.

use crate::solver::tuning::*;

/// Keeps the scores within the range of a float.
const RESCALE_AT: f64 = 1e200;
const NOT_QUEUED: u32 = u32::MAX;

pub(super) struct Activity {
    scores: Vec<f64>,
    /// What the present conflict adds to a score. Raising it lets all earlier ones fade.
    weight: f64,
    heap: Vec<u32>,
    slot_of: Vec<u32>,
}

impl Activity {
    pub(super) fn new(variables: usize) -> Self {
        let (scores, slot_of) = (vec![0.0; variables], vec![NOT_QUEUED; variables]);
        Self { scores, weight: 1.0, heap: Vec::new(), slot_of }
    }

    pub(super) fn bump(&mut self, variables: impl Iterator<Item = usize>) {
        self.weight /= DECAY;
        if self.weight > RESCALE_AT {
            self.weight /= RESCALE_AT;
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_AT);
        }
        for variable in variables {
            self.scores[variable] += self.weight;
            if self.slot_of[variable] != NOT_QUEUED {
                self.sift_up(self.slot_of[variable] as usize, variable as u32);
            }
        }
    }

    /// Queues a variable, if it has been in a conflict.
    pub(super) fn offer(&mut self, variable: usize) {
        if self.scores[variable] > 0.0 && self.slot_of[variable] == NOT_QUEUED {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1, variable as u32);
        }
    }

    /// Takes the most active variable from the queue.
    pub(super) fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        if last != top {
            self.sift_down(last);
        }
        self.slot_of[top as usize] = NOT_QUEUED;
        Some(top as usize)
    }

    fn sift_up(&mut self, mut slot: usize, variable: u32) {
        while slot > 0 && self.is_ahead(variable, self.heap[(slot - 1) / 2]) {
            self.put(slot, self.heap[(slot - 1) / 2]);
            slot = (slot - 1) / 2;
        }
        self.put(slot, variable);
    }

    fn sift_down(&mut self, variable: u32) {
        let mut slot = 0;
        while let Some(&left) = self.heap.get(2 * slot + 1) {
            let right = self.heap.get(2 * slot + 2);
            let child =
                2 * slot + 1 + usize::from(right.is_some_and(|&it| self.is_ahead(it, left)));
            if !self.is_ahead(self.heap[child], variable) {
                break;
            }
            self.put(slot, self.heap[child]);
            slot = child;
        }
        self.put(slot, variable);
    }

    fn is_ahead(&self, variable: u32, other: u32) -> bool {
        self.scores[variable as usize] > self.scores[other as usize]
    }

    fn put(&mut self, slot: usize, variable: u32) {
        self.heap[slot] = variable;
        self.slot_of[variable as usize] = slot as u32;
    }
}
