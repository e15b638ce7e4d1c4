//! Belief propagation with reinforcement: the way to find a stack that someone has hidden.
//!
//! Cubes cut from a full stack have one solution where random cubes would have none, and both the
//! walk and the search hunt for it almost blindly. But it leaves a statistical trace. Let each colour
//! tell each of its faces the odds of lying left to right, given the odds of the other faces; repeat,
//! feeding a growing share of each cube's belief back to it, and the beliefs drift to that solution.
//!
//! Only `+`, `-`, `*` and `/` are used, which give the same bits on every platform.

use puzzle_core::Rng;

use super::best::Best;
use super::colours::{Colours, Face, cube_of};
use super::method::{Method, Outlook};
use super::tuning::*;
use crate::Budget;

/// Doubt keeps early mistakes from freezing in. No one value suits every input, so each attempt draws one.
const DOUBTS: [f32; 4] = [LEAST_DOUBT, 2.5 * LEAST_DOUBT, 5.0 * LEAST_DOUBT, 10.0 * LEAST_DOUBT];
/// The work of a sweep, for each cube.
const SWEEP_WORK: u64 = 2;
/// A cube's first odds, in thousandths. Turning every cube gives another solution, so it takes a
/// nudge to prefer either.
const NUDGES: std::ops::RangeInclusive<usize> = 500..=1600;

/// Makes attempts on the cubes below the bound, and offers whatever stands.
#[derive(Default)]
pub(super) struct Belief {
    attempts: u64,
}

impl Method for Belief {
    fn advance(&mut self, colours: &Colours, best: &mut Best, credit: u64, budget: &Budget) {
        let sweeps = FEWEST_SWEEPS + MORE_SWEEPS * self.attempts;
        let sweep_work = SWEEP_WORK * best.bound as u64;
        if credit < sweeps * sweep_work {
            return;
        }
        self.attempts += 1;
        let mut beliefs = Beliefs::new(colours, best.bound, &mut Rng::new(self.attempts));
        let mut turned = vec![false; colours.cubes()];
        for sweep in 0..sweeps {
            beliefs.sweep(FEEDBACK * sweep as f32 / sweeps as f32);
            best.work += sweep_work;
            if sweep % SWEEPS_BETWEEN_OFFERS == 0 {
                turned
                    .iter_mut()
                    .zip(&beliefs.odds)
                    .for_each(|(turned, &odds)| *turned = odds > 1.0);
                best.offer(colours, &turned);
                if !best.is_open() || budget.is_spent() {
                    return;
                }
            }
        }
    }

    /// An attempt that fails says nothing of the next, so any may be the one. But a hidden stack seldom
    /// ends just at a bound that is still falling.
    fn outlook(&mut self, best: &Best, _: u64) -> Outlook {
        if best.is_refuted { Outlook::Possible } else { Outlook::Hopeful }
    }
}

/// All odds are those of the cube being turned.
struct Beliefs<'a> {
    /// The faces of each colour that demands something.
    demands: Vec<&'a [Face]>,
    doubt: f32,
    /// What each face's colour tells its cube.
    told: Vec<[f32; 4]>,
    bias: Vec<f32>,
    /// The bias times all that the cube is told.
    odds: Vec<f32>,
}

impl<'a> Beliefs<'a> {
    fn new(colours: &'a Colours, height: usize, rng: &mut Rng) -> Self {
        let faces = (0..colours.count()).map(|colour| colours.faces(colour, height));
        let demands = faces.filter(|faces| faces.len() > 2).collect();
        let bias: Vec<f32> = (0..height).map(|_| rng.within(NUDGES) as f32 / 1000.0).collect();
        Self {
            demands,
            doubt: DOUBTS[rng.below(DOUBTS.len())],
            told: vec![[1.0; 4]; height],
            odds: bias.clone(),
            bias,
        }
    }

    fn sweep(&mut self, feedback: f32) {
        let (told, doubt) = (self.told.as_flattened_mut(), self.doubt);
        let facing = |face: Face, (a, b): (f32, f32)| if face % 2 == 1 { b / a } else { a / b };
        for faces in &self.demands {
            let mut across = [0.0; 4];
            for (odds, &face) in across.iter_mut().zip(*faces) {
                *odds = facing(face, (self.odds[cube_of(face)], told[face as usize]));
            }
            for (slot, &face) in faces.iter().enumerate() {
                // The weights of the other faces having none, one, two or three across.
                let (x, y, z) = (across[slot ^ 1], across[slot ^ 2], across[slot ^ 3]);
                let (one, two, three) = (x + y + z, x * y + y * z + z * x, x * y * z);
                let weights = match faces.len() {
                    4 => (one + doubt * (1.0 + two), two + doubt * (one + three)),
                    _ => (1.0 + one + doubt * two, one + two + doubt),
                };
                let message = facing(face, weights).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS);
                self.odds[cube_of(face)] *= message / told[face as usize];
                told[face as usize] = message;
            }
        }
        for ((told, bias), odds) in self.told.iter().zip(&mut self.bias).zip(&mut self.odds) {
            let evidence: f32 = told.iter().product();
            let lean = feedback * (evidence * *bias - 1.0) / (evidence * *bias + 1.0);
            *bias = (1.0 + lean) / (1.0 - lean);
            *odds = evidence * *bias;
        }
    }
}
