//! What follows from the fields of a case that is lists and numbers: its contest form, seeded cases, and
//! simpler ones.
//!
//! The instance's own JSON gives its numbers and takes them back, so the puzzle still says what is valid.

use std::collections::HashMap;

use puzzle_core::field::{Field, Kind};
use puzzle_core::prose::joined;
use puzzle_core::{Data, Rng};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::cuts::{lowerings, ranked, removals};

/// The numbers of each parameter.
type Arguments = Vec<Vec<i64>>;

/// How far from 0 the numbers of a field may lie in one case. Near ones often meet, and far ones overflow.
const REACHES: [u32; 6] = [1, 4, 20, 100, 3000, u32::MAX];
/// A puzzle that refuses so many random cases in a row has rules that its fields do not show.
const MOST_REFUSALS: usize = 1000;

/// The fields that a method takes.
pub(crate) fn parameters(fields: &[Field]) -> impl Iterator<Item = &Field> + Clone {
    fields.iter().filter(|field| field.is_list() || field.kind == Kind::Number || field.is_key)
}

pub(crate) fn arguments(fields: &[Field], instance: &impl Serialize) -> Arguments {
    let json = serde_json::to_string(instance).expect("an instance can be written as JSON");
    let values: HashMap<&str, &RawValue> = serde_json::from_str(&json).expect("it is an object");
    let numbers = |field: &Field| {
        let words = values[field.name].get().trim_matches(['[', ']']).split_terminator(',');
        words.map(|word| word.parse().expect("the field has whole numbers")).collect()
    };
    parameters(fields).map(numbers).collect()
}

/// The instance, unless the puzzle refuses it. A length is taken from the first list.
fn instance<I: Data>(fields: &[Field], arguments: &Arguments) -> Option<I> {
    let entry = |(field, numbers): (&Field, &Vec<i64>)| match field.kind {
        Kind::Length => format!("{:?}:{}", field.name, length(fields, arguments)),
        Kind::Number => format!("{:?}:{}", field.name, numbers[0]),
        _ => format!("{:?}:{numbers:?}", field.name),
    };
    serde_json::from_str(&format!(
        "{{{}}}",
        joined(parameters(fields).zip(arguments).map(entry), ",")
    ))
    .ok()
}

fn length(fields: &[Field], arguments: &Arguments) -> usize {
    parameters(fields).zip(arguments).find(|it| it.0.is_list()).map_or(0, |it| it.1.len())
}

/// A line for each field. Each list follows its length, unless the puzzle has one length for all.
pub fn contest_form(fields: &[Field], instance: &impl Serialize) -> String {
    let arguments = arguments(fields, instance);
    let has_length = fields.iter().any(|field| field.kind == Kind::Length);
    let mut lines = Vec::from_iter(has_length.then(|| length(fields, &arguments).to_string()));
    for (field, numbers) in
        parameters(fields).zip(&arguments).filter(|it| it.0.kind != Kind::Length)
    {
        lines.extend((field.is_list() && !has_length).then(|| numbers.len().to_string()));
        lines.push(joined(numbers, " "));
    }
    joined(lines, "\n") + "\n"
}

/// The first of the problem's own limits that a case is outside, in words.
pub fn broken_limit(fields: &[Field], instance: &impl Serialize) -> Option<String> {
    let arguments = arguments(fields, instance);
    let mut given = parameters(fields).zip(arguments).filter(|it| it.0.kind != Kind::Length);
    given.find_map(|(field, numbers)| field.broken_limit(&numbers))
}

/// A random case whose lists have `size` numbers, or else a length within their limits that goes by `index`.
pub fn random<I: Data>(
    fields: &[Field],
    index: usize,
    size: Option<usize>,
    rng: &mut Rng,
) -> Result<I, String> {
    let draw = |_| {
        // Many mistakes show only where all the numbers meet, so half of the cases are tiny throughout.
        let is_tiny = size.is_none() && index.is_multiple_of(2);
        let lengths = [0, 2, 3, rng.within(4..=9), rng.within(10..=60), usize::MAX, 5];
        let column = if is_tiny { rng.within(0..=4) } else { lengths[index % lengths.len()] };
        let numbers = |field: &Field| {
            let most = if is_tiny { 4 } else { 9 };
            let count = if field.kind == Kind::Column || rng.coin() {
                column
            } else {
                rng.within(0..=most)
            };
            let count = size.unwrap_or(count.min(field.lengths[1]));
            let reach = REACHES[rng.below(if is_tiny { 2 } else { REACHES.len() })];
            let mut numbers = field.draw(count, reach, rng);
            // In the others, one field in four has a number at one of its limits.
            let at = rng.below(4 * numbers.len());
            if let Some(number) = numbers.get_mut(at).filter(|_| !is_tiny) {
                *number = field.values[rng.below(2)];
            }
            numbers.into_iter().map(i64::from).collect()
        };
        instance(fields, &parameters(fields).map(numbers).collect())
    };
    (0..MOST_REFUSALS).find_map(draw).ok_or_else(|| "the puzzle refuses random cases".to_owned())
}

/// Simpler cases, the boldest cuts first: with items removed, and then with numbers nearer to 0.
pub fn simpler<I: Data>(fields: &'static [Field], case: &I) -> impl Iterator<Item = I> + use<I> {
    let (arguments, parameters) = (arguments(fields, case), Vec::from_iter(parameters(fields)));
    let of_kind =
        |kind| Vec::from_iter((0..parameters.len()).filter(|&at| parameters[at].kind == kind));
    // The columns lose their items together.
    let groups = of_kind(Kind::List).into_iter().map(|at| vec![at]).chain([of_kind(Kind::Column)]);
    let shorter = groups.filter_map(|group| {
        let (arguments, first) = (arguments.clone(), parameters[*group.first()?]);
        let kept = removals(Vec::from_iter(0..arguments[group[0]].len()), first.lengths[0]);
        Some(kept.map(move |kept| with_items(&arguments, &group, &kept, first.is_within_length)))
    });
    let shorter = Vec::from_iter(shorter).into_iter().flatten();
    // A length is no number to lower.
    let skipped = of_kind(Kind::Length).len();
    let lower = lowerings(arguments[skipped..].concat()).map(move |numbers| {
        let (mut lower, mut numbers) = (arguments.clone(), numbers.into_iter());
        lower[skipped..].iter_mut().flatten().zip(&mut numbers).for_each(|(old, new)| *old = new);
        lower
    });
    shorter.chain(lower).filter_map(move |arguments| instance(fields, &arguments))
}

/// With only the `kept` items in a `group` of lists. If their numbers must stay within their length, they are
/// renumbered, and any left over are merged.
fn with_items(
    arguments: &Arguments,
    group: &[usize],
    kept: &[usize],
    is_within_length: bool,
) -> Arguments {
    let mut numbers = Vec::from_iter(
        group.iter().flat_map(|&at| kept.iter().map(move |&item| arguments[at][item])),
    );
    if is_within_length {
        numbers = ranked(&numbers).into_iter().map(|rank| rank.min(kept.len() as i64)).collect();
    }
    let mut shorter = arguments.clone();
    for (place, &at) in group.iter().enumerate() {
        shorter[at] = numbers[place * kept.len()..][..kept.len()].to_vec();
    }
    shorter
}
