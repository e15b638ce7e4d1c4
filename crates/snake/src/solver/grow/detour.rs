//! Lengthens a snake by detours through the cells that it left out.
//!
//! From each cell in turn, search the free cells depth first, preferring steps that lead away from
//! where the search began. That fills a pocket from its far end and comes back last. Wherever the
//! search touches the snake ahead it could rejoin it, and the greatest gain is taken.

use super::Region;
use crate::Budget;

const FREE: u32 = u32::MAX;
/// The most visits to cells, in any region and for each of its cells.
const BASE_VISITS: usize = 8_000_000;
const VISITS_FOR_A_CELL: usize = 4;
/// For each pass, how many of the cells just ahead a detour may use as if they were free.
const LOOSE: [usize; 8] = [8, 8, 0, 0, 24, 24, 3, 3];
/// Visits allowed even when time is up, since the snake may still be a bare thread.
const GRACE: usize = 1_500_000;

/// Works along `path` from each end in turn, until it stops gaining or has used its visits.
pub(in crate::solver) fn lengthen(region: &Region, path: Vec<u32>, budget: &Budget) -> Vec<u32> {
    let mut walk = Walk {
        region,
        budget,
        behind: path,
        ahead: Vec::new(),
        place: region.table(FREE),
        parent: region.table(FREE),
        is_seen: region.table(false),
        visits: 0,
        allowance: BASE_VISITS + VISITS_FOR_A_CELL * region.cells().len(),
    };
    loop {
        let len = walk.behind.len();
        for loose in LOOSE {
            if !walk.may_visit() {
                return walk.behind;
            }
            std::mem::take(&mut walk.behind).into_iter().for_each(|cell| walk.push_ahead(cell));
            while let Some(cell) = walk.ahead.pop() {
                walk.take_detour(cell, loose);
                walk.behind.push(cell);
            }
        }
        if walk.behind.len() == len {
            return walk.behind;
        }
    }
}

/// A snake, split at the cell that a detour would leave from.
struct Walk<'a> {
    region: &'a Region<'a>,
    budget: &'a Budget,
    behind: Vec<u32>,
    /// Last cell first, so that a detour moves no cell beyond itself.
    ahead: Vec<u32>,
    /// Where each cell of the snake is in `ahead`, or was.
    place: Vec<u32>,
    /// The tree of the latest search.
    parent: Vec<u32>,
    is_seen: Vec<bool>,
    visits: usize,
    allowance: usize,
}

/// A cell that the search may enter.
struct Entry {
    cell: u32,
    parent: u32,
    depth: u32,
    leads_away: bool,
}

impl Walk<'_> {
    fn may_visit(&mut self) -> bool {
        if self.visits >= GRACE && self.visits.is_multiple_of(1024) && self.budget.is_spent() {
            self.allowance = 0;
        }
        self.visits < self.allowance
    }

    fn push_ahead(&mut self, cell: u32) {
        self.place[cell as usize] = self.ahead.len() as u32;
        self.ahead.push(cell);
    }

    fn take_detour(&mut self, from: u32, loose: usize) {
        let Some((mut cell, kept)) = self.best_detour(from, loose) else { return };
        self.ahead.drain(kept..).for_each(|cell| self.place[cell as usize] = FREE);
        while cell != from {
            self.push_ahead(cell);
            cell = self.parent[cell as usize];
        }
    }

    /// The last cell of the detour that gains most, and how much of `ahead` follows it.
    fn best_detour(&mut self, from: u32, loose: usize) -> Option<(u32, usize)> {
        let region = self.region;
        let is_closed = region.instance.is_closed();
        let last = *self.ahead.first().unwrap_or(&from);
        // A snake of one cell has both its ends there, and one may be free.
        let is_alone = self.ahead.is_empty() && self.behind.is_empty();
        let can_end_anywhere = region.has_free_end() && (is_alone || !region.is_fixed_end(last));
        let firm = self.ahead.len().saturating_sub(loose).max(usize::from(!can_end_anywhere));
        // In a loop, the cells beyond the two ends are each other.
        let before = self.behind.last().copied().or(is_closed.then_some(last));
        let after = is_closed.then(|| *self.behind.first().unwrap_or(&from));

        let (mut best, mut longest) = (None, self.ahead.len());
        let mut seen = Vec::new();
        let mut stack =
            vec![Entry { cell: from, parent: before.unwrap_or(from), depth: 0, leads_away: true }];
        while let Some(Entry { cell, parent, depth, .. }) = stack.pop().filter(|_| self.may_visit())
        {
            if std::mem::replace(&mut self.is_seen[cell as usize], true) {
                continue;
            }
            self.parent[cell as usize] = parent;
            self.visits += 1;
            seen.push(cell);
            let mut offer = |kept: usize| {
                if depth as usize + kept > longest {
                    best = Some((cell, kept));
                    longest = depth as usize + kept;
                }
            };
            if can_end_anywhere {
                offer(0);
            }
            let (siblings, came_by) = (stack.len(), region.axis(cell, parent));
            for (way, next) in region.exits(cell).filter(|(way, _)| Some(way / 2) != came_by) {
                let place = self.place[next as usize] as usize;
                let is_ahead = self.ahead.get(place) == Some(&next);
                if is_ahead && place < firm {
                    let beyond = self.ahead.get(place.wrapping_sub(1)).copied().or(after);
                    if beyond.and_then(|beyond| region.axis(next, beyond)) != Some(way / 2) {
                        offer(place + 1);
                    }
                } else if (is_ahead || place == FREE as usize) && !self.is_seen[next as usize] {
                    let leads_away = region.leads_away(way, cell, from);
                    stack.push(Entry { cell: next, parent: cell, depth: depth + 1, leads_away });
                }
            }
            stack[siblings..].sort_by_key(|entry| entry.leads_away);
        }
        seen.into_iter().for_each(|cell| self.is_seen[cell as usize] = false);
        best
    }
}
