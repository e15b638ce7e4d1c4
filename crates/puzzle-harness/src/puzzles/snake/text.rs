//! Typed text. Anything could be a setting, so every line must be [entries](super::entries) or a row
//! of a map, but for titles above the data, headings and remarks.
//!
//! A case is a line with a box, together with the other lines of its paragraph. If the text has only
//! one box, all of it is one case.

use puzzle_read::{Entry, Fault, Line, Lines, Names, Result, Role, Scanner, Value};

use super::entries::{entries, map, value};

const UNCLEAR: &str = "which box is this for? Put it on that line, or a blank line between cases";

pub(super) fn read(lines: &mut Lines) -> Result<()> {
    let is_counted = lines.scanner.attempt(count_of_rows).is_some();
    let (names, mut text) = (lines.names, Text { is_counted, ..Text::default() });
    while let Some(line) = lines.next_line()? {
        let is_section =
            line.as_written.starts_with("##") && line.text.contains(char::is_lowercase);
        let is_heading = matches!(line.role, Role::Input | Role::Case | Role::Cases)
            || line.role == Role::Remark && line.label.contains(' ')
            || is_section;
        let (after_label, mut own) = (lines.scanner, line.margin);
        let data = map(&mut own, names).or_else(|| entries(own.bullet(), names));
        // `## Loop` is over all the boxes below it, and no setting of the first.
        if let Some(entries) = data.filter(|it| !is_section || it.iter().any(|it| it.gives("box")))
        {
            lines.scanner = own;
            text.add(lines, line, &entries)?;
        } else if is_heading
            && line.role.field().is_none()
            && let Some(entries) = lines.scanner.attempt(|it| entries(it.blank(), names))
        {
            text.is_parted = true;
            text.add(lines, line, &entries)?;
        } else if !line.text.contains(char::is_alphanumeric) {
            text.is_parted = true;
        } else if line.role == Role::Unknown && line.has_value(after_label) && !is_heading {
            lines.reader.refuse_name(line.label);
        } else {
            let is_above = lines.case.is_none() && lines.reader.count == 0;
            let may_be_title = match line.role {
                Role::Name | Role::Index | Role::Remark => true,
                Role::Field(_) | Role::Answer(_) if line.has_value(after_label) => false,
                _ => is_above || is_heading,
            };
            if !may_be_title || line.role != Role::Name && has_data(line.text) {
                return Err(not_understood(line.text, names));
            } else if is_heading && lines.is_whole() {
                text.close(lines)?;
            }
            lines.reader.skip_title(line.text, is_heading && !is_above);
            text.title = Some(line.text);
        }
        lines.scanner.line();
    }
    text.finish(lines)
}

/// Takes the first line, if it counts the rows of numbers that are all the rest.
fn count_of_rows(scanner: &mut Scanner) -> Option<()> {
    let count: usize = scanner.blank().line().number().ok()?;
    let is_row = |row: Value| row.is_several() && row.items().all(Value::is_number);
    let mut rows = scanner.rest().trim().lines();
    (count > 1 && rows.clone().count() == count && rows.all(is_row)).then_some(())
}

/// Whether a title has a box or a list of numbers.
fn has_data(title: Value) -> bool {
    let mut rest = Scanner::new(title);
    let mut numbers = std::iter::from_fn(|| value(rest.skip_to_digit()));
    numbers.any(|numbers| !numbers.chars().all(|letter| letter.is_ascii_digit() || letter == '.'))
}

fn not_understood(line: Value, names: &Names) -> Fault {
    let is_prose = line.contains(' ') && !line.contains(char::is_numeric);
    let is_remark = is_prose && names.spoken_of(&line).next().is_none();
    let or_comment = if is_remark { ". If it asks for nothing, put `#` before it" } else { "" };
    let advice = format!("write a case like `{}`{or_comment}", names.schema.example);
    line.fault(format!("this line could change the question; {advice}"))
}

/// What has been seen of the lines so far.
#[derive(Default)]
struct Text<'a> {
    /// Whether it is contest input, where bare numbers are surely boxes.
    is_counted: bool,
    /// The latest title, until there is a box under it.
    title: Option<Value<'a>>,
    /// The latest box, if it was in a heading.
    heading: Option<Value<'a>>,
    /// Whether a blank line has come since the latest data.
    is_parted: bool,
    /// Settings after a blank line, which wait to see if their paragraph has a box.
    waiting: Vec<Entry<'a>>,
    /// The entry that gave the latest box, and how far its line is indented.
    latest: Option<(Entry<'a>, usize)>,
    /// Whether the case in hand has a line of settings that is not indented under its box.
    has_loose: bool,
    /// The same for the case before it in its paragraph.
    had_loose: Option<bool>,
    boxes: usize,
    /// The first box that is numbers with no `x` and no name.
    bare: Option<Value<'a>>,
    /// How many boxes are one such number.
    lone: usize,
}

