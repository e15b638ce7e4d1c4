//! Drafts as a puzzle's own types.

use crate::notation::{Instance, ReadAnswer, Reading, Witness, WitnessNotation};
use crate::text::{Fault, Value};
use puzzle_core::Puzzle;
use puzzle_core::decode::STRAY_BYTE;
use puzzle_core::fixture::Checks;

use crate::choice::{self, Reader};
use crate::draft::{Draft, MAX_CASES, Sink, counted, too_many_cases};
use crate::inert::Audit;
use crate::labels::Check;
use crate::schema::Schema;
use crate::source::Source;
use crate::{range, witness};

/// If a source has more cases than this, they are read again when wanted and never held.
const MOST_KEPT: usize = 1000;

/// A case as it was read.
pub struct Case<P: Puzzle> {
    /// The byte of the source at which it starts.
    pub at: usize,
    /// Only a case that expects a refusal can hold a fault.
    pub instance: Result<Reading<P::Instance>, Fault>,
    /// The expected answer.
    pub answer: Option<P::Answer>,
    /// What else is expected. A fault in that matters only to those who run or copy it.
    pub checks: Result<Checks<P::Witness>, Fault>,
    /// What its file calls it: by a key such as `name` or `case`, or by the key that it lies under.
    pub name: Option<String>,
    /// Its `note` or `source`.
    pub note: Option<String>,
    /// Its input as JSON, if it expects a refusal.
    pub refused_input: Option<String>,
}

/// Says whether two readings of the same numbers, of which there are this many, have one answer.
pub type Agree<P> = fn([&<P as Puzzle>::Instance; 2], usize) -> bool;

/// The cases of a source, all of which are known to be readable. There is at least one.
pub struct Cases<'a, N: WitnessNotation> {
    source: &'a Source,
    reader: Reader,
    agree: Agree<N::Puzzle>,
    count: usize,
    kept: Vec<Case<N::Puzzle>>,
}

impl<'a, N: WitnessNotation> Cases<'a, N> {
    /// Reads the whole source, in linear time. Numbers that can be read in two ways are refused
    /// unless the readings `agree`.
    pub fn read(source: &'a Source, agree: Agree<N::Puzzle>) -> Result<Self, Fault> {
        let (mut kept, mut count) = (Vec::<Case<N::Puzzle>>::new(), 0);
        let audit = Audit::default();
        let schema = Schema::of::<N>(&audit, &source.ignored);
        let reader = choice::choose(source, schema, &mut |reader| {
            kept.clear();
            count = 0;
            let audit = each_case::<N>(reader, source, agree, &mut |case| {
                if count == MAX_CASES {
                    return Err(too_many_cases(case.at));
                }
                if count < MOST_KEPT {
                    kept.push(case);
                }
                count += 1;
                Ok(())
            })?;
            if count > 0 {
                audit
                    .check_mentions(kept.iter().flat_map(|it| &it.instance).map(|it| &it.value))?;
            }
            Ok(count)
        });
        let reader = reader
            .and_then(|reader| reader.ok_or_else(|| no_case::<N>(source, schema)))
            .map_err(|fault| source.blame_stray_byte(fault))?;
        Ok(Self { source, reader, agree, count, kept })
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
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
        let reread = each_case::<N>(&self.reader, self.source, self.agree, &mut |case| {
            if result.is_ok() {
                result = take(case);
            }
            if result.is_ok() { Ok(()) } else { Err(Fault::new(0, "")) }
        });
        assert!(result.is_err() || reread.is_ok(), "a second reading failed: {:?}", reread.err());
        result
    }
}

/// Reads a source once, and gives what it has passed over.
fn each_case<N: WitnessNotation>(
    reader: &Reader,
    source: &Source,
    agree: Agree<N::Puzzle>,
    take: &mut dyn FnMut(Case<N::Puzzle>) -> Result<(), Fault>,
) -> Result<Audit, Fault> {
    let audit = Audit::default();
    let schema = Schema::of::<N>(&audit, &source.ignored);
    let has_stray_byte = source.text().contains(STRAY_BYTE);
    let sink: Sink = &mut |draft| {
        audit.has_data.set(true);
        audit.verdict()?;
        if has_stray_byte {
            draft.refuse_stray_bytes()?;
        }
        take(typed::<N>(&draft, agree)?)
    };
    let found = counted(sink, |sink| match schema.phrase().filter(|_| N::TAKES_RANGES) {
        Some(field) => reader.read(source, schema, &mut |draft| range::expand(draft, field, sink)),
        None => reader.read(source, schema, sink),
    });
    // What was passed over is the likeliest cause of any other fault.
    if found != Ok(0) {
        audit.verdict()?;
    }
    found.map(|_| audit)
}

fn no_case<N: WitnessNotation>(source: &Source, schema: Schema) -> Fault {
    let problem =
        if source.text().trim().is_empty() { "the input is empty" } else { "found no case" };
    let (names, example) = (schema.names(), N::EXAMPLE);
    Fault::new(
        0,
        format!("{problem}; expected values named {names}, or bare values like `{example}`"),
    )
}

fn typed<N: WitnessNotation>(
    draft: &Draft,
    agree: Agree<N::Puzzle>,
) -> Result<Case<N::Puzzle>, Fault> {
    let instance = match &draft.refusal {
        Some(fault) => Err(fault.clone()),
        None => Ok(instance::<N>(draft, agree)?),
    };
    if let (None, Some(fault)) = (draft.answer, &draft.unread_answer) {
        return Err(fault.clone());
    }
    let text = |value: Option<Value>| value.map(|value| value.text().to_owned());
    Ok(Case {
        at: draft.at.unwrap_or(0),
        answer: draft
            .answer
            .map(|(answer, _)| <N::Puzzle as Puzzle>::Answer::read(answer))
            .transpose()?,
        checks: checks::<N>(draft, instance.as_ref().ok().map(|reading| &reading.value)),
        instance,
        name: text(draft.name),
        note: text(draft.remark),
        refused_input: text(draft.refusal.as_ref().and(draft.input)),
    })
}

fn instance<N: WitnessNotation>(
    draft: &Draft,
    agree: Agree<N::Puzzle>,
) -> Result<Reading<Instance<N>>, Fault> {
    let mut reading = N::read(&draft.record())?;
    if let Some(doubt) = &draft.doubt {
        let other = N::read(&doubt.other.record());
        if !other.is_ok_and(|other| agree([&reading.value, &other.value], doubt.numbers)) {
            return Err(doubt.refusal.clone());
        }
    }
    reading.note = reading.note.or_else(|| draft.note.clone());
    Ok(reading)
}

fn checks<N: WitnessNotation>(
    draft: &Draft,
    instance: Option<&Instance<N>>,
) -> Result<Checks<Witness<N>>, Fault> {
    let words = |check| draft.check(check).map(|value| value.text().to_owned());
    let count = |check| {
        draft
            .check(check)
            .map(|value| value.text().parse().map_err(|_| value.expected("a count")))
            .transpose()
    };
    let mut checks = Checks::default();
    checks.reject = words(Check::Reject);
    checks.refuse = words(Check::Refuse);
    checks.distinct = count(Check::Distinct)?;
    checks.raw = count(Check::Raw)?;
    if let Some(given) = draft.check(Check::Witness) {
        let unused = || given.fault("this case has `refuse`, so its other checks could never run");
        checks.witness = Some(witness::typed::<N>(instance.ok_or_else(unused)?, given)?.value);
    }
    Ok(checks)
}
