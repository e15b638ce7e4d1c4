//! Chains as people write them: letters, a digit for each cube, or the lengths of the runs.

use puzzle_core::prose::excerpt;
use puzzle_core::text::{Fault, Record, Span, TokenKind, Value};
use puzzle_core::tools::{Reading, is_slip};

use crate::Chain;
use crate::instance::MAX_CUBES;

const PRESETS: [(&[&str], &str, &str); 2] = [
    (&["usual", "standard", "classic"], "the usual toy", "SSTSTSTSTTTTSTSTTTSTTSTTTSS"),
    (
        &["king", "king-snake"],
        "the King Snake",
        "SSTSSTSSTSSTTSSTTSSTTTTTTTTTTSTTSSTSTSTTSSTTSTTTTTTSTTTTTSSTTSSS",
    ),
];

/// A way to write the lengths of the runs.
struct Convention {
    word: &'static str,
    meaning: &'static str,
    /// The steps in each run, given the lengths.
    steps: fn(&[usize]) -> Vec<usize>,
}

const CONVENTIONS: [Convention; 3] = [
    Convention {
        word: "twice",
        meaning: "corners counted twice",
        steps: |lengths| lengths.iter().map(|length| length.saturating_sub(1)).collect(),
    },
    Convention { word: "steps", meaning: "steps between corners", steps: <[usize]>::to_vec },
    Convention {
        word: "once",
        meaning: "each cube counted once",
        // A corner goes with the run before it, unless that would leave the first run empty.
        steps: |lengths| {
            let short = if lengths[0] > 1 { 0 } else { lengths.len() - 1 };
            lengths
                .iter()
                .enumerate()
                .map(|(run, length)| length.saturating_sub(usize::from(run == short)))
                .collect()
        },
    },
];

fn words<'a>(value: Value<'a>) -> impl Iterator<Item = Value<'a>> {
    let tokens =
        value.tokens().filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::Number));
    tokens.map(move |token| value.part(token.span))
}

fn is_named(word: Value, names: &[&str]) -> bool {
    names.iter().any(|name| word.text().eq_ignore_ascii_case(name))
}

/// A line is a chain if it starts with a keyword, or is nearly all digits and chain letters.
pub(super) fn looks_like_chain(line: Value) -> bool {
    let keywords =
        PRESETS.iter().flat_map(|preset| preset.0).chain(CONVENTIONS.iter().map(|it| &it.word));
    let keywords: Vec<&str> = keywords.copied().collect();
    let symbols = || line.text().chars().filter(|letter| letter.is_alphanumeric());
    let fitting =
        symbols().filter(|letter| letter.is_ascii_digit() || "STECstec".contains(*letter)).count();
    let is_border = line.text().starts_with("+--") || line.text().starts_with("|--");
    words(line).next().is_some_and(|first| is_named(first, &keywords))
        || 5 * fitting > 4 * symbols().count()
        || is_before_box(line)
        || !is_border && two_symbols(line).is_some_and(|(turns, _)| fills(None, turns.len()))
}

/// Whether a line is a chain in two symbols, and then its box.
fn is_before_box(line: Value) -> bool {
    line.text().rsplit_once(' ').is_some_and(|(chain, last)| {
        let sides = sides(line.slice(last)).ok();
        sides.is_some()
            && two_symbols(line.slice(chain)).is_some_and(|(turns, _)| fills(sides, turns.len()))
    })
}

/// A preset with a slip in it, or a long word that is mostly `S` and `T`.
pub(super) fn is_nearly_chain(line: Value) -> bool {
    let [word] = words(line).take(2).collect::<Vec<_>>()[..] else { return false };
    let (word, mut presets) = (word.text(), PRESETS.iter().flat_map(|preset| preset.0));
    presets.any(|name| is_slip(word, name))
        || word.len() >= 8 && 2 * word.matches(['S', 'T']).count() > word.len()
}

/// Whether this many cubes fill the box, or some cube if none is given.
fn fills(sides: Option<[usize; 3]>, cubes: usize) -> bool {
    match sides {
        Some(sides) => sides.into_iter().try_fold(1, usize::checked_mul) == Some(cubes),
        None => (2..=6_usize).any(|side| side.pow(3) == cubes),
    }
}

