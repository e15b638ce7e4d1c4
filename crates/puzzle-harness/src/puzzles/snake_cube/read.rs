//! Chains as people write them: letters, a digit for each cube, or the lengths of the runs.

use std::collections::HashSet;

use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_read::text::{Fault, Record, Span, TokenKind, Value};
use puzzle_read::{Reading, is_slip};

use super::marks::{MARKINGS, fills};
use super::runs::{self, CONVENTIONS, GUESSED};
use snake_cube::MAX_CUBES;
use snake_cube::{Chain, Error};

const PRESETS: [(&[&str], &str, &str); 2] = [
    (&["usual", "standard", "classic"], "the usual toy", "SSTSTSTSTTTTSTSTTTSTTSTTTSS"),
    (
        &["king", "king-snake"],
        "the King Snake",
        "SSTSSTSSTSSTTSSTTSSTTTTTTTTTTSTTSSTSTSTTSSTTSTTTTTTSTTTTTSSTTSSS",
    ),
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
    let presets = PRESETS.iter().flat_map(|preset| preset.0).copied();
    let keywords: Vec<&str> = presets.chain(GUESSED.iter().map(|it| it.word)).collect();
    // These words are common in prose, so a chain must follow.
    let is_stated = line.text().split_once(' ').is_some_and(|(first, rest)| {
        let is_repetitive =
            |symbols: &Vec<&str>| 3 * symbols.iter().collect::<HashSet<_>>().len() <= symbols.len();
        let rest = line.slice(rest);
        let has_lengths = || words(rest).all(|word| is_number(&word)) && words(rest).count() > 1;
        alike_readings().any(|word| first.eq_ignore_ascii_case(word))
            && (has_lengths() || symbol_lists(rest).iter().any(is_repetitive))
    });
    let symbols = || line.text().chars().filter(|letter| letter.is_alphanumeric());
    let fitting =
        symbols().filter(|letter| letter.is_ascii_digit() || "STECstec".contains(*letter)).count();
    let is_prose = |word: &Value| {
        word.text().contains(|it: char| it.is_alphabetic() && !"STECstecx".contains(it))
            && word.text().len() < 12
    };
    let is_sentence = words(line).filter(is_prose).nth(1).is_some()
        && words(line).next().is_some_and(|it| is_prose(&it));
    let is_border = line.text().starts_with("+--") || line.text().starts_with("|--");
    words(line).next().is_some_and(|first| is_named(first, &keywords))
        || is_stated
        || 5 * fitting > 4 * symbols().count() && !is_fragment(line) && !is_sentence
        || is_before_box(line)
        || is_spelt_in_directions(line)
        || !is_border && two_symbols(line).is_some_and(|(turns, _)| fills(None, turns.len()))
}

/// Whether a text is too short to fill the smallest cube: `S`, `41`, `[0, 0, 0]`.
fn is_fragment(line: Value) -> bool {
    const RUNS_IN_THE_SMALLEST_CUBE: usize = 7;
    let symbols = line.text().chars().filter(|letter| letter.is_alphanumeric());
    symbols.take(RUNS_IN_THE_SMALLEST_CUBE).count() < RUNS_IN_THE_SMALLEST_CUBE
}

/// Whether a line is a chain in two symbols, and then its box.
fn is_before_box(line: Value) -> bool {
    line.text().rsplit_once(' ').is_some_and(|(chain, last)| {
        let sides = sides(line.slice(last)).ok();
        sides.is_some()
            && two_symbols(line.slice(chain)).is_some_and(|(turns, _)| fills(sides, turns.len()))
    })
}

/// Whether it is one long word of the initials of up, down, left, right, forward and back.
fn is_spelt_in_directions(chain: Value) -> bool {
    let word = chain.text().trim();
    word.len() >= 7 && word.chars().all(|letter| "UDLRFB".contains(letter))
}

/// A preset with a slip in it, or a long word that is mostly `S` and `T`.
pub(super) fn is_nearly_chain(line: Value) -> bool {
    let [word] = words(line).take(2).collect::<Vec<_>>()[..] else { return false };
    let (word, mut presets) = (word.text(), PRESETS.iter().flat_map(|preset| preset.0));
    presets.any(|name| is_slip(word, name))
        || word.len() >= 8 && 2 * word.matches(['S', 'T']).count() > word.len()
}

/// The words for readings that a chain's total does not tell from the usual one.
fn alike_readings() -> impl Iterator<Item = &'static str> {
    MARKINGS.iter().map(|marking| marking.word).chain(["rows"])
}

