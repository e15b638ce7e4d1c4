//! One pass over a source: where its records go, and the names that it could not place.

use puzzle_core::prose::{excerpt, joined};
use rustc_hash::FxHashSet;

use crate::record::Mention;
use crate::scanner::LONGEST_NAME;
use crate::value::MAX_DEPTH;
use crate::{Fault, Field, Kind, Names, Record, Remedy, Result, Role, Schema, Unknown, Value};

const MAX_CASES: usize = 1_000_000;
const TOO_MANY: &str = "the limit is 1000000 cases in a file";
/// A refusal lists no more names than this.
const MOST_UNKNOWN: usize = 100;

/// Takes the records that the walk and the grammars find.
pub struct Reader<'r> {
    pub(crate) names: &'r Names,
    /// Reads typed text with the puzzle's grammar. Its cases inherit from the record.
    pub(crate) read_text: fn(&mut Reader, Value, &Record) -> Result<()>,
    /// Where the mappings start that hold only where YAML has merged them.
    pub(crate) templates: &'r FxHashSet<usize>,
    /// Takes each record as soon as it is whole, so that none has to be kept.
    pub(crate) take: &'r mut dyn FnMut(&Record) -> Result<()>,
    /// How many cases have been found.
    pub count: usize,
    /// The names that will be refused, and the place of each.
    pub(crate) unknown: Vec<(String, usize)>,
    /// The settings that the titles above speak of. Every case under them must have those.
    pub(crate) title: Vec<Mention>,
    /// How many texts are open inside one another.
    pub(crate) depth: usize,
}

impl Reader<'_> {
    /// Passes on a case, with all that it lacks taken from `outer`.
    pub(crate) fn emit<'a>(&mut self, record: Record<'a>, outer: &Record<'a>) -> Result<()> {
        let mut record = record.inherit(outer);
        if !self.names.is_whole(|field| record.has(field.name)) {
            return Err(self.lacking(&record));
        }
        record.mentions.extend(&self.title);
        let strings: Vec<_> = record.values().map(|(_, value)| value.string()).collect();
        for ((_, value), string) in record.values.iter_mut().zip(&strings) {
            if value.is_string() {
                *value = Value::new(string, value.at()).trim();
            }
        }
        self.each_in_range(&record)
    }

    pub(crate) fn lacking(&self, record: &Record) -> Fault {
        let mut fields = self.names.schema.required().chain(self.names.schema.fields);
        let field = fields.find(|field| !record.has(field.name)).expect("it is not whole");
        record.fault(format!("this case has no {}", field.name))
    }

    /// Passes on a case for each number of a range such as `2..10`, or else the case itself.
    fn each_in_range(&mut self, record: &Record) -> Result<()> {
        let is_range = |&(field, value): &_| range(field, value).is_some();
        let Some(index) = record.values.iter().position(is_range) else {
            return self.pass_on(record);
        };
        let (field, phrase) = record.values[index];
        let (before, [first, last], after) = range(field, phrase).expect("it is a range");
        let sides = |text: &str| text.matches(['x', 'X', '×']).count();
        let joins_boxes =
            sides(before) > 0 && sides(before) == sides(after) && !after.contains("..");
        if first > last || joins_boxes {
            return Err(phrase.fault("a range goes up from one number to another, as in `3x2..5`"));
        } else if last - first >= MAX_CASES || after.matches("..").count() >= MAX_DEPTH {
            return Err(phrase.fault(TOO_MANY));
        } else if record.answer.is_some() || !record.checks.is_empty() {
            return Err(phrase.fault("a range is several cases, which have no one expected answer"));
        }
        (first..=last).try_for_each(|number| {
            let text = format!("{before}{number}{after}");
            let mut one = Record { name: None, input: None, ..record.clone() };
            one.values[index].1 = Value::new(&text, phrase.at());
            self.each_in_range(&one)
        })
    }

    pub(crate) fn pass_on(&mut self, record: &Record) -> Result<()> {
        if self.count == MAX_CASES {
            return Err(record.fault(TOO_MANY));
        }
        self.count += 1;
        // Once a name is to be refused, the rest is read only to find the others.
        if self.unknown.is_empty() { (self.take)(record) } else { Ok(()) }
    }

    pub(crate) fn text(&mut self, text: Value, outer: &Record) -> Result<()> {
        if self.depth == MAX_DEPTH {
            return Err(text.fault("texts are nested too deep"));
        }
        self.depth += 1;
        let result = (self.read_text)(self, text, outer);
        self.depth -= 1;
        result
    }

    /// Has the source refused for this name, together with any others that turn up.
    pub fn refuse_name(&mut self, name: Value) {
        let text = name.string();
        if self.unknown.len() < MOST_UNKNOWN && self.unknown.iter().all(|it| it.0 != text) {
            self.unknown.push((text.into_owned(), name.at()));
        }
    }

    /// The settings that a title or a remark speaks of, where that could change the question.
    pub(crate) fn mentions(&self, text: Value) -> Vec<Mention> {
        let (Schema { fields, is_strict, .. }, at) = (self.names.schema, text.at());
        let settings = fields.iter().filter(|it| *is_strict && it.kind == Kind::Setting);
        let spoken = settings.filter(|&it| self.names.spoken_of(&text).any(|other| other == it));
        spoken.map(|setting| (setting.name, at)).collect()
    }

    /// Skips a title. One that starts a section takes the place of those above it.
    pub fn skip_title(&mut self, title: Value, starts_section: bool) {
        let mentions = self.mentions(title);
        let is_new = |(old, _): &Mention| mentions.iter().all(|(new, _)| new != old);
        self.title.retain(|old| !starts_section && is_new(old));
        self.title.extend(mentions);
    }

    /// The outcome of a pass. Unknown names are the likeliest cause of any other fault.
    pub(crate) fn verdict(&mut self, result: Result<()>) -> Result<()> {
        let names = std::mem::take(&mut self.unknown);
        let Some(&(_, at)) = names.first() else { return result };
        let is_index = |name: &str| matches!(self.names.role(name), Role::Index | Role::Name);
        let guess = |name: &str| self.names.slip(name).filter(|_| !is_index(name));
        let unknown = names.into_iter().map(|(name, _)| Unknown { guess: guess(&name), name });
        let unknown: Vec<Unknown> = unknown.collect();
        let quoted = |Unknown { name, guess }: &Unknown| {
            let why = if is_index(name) { " (which could group or order the rows)" } else { "" };
            let why = guess.map_or(why.to_owned(), |guess| format!(" (did you mean `{guess}`?)"));
            format!("`{}`{why}", excerpt(name, LONGEST_NAME))
        };
        let names = joined(unknown.iter().map(quoted), ", ");
        let remedy = Remedy::Names { unknown, choices: self.names.choices() };
        Err(Fault::new(at, format!("cannot tell what is meant by {names}")).with_remedy(remedy))
    }
}

/// The text of a phrase before its first range, the two ends of that, and the text after it.
fn range<'a>(field: &Field, phrase: Value<'a>) -> Option<(&'a str, [usize; 2], &'a str)> {
    let (left, right) = (field.kind == Kind::Phrase).then(|| phrase.text().split_once(".."))??;
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (before, after) = (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
    let [first, last] = [&left[before.len()..], &right[..right.len() - after.len()]];
    Some((before, [first.parse().ok()?, last.parse().ok()?], after))
}
