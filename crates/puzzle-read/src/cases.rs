//! The cases of a source, as a puzzle's own types.

use puzzle_core::Puzzle;
use puzzle_core::decode::{NOT_UTF_8, STRAY_BYTE};
use puzzle_core::fixture::Checks;

use crate::document::Transcript;
use crate::{
    Fault, Format, Instance, Lines, Names, Notation, ReadAnswer, Reader, Reading, Record, Result,
    Source, Value, Witness, document, witness,
};

/// If a source has more cases than this, they are read again when wanted and never held.
const MOST_KEPT: usize = 1000;

/// A case as it was read.
pub struct Case<P: Puzzle> {
    /// The byte of the source at which it starts.
    pub at: usize,
    /// Only a case that expects a refusal can hold a fault.
    pub instance: Result<Reading<P::Instance>>,
    /// The expected answer.
    pub answer: Option<P::Answer>,
    /// What else is expected. A fault in that matters only to those who run or copy it.
    pub checks: Result<Checks<P::Witness>>,
    /// What its file calls it: by a key such as `name` or `case`, or by the key that it lies under.
    pub name: Option<String>,
    /// Its `note` or `source`.
    pub note: Option<String>,
    /// Its input as JSON, if it expects a refusal.
    pub refused_input: Option<String>,
}

/// The cases of a source, all of which are known to be readable. There is at least one.
pub struct Cases<'a, N: Notation> {
    names: Names,
    format: Format,
    text: Transcript<'a>,
    /// How many there are.
    pub count: usize,
    kept: Vec<Case<N::Puzzle>>,
}

impl<'a, N: Notation> Cases<'a, N> {
    /// Reads the whole source, in linear time.
    pub fn read(source: &'a Source) -> Result<Self> {
        let (names, format) = (Names::new(N::SCHEMA, &source.meanings)?, source.format());
        let blamed = |fault| source.blame_stray_byte(fault);
        let text = document::parse(source.value(), format).map_err(blamed)?;
        let cases = Self { names, format, text, count: 0, kept: Vec::new() };
        let (mut count, mut kept) = (0, Vec::new());
        let result = cases.each(&mut |case| {
            count += 1;
            kept.extend((count <= MOST_KEPT).then_some(case));
            Ok(())
        });
        result.map_err(blamed)?;
        let cases = (count > 0).then_some(Self { count, kept, ..cases });
        cases.ok_or_else(|| blamed(no_case::<N>(source.value())))
    }

