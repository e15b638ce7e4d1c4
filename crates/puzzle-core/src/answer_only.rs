//! Puzzles with no witness beyond their answer.

use std::fmt::{self, Debug, Display};

use crate::{Budget, Outcome, Puzzle};

/// A [`Puzzle`] whose answer is its own witness. That is checked by solving again, so test the solver against a
/// brute force.
pub trait AnswerOnly {
    /// The name on the command line and under `fixtures/`.
    const NAME: &'static str;
    /// Why the answer is right, in a few words.
    const WHY: &'static str;

    /// A question.
    type Instance;
    /// A whole number, or a truth.
    type Answer: Copy + PartialEq + Debug + Display;

    /// Solves it.
    fn answer(instance: &Self::Instance) -> Self::Answer;
}

/// An answer that is not the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongAnswer<A> {
    /// What was claimed.
    pub given: A,
    /// What the solver gives.
    pub right: A,
}

impl<P: AnswerOnly> Puzzle for P {
    const NAME: &'static str = <P as AnswerOnly>::NAME;

    type Instance = <P as AnswerOnly>::Instance;
    type Witness = <P as AnswerOnly>::Answer;
    type Answer = <P as AnswerOnly>::Answer;
    type Reason = &'static str;
    type Violation = WrongAnswer<Self::Witness>;

    fn solve(instance: &Self::Instance, _: &Budget) -> Outcome<Self> {
        let answer = P::answer(instance);
        Outcome::optimal(answer, answer, P::WHY)
    }

    fn check(
        instance: &Self::Instance,
        &given: &Self::Witness,
    ) -> Result<Self::Answer, Self::Violation> {
        let right = P::answer(instance);
        if given == right { Ok(right) } else { Err(WrongAnswer { given, right }) }
    }

    fn is_better(_: Self::Answer, _: Self::Answer) -> bool {
        false
    }
}

impl<A: Display> Display for WrongAnswer<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the answer is {}, not {}", self.right, self.given)
    }
}

impl<A: Debug + Display> std::error::Error for WrongAnswer<A> {}
