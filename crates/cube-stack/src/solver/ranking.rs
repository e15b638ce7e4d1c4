//! Which forms are worth looking ahead on: those that most demands share, both ways round, in the
//! most tightly knit part of the input. Keeping the search there makes its tree three times smaller.

use super::colours::cube_of;
use super::forms::{Choice, Forms};
use super::peel::Demand;

const SLOT_BITS: u32 = 13;
/// Keeps a form's place within 15 bits, and a node's cost bounded.
const MOST_PAIRS: usize = 4096;
/// A demand's weight runs from 1 for the least central to this for the most.
const CENTRAL_WEIGHT: usize = 20;
/// The weight of each demand that it tightens in turn.
const KNOCK_ON_WEIGHT: u16 = 4;
/// Added to both weights before they are multiplied, so that a one-sided form still counts.
const BASE_WEIGHT: u64 = 16;

/// Puts the most central demands last: by power iteration, those with most short walks through
/// colours seen four times.
pub(super) fn order_by_centrality(demands: &mut Vec<Demand>, height: usize) {
    if demands.len() > MOST_PAIRS {
        return;
    }
    let mut scored: Vec<(Demand, f64)> = demands.iter().map(|&demand| (demand, 1.0)).collect();
    let mut by_cube = vec![0.0; height];
    for _ in 0..12 {
        by_cube.fill(0.0);
        for (demand, score) in &scored {
            let strength = if demand.faces().len() == 4 { 1.0 } else { 0.4 };
            demand.faces().iter().for_each(|&face| by_cube[cube_of(face)] += strength * score);
        }
        for (demand, score) in &mut scored {
            *score = demand.faces().iter().map(|&face| by_cube[cube_of(face)]).sum();
        }
    }
    scored.sort_by(|a, b| a.1.total_cmp(&b.1));
    *demands = scored.into_iter().map(|(demand, _)| demand).collect();
}

/// Hash tables with a slot for each form and constant. A collision only costs some precision.
#[derive(Default)]
pub(super) struct Ranking {
    /// The demands that the form's being 0 would tighten.
    counts: Vec<u16>,
    /// The same, each weighted by what that tightens in turn.
    weights: Vec<u16>,
    slots: Vec<[u16; 3]>,
    keys: Vec<u64>,
}

impl Ranking {
    /// Up to `wanted` distinct forms, best first, each with the value that should force more.
    pub(super) fn most_shared(&mut self, sketch: &Forms, wanted: usize) -> Vec<Choice> {
        let Self { counts, weights, slots, keys } = self;
        counts.resize(2 << SLOT_BITS, 0);
        weights.resize(2 << SLOT_BITS, 0);
        slots.clear();
        slots.extend((0..sketch.len().min(MOST_PAIRS)).map(|pair| {
            // Sketches are random already, so their low bits serve as a hash.
            let [u, v] = sketch.get(pair, 0).map(|form| (form % (2 << SLOT_BITS)) as u16);
            [u, v, u ^ v]
        }));
        slots.as_flattened().iter().for_each(|&slot| counts[usize::from(slot)] += 1);
        let tilt = (CENTRAL_WEIGHT << 16) / slots.len();
        for (pair, three) in slots.iter().enumerate() {
            let own_weight = 1 + ((pair * tilt) >> 16) as u16;
            // One form at 0 puts the other two at 1, which is 0 for their complements.
            let knock_on = three.map(|slot| counts[usize::from(slot ^ 1)]);
            let all: u16 = knock_on.iter().sum();
            for (&slot, own) in three.iter().zip(knock_on) {
                let weight = &mut weights[usize::from(slot)];
                *weight =
                    weight.saturating_add(own_weight + (all - own).min(1000) * KNOCK_ON_WEIGHT);
            }
        }
        keys.clear();
        keys.extend((0_u64..).zip(slots.as_flattened()).map(|(place, &slot)| {
            // Taking the weights empties the tables, and leaves nothing for a form's later places.
            counts[usize::from(slot)] = 0;
            let [zero, one] =
                [slot, slot ^ 1].map(|it| std::mem::take(&mut weights[usize::from(it)]));
            let score = (u64::from(zero) + BASE_WEIGHT) * (u64::from(one) + BASE_WEIGHT);
            !(score << 16 | place << 1 | u64::from(one > zero))
        }));
        if keys.len() > wanted {
            keys.select_nth_unstable(wanted);
            keys.truncate(wanted);
        }
        keys.sort_unstable();
        let choice = |key: &u64| {
            let place = usize::from(!key as u16 >> 1);
            Choice { pair: place / 3, form: place % 3, value: !key & 1 == 1 }
        };
        keys.iter().map(choice).collect()
    }
}