/// A chain in any two letters, marks or words. Both ends are straight, which shows which is which.
fn two_symbols(chain: Value) -> Option<(Vec<bool>, String)> {
    let text = chain.text().trim_matches(['[', ']', '(', ')', '{', '}']);
    let pieces =
        text.split([' ', ',', '\t', '\n', '\r', '"', '\'']).filter(|piece| !piece.is_empty());
    let pieces: Vec<&str> = pieces.take(MAX_CUBES + 1).collect();
    let letters =
        pieces.iter().flat_map(|piece| piece.matches(|_| true)).take(MAX_CUBES + 1).collect();
    [letters, pieces].into_iter().find_map(|symbols: Vec<&str>| {
        let straight = *symbols.first().filter(|&first| Some(first) == symbols.last())?;
        let turn = *symbols.iter().find(|&&symbol| symbol != straight)?;
        // `T` at both ends is a mistake, not another notation.
        let is_chain = !straight.eq_ignore_ascii_case("T") || !turn.eq_ignore_ascii_case("S");
        let how = format!("`{}` for a turn, since the ends are straight", excerpt(turn, 12));
        (is_chain && symbols.iter().all(|symbol| [straight, turn].contains(symbol)))
            .then(|| (symbols.iter().map(|&symbol| symbol == turn).collect(), how))
    })
}

pub(super) fn chain(record: &Record) -> Result<Reading<Chain>, Fault> {
    let phrase = record.need("chain")?;
    let mut words: Vec<Value> = words(phrase).take(2 * MAX_CUBES).collect();
    let is_number =
        |word: &Value| word.text().starts_with(|it: char| it.is_ascii_digit() || it == '-');
    let is_box = |word: &Value| is_number(word) && word.text().contains(['x', 'X', '×', '^']);
    // A box may follow the chain as `3x3x3`, or after letters as `3 3 3`.
    let ends_in_sides =
        words.len() > 3 && words.iter().rev().take_while(|it| is_number(it)).count() == 3;
    let box_words = match words.last() {
        Some(last) if is_box(last) => 1,
        _ if ends_in_sides && !CONVENTIONS.iter().any(|it| is_named(words[0], &[it.word])) => 3,
        _ => 0,
    };
    let in_phrase = words
        .drain(words.len() - box_words..)
        .reduce(|first, last| first.part(first.span().through(last.span())));
    let sides = record.get("box").or(in_phrase).map(sides).transpose()?;

    let preset =
        PRESETS.iter().find(|preset| words.first().is_some_and(|&first| is_named(first, preset.0)));
    let stated = CONVENTIONS
        .iter()
        .find(|it| words.first().is_some_and(|&first| is_named(first, &[it.word])));
    let (turns, how) = match (preset, stated) {
        (Some((_, name, letters)), _) => {
            match words.iter().skip(1).find(|&&word| !is_named(word, &["snake", "toy"])) {
                Some(extra) => return Err(extra.expected("a box such as 3x3x3")),
                None => {
                    (letters.bytes().map(|letter| letter == b'T').collect(), (*name).to_owned())
                }
            }
        }
        (_, Some(_)) => run_lengths(phrase, &words[1..], stated, sides)?,
        _ => {
            let end = in_phrase.map_or(phrase.span().end(), |sides| sides.span().start());
            let other_symbols = two_symbols(phrase.part(Span::new(phrase.span().start(), end)));
            if words.iter().all(is_number) && !are_bits(&words) {
                let fills_the_box = |(turns, _): &(Vec<bool>, String)| fills(sides, turns.len());
                run_lengths(phrase, &words, None, sides)
                    .or_else(|fault| other_symbols.filter(fills_the_box).ok_or(fault))?
            } else {
                // The usual letters pass over dashes, so a chain with dashes for turns comes first.
                match other_symbols {
                    Some(chain) if phrase.text().contains('-') => chain,
                    other => symbols(&words).or_else(|fault| other.ok_or(fault))?,
                }
            }
        }
    };
    let chain =
        Chain::new(turns).and_then(|chain| sides.into_iter().try_fold(chain, Chain::with_box));
    let chain = chain.map_err(|error| phrase.fault(error))?;
    let note = format!("read the chain as {how}: {chain}, for a {} box", chain.grid());
    Ok(Reading::noted(chain, note))
}

fn sides(value: Value) -> Result<[usize; 3], Fault> {
    let (sides, words) = value.sides(3)?;
    let sides = sides.iter().map(|(side, _)| *side).collect::<Vec<_>>().try_into().ok();
    sides.filter(|_| words.is_empty()).ok_or_else(|| value.expected("a box with three sides"))
}

