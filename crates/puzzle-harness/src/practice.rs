//! What `generate` and the judge know of a puzzle.

use puzzle_core::fixture::Set;
use puzzle_core::{Budget, Rng};
use puzzle_judge::{Cases, Site};

use crate::present::Present;

/// Makes a random instance of a size with just one distinct solution. `None` if the budget runs out.
pub(crate) type GenerateUnique<I> = fn(usize, &mut Rng, &Budget) -> Result<Option<I>, String>;

/// A puzzle that people can practise on.
pub(crate) trait Practice: Present {
    /// The names of the families of [`Self::generate`], the default first.
    const FAMILIES: &'static [&'static str];
    /// The size to generate when none is asked for.
    const DEFAULT_SIZE: usize;
    const GENERATE_UNIQUE: Option<GenerateUnique<Self::Instance>> = None;
    /// How a solution is called, if the puzzle comes from a site that asks for a method.
    const SITE: Option<Site<Self>> = None;

    /// The judge's memory limit, in megabytes.
    const MEMORY_LIMIT: u32 = 512;

    /// The cases that the judge runs first.
    fn published() -> Set<Self>;

    /// The cases that it runs next, which were chosen for their difficulty.
    fn hard() -> Option<Set<Self>> {
        None
    }

    /// A random instance of the family with this index, or why there is none of that size.
    fn generate(family: usize, size: usize, rng: &mut Rng) -> Result<Self::Instance, String>;

    /// The judge's generated case number `index`: within the original problem's constraints, and
    /// made to catch mistakes.
    fn trial(index: usize, rng: &mut Rng) -> Self::Instance;

    /// As [`Self::trial`], but of this size, or why there is none.
    fn trial_of_size(index: usize, size: usize, rng: &mut Rng) -> Result<Self::Instance, String> {
        Self::generate(index % Self::FAMILIES.len(), size, rng)
    }

    /// Simpler cases within the same constraints, the boldest cuts first.
    fn shrink(instance: &Self::Instance) -> Cases<'_, Self>;

    /// The case as a contest would put it on standard input, unless only JSON can say it.
    fn contest_form(instance: &Self::Instance) -> Option<String>;
}
