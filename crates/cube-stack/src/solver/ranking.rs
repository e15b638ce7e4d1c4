//! Which forms are worth looking ahead on: those that most demands share, both ways round, in the
//! most tightly knit part of the input. Keeping the search there makes its tree three times smaller.

use super::colours::cube_of;
use super::forms::{Choice, Forms};
use super::peel::Demand;
use super::tuning::*;

/// The table has a slot for each value of a sketch's low bits. With a quarter as many, collisions
/// make the tree half as large again.
const SLOTS: usize = 1 << 13;
/// Keeps a form's place within its [`Key`], and a node's cost bounded.
const MOST_PAIRS: usize = 1024;
/// Keeps a weight within 16 bits.
const MOST_KNOCK_ONS: u16 = 1000;

/// A form's rank, in a number that is greatest for the best.
///
/// ```text
/// bit  63 ─────── 16 │ 15 ──────────── 1 │ 0
///         score      │  3 · pair + form  │ whether the value 1 should force more
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    fn new(score: u64, place: usize, value: bool) -> Self {
        Self(score << 16 | (place as u64) << 1 | u64::from(value))
    }

    fn choice(self) -> Choice {
        let place = usize::from(self.0 as u16 >> 1);
        Choice { pair: place / 3, form: place % 3, value: self.0 & 1 == 1 }
    }
}

/// Puts the most central demands last: by power iteration, those with most short walks through
/// colours seen four times.
pub(super) fn order_by_centrality(demands: &mut Vec<Demand>, height: usize) {
    if demands.len() > MOST_PAIRS {
        return;
    }
    let mut scored: Vec<(Demand, f64)> = demands.iter().map(|&demand| (demand, 1.0)).collect();
    let mut by_cube = vec![0.0; height];
    for _ in 0..CENTRALITY_ROUNDS {
        by_cube.fill(0.0);
        for (demand, score) in &scored {
            let strength = if demand.faces().len() == 4 { 1.0 } else { LOOSE_STRENGTH };
            demand.faces().iter().for_each(|&face| by_cube[cube_of(face)] += strength * score);
        }
        for (demand, score) in &mut scored {
            *score = demand.faces().iter().map(|&face| by_cube[cube_of(face)]).sum();
        }
    }
    scored.sort_by(|a, b| a.1.total_cmp(&b.1));
    *demands = scored.into_iter().map(|(demand, _)| demand).collect();
}

/// What is known of a form, for each value of its constant.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Tally {
    /// The demands that the form's being 0 would tighten.
    counts: [u16; 2],
    /// Those counts, each weighted by what it tightens in turn.
    weights: [u16; 2],
}

/// A hash table of forms. A collision only costs some precision.
pub(super) struct Ranking {
    table: Box<[Tally; SLOTS]>,
    /// The low bits of the sketches of each pair's `u`, `v` and `u ^ v`.
    slots: Vec<[u16; 3]>,
    keys: Vec<Key>,
}

impl Ranking {
    pub(super) fn new() -> Self {
        Self { table: Box::new([Tally::default(); SLOTS]), slots: Vec::new(), keys: Vec::new() }
    }

    /// Puts up to `wanted` distinct forms in `choices`, best first, each with the value that should
    /// force more.
    pub(super) fn most_shared(&mut self, forms: &Forms, wanted: usize, choices: &mut Vec<Choice>) {
        self.slots.clear();
        for [u, v] in forms.sketches().take(MOST_PAIRS / 8) {
            // Sketches are random already, so their low bits serve as a hash.
            self.slots.extend(u.iter().zip(v).map(|(&u, &v)| [u as u16, v as u16, (u ^ v) as u16]));
        }
        self.slots.truncate(forms.len());
        self.weigh();
        self.score();

        if self.keys.len() > wanted {
            self.keys.select_nth_unstable_by(wanted, |a, b| b.cmp(a));
            self.keys.truncate(wanted);
        }
        self.keys.sort_unstable();
        choices.clear();
        choices.extend(self.keys.iter().rev().take(wanted).map(|key| key.choice()));
    }

    fn weigh(&mut self) {
        let Self { table, slots, .. } = self;
        for &form in slots.as_flattened() {
            table[slot(form)].counts[constant(form)] += 1;
        }
        // In 65,536ths, so that no pair needs a division.
        let tilt = (CENTRAL_WEIGHT << 16) / slots.len();
        for (pair, &[u, v, sum]) in slots.iter().enumerate() {
            let own_weight = 1 + ((pair * tilt) >> 16) as u16;
            // One form at 0 puts the other two at 1, which is 0 for their complements.
            let knock_on =
                |form: u16| table[slot(form)].counts[constant(form) ^ 1].min(MOST_KNOCK_ONS);
            let (from_u, from_v, from_sum) = (knock_on(u), knock_on(v), knock_on(sum));
            for (form, others) in
                [(u, from_v + from_sum), (v, from_u + from_sum), (sum, from_u + from_v)]
            {
                let weight = &mut table[slot(form)].weights[constant(form)];
                *weight = weight.saturating_add(own_weight + others);
            }
        }
    }

    /// Taking the tallies empties the table, and leaves nothing for a form's later places.
    fn score(&mut self) {
        let Self { table, slots, keys } = self;
        keys.resize(3 * slots.len() + 1, Key::default());
        let mut len = 0;
        for (place, &form) in slots.as_flattened().iter().enumerate() {
            let Tally { counts, weights: [even, odd] } = std::mem::take(&mut table[slot(form)]);
            let score = (u64::from(even) + BASE_WEIGHT) * (u64::from(odd) + BASE_WEIGHT);
            keys[len] = Key::new(score, place, (odd > even) != (constant(form) == 1));
            // A form that is not shared is hardly worth a look, but there must be one to branch on.
            len += usize::from((counts[0] + counts[1] > 1) | (place == 0));
        }
        keys.truncate(len);
    }
}

fn slot(form: u16) -> usize {
    usize::from(form >> 1) % SLOTS
}

fn constant(form: u16) -> usize {
    usize::from(form & 1)
}
