//! What is known of a part's height.

use super::colours::Colours;

/// The tallest stack found so far, and the lowest bound.
pub(super) struct Best {
    pub(super) height: usize,
    /// For each cube, whether faces 2 and 4 lie front to back. Any value from `height` on.
    pub(super) turned: Vec<bool>,
    /// No taller stack exists, or none is wanted.
    pub(super) bound: usize,
    /// Whether a search of this part has set the bound.
    pub(super) is_refuted: bool,
    /// The height, if any, at which the climb has been stuck for long. A small obstacle may be the cause.
    pub(super) sticking_point: Option<usize>,
    pub(super) nodes: u64,
    /// The work done, in units of about ten nanoseconds.
    pub(super) work: u64,
}

impl Best {
    /// Nothing is known. A search that starts from this takes the course that it would alone.
    pub(super) fn new(cubes: usize) -> Self {
        Self {
            height: 0,
            turned: vec![false; cubes],
            bound: cubes,
            is_refuted: false,
            sticking_point: None,
            nodes: 0,
            work: 0,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.height < self.bound
    }

    /// How many heights are unknown.
    pub(super) fn gap(&self) -> usize {
        self.bound - self.height
    }

    pub(super) fn is_unknown(&self, height: usize) -> bool {
        self.height < height && height <= self.bound
    }

    /// Counts the work of a step that cannot be split, if `credit` covers it.
    pub(super) fn pay(&mut self, work: u64, credit: u64) -> bool {
        self.work += if work <= credit { work } else { 0 };
        work <= credit
    }

    /// Keeps `turned` if more of it stands.
    pub(super) fn offer(&mut self, colours: &Colours, turned: &[bool]) {
        let height = colours.standing(turned);
        if height > self.height {
            self.height = height;
            assert!(height <= self.bound || !self.is_refuted, "a refuted height stands");
            self.turned.copy_from_slice(turned);
        }
    }

    /// Notes that the first `height` cubes cannot stand.
    pub(super) fn refute(&mut self, height: usize) {
        assert!(height > self.height, "a height that stands is refuted");
        if height <= self.bound {
            self.bound = height - 1;
            self.is_refuted = true;
        }
    }
}
