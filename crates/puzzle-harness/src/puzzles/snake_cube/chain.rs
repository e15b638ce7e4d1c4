//! A chain from its phrase: `[ keyword ] ( preset | symbols | lengths ) [ box ]`.

use puzzle_core::prose::{counted, excerpt, joined};
use puzzle_read::{Reading, Record, Result, Scanner, Value};
use snake_cube::{Chain, Error, MAX_CUBES};

use super::marks::{self, MARKINGS, fills};
use super::runs::{self, CONVENTIONS};
use crate::puzzles::sides::{Side, named_sides, product, sides};

/// Each preset's names, what it is, and its chain.
const PRESETS: [(&str, &str, &str); 2] = [
    ("usual standard classic", "the usual toy", "SSTSTSTSTTTTSTSTTTSTTSTTTSS"),
    (
        "king king-snake",
        "the King Snake",
        "SSTSSTSSTSSTTSSTTSSTTTTTTTTTTSTTSSTSTSTTSSTTSTTTTTTSTTTTTSSTTSSS",
    ),
];

/// For each cube whether the chain turns there, and how that was read.
type Turns = (Vec<bool>, String);

pub(super) fn preset_names() -> impl Iterator<Item = &'static str> {
    PRESETS.iter().flat_map(|preset| preset.0.split(' '))
}

/// The words that say how a chain is written.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    CONVENTIONS.iter().map(|it| it.word).chain(MARKINGS.map(|(word, _)| word))
}

/// A phrase, taken apart.
struct Phrase<'a> {
    keyword: Option<&'static str>,
    /// What lies between the keyword and the box.
    body: Value<'a>,
    words: Vec<Value<'a>>,
    sides: Option<[usize; 3]>,
}

pub(super) fn read(record: &Record) -> Result<Reading<Chain>> {
    let by_name = named_sides(record)?;
    let lacks_one = || by_name[0].1.fault("this case names only one side of its box");
    let by_name = (!by_name.is_empty()).then(|| as_three(&by_name).ok_or_else(lacks_one));
    let sides = by_name.or_else(|| record.get("box").map(three_sides)).transpose()?;
    read_phrase(record.get("chain").expect("the case is whole"), sides)
}

/// The chain of a phrase, whose case may give its `sides` elsewhere.
pub(super) fn read_phrase(phrase: Value, sides: Option<[usize; 3]>) -> Result<Reading<Chain>> {
    let phrase = Phrase::new(phrase, sides)?;
    let (chain, how) = phrase.read_as(phrase.keyword)?;
    // One cube too many or too few is a miscount, for which there is advice.
    let cubes = chain.turns().len();
    if phrase.sides.is_none() && cubes.abs_diff(chain.grid().cells()) > 1 {
        return Err(phrase.body.fault(format!(
            "this chain has {}, which fill no cube; check it, or write its box after it, as in \
             `STTTTTTTTTTS 2x2x3`",
            counted(cubes, "cube")
        )));
    }
    let note = format!("read the chain as {how}: {chain}, for a {} box", chain.grid());
    let mut reading = Reading::noted(chain, note);
    // A chain's total does not tell these readings from the usual one.
    let alike = MARKINGS.iter().map(|(word, _)| *word).chain(["rows"]);
    for word in alike.filter(|word| phrase.could_mean(word)) {
        if let Ok((other, _)) = phrase.read_as(Some(word))
            && other != reading.value
        {
            let stated = format!("{word} {}", joined(phrase.body.text().split_whitespace(), " "));
            let sides = phrase.sides.map(|sides| format!(" {}", joined(sides, "x")));
            reading.others.push((stated + &sides.unwrap_or_default(), other));
        }
    }
    Ok(reading)
}

fn is_number(word: &Value) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

/// The words of a chain, or its symbols if those stand apart.
pub(super) fn words(chain: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    let words = chain.text().split(|it: char| it.is_whitespace() || ",;\"'[](){}".contains(it));
    words.filter(|word| !word.is_empty()).map(move |word| chain.slice(word))
}

