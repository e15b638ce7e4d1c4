//! Cubes as people write them: opposite pairs, named faces, or six faces in a stated order.

use puzzle_core::prose::counted;
use puzzle_read::text::TokenKind::{Assign, Close, Comma, Newline, Number, Open, Word};
use puzzle_read::text::{Fault, Record, Span, Token, Value};
use puzzle_read::{Reading, is_slip};

use super::MAX_CUBES;
use instant_insanity::{Colour, Cubes};

const PRESET_NAMES: [&str; 3] = ["1967", "classic", "standard"];
const PRESET: &str = "GW BR RR / RG BB WG / WR WB GR / BR GW BW";

/// Opposite faces are next to each other.
const FACES: [&[&str]; 6] = [
    &["front", "f"],
    &["back", "b", "rear"],
    &["right", "r"],
    &["left", "l"],
    &["up", "u", "top", "t"],
    &["down", "d", "bottom"],
];
const COLOUR_WORDS: [&str; 8] =
    ["red", "green", "blue", "white", "yellow", "orange", "black", "purple"];

/// No cube has this many words, so no more of a line is looked at.
const MOST_WORDS: usize = 99;

/// For each place in a row, the face that it gives, if any.
type Order = Vec<Option<usize>>;

pub(super) fn face_named(word: &str) -> Option<usize> {
    FACES.iter().position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
}

pub(super) fn colour(value: Value) -> Result<Colour, Fault> {
    let text = value.text();
    let is_quoted = value.source()[..value.span().start()].ends_with(['"', '\'']);
    let is_hexadecimal = text.len() == 6 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_string = value.is_string() || is_quoted || is_hexadecimal;
    match value.number::<u64>() {
        _ if text.is_empty() || value.is_list() && !value.is_string() => {
            Err(value.expected("a colour"))
        }
        // The string `01` is not the colour 1, but the string `1` is.
        Ok(number) if !is_string || number.to_string() == text => Ok(Colour::Number(number)),
        _ => Ok(text.into()),
    }
}

fn words_of(line: Value<'_>) -> Vec<&str> {
    let words = line.tokens().filter(|token| matches!(token.kind, Word | Number));
    words.map(|token| line.part(token.span).text()).take(MOST_WORDS).collect()
}

fn is_pair_word(word: &str) -> bool {
    word.split(['-', '/']).count() == 2 || word.len() == 2 && word.chars().all(char::is_uppercase)
}

/// A line is a cube if it has brackets, or if most of its words could be colours or faces.
pub(super) fn looks_like_cube(line: Value) -> bool {
    let words = words_of(line);
    let fits = |word: &str| {
        word.chars().count() <= 2 && !word.chars().all(char::is_lowercase)
            || word.len() == 1
            || word.len() == 6 && word.chars().all(char::is_uppercase)
            || is_pair_word(word)
            || word.strip_prefix('#').is_some_and(|hex| u32::from_str_radix(hex, 16).is_ok())
            || face_named(word).is_some()
            || COLOUR_WORDS
                .iter()
                .chain(&PRESET_NAMES)
                .any(|known| word.eq_ignore_ascii_case(known))
    };
    let fitting = words.iter().filter(|word| fits(word)).count();
    let is_short_pairs = words.len() >= 3 && words.iter().all(|word| word.len() <= 2);
    line.text().starts_with('[') || is_short_pairs || 2 * fitting > words.len()
}

/// Three short words of which one is a pair, or a preset with a slip in it.
pub(super) fn is_nearly_cube(line: Value) -> bool {
    match words_of(line)[..] {
        [word] => PRESET_NAMES.iter().any(|name| is_slip(word, name)),
        [a, b, c] => {
            let is_fit = |word: &&str| is_pair_word(word) || word.len() <= 3;
            [a, b, c].iter().all(is_fit) && [a, b, c].into_iter().any(is_pair_word)
        }
        _ => false,
    }
}