/// A text as single letters, and as words.
fn symbol_lists(chain: Value<'_>) -> [Vec<&str>; 2] {
    let text = chain.text().trim().trim_matches(['[', ']', '(', ')', '{', '}']);
    let pieces =
        text.split([' ', ',', '\t', '\n', '\r', '"', '\'']).filter(|piece| !piece.is_empty());
    let pieces: Vec<&str> = pieces.take(MAX_CUBES + 1).collect();
    [pieces.iter().flat_map(|piece| piece.matches(|_| true)).take(MAX_CUBES + 1).collect(), pieces]
}

/// A chain in any two letters, marks or words. Both ends are straight, which shows which is which.
fn two_symbols(chain: Value) -> Option<Turns> {
    symbol_lists(chain).into_iter().find_map(|symbols: Vec<&str>| {
        let straight = *symbols.first().filter(|&first| Some(first) == symbols.last())?;
        let turn = *symbols.iter().find(|&&symbol| symbol != straight)?;
        // `T` at both ends is a mistake, not another notation.
        let is_chain = !straight.eq_ignore_ascii_case("T") || !turn.eq_ignore_ascii_case("S");
        let how = format!("`{}` for a turn, since the ends are straight", excerpt(turn, 12));
        (is_chain && symbols.iter().all(|symbol| [straight, turn].contains(symbol)))
            .then(|| (symbols.iter().map(|&symbol| symbol == turn).collect(), how))
    })
}

/// For each cube whether the chain turns there, and how that was read.
type Turns = (Vec<bool>, String);

/// A phrase, taken apart.
struct Written<'a> {
    /// The word in front that says how to read it.
    keyword: Option<&'static str>,
    /// What lies between that word and the box.
    body: Value<'a>,
    words: Vec<Value<'a>>,
    sides: Option<[usize; 3]>,
}

pub(super) fn chain(record: &Record) -> Result<Reading<Chain>, Fault> {
    let written = Written::new(record)?;
    let (chain, how) = written.read_as(written.keyword)?;
    // One cube too many or too few is a miscount, for which there is advice.
    let cubes = chain.turns().len();
    if written.sides.is_none() && cubes.abs_diff(chain.grid().cells()) > 1 {
        return Err(written.body.fault(format!(
            "this chain has {}, which fill no cube; check it, or write its box after it, as in \
             `STTTTTTTTTTS 2x2x3`",
            counted(cubes, "cube")
        )));
    }
    let note = format!("read the chain as {how}: {chain}, for a {} box", chain.grid());
    let mut reading = Reading::noted(chain, note);
    for word in alike_readings().filter(|word| written.could_mean(word)) {
        if let Ok((other, _)) = written.read_as(Some(word))
            && other != reading.value
        {
            let stated = format!("{word} {}", joined(written.body.text().split_whitespace(), " "));
            let sides = written.sides.map(|sides| format!(" {}", joined(sides, "x")));
            reading.others.push((stated + &sides.unwrap_or_default(), other));
        }
    }
    Ok(reading)
}

fn is_number(word: &Value) -> bool {
    word.text().starts_with(|it: char| it.is_ascii_digit() || it == '-')
}

impl<'a> Written<'a> {
    fn new(record: &Record<'a>) -> Result<Self, Fault> {
        let phrase = record.need("chain")?;
        let mut words: Vec<Value> = words(phrase).take(2 * MAX_CUBES).collect();
        let mut keywords = CONVENTIONS.iter().map(|it| it.word).chain(alike_readings());
        let keyword =
            keywords.find(|word| words.first().is_some_and(|&first| is_named(first, &[word])));
        let start =
            if keyword.is_some() { words.remove(0).span().end() } else { phrase.span().start() };
        // A box may follow the chain as `3x3x3`, or after letters as `3 3 3`.
        let is_box = |word: &Value| is_number(word) && word.text().contains(['x', 'X', '×', '^']);
        let ends_in_sides =
            words.len() > 3 && words.iter().rev().take_while(|it| is_number(it)).count() == 3;
        let box_words =
            if words.last().is_some_and(is_box) { 1 } else { 3 * usize::from(ends_in_sides) };
        let in_phrase = words
            .drain(words.len() - box_words..)
            .reduce(|first, last| first.part(first.span().through(last.span())));
        let end = in_phrase.map_or(phrase.span().end(), |sides| sides.span().start());
        let named = record.get("box").map(sides).transpose()?;
        let unnamed = in_phrase.map(sides).transpose()?;
        if named.is_some() && unnamed.is_some() && named != unnamed {
            return Err(record.fault_in("box", None, "this chain has another box after it"));
        }
        let sides = named.or(unnamed);
        Ok(Self { keyword, body: phrase.part(Span::new(start, end)), words, sides })
    }