    /// Hands over each in turn, until `take` fails.
    pub fn try_for_each<E>(
        self,
        mut take: impl FnMut(Case<N::Puzzle>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.kept.len() == self.count {
            return self.kept.into_iter().try_for_each(take);
        }
        let mut result = Ok(());
        let reread = self.each(&mut |case| {
            if result.is_ok() {
                result = take(case);
            }
            if result.is_ok() { Ok(()) } else { Err(Fault::new(0, "")) }
        });
        assert!(result.is_err() || reread.is_ok(), "a second reading failed: {:?}", reread.err());
        result
    }

    /// Goes through the source once.
    fn each(&self, take: &mut dyn FnMut(Case<N::Puzzle>) -> Result<()>) -> Result<()> {
        let text = self.text.value();
        let has_stray_byte = !text.is_ascii() && text.contains(STRAY_BYTE);
        let mut reader = Reader {
            names: &self.names,
            read_text: |reader, text, outer| Lines::read(N::READ_TEXT, reader, text, outer),
            templates: &self.text.templates,
            take: &mut |record| {
                // Two colours that differ only in such a byte would pass for one.
                let strays = record.values().filter(|_| has_stray_byte);
                match strays.flat_map(|it| it.1.values()).find(|it| it.contains(STRAY_BYTE)) {
                    Some(stray) => Err(stray.fault(NOT_UTF_8)),
                    None => take(self.typed(record)?),
                }
            },
            count: 0,
            unknown: Vec::new(),
            title: Vec::new(),
            depth: 0,
        };
        let result = match self.format {
            Format::Json | Format::Yaml | Format::Toml => reader.document(text),
            Format::Table => reader.tables_and_text(text),
            Format::Text => reader.text(text, &Record::default()),
        };
        reader.verdict(result).map_err(|fault| self.text.placed(fault))
    }

    fn typed(&self, record: &Record) -> Result<Case<N::Puzzle>> {
        let instance = record.refusal.clone().map_or_else(|| N::read(record, &self.names), Err);
        let instance = match instance {
            Err(fault) if record.check("refuse").is_none() => return Err(fault),
            Err(fault) => Err(self.text.placed(fault)),
            Ok(reading) => refuse_mentions::<N>(record, &reading.value).map(|()| Ok(reading))?,
        };
        // It may be a list of one, as a program has printed it, or words such as `no solution`.
        let answer = record.answer.map(|(answer, _)| {
            let string = answer.string();
            let mut items = Value::new(&string, answer.at()).items();
            let first = items.next().filter(|_| !items.any(Value::is_number));
            ReadAnswer::read(first.unwrap_or(answer))
        });
        let checks = checks::<N>(record, instance.as_ref().ok().map(|reading| &reading.value));
        let string = |value: Option<Value>| value.map(|value| value.string().into_owned());
        Ok(Case {
            at: self.text.place(record.at),
            answer: answer.transpose()?,
            checks: checks.map_err(|fault| self.text.placed(fault)),
            name: string(record.name),
            note: string(record.note),
            refused_input: string(record.input.filter(|_| instance.is_err())),
            instance,
        })
    }
}

/// Refuses a case that lacks a setting which its title or a remark speaks of.
fn refuse_mentions<N: Notation>(record: &Record, instance: &Instance<N>) -> Result<()> {
    // A setting may also be a part of another field, as a loop is in `4x4 loop`.
    let is_set = |name: &str| {
        record.has(name) || serde_json::to_value(instance).is_ok_and(|it| it.get(name).is_some())
    };
    record.mentions.iter().find(|(name, _)| !is_set(name)).map_or(Ok(()), |&(name, at)| {
        let advice = format!("give each case its `{name}`, or `{name} = none`");
        let problem = format!("this speaks of `{name}`, which a case does not state; {advice}");
        Err(Fault::new(at, problem))
    })
}

fn checks<N: Notation>(record: &Record, case: Option<&Instance<N>>) -> Result<Checks<Witness<N>>> {
    let words = |check| record.check(check).map(|value| value.string().into_owned());
    let parse = |value: Value| value.parse().map_err(|_| value.expected("a count"));
    let mut checks = Checks::default();
    checks.reject = words("reject");
    checks.refuse = words("refuse");
    checks.distinct = record.check("distinct").map(parse).transpose()?;
    checks.raw = record.check("raw").map(parse).transpose()?;
    if let Some(given) = record.check("witness") {
        let unused = || given.fault("this case has `refuse`, so its other checks could never run");
        let witness = witness::in_rows::<N, _>(case.ok_or_else(unused)?, given, N::read_witness);
        checks.witness = Some(witness?.value);
    }
    Ok(checks)
}

/// Points at the line that looks most like data: the one with the most numbers and letters on their own.
fn no_case<N: Notation>(text: Value) -> Fault {
    let is_data = |word: &Value| word.len() == 1 || word.starts_with(char::is_numeric);
    let lines = text.lines().map(Value::trim).filter(|line| !line.is_empty());
    let example = format!("a case looks like `{}`", N::SCHEMA.example);
    match lines.min_by_key(|line| std::cmp::Reverse(line.words().filter(is_data).count())) {
        Some(nearest) => nearest.fault(format!("found no case, and this comes nearest; {example}")),
        None => Fault::new(0, format!("the input is empty; {example}")),
    }
}
