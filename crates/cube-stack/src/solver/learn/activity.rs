//! Which cubes were in the most conflicts lately: Chaff's VSIDS, in a binary heap.

/// What is left of a conflict's weight after the next. Trouble lies in a few places, one after
/// another, so this fades faster than is usual.
const DECAY: f64 = 0.9;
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
    pub(super) fn new(places: usize) -> Self {
        let (scores, slot_of) = (vec![0.0; places], vec![NOT_QUEUED; places]);
        Self { scores, weight: 1.0, heap: Vec::new(), slot_of }
    }

    pub(super) fn note_conflict(&mut self, places: impl Iterator<Item = usize>) {
        self.weight /= DECAY;
        if self.weight > RESCALE_AT {
            self.weight /= RESCALE_AT;
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_AT);
        }
        for place in places {
            self.scores[place] += self.weight;
            if self.slot_of[place] != NOT_QUEUED {
                self.rise(self.slot_of[place] as usize, place as u32);
            }
        }
    }

    /// Queues a cube, if it has been in a conflict.
    pub(super) fn offer(&mut self, place: usize) {
        if self.scores[place] > 0.0 && self.slot_of[place] == NOT_QUEUED {
            self.heap.push(place as u32);
            self.rise(self.heap.len() - 1, place as u32);
        }
    }

    /// Takes the most active cube from the queue.
    pub(super) fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        if last != top {
            self.sink(last);
        }
        self.slot_of[top as usize] = NOT_QUEUED;
        Some(top as usize)
    }

    fn rise(&mut self, mut slot: usize, place: u32) {
        while slot > 0 && self.is_ahead(place, self.heap[(slot - 1) / 2]) {
            self.put(slot, self.heap[(slot - 1) / 2]);
            slot = (slot - 1) / 2;
        }
        self.put(slot, place);
    }

    fn sink(&mut self, place: u32) {
        let mut slot = 0;
        while let Some(&left) = self.heap.get(2 * slot + 1) {
            let right = self.heap.get(2 * slot + 2);
            let child =
                2 * slot + 1 + usize::from(right.is_some_and(|&it| self.is_ahead(it, left)));
            if !self.is_ahead(self.heap[child], place) {
                break;
            }
            self.put(slot, self.heap[child]);
            slot = child;
        }
        self.put(slot, place);
    }

    fn is_ahead(&self, place: u32, other: u32) -> bool {
        self.scores[place as usize] > self.scores[other as usize]
    }

    fn put(&mut self, slot: usize, place: u32) {
        (self.heap[slot], self.slot_of[place as usize]) = (place, slot as u32);
    }
}
