//! Solves the XOR equations: two faces on each axis is an even number on each.
//!
//! An equation with one unknown left gives that unknown. When there is none, set a cube aside as a
//! parameter and carry on. The equations left over at the end involve only the cubes set aside, a
//! fifth of all at most, and go to the dense elimination.

use puzzle_core::Rng;

use super::colours::{Face, cube_of};
use super::dense::{self, STRIP_WORDS, Strip};
use super::peel::Demand;
use crate::Budget;
use puzzle_core::map_all;

/// No search could exhaust a larger space, and each of its nodes would be slow.
pub(super) const MAX_DIMENSION: usize = 1024;
/// Keeps the dense matrix within about 300 MB.
const MAX_SET_ASIDE: usize = 48_000;
/// The dense elimination takes the cube of the columns, divided by this, in work.
const DENSE_CELLS_IN_A_UNIT: u64 = 60_000;

/// All solutions of the equations. Each cube's bit is a *form*: the XOR of a constant (bit 0 of
/// word 0) and some free parameters (words 1 and up). The rest of word 0 is the form's sketch.
pub(super) struct Space {
    words: usize,
    /// The cubes that occur in some demand.
    cubes: Vec<usize>,
    forms: Vec<u32>,
}

pub(super) enum NoSpace {
    Contradiction,
    /// Too large to search, or the budget ran out.
    OutOfReach,
    /// The dense elimination would take this much work, which was not granted.
    Costs(u64),
}

impl Space {
    /// `grant` hears the work of the dense elimination before it begins, and may refuse.
    pub(super) fn new(
        demands: &[Demand],
        height: usize,
        grant: impl FnOnce(u64) -> bool,
        budget: &Budget,
    ) -> Result<Self, NoSpace> {
        let plan = Plan::for_demands(demands, height).ok_or(NoSpace::OutOfReach)?;
        let columns = plan.set_aside.len() + 1;
        let work = (columns as u64).pow(3) / DENSE_CELLS_IN_A_UNIT;
        if !grant(work) {
            return Err(NoSpace::Costs(work));
        }
        let strips = map_all((0..columns.div_ceil(64 * STRIP_WORDS)).collect(), |strip| {
            if budget.is_spent() { Vec::new() } else { plan.left_over_strip(strip) }
        });
        let basis = dense::null_space(strips, columns, MAX_DIMENSION + 1, budget);
        let basis = basis.ok_or(NoSpace::OutOfReach)?;
        // The constant is the last column. If it is free, its vector is the last of the basis.
        let is_solvable = |(last, _): &(&Vec<Strip>, _)| dense::bit(last, columns - 1);
        let (constant, parameters) =
            basis.split_last().filter(is_solvable).ok_or(NoSpace::Contradiction)?;

        let words = 1 + parameters.len().div_ceil(32);
        let mut set_aside = vec![0; columns * words];
        let mut rng = Rng::new(0);
        let sketches: Vec<u32> = parameters.iter().map(|_| rng.next_u64() as u32 & !1).collect();
        for (column, form) in set_aside.chunks_mut(words).enumerate() {
            form[0] = u32::from(dense::bit(constant, column));
            for parameter in (0..parameters.len()).filter(|&it| dense::bit(&parameters[it], column))
            {
                form[0] ^= sketches[parameter];
                form[1 + parameter / 32] |= 1 << (parameter % 32);
            }
        }
        let mut forms = vec![0; height * words];
        for word in 0..words {
            let values = plan.substitute(|column| [u64::from(set_aside[column * words + word])]);
            plan.cubes.iter().for_each(|&cube| forms[cube * words + word] = values[cube][0] as u32);
        }
        Ok(Self { words, cubes: plan.cubes, forms })
    }

    /// The words in a form.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    pub(super) fn cubes(&self) -> &[usize] {
        &self.cubes
    }

    /// One word of the form of a face's axis.
    pub(super) fn axis(&self, face: Face, word: usize) -> u32 {
        self.forms[cube_of(face) * self.words + word] ^ u32::from(word == 0 && face % 2 == 1)
    }
}

/// The order in which the sparse equations give up their unknowns.
pub(super) struct Plan {
    pub(super) height: usize,
    /// The cubes that occur in some demand.
    cubes: Vec<usize>,
    pub(super) set_aside: Vec<usize>,
    /// Each cube with the equation that gives it.
    pub(super) solved: Vec<(usize, [Face; 4])>,
    pub(super) left_over: Vec<[Face; 4]>,
}

