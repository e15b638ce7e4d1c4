//! From spellings to colours. A new colour makes a set easier, so a typo would give a confident "yes".
//!
//! Words that differ only in letter case are one colour. Single letters are not, as `B` and `b` may be
//! blue and black. With more colours than cubes, two that look like one are refused.

use std::collections::HashMap;

use instant_insanity::{Colour, Cubes};
use puzzle_core::prose::{counted, joined};
use puzzle_read::{Reading, Record, Result, Value, is_slip};

/// A colour on no more faces than this is rare.
const RARE: usize = 2;
const MOST_NAMED: usize = 3;
/// A longer name is not compared with the others.
const LONGEST_WORD: usize = 40;

/// A colour, where it first comes, and how often.
struct Seen<'a> {
    colour: Colour,
    first: Value<'a>,
    faces: usize,
}

/// A number is a colour only as it is usually spelt, so `01` is not 1. Spreadsheets save 7 as `7.0`.
fn colour(face: Value) -> Colour {
    let name = face.string();
    let digits = name.strip_suffix(".0").filter(|_| !face.is_string()).unwrap_or(&name);
    match digits.parse::<u64>() {
        Ok(number) if number.to_string() == digits => Colour::Number(number),
        _ => Colour::Name(name.into_owned()),
    }
}

/// What all the spellings of a colour share.
fn folded(colour: &Colour) -> Colour {
    match colour {
        Colour::Name(word) if word.chars().nth(1).is_some() => Colour::Name(word.to_lowercase()),
        _ => colour.clone(),
    }
}

/// Reads a face of a witness as one of the set's own colours, if it is one. A long name may be shortened.
pub(super) fn among(cubes: &Cubes) -> impl Fn(Value) -> Colour {
    let faces = cubes.pairs().as_flattened().as_flattened().iter();
    let spellings = |it: &Colour| [folded(&Colour::Name(it.to_string())), folded(it)];
    let known: HashMap<_, _> = faces.flat_map(|it| spellings(it).map(|key| (key, it))).collect();
    move |face| known.get(&folded(&colour(face))).map_or_else(|| colour(face), |&own| own.clone())
}

/// The set with these faces. A colour keeps its first spelling.
pub(super) fn settled(faces: Vec<[Value; 6]>, record: &Record) -> Result<Reading<Cubes>> {
    let (mut seen, mut places) = (Vec::<Seen>::new(), HashMap::new());
    let mut cubes = Vec::new();
    for cube in &faces {
        if let Some(face) = cube.iter().find(|it| it.is_empty() || it.is_list() && !it.is_string())
        {
            return Err(face.expected("a colour"));
        }
        let [front, back, right, left, up, down] = cube.map(|face| {
            let colour = colour(face);
            let place = *places.entry(folded(&colour)).or_insert(seen.len());
            seen.extend((place == seen.len()).then_some(Seen { colour, first: face, faces: 0 }));
            seen[place].faces += 1;
            seen[place].colour.clone()
        });
        cubes.push([[front, back], [right, left], [up, down]]);
    }
    if let Some(count) = record.get("n").filter(|count| count.number() != Ok(faces.len())) {
        return Err(count.fault(format!("this counts the cubes, but there are {}", faces.len())));
    }
    let cubes = Cubes::new(cubes).map_err(|error| record.fault_in("cubes", error))?;
    if seen.len() <= faces.len() {
        return Ok(Reading::plain(cubes));
    }

    let surplus = format!("there are {} colours for {}", seen.len(), counted(faces.len(), "cube"));
    seen.sort_by_key(|it| std::cmp::Reverse(it.faces));
    if let Some([usual, rare]) = alike(&seen) {
        let problem = format!("{surplus}, and `{}` is nearly `{}`", rare.colour, usual.colour);
        let advice = "spell them the same, or further apart if they differ";
        return Err(rare.first.fault(format!("{problem}; {advice}")));
    }
    let rare = seen.iter().rev().take_while(|it| it.faces <= RARE).take(MOST_NAMED);
    let rare = rare.map(|it| format!("; `{}` is on only {}", it.colour, counted(it.faces, "face")));
    Ok(Reading::noted(cubes, format!("{surplus}, so check for a typo{}", joined(rare, ""))))
}

/// Two letters that differ only in case, or two words that are one slip apart. Such words are the same
/// once each has lost at most a letter, so no pair needs to be tried blindly.
fn alike<'s, 'a>(seen: &'s [Seen<'a>]) -> Option<[&'s Seen<'a>; 2]> {
    let mut by_remainder: HashMap<String, Vec<(&Seen, String)>> = HashMap::new();
    for own in seen {
        let Colour::Name(name) = &own.colour else { continue };
        let (name, len) = (name.to_lowercase(), name.chars().count());
        if len > LONGEST_WORD || !name.chars().all(|it| it.is_alphabetic() || it == ' ') {
            continue;
        }
        // Any two letters, or pairs of them, are a slip apart.
        let is_like = |it: &String| *it == name || len.max(it.len()) > 2 && is_slip(&name, it);
        let losses = if len == 1 { 1..=1 } else { 0..=len };
        for lost in losses {
            let remainder = name.chars().enumerate().filter(|&(at, _)| at != lost).map(|it| it.1);
            let others = by_remainder.entry(remainder.collect()).or_default();
            let mut different = others.iter().filter(|other| other.0.colour != own.colour);
            if let Some(other) = different.find(|other| is_like(&other.1)) {
                return Some([other.0, own]);
            }
            others.push((own, name.clone()));
        }
    }
    None
}
