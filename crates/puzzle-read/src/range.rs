//! A range such as `2..10` in a phrase, which stands for a case with each number from 2 to 10.

use crate::notation::Field;
use crate::text::Fault;
use bumpalo::Bump;

use crate::draft::{Draft, Given, MAX_CASES, MAX_DEPTH, Sink, too_many_cases};
use crate::rewrite::standing_for;

/// Passes on a draft for each number in the ranges of `field`, or the draft itself if it has none.
pub(crate) fn expand(draft: Draft, field: &Field, sink: Sink) -> Result<(), Fault> {
    let Some(phrase) = draft.whole(field) else { return sink(draft) };
    let Some((left, right)) = phrase.text().split_once("..") else { return sink(draft) };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (before, after) = (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
    let ends = [&left[before.len()..], &right[..right.len() - after.len()]];
    let [Ok(first), Ok(last)] = ends.map(str::parse::<usize>) else { return sink(draft) };
    match last.checked_sub(first) {
        None => return Err(phrase.fault("this range is empty; put the smaller number first")),
        Some(MAX_CASES..) => return Err(too_many_cases(phrase.place())),
        Some(_) if draft.answer.is_some() || !draft.checks.is_empty() => {
            return Err(
                phrase.fault("a range is several cases, so it cannot have one expected answer")
            );
        }
        Some(_) if after.matches("..").count() >= MAX_DEPTH => {
            return Err(phrase.fault("too many ranges"));
        }
        Some(_) => {}
    }
    for number in first..=last {
        let arena = Bump::new();
        let mut one = draft.clone();
        one.forget(field);
        one.give(
            field,
            Given::Whole(standing_for(phrase, &format!("{before}{number}{after}"), &arena)),
        );
        one.name = None;
        one.input = None;
        expand(one, field, sink)?;
    }
    Ok(())
}
