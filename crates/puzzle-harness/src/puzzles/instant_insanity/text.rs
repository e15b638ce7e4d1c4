//! Typed text. A line is a cube, and a blank line starts another set, unless the cubes are numbered.
//!
//! Nothing else can change the answer, so other text is skipped, unless it could be a mistyped cube.

use std::collections::HashSet;

use puzzle_read::{
    Fault, Field, Kind, Line, Lines, Names, Result, Role, Scanner, Value, is_sentence,
};

use super::cubes::{Faces, MOST_WORDS, Order, PRESET_NAMES, cube, on_line, order, pair};

pub(super) fn read(lines: &mut Lines) -> Result<()> {
    let (names, whole) = (lines.names, lines.scanner.rest().trim());
    if whole.is(PRESET_NAMES) {
        return lines.put("cubes", whole);
    }
    let order = lines.outer.get("order").and_then(|stated| Some((stated, order(stated, names)?)));
    let mut text = Text { lines, order, end: 0, colours: HashSet::new(), prose: Vec::new() };
    while let Some(line) = text.lines.next_line()? {
        text.line(line)?;
    }
    let suspect = text.prose.iter().find(|line| text.could_be_cube(**line));
    suspect.map_or(Ok(()), |&line| Err(text.why_no_cube(line)))
}

struct Text<'t, 'l, 'r, 'a> {
    lines: &'t mut Lines<'l, 'r, 'a>,
    /// The latest order of faces that was stated, and where.
    order: Option<(Value<'a>, Order)>,
    /// How much of the text lies before the line under the latest cube.
    end: usize,
    /// Those of all sets so far, in lower case.
    colours: HashSet<String>,
    prose: Vec<Value<'a>>,
}

impl<'a> Text<'_, '_, '_, 'a> {
    fn line(&mut self, line: Line<'a>) -> Result<()> {
        let above = line.start.taken().rfind('\n').map_or(0, |at| at + 1);
        let is_under_cube = self.lines.is_whole() && above == self.end;
        let is_heading = matches!(line.role, Role::Case | Role::Input);
        if let Some(cubes) = self.list_of_cubes(line.start) {
            self.lines.close_if_whole()?;
            cubes.items().try_for_each(|cube| self.add(None, cube))?;
            self.end = 0;
            return Ok(());
        }
        // `B:` may be the back face, or the second cube.
        let is_face = line.role.field().is_some_and(Field::is_part);
        if is_face && !self.is_cube(self.lines.scanner.peek_line()) {
            self.lines.scanner = line.start;
        } else if line.role == Role::Item {
            self.lines.scanner.blank().bullet();
        }
        let rest = faces_over_lines(&mut self.lines.scanner, self.lines.names);
        if line.role == Role::Item {
            self.add(Some(line.label), rest)?;
        } else if let Some(stated) = self.stated_order(line, rest) {
            self.lines.close_if_whole()?;
            self.order = Some(stated);
        } else if on_line(rest).next().is_some() && on_line(rest).all(|it| self.is_cube(it)) {
            if !is_under_cube || is_heading {
                self.lines.close_if_whole()?;
            }
            on_line(rest).try_for_each(|cube| self.add(None, cube))?;
        } else if line.text.number::<u32>().is_ok() && !line.text.is(PRESET_NAMES) {
            self.lines.close_if_whole()?;
            self.lines.put("n", line.text)?;
        } else if is_under_cube && line.role == Role::Unknown && rest.words().count() > 0 {
            return Err(self.why_no_cube(rest));
        } else if !rest.is_empty() {
            self.prose.push(rest);
        }
        Ok(())
    }

    /// The order on an `order:` line, or else in a line or a comment that names each face once.
    fn stated_order(&self, line: Line<'a>, rest: Value<'a>) -> Option<(Value<'a>, Order)> {
        let (names, written) = (self.lines.names, line.as_written);
        if line.role.field().is_some_and(|field| field.name == "order") {
            return Some((rest, order(rest, names)?));
        }
        let is_face = |word: &Value| names.field(word).is_some_and(|it| it.kind == Kind::Column);
        let mut faces = written.words().filter(|word| word.len() > 1).filter(is_face);
        let named = written.between(faces.next()?, faces.last()?);
        Some((named, order(named, names)?))
    }