/// A phrase without its box, and the box. That may follow as `3x3x3`, or after letters as `3 3 3`.
pub(super) fn split_box(phrase: Value<'_>) -> (Value<'_>, Option<Value<'_>>) {
    let phrase = phrase.trim();
    let words: Vec<Value> = words(phrase).take(2 * MAX_CUBES).collect();
    let from = |word: &Value| phrase.range(word.at(), phrase.end());
    let is_box = |rest: &Value| product(&mut Scanner::new(*rest)).is_some_and(|it| *it == **rest);
    let is_lone = |word: &&Value| is_number(word) && word.len() <= 2;
    let ends_in_sides = words.iter().rev().take_while(is_lone).count() == 3
        && words.len() > 3
        && !keywords().any(|it| it == words[words.len() - 4].text());
    let sides = words.iter().skip(1).map(from).find(is_box);
    let sides = sides.or_else(|| ends_in_sides.then(|| from(&words[words.len() - 3])));
    (sides.map_or(phrase, |it| phrase.range(phrase.at(), it.at())), sides)
}

/// The sides of a box that is solid or flat.
pub(super) fn three_sides(value: Value) -> Result<[usize; 3]> {
    as_three(&sides(value)?).ok_or_else(|| value.expected("a box with two or three sides"))
}

fn as_three(sides: &[Side]) -> Option<[usize; 3]> {
    match *sides {
        [(a, _), (b, _), (c, _)] => Some([a, b, c]),
        [(a, _), (b, _)] => Some([a, b, 1]),
        _ => None,
    }
}

impl<'a> Phrase<'a> {
    fn new(phrase: Value<'a>, named: Option<[usize; 3]>) -> Result<Self> {
        let (body, after) = split_box(phrase);
        let keyword = keywords().find(|keyword| Scanner::new(body).word().is(keyword));
        let body = body.slice(body.text()[keyword.map_or(0, str::len)..].trim());
        let after = after.map(three_sides).transpose()?;
        if named.is_some() && after.is_some() && named != after {
            return Err(phrase.fault("this chain has two different boxes"));
        }
        let words = words(body).take(2 * MAX_CUBES).collect();
        Ok(Self { keyword, body, words, sides: named.or(after) })
    }

    /// Its symbols, if each is a letter, and if each is a word.
    fn symbol_lists(&self) -> [Vec<&'a str>; 2] {
        let words = || self.words.iter().map(|word| word.text());
        let letters = words().flat_map(|word| word.matches(|_| true));
        [letters.take(2 * MAX_CUBES).collect(), words().collect()]
    }

    /// A chain in any two letters, marks or words. Both ends are straight, which shows which is which.
    fn two_symbols(&self) -> Option<Turns> {
        self.symbol_lists().into_iter().find_map(|symbols: Vec<&str>| {
            let straight = *symbols.first().filter(|&first| Some(first) == symbols.last())?;
            let turn = *symbols.iter().find(|&&symbol| symbol != straight)?;
            // `T` at both ends is a mistake, not another notation.
            let is_chain = !straight.eq_ignore_ascii_case("T") || !turn.eq_ignore_ascii_case("S");
            let how = format!("`{}` for a turn, since the ends are straight", excerpt(turn, 12));
            (is_chain && symbols.iter().all(|symbol| [straight, turn].contains(symbol)))
                .then(|| (symbols.iter().map(|&symbol| symbol == turn).collect(), how))
        })
    }

    /// No run has length 0, so a 0 among 0s and 1s means one digit for each cube.
    fn has_lengths(&self) -> bool {
        let digits = || self.words.iter().flat_map(|word| word.bytes());
        let are_bits = digits().all(|it| b"01-".contains(&it)) && digits().any(|it| it == b'0');
        self.words.iter().all(is_number) && !are_bits
    }

    /// Whether someone who stated no reading could have had this one in mind.
    fn could_mean(&self, word: &str) -> bool {
        let has_letters = self.body.contains(['S', 's']);
        self.keyword.is_none()
            && match word {
                "rows" => self.has_lengths(),
                // `S` says for itself what it means.
                _ => self.two_symbols().is_some() && (word == "moves" || !has_letters),
            }
    }