pub(super) fn cubes(record: &Record) -> Result<Reading<Cubes>, Fault> {
    let mut all = record.need("cubes")?;
    if PRESET_NAMES.iter().any(|name| all.text().eq_ignore_ascii_case(name)) {
        all = Value::new(PRESET, Span::new(0, PRESET.len()));
    }
    let mut order = record
        .get("order")
        .map(|it| stated_order(it).ok_or_else(|| it.expected("the six faces, or `pairs`")))
        .transpose()?;
    let mut rows = rows(all);
    let promised = rows
        .first()
        .and_then(|first| first.number::<usize>().ok().filter(|_| first.text().len() != 6));
    let header = rows
        .first()
        .filter(|it| {
            order.is_none() && it.entries().is_none() && !it.tokens().any(|it| it.kind == Assign)
        })
        .and_then(|&it| stated_order(it));
    if promised.is_some() || header.is_some() || starts_with_column_numbers(&rows) {
        rows.remove(0);
        order = order.or(header);
    }
    if order.is_some() {
        let is_alone = rows.len() == 1;
        rows = rows.into_iter().flat_map(|row| spelt_cubes(row, is_alone)).collect();
    }
    if let Some(promised) = promised.filter(|&promised| promised != rows.len()) {
        return Err(all.fault(format!(
            "the count is {promised}, but the list has {}",
            counted(rows.len(), "cube")
        )));
    }
    if let Some(row) = rows.get(MAX_CUBES) {
        return Err(row.fault(format!("the limit is {MAX_CUBES} cubes")));
    }
    if let Some(stray) = rows.iter().find_map(|&row| stray_word(row)) {
        return Err(stray.expected("a face and its colour in one word, as in `up=light-blue`"));
    }
    let cubes = rows.into_iter().map(|row| cube(row, order.as_ref())).collect::<Result<_, _>>()?;
    let cubes = Cubes::new::<Colour>(cubes).map_err(|error| all.fault(error))?;
    Ok(match super::typos::note(&cubes) {
        Some(note) => Reading::noted(cubes, note),
        None => Reading::plain(cubes),
    })
}

/// Whether the first row is a header such as `p1,p2,p3`, with no cube below to make them colours.
fn starts_with_column_numbers(rows: &[Value]) -> bool {
    let [first, cubes @ ..] = rows else { return false };
    let names = words_of(*first);
    let Some(stem) = names.first().and_then(|name| name.get(..name.len().checked_sub(1)?)) else {
        return false;
    };
    let counts_from = |low: usize| (low..low + 3).map(|n| format!("{stem}{n}")).eq(names.clone());
    let has_stem = |row: &Value| words_of(*row).iter().any(|word| word.contains(stem));
    !cubes.is_empty() && (counts_from(0) || counts_from(1)) && !cubes.iter().any(has_stem)
}

/// One value for each cube: the items of a list of cubes, or else lines and the parts between `/`.
fn rows(all: Value) -> Vec<Value> {
    let is_cube = |item: Value| {
        item.entries().is_some() || item.items().nth(2).is_some() || item.text().starts_with('-')
    };
    if all.is_list() && all.items().next().is_none_or(is_cube) {
        return all.items().take(MAX_CUBES + 2).collect();
    }
    if let Some(entries) =
        all.entries().filter(|entries| entries.iter().all(|&[_, cube]| is_cube(cube)))
    {
        return entries.iter().map(|&[_label, cube]| cube).collect();
    }
    if all.has_parts() {
        return vec![all];
    }
    let (mut rows, mut row): (Vec<Value>, Option<Span>) = Default::default();
    for token in all.tokens() {
        let so_far = row.map(|span| all.part(span)).filter(|_| token.kind == Newline);
        if so_far.is_some_and(is_cube_label) {
            row = None;
        } else if so_far.is_some_and(is_some_faces) {
            // A cube's named faces may have a line each.
        } else if token.kind == Newline || all.part(token.span).text() == "/" {
            rows.extend(row.take().map(|span| all.part(span)));
        } else if token.kind != Comma {
            row = Some(row.unwrap_or(token.span).through(token.span));
        }
        if rows.len() > MAX_CUBES + 1 {
            break;
        }
    }
    rows.into_iter().chain(row.map(|span| all.part(span))).collect()
}

/// Whether a line is like `Cube 2:`.
fn is_cube_label(line: Value) -> bool {
    let is_cube = matches!(words_of(line)[..], [word, _] if word.eq_ignore_ascii_case("cube"));
    is_cube && line.text().ends_with(':')
}

/// Whether a text has nothing but faces with their colours, and not yet six.
fn is_some_faces(text: Value) -> bool {
    let faces = named_faces(text).len();
    (1..6).contains(&faces) && words_of(text).len() == 2 * faces
}

/// The cubes in a row of words such as `RRGBYG`, or else the row itself. Six such words are the
/// faces of one cube, unless there is no other row.
fn spelt_cubes(row: Value, is_alone: bool) -> Vec<Value> {
    let words: Vec<Value> = row.items().take(MAX_CUBES + 1).collect();
    let is_spelt = |word: &Value| word.text().chars().count() == 6 && !word.is_list();
    let is_capitals = |word: &Value| word.text().chars().all(char::is_uppercase);
    let is_one_cube = words.len() == 6 && !(is_alone && words.iter().all(is_capitals));
    if words.len() > 1 && words.iter().all(is_spelt) && !is_one_cube { words } else { vec![row] }
}

/// The order that a header or the `order` field states.
fn stated_order(value: Value) -> Option<Order> {
    match value.items().take(MOST_WORDS).collect::<Vec<_>>()[..] {
        [word] if word.text().eq_ignore_ascii_case("pairs") => Some((0..6).map(Some).collect()),
        [word] => order_of(&letters(word).into_iter().map(Value::text).collect::<Vec<_>>()),
        ref words => order_of(&words.iter().map(|word| word.text()).collect::<Vec<_>>()),
    }
}