    /// Takes a list of cubes in brackets, if the line at `start` is one or gives one a name.
    fn list_of_cubes(&mut self, mut start: Scanner<'a>) -> Option<Value<'a>> {
        let line = start.peek_line();
        let sign = line.find('=').or_else(|| line.find([':', '('])).filter(|_| !line.is_list());
        start.take(sign.map_or(0, |at| at + 1));
        let list = start.sees("[ {").then(|| start.spaces().group().ok())??;
        let first = list.items().next()?;
        (first.items().nth(2).is_some() || self.is_cube(first)).then_some(())?;
        start.line();
        self.lines.scanner = start;
        Some(list)
    }

    /// Whether a text with no label is a cube. One word, three short ones or any six could be prose.
    fn is_cube(&self, text: Value) -> bool {
        let Ok(faces) = self.cube(text) else { return false };
        let colours: HashSet<String> = faces.iter().map(|face| face.to_lowercase()).collect();
        let has_both_cases = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
        match text.items().take(MOST_WORDS).count() {
            1 => !text.contains(char::is_lowercase) && self.order.is_some(),
            3 => !has_both_cases || text.items().all(|word| word.chars().count() > 2),
            6 if is_sentence(&text) => colours.len() < 6 || !colours.is_disjoint(&self.colours),
            _ => true,
        }
    }

    /// Whether a line has pairs of the sets' colours, or about six words that repeat as faces do.
    fn could_be_cube(&self, line: Value) -> bool {
        let is_colour = |word: Value| self.colours.contains(&word.to_lowercase());
        let pairs =
            line.values().filter(|&it| pair(it).is_ok_and(|it| it.into_iter().all(is_colour)));
        let faces: Vec<&str> = if line.is_several() || line.contains(char::is_lowercase) {
            line.items().take(MOST_WORDS).map(Value::text).collect()
        } else {
            line.text().matches(char::is_alphabetic).take(MOST_WORDS).collect()
        };
        let repeats = faces.len() - faces.iter().collect::<HashSet<_>>().len();
        pairs.count() > usize::from(is_sentence(&line))
            || (5..=7).contains(&faces.len()) && repeats > 1
    }

    fn cube<'t>(&self, text: Value<'t>) -> Result<Faces<'t>> {
        cube(text, self.order.map(|(_, order)| order), self.lines.names)
    }

    fn why_no_cube(&self, text: Value) -> Fault {
        let unlabelled = || text.fault("if this is a cube, give it a label such as `Cube 1:`");
        self.cube(text).err().unwrap_or_else(unlabelled)
    }

    fn add(&mut self, label: Option<Value>, cube: Value<'a>) -> Result<()> {
        self.colours.extend(self.cube(cube)?.map(|face| face.to_lowercase()));
        self.end = self.lines.scanner.taken().len();
        self.lines.item(label, cube)?;
        let order = self.order.filter(|_| !self.lines.has("order"));
        order.map_or(Ok(()), |(stated, _)| self.lines.put("order", stated))
    }
}

/// Takes the rest of the line, and the lines below while they name more faces of one cube.
fn faces_over_lines<'a>(scanner: &mut Scanner<'a>, names: &Names) -> Value<'a> {
    let start = *scanner;
    let faces = |end: Scanner| names.parts(end.since(start)).map(|parts| parts.len());
    scanner.line();
    // Six letters, or six names, would pass for three faces.
    let goes_on = faces(*scanner).is_some_and(|faces| faces < 3);
    let next =
        |it: &mut Scanner| (!it.line().is_empty()).then(|| faces(*it).filter(|&it| it <= 6))?;
    while goes_on && scanner.attempt(next).is_some() {}
    let text = scanner.since(start).trim();
    text.slice(text.text().trim_end_matches(['.', ',', ';']))
}
