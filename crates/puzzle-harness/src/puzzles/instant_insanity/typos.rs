//! Colours that look mistyped. A new colour makes a set easier, so a typo gives a confident "yes".

use std::collections::HashMap;

use puzzle_core::prose::{counted, joined};
use puzzle_read::is_slip;

use instant_insanity::Cubes;

/// A colour on no more faces than this is rare.
const RARE: usize = 2;
const MOST_NAMED: usize = 3;
/// Only so many of the rarest colours are compared with the rest.
const MOST_SUSPECTS: usize = 20;

struct Colour {
    name: String,
    faces: usize,
}

/// What to tell the user, if anything.
pub(super) fn note(cubes: &Cubes) -> Option<String> {
    let (colours, count) = (rarest_first(cubes), cubes.pairs().len());
    if colours.len() <= count {
        return differing_in_case(&colours);
    }
    let remark = |(rank, colour): (usize, &Colour)| {
        let like = colours[rank + 1..].iter().rfind(|other| is_nearly(&colour.name, &other.name));
        let (name, faces) = (&colour.name, counted(colour.faces, "face"));
        match like {
            Some(other) => Some(format!("`{name}` is on {faces} and is nearly `{}`", other.name)),
            None => (colour.faces <= RARE).then(|| format!("`{name}` is on only {faces}")),
        }
    };
    let remarks = joined(
        colours.iter().take(MOST_SUSPECTS).enumerate().filter_map(remark).take(MOST_NAMED),
        "; ",
    );
    let surplus = format!("there are {} colours for {}", colours.len(), counted(count, "cube"));
    let typo = (!remarks.is_empty()).then(|| format!("{surplus}, so check for a typo: {remarks}"));
    [differing_in_case(&colours), typo]
        .into_iter()
        .flatten()
        .reduce(|one, other| one + "; " + &other)
}

fn rarest_first(cubes: &Cubes) -> Vec<Colour> {
    let (mut colours, mut places) = (Vec::new(), HashMap::new());
    for face in cubes.pairs().as_flattened().as_flattened() {
        let place = *places.entry(face).or_insert(colours.len());
        colours
            .extend((place == colours.len()).then(|| Colour { name: face.to_string(), faces: 0 }));
        colours[place].faces += 1;
    }
    colours.sort_by_key(|colour| colour.faces);
    colours
}

/// Any two letters or numbers are a slip apart, so only words count.
fn is_nearly(name: &str, other: &str) -> bool {
    let is_word = |name: &str| name.len() > 2 && name.chars().all(char::is_alphabetic);
    let is_initial = |short: &str, word: &str| {
        is_word(word) && word.get(..1).is_some_and(|first| first.eq_ignore_ascii_case(short))
    };
    (is_word(name) || is_word(other)) && is_slip(name, other) || is_initial(name, other)
}

fn differing_in_case(colours: &[Colour]) -> Option<String> {
    let mut spellings = HashMap::new();
    colours.iter().rev().find_map(|Colour { name, .. }| {
        let first = *spellings.entry(name.to_lowercase()).or_insert(name);
        (first != name).then(|| format!("took {first} and {name} for different colours"))
    })
}
