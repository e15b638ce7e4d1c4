//! The ways to have decided the first cells of a sweep, with the cheapest kept for each frontier.

use super::frontier::Frontier;

const VACANT: u32 = u32::MAX;
/// The bits of an entry that hold an index. The rest are a *tag* from the hash, which spares most comparisons.
const INDEX: u32 = (1 << 24) - 1;
/// The hash table is kept under half full. A layer is seldom twice as large as the one before.
const PLACES_FOR_A_PARENT: usize = 4;

#[derive(Default)]
pub(super) struct Layer {
    pub(super) frontiers: Vec<Frontier>,
    pub(super) costs: Vec<u32>,
    /// How each came about.
    pub(super) origins: Vec<u32>,
    /// A hash table of indices, with linear probing.
    table: Vec<u32>,
}

impl Layer {
    pub(super) fn len(&self) -> usize {
        self.costs.len()
    }

    /// Empties it, to take the successors of so many states.
    pub(super) fn begin(&mut self, parents: usize) {
        self.frontiers.clear();
        self.costs.clear();
        self.origins.clear();
        self.table.clear();
        self.table.resize((PLACES_FOR_A_PARENT * parents).next_power_of_two(), VACANT);
    }

    /// Adds a state unless its frontier is known at no more cost, and gives its index.
    #[inline]
    pub(super) fn offer(&mut self, frontier: &Frontier, cost: u32, origin: u32) -> usize {
        if 2 * self.len() >= self.table.len() {
            self.enlarge_table();
        }
        let (place, tag) = self.place_of(frontier);
        if self.table[place] == VACANT {
            self.table[place] = tag | self.len() as u32;
            self.frontiers.push(*frontier);
            self.costs.push(cost);
            self.origins.push(origin);
            return self.len() - 1;
        }
        let index = (self.table[place] & INDEX) as usize;
        if cost < self.costs[index] {
            (self.costs[index], self.origins[index]) = (cost, origin);
        }
        index
    }

    /// Where a frontier is in the table, or would go, and its tag.
    #[inline]
    fn place_of(&self, frontier: &Frontier) -> (usize, u32) {
        let (digest, mask) = (frontier.digest(), self.table.len() - 1);
        let (mut place, tag) = (digest as usize & mask, (digest >> 32) as u32 & !INDEX);
        let holds_it = |entry: u32| {
            entry & !INDEX == tag && self.frontiers[(entry & INDEX) as usize].is_same_as(frontier)
        };
        while self.table[place] != VACANT && !holds_it(self.table[place]) {
            place = (place + 1) & mask;
        }
        (place, tag)
    }

    #[cold]
    fn enlarge_table(&mut self) {
        assert!(self.len() <= INDEX as usize / 2, "no sweep has room for so many frontiers");
        self.table = vec![VACANT; 2 * self.table.len()];
        for index in 0..self.len() {
            let (place, tag) = self.place_of(&self.frontiers[index]);
            self.table[place] = tag | index as u32;
        }
    }

    /// The indices of at most `room` of the cheapest states.
    pub(super) fn cheapest(&self, room: usize, kept: &mut Vec<u32>) {
        kept.clear();
        if self.len() <= room {
            return kept.extend(0..self.len() as u32);
        }
        let key = |index: u32| u64::from(self.costs[index as usize]) << 32 | u64::from(index);
        let mut keys: Vec<u64> = (0..self.len() as u32).map(key).collect();
        let first_dropped = *keys.select_nth_unstable(room).1;
        kept.extend((0..self.len() as u32).filter(|&index| key(index) < first_dropped));
    }
}