    fn read_as(&self, keyword: Option<&str>) -> Result<(Chain, String)> {
        let marking = MARKINGS.into_iter().find(|&(word, _)| Some(word) == keyword);
        let convention = CONVENTIONS.iter().find(|it| Some(it.word) == keyword);
        let (turns, how) = if let Some((way, meaning)) = marking {
            // One long word is many symbols, even if they make no chain.
            let is_word = |symbols: &[&str]| matches!(symbols, [word] if word.chars().count() > 1);
            let lists = self.symbol_lists().into_iter().filter(|symbols| !is_word(symbols));
            let readings = lists.filter_map(|symbols| marks::read(way, &symbols, self.sides));
            let turns = readings.min_by_key(|turns| !fills(self.sides, turns.len()));
            (turns.ok_or_else(|| self.body.expected(meaning))?, meaning.to_owned())
        } else if convention.is_some() {
            runs::read(self.body, &self.words, convention, self.sides)?
        } else {
            self.unstated()?
        };
        let chain = Chain::new(turns)
            .and_then(|chain| self.sides.into_iter().try_fold(chain, Chain::with_box));
        let way_on = match chain {
            Err(Error::TurnAtEnd(_)) => ", or put `corners` or `moves` in front",
            _ => "",
        };
        Ok((chain.map_err(|error| self.body.fault(format!("{error}{way_on}")))?, how))
    }

    /// The reading that the text itself shows.
    fn unstated(&self) -> Result<Turns> {
        let is_preset = |names| self.words.first().is_some_and(|first| first.is(names));
        if let Some((_, name, letters)) = PRESETS.iter().find(|preset| is_preset(preset.0)) {
            return match self.words[1..].iter().find(|word| !word.is("snake toy")) {
                Some(extra) => Err(extra.expected("a box such as 3x3x3")),
                None => Ok((letters.bytes().map(|it| it == b'T').collect(), (*name).to_owned())),
            };
        }
        let other_symbols = self.two_symbols();
        let fills_the_box = |(turns, _): &Turns| fills(self.sides, turns.len());
        let [letters, _] = self.symbol_lists();
        if letters.len() > 1 && letters.iter().all(|letter| "UDLRFB".contains(letter)) {
            let advice = "if these are the ways that it goes, put `directions` in front";
            return other_symbols.filter(fills_the_box).ok_or_else(|| self.body.fault(advice));
        }
        if self.has_lengths() {
            return runs::read(self.body, &self.words, None, self.sides)
                .or_else(|fault| other_symbols.filter(fills_the_box).ok_or(fault));
        }
        // The usual letters pass over dashes, so a chain with dashes for turns comes first.
        match other_symbols {
            Some(chain) if self.body.contains('-') => Ok(chain),
            other => usual_symbols(&self.words).or_else(|fault| other.ok_or(fault)),
        }
    }
}

/// One letter or digit for each cube, or the word that such a letter stands for.
fn usual_symbols(words: &[Value]) -> Result<Turns> {
    let count = |word: &Value| if word.is("straight turn corner end") { 1 } else { usize::MAX };
    let letters = words.iter().flat_map(|word| word.letters().take(count(word)));
    let letters: Vec<Value> = letters.filter(|it| !it.is("-")).take(2 * MAX_CUBES).collect();
    let has = |wanted| letters.iter().any(|letter| letter.is(wanted));
    let ends = [letters.first(), letters.last()].map(|end| end.map_or("", |it| it.text()));
    let (straight, turn, how) = match ends {
        // The ends are straight, which shows what the digits mean.
        ["1", "1"] => ("1", "0", "digits, with 0 for a turn since both ends are 1"),
        ["0" | "1", _] => ("0", "1", "digits, with 1 for a turn"),
        _ if has("T") || !has("C E") => ("S E", "T", "S/T letters"),
        _ => ("S E", "C", "E/S/C letters"),
    };
    let turns = letters.iter().enumerate().map(|(cube, letter)| {
        if letter.is("E") && cube > 0 && cube + 1 < letters.len() {
            return Err(letter.fault("E marks an end, but this cube is not one"));
        }
        let wrong = || letter.expected(&format!("{} or {turn}", &straight[..1]));
        if letter.is(turn) || letter.is(straight) { Ok(letter.is(turn)) } else { Err(wrong()) }
    });
    Ok((turns.collect::<Result<_>>()?, how.to_owned()))
}
