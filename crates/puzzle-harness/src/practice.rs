//! What `generate` and the judge know of a puzzle.

use puzzle_core::fixture::Set;
use puzzle_core::{Budget, Rng};
use puzzle_judge::{Cases, Method, lists};
use puzzle_read::Notation;

use crate::present::{Made, Present};

/// Makes a random instance of a size with just one distinct solution. `None` if the budget runs out.
pub(crate) type GenerateUnique<I> = fn(usize, &mut Rng, &Budget) -> Made<Option<I>>;

/// The size, unless it is more items than can be read.
pub(crate) fn readable<P: Present>(size: usize) -> Made<usize> {
    let (most, noun) = (P::Notation::SCHEMA.most_items, P::Notation::SCHEMA.noun());
    let noun = if noun.is_empty() { "number" } else { noun };
    if size <= most { Ok(size) } else { Err(format!("the limit is {most} {noun}s").into()) }
}

/// A puzzle that people can practise on. For a case of lists and numbers, the defaults follow from its fields.
pub(crate) trait Practice: Present {
    /// The cases that the judge runs first.
    const PUBLISHED: fn() -> Set<Self>;
    /// The cases that it runs next, which were chosen for their difficulty.
    const HARD: Option<fn() -> Set<Self>> = None;
    /// How a solution is called, if the puzzle comes from a site that asks for a method.
    const METHOD: Option<Method> = None;
    /// The judge's memory limit, in megabytes.
    const MEMORY_LIMIT: u32 = 512;
    /// The names of the families of [`Self::generate`], the default first.
    const FAMILIES: &'static [&'static str] = &["random"];
    /// The size to generate when none is asked for.
    const DEFAULT_SIZE: usize = 10;
    const GENERATE_UNIQUE: Option<GenerateUnique<Self::Instance>> = None;

    /// A random instance of the family with this index.
    fn generate(_family: usize, size: usize, rng: &mut Rng) -> Made<Self::Instance> {
        Ok(lists::random(Self::Notation::SCHEMA.fields, 0, Some(readable::<Self>(size)?), rng)?)
    }

    /// The judge's generated case number `index`: within the original problem's constraints, and
    /// made to catch mistakes.
    fn trial(index: usize, rng: &mut Rng) -> Self::Instance {
        let trial = lists::random(Self::Notation::SCHEMA.fields, index, None, rng);
        trial.expect("a puzzle with rules beyond its fields makes its own trials")
    }

    /// As [`Self::trial`], but of this size.
    fn trial_of_size(index: usize, size: usize, rng: &mut Rng) -> Made<Self::Instance> {
        Self::generate(index % Self::FAMILIES.len(), size, rng)
    }

    /// Simpler cases within the same constraints, the boldest cuts first.
    fn shrink(instance: &Self::Instance) -> Cases<'_, Self> {
        Box::new(lists::simpler(Self::Notation::SCHEMA.fields, instance))
    }

    /// The case as a contest would put it on standard input, unless only JSON can say it.
    fn contest_form(instance: &Self::Instance) -> Option<String> {
        Some(lists::contest_form(Self::Notation::SCHEMA.fields, instance))
    }
}