    fn has_lengths(&self) -> bool {
        self.words.iter().all(is_number) && !are_bits(&self.words)
    }

    /// Whether someone who stated no reading could have had this one in mind.
    fn could_mean(&self, word: &str) -> bool {
        let has_letters = self.body.text().contains(['S', 's']);
        self.keyword.is_none()
            && match word {
                "rows" => self.has_lengths(),
                // `S` says for itself what it means.
                _ => two_symbols(self.body).is_some() && (word == "moves" || !has_letters),
            }
    }

    fn read_as(&self, keyword: Option<&str>) -> Result<(Chain, String), Fault> {
        let marking = MARKINGS.iter().find(|it| Some(it.word) == keyword);
        let convention = CONVENTIONS.iter().find(|it| Some(it.word) == keyword);
        let (turns, how) = match (marking, convention) {
            (Some(marking), _) => {
                // One long word is many symbols, even if they make no chain.
                let is_word =
                    |symbols: &[&str]| matches!(symbols, [word] if word.chars().count() > 1);
                let readings = symbol_lists(self.body).map(|symbols| {
                    marking.read(&symbols, self.sides).filter(|_| !is_word(&symbols))
                });
                let turns = readings
                    .into_iter()
                    .flatten()
                    .min_by_key(|turns| !fills(self.sides, turns.len()));
                (
                    turns.ok_or_else(|| self.body.expected(marking.meaning))?,
                    marking.meaning.to_owned(),
                )
            }
            (_, Some(_)) => runs::read(self.body, &self.words, convention, self.sides)?,
            _ => self.guess()?,
        };
        let chain = Chain::new(turns)
            .and_then(|chain| self.sides.into_iter().try_fold(chain, Chain::with_box));
        chain.map(|chain| (chain, how)).map_err(|error| match error {
            Error::TurnAtEnd(_) => {
                self.body.fault(format!("{error}, or put `corners` or `moves` in front"))
            }
            _ => self.body.fault(error),
        })
    }

    /// The reading that the text itself shows.
    fn guess(&self) -> Result<Turns, Fault> {
        let is_preset = |names| self.words.first().is_some_and(|&first| is_named(first, names));
        if let Some((_, name, letters)) = PRESETS.iter().find(|preset| is_preset(preset.0)) {
            return match self.words[1..].iter().find(|&&word| !is_named(word, &["snake", "toy"])) {
                Some(extra) => Err(extra.expected("a box such as 3x3x3")),
                None => {
                    Ok((letters.bytes().map(|letter| letter == b'T').collect(), (*name).to_owned()))
                }
            };
        }
        let other_symbols = two_symbols(self.body);
        let fills_the_box = |(turns, _): &Turns| fills(self.sides, turns.len());
        if is_spelt_in_directions(self.body) {
            let advice = "if these are the ways that it goes, put `directions` in front";
            return other_symbols.filter(fills_the_box).ok_or_else(|| self.body.fault(advice));
        }
        if self.has_lengths() {
            return runs::read(self.body, &self.words, None, self.sides)
                .or_else(|fault| other_symbols.filter(fills_the_box).ok_or(fault));
        }
        // The usual letters pass over dashes, so a chain with dashes for turns comes first.
        match other_symbols {
            Some(chain) if self.body.text().contains('-') => Ok(chain),
            other => symbols(&self.words).or_else(|fault| other.ok_or(fault)),
        }
    }
}

fn sides(value: Value) -> Result<[usize; 3], Fault> {
    let (sides, words) = value.sides(3)?;
    match sides[..] {
        [(a, _), (b, _), (c, _)] if words.is_empty() => Ok([a, b, c]),
        [(a, _), (b, _)] if words.is_empty() => Ok([a, b, 1]),
        _ => Err(value.expected("a box with two or three sides")),
    }
}

/// No run has length 0, so a 0 among 0s and 1s means one digit for each cube.
fn are_bits(words: &[Value]) -> bool {
    let digits = || words.iter().flat_map(|word| word.text().bytes());
    digits().all(|digit| matches!(digit, b'0' | b'1')) && digits().any(|digit| digit == b'0')
}

/// One letter or digit for each cube.
fn symbols(words: &[Value]) -> Result<Turns, Fault> {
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