/// The faces that these names stand for, if each is named once.
pub(super) fn order_of(names: &[&str]) -> Option<Order> {
    let order: Order = names.iter().map(|name| face_named(name)).collect();
    let is_once = |face| order.iter().filter(|&&named| named == Some(face)).count() == 1;
    (0..6).all(is_once).then_some(order)
}

/// Each face that a mapping or a line like `up=R down=G` names, with its colour.
fn named_faces<'a>(row: Value<'a>) -> Vec<(usize, Value<'a>)> {
    let face = |[name, colour]: [Value<'a>; 2]| Some((face_named(name.text())?, colour));
    if row.has_parts() {
        return row.entries().unwrap_or_default().iter().copied().filter_map(face).collect();
    }
    let tokens: Vec<Token> = row.tokens().take(MOST_WORDS).collect();
    let named = tokens.windows(3).filter(|three| three[1].kind == Assign);
    named.filter_map(|three| face([three[0], three[2]].map(|token| row.part(token.span)))).collect()
}

/// The first word after the start of a line like `up=R down=G` that is no face or colour.
fn stray_word(row: Value) -> Option<Value> {
    let named = if row.has_parts() { Vec::new() } else { named_faces(row) };
    let first = named.get(1).and(named.first())?.1.span().start();
    let is_stray = |token: &Token| {
        let is_colour = named.iter().any(|(_, colour)| colour.span() == token.span);
        let word = row.part(token.span).text();
        matches!(token.kind, Word | Number) && !is_colour && face_named(word).is_none()
    };
    let stray = row.tokens().filter(|token| token.span.start() > first).find(is_stray)?;
    Some(row.part(stray.span))
}

/// The row without a label such as `Cube 1:` or `1)`.
fn unlabelled(row: Value) -> Value {
    let ends_label = |token: &Token| {
        matches!(token.kind, Assign | Close) || row.part(token.span).text().ends_with('.')
    };
    let label = row.tokens().take(3).take_while(|token| token.kind != Open).find(ends_label);
    label.map_or(row, |label| row.part(Span::new(label.span.end(), row.span().end())))
}

fn cube(row: Value, order: Option<&Order>) -> Result<[[Colour; 2]; 3], Fault> {
    let named = named_faces(row);
    if named.len() > 1 {
        return assemble(row, named);
    }
    let row = if row.has_parts() { row } else { unlabelled(row) };
    let mut items: Vec<Value> = row.items().take(MOST_WORDS).collect();
    if let [word] = items[..] {
        items = letters(word);
    }
    match (items.len(), order) {
        (3, _) => assemble(row, items.into_iter().map(pair).collect::<Result<Vec<_>, _>>()?.concat().into_iter().enumerate()),
        (len, Some(order)) if len == order.len() => {
            assemble(row, order.iter().zip(items).filter_map(|(face, item)| Some(((*face)?, item))))
        }
        (6, None) => Err(row.fault(
            "six faces in a row can be in many orders; write three opposite pairs like `R-G B-W R-R`, \
             or state the order with a line like `order: up front right back left down` or `order: pairs`",
        )),
        _ => Err(row.expected("a cube: three opposite pairs, or six faces")),
    }
}

fn letters(word: Value) -> Vec<Value> {
    let letters = word
        .text()
        .char_indices()
        .take(MOST_WORDS)
        .map(|(at, letter)| (word.span().start() + at, letter.len_utf8()));
    letters.map(|(start, len)| word.part(Span::new(start, start + len))).collect()
}

/// `[R, G]`, `red-green`, `R/G` or `RG`.
fn pair(value: Value) -> Result<[Value; 2], Fault> {
    let (start, end) = (value.span().start(), value.span().end());
    let halves = match value.text().find(['-', '/']) {
        _ if value.is_list() => value.items().take(3).collect(),
        Some(at) => [Span::new(start, start + at), Span::new(start + at + 1, end)]
            .map(|it| value.part(it))
            .into(),
        None => letters(value),
    };
    halves
        .try_into()
        .map_err(|_| value.expected("a pair of opposite faces, such as `RG` or `red-green`"))
}

fn assemble<'a>(
    row: Value,
    faces: impl IntoIterator<Item = (usize, Value<'a>)>,
) -> Result<[[Colour; 2]; 3], Fault> {
    let mut colours: [Option<Colour>; 6] = Default::default();
    for (face, value) in faces {
        if colours[face].replace(colour(value)?).is_some() {
            return Err(value.fault(format!("this cube has its {} face twice", FACES[face][0])));
        }
    }
    let mut take = |face: usize| {
        colours[face]
            .take()
            .ok_or_else(|| row.fault(format!("this cube has no {} face", FACES[face][0])))
    };
    Ok([[take(0)?, take(1)?], [take(2)?, take(3)?], [take(4)?, take(5)?]])
}