/// No run has length 0, so a 0 among 0s and 1s means one digit for each cube.
fn are_bits(words: &[Value]) -> bool {
    let digits = || words.iter().flat_map(|word| word.text().bytes());
    digits().all(|digit| matches!(digit, b'0' | b'1')) && digits().any(|digit| digit == b'0')
}

/// One letter or digit for each cube.
fn symbols(words: &[Value]) -> Result<(Vec<bool>, String), Fault> {
    let letters = words.iter().flat_map(|word| {
        let letters = word.text().matches(|_| true).zip(word.text().chars());
        letters.map(|(text, letter)| (word.slice(text), letter.to_ascii_uppercase()))
    });
    let letters: Vec<(Value, char)> =
        letters.filter(|it| it.1 != '-').take(2 * MAX_CUBES).collect();
    let has = |wanted: char| letters.iter().any(|it| it.1 == wanted);
    let (straight, turn, how) =
        match (letters.first().map(|it| it.1), letters.last().map(|it| it.1)) {
            // The ends are straight, which shows what the digits mean.
            (Some('1'), Some('1')) => ("1", '0', "digits, with 0 for a turn since both ends are 1"),
            (Some('0' | '1'), _) => ("0", '1', "digits, with 1 for a turn"),
            _ if has('T') || !(has('C') || has('E')) => ("SE", 'T', "S/T letters"),
            _ => ("SE", 'C', "E/S/C letters"),
        };
    let turns = letters.iter().enumerate().map(|(cube, &(at, letter))| match letter {
        'E' if cube > 0 && cube + 1 < letters.len() => {
            Err(at.fault("E marks an end, but this cube is not one"))
        }
        _ if letter == turn || straight.contains(letter) => Ok(letter == turn),
        _ => Err(at.fault(format!(
            "expected {} or {turn}, found `{}`",
            &straight[..1],
            letter.escape_default()
        ))),
    });
    Ok((turns.collect::<Result<_, _>>()?, how.to_owned()))
}

/// Unless the convention is stated, it is the one whose total fills the box.
fn run_lengths(
    phrase: Value,
    words: &[Value],
    stated: Option<&Convention>,
    sides: Option<[usize; 3]>,
) -> Result<(Vec<bool>, String), Fault> {
    let lengths: Vec<usize> = match words {
        [] => return Err(phrase.expected("a chain")),
        // Runs are short, so people write them without spaces too.
        [only]
            if only.text().len() > 2
                && only.text().bytes().all(|it| it.is_ascii_digit() || it == b'-') =>
        {
            only.text()
                .bytes()
                .filter(u8::is_ascii_digit)
                .take(MAX_CUBES)
                .map(|it| usize::from(it - b'0'))
                .collect()
        }
        _ => words
            .iter()
            .map(|word| word.number::<u8>().map(usize::from))
            .collect::<Result<_, _>>()?,
    };
    let cubes = |convention: &Convention| 1 + (convention.steps)(&lengths).iter().sum::<usize>();
    let is_possible = |convention: &&Convention| !(convention.steps)(&lengths).contains(&0);
    let fills_the_box = |convention: &&Convention| fills(sides, cubes(convention));
    let fitting: Vec<&Convention> = match stated {
        Some(_) => stated.into_iter().filter(is_possible).collect(),
        None => CONVENTIONS.iter().filter(is_possible).filter(fills_the_box).collect(),
    };
    let [convention] = fitting[..] else {
        let totals = CONVENTIONS.iter().filter(is_possible);
        let totals: Vec<String> = totals
            .map(|it| format!("`{}` ({}) gives {} cubes", it.word, it.meaning, cubes(it)))
            .collect();
        return Err(phrase.fault(match (stated, totals.len()) {
            (Some(_), _) | (_, 0) => "these lengths leave a run with no step in it".to_owned(),
            _ => format!(
                "the total of these run lengths does not show how they are counted; check them, or \
                 put one of these words first: {}",
                totals.join(", ")
            ),
        }));
    };
    let mut turns = vec![false];
    for steps in (convention.steps)(&lengths) {
        turns.extend((1..=steps).map(|step| step == steps));
    }
    turns.pop();
    turns.push(false);
    Ok((turns, format!("run lengths, {}", convention.meaning)))
}