impl<'a> Text<'a> {
    /// Takes the entries of a line.
    fn add(
        &mut self,
        lines: &mut Lines<'_, '_, 'a>,
        line: Line<'a>,
        entries: &[Entry<'a>],
    ) -> Result<()> {
        let indent = line.as_written.len() - line.as_written.trim_start().len();
        let is_parted = std::mem::take(&mut self.is_parted) && lines.is_whole();
        let Some(&sides) = entries.iter().find(|it| it.gives("box")) else {
            if is_parted || !self.waiting.is_empty() {
                self.waiting.extend(entries);
                return Ok(());
            }
            let is_setting = entries.iter().any(|it| it.role.field().is_some() && !it.gives("map"));
            self.has_loose |= is_setting && self.latest.is_none_or(|(_, own)| indent <= own);
            return put(lines, entries);
        };
        let heading = line.as_written.starts_with("##").then_some(sides.value);
        if let Some(above) =
            std::mem::replace(&mut self.heading, heading).filter(|_| heading.is_none())
        {
            return Err(above.fault("is this heading a case, or the title of the one below? Leave one `#` before a title"));
        }
        let name = |entry: Entry<'a>| entry.key.trim_end_matches(char::is_numeric).to_lowercase();
        // Two names, as in `size = 3` and `dimensions = 2`, are not two boxes.
        let is_alike = |it| name(it).is_empty() || sides.key.is_empty() || name(it) == name(sides);
        if is_parted && !self.waiting.is_empty() {
            return Err(self.waiting[0].value.fault(UNCLEAR));
        } else if is_parted || !self.waiting.is_empty() {
            self.close(lines)?;
        } else if self.latest.is_some_and(|(latest, _)| is_alike(latest)) {
            let had_loose = self.has_loose;
            self.close(lines)?;
            self.had_loose = Some(had_loose);
        }
        self.has_loose |= !self.waiting.is_empty();
        put(lines, &std::mem::take(&mut self.waiting))?;
        (self.latest, self.boxes) = (Some((sides, indent)), self.boxes + 1);

        let is_number = |it: Value| it.is_number() || it.contains("..") && !it.contains('x');
        let is_announced = self.is_counted || line.role == Role::Input;
        let (numbers, title) = (sides.value, self.title.take());
        if sides.key.is_empty() && !is_announced && numbers.items().all(is_number) {
            let count = numbers.items().count();
            if count > 1 && title.is_some_and(|title| title.items().count() == count) {
                return Err(numbers.fault("the line above may name these; write the box as `3x4`"));
            }
            self.bare = self.bare.or(Some(numbers));
            self.lone += usize::from(!numbers.is_several());
        }
        put(lines, entries)
    }

    /// Among several boxes in a paragraph, lines of settings are clear only if they follow every one.
    fn close(&mut self, lines: &mut Lines) -> Result<()> {
        let (latest, has_loose) = (self.latest.take(), std::mem::take(&mut self.has_loose));
        match latest.filter(|_| self.had_loose.take().is_some_and(|had| had != has_loose)) {
            Some((sides, _)) => Err(sides.value.fault(UNCLEAR)),
            None => lines.close(),
        }
    }

    fn finish(mut self, lines: &mut Lines<'_, '_, 'a>) -> Result<()> {
        let is_doubtful = |it: &Value| self.lone < self.boxes || it.number() == Ok(self.boxes - 1);
        let is_unclear = |it: &&Entry| self.boxes > 1 && it.role.field().is_some();
        if let Some(bare) = self.bare.filter(|it| self.boxes > 1 && is_doubtful(it)) {
            let advice = "write each box as `3x3x3`";
            return Err(bare.fault(format!("this could be a count, a cell or an answer; {advice}")));
        } else if let Some(setting) = self.waiting.iter().find(is_unclear) {
            return Err(setting.value.fault(UNCLEAR));
        }
        put(lines, &self.waiting)?;
        self.close(lines)
    }
}

fn put<'a>(lines: &mut Lines<'_, '_, 'a>, entries: &[Entry<'a>]) -> Result<()> {
    for &Entry { key, role, value } in entries {
        match role {
            Role::Field(field) => lines.put(field.name, value)?,
            Role::Answer(trust) => lines.expect(value, trust)?,
            Role::Unknown => lines.reader.refuse_name(key),
            _ => {}
        }
    }
    Ok(())
}
