//! One byte for each step: `X` and `x` go forward and back on axis 0, then come `Y`, `Z`, and `A` to
//! `W`. The last six axes use `0` to `9`, `:` and `;`, backward first.

use puzzle_core::grid::{MAX_DIMENSIONS, Step};

/// Arithmetic, not a table, so that a run of steps is spelt with vector instructions.
#[inline]
pub(crate) const fn letter(step: Step) -> u8 {
    let (axis, forward) = (step.axis() as u8, step.is_forward() as u8);
    match axis {
        0..3 => b'x' + axis - 32 * forward,
        3..26 => b'a' + (axis - 3) - 32 * forward,
        _ => b'0' + 2 * (axis - 26) + forward,
    }
}

#[inline]
pub(crate) fn step(letter: u8) -> Option<Step> {
    static STEPS: [Option<Step>; 256] = {
        let mut steps = [None; 256];
        let mut index = 0;
        while index < 2 * MAX_DIMENSIONS {
            let step = Step::new(index / 2, index % 2 == 1);
            steps[self::letter(step) as usize] = Some(step);
            index += 1;
        }
        steps
    };
    STEPS[usize::from(letter)]
}