impl Plan {
    /// `None` if the space or the dense matrix would be too large.
    pub(super) fn for_demands(demands: &[Demand], height: usize) -> Option<Self> {
        let mut cubes: Vec<usize> = Vec::new();
        let mut is_listed = vec![false; height];
        for &face in demands.iter().flat_map(Demand::faces) {
            if !std::mem::replace(&mut is_listed[cube_of(face)], true) {
                cubes.push(cube_of(face));
            }
        }
        let equations: Vec<[Face; 4]> =
            demands.iter().flat_map(|it| it.faces().try_into()).collect();
        if cubes.len() > equations.len() + MAX_DIMENSION {
            return None;
        }
        Self::new(&equations, cubes, height)
    }

    fn new(equations: &[[Face; 4]], cubes: Vec<usize>, height: usize) -> Option<Self> {
        const NONE: u32 = u32::MAX;
        let mut equations_of = vec![[NONE; 4]; height];
        for (equation, faces) in (0..).zip(equations) {
            faces
                .iter()
                .for_each(|&face| equations_of.as_flattened_mut()[face as usize] = equation);
        }
        // Unknown faces are counted, so a cube that is twice in an equation never looks solvable.
        let mut unknown = vec![4_u8; equations.len()];
        let mut is_used = vec![false; equations.len()];
        let mut is_known = vec![false; height];
        let mut by_unknown: [Vec<u32>; 4] = Default::default();
        let mut plan = Self {
            height,
            cubes,
            set_aside: Vec::new(),
            solved: Vec::new(),
            left_over: Vec::new(),
        };
        let mut untouched = plan.cubes.iter().copied();
        loop {
            let nearest = (1..4).find_map(|count| Some((count, by_unknown[count].pop()? as usize)));
            let cube = match nearest {
                Some((count, equation)) if usize::from(unknown[equation]) != count => continue,
                Some((_, equation)) => {
                    equations[equation].into_iter().map(cube_of).find(|&it| !is_known[it])
                }
                None => untouched.find(|&cube| !is_known[cube]),
            };
            let Some(cube) = cube else { break };
            if let Some((1, equation)) = nearest {
                is_used[equation] = true;
                plan.solved.push((cube, equations[equation]));
            } else if plan.set_aside.len() < MAX_SET_ASIDE {
                plan.set_aside.push(cube);
            } else {
                return None;
            }
            is_known[cube] = true;
            for equation in equations_of[cube].into_iter().filter(|&equation| equation != NONE) {
                unknown[equation as usize] -= 1;
                if let count @ 1.. = unknown[equation as usize] {
                    by_unknown[usize::from(count)].push(equation);
                }
            }
        }
        let unused = equations.iter().zip(is_used).filter(|(_, is_used)| !is_used);
        plan.left_over = unused.map(|(faces, _)| *faces).collect();
        Some(plan)
    }

    /// Every cube's value, from those of the cubes set aside and of the constant after them.
    fn substitute<const W: usize>(&self, column: impl Fn(usize) -> [u64; W]) -> Vec<[u64; W]> {
        let mut values = vec![[0; W]; self.height];
        self.set_aside.iter().enumerate().for_each(|(index, &cube)| values[cube] = column(index));
        let constant = column(self.set_aside.len());
        for (cube, faces) in &self.solved {
            // The cube's own value is still zero, so it drops out of the sum.
            values[*cube] = sum_of_axes(faces, &values, &constant);
        }
        values
    }

    /// One strip of columns of the equations left over.
    pub(super) fn left_over_strip(&self, strip: usize) -> Vec<Strip> {
        let unit = |column: usize| -> Strip {
            std::array::from_fn(|word| {
                u64::from(column / 64 == strip * STRIP_WORDS + word) << (column % 64)
            })
        };
        let (values, constant) = (self.substitute(unit), unit(self.set_aside.len()));
        self.left_over.iter().map(|faces| sum_of_axes(faces, &values, &constant)).collect()
    }
}

#[inline]
fn sum_of_axes<const W: usize>(
    faces: &[Face; 4],
    values: &[[u64; W]],
    constant: &[u64; W],
) -> [u64; W] {
    let odd = u64::from(faces.iter().fold(0, |odd, face| odd ^ face) & 1).wrapping_neg();
    let mut sum = [0; W];
    sum.iter_mut().zip(constant).for_each(|(sum, constant)| *sum = constant & odd);
    for &face in faces {
        sum.iter_mut().zip(&values[cube_of(face)]).for_each(|(sum, value)| *sum ^= value);
    }
    sum
}
