//! Cases and witnesses for the commands, with faults turned into errors that point.

use std::io::BufRead;

use crate::present::{Checked, Claim, Paths, Present};
use crate::steps;
use puzzle_core::prose::{counted, excerpt};
use puzzle_read::text::{Fault, Span, Value};
use puzzle_read::{Case, Cases, ReadAnswer, Reading};

use crate::commands::console::{Console, Position, Status, announce, note_unreached};
use crate::commands::stream::Stream;
use crate::error::Error;
use crate::source::Source;

/// The cases of a source, with the answers of its `.out` file if it has one.
pub(crate) struct Read<'a, P: Present> {
    source: &'a Source,
    cases: Cases<'a, P::Notation>,
    paired: Option<Paired<'a, P>>,
}

/// What a `.out` file says.
struct Paired<'a, P: Present> {
    file: &'a Source,
    answers: Vec<P::Answer>,
    /// Whether a witness follows its only answer.
    has_witness: bool,
}

impl<P: Present> Read<'_, P> {
    fn try_for_each<E: From<Error>>(
        self,
        mut take: impl FnMut(Case<P>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(Paired { file, answers, has_witness }) = self.paired else {
            return self.cases.try_for_each(take);
        };
        let mut answers = answers.into_iter();
        self.cases.try_for_each(|mut case| {
            let paired = answers.next().expect("each case has an answer");
            if let Some(own) = case.answer.filter(|&own| own != paired) {
                let clash = format!("this case expects {own}, but its partner file has {paired}");
                return Err(self.source.error(Fault::new(case.at, clash)).into());
            }
            case.answer = Some(paired);
            if has_witness && let (Ok(reading), Ok(checks)) = (&case.instance, &mut case.checks) {
                checks.witness = Some(witnesses::<P>(file, &[&reading.value])?.remove(0).value);
            }
            take(case)
        })
    }
}

pub(crate) fn cases<P: Present>(source: &Source) -> Result<Read<'_, P>, Error> {
    let cases = steps::cases::<P>(source)?;
    let paired = source.partner.as_ref().map(|it| paired::<P>(&it.answers, cases.count()));
    Ok(Read { source, cases, paired: paired.transpose()? })
}

/// Reads an answer for each of `count` cases, perhaps after `Case #1:`. A lone answer may have its
/// witness under it.
fn paired<P: Present>(file: &Source, count: usize) -> Result<Paired<'_, P>, Error> {
    let text = Value::new(file.text(), Span::new(0, file.text().len()));
    let lines = file.text().split(['\n', '\r']).map(|line| line.rsplit(':').next().unwrap_or(line));
    let mut words = lines.flat_map(str::split_whitespace).map(|word| text.slice(word));
    let answers = words.by_ref().take(count).map(P::Answer::read).collect::<Result<Vec<_>, _>>();
    let answers = answers.map_err(|fault| file.error(fault))?;
    let wanted = counted(count, "answer");
    if answers.len() < count {
        return Err(file.error(text.fault(format!("expected {wanted}, found {}", answers.len()))));
    }
    match words.next() {
        Some(extra) if count > 1 || P::EXTRAS.paths.is_none() => {
            Err(file.error(extra.fault(format!("expected {wanted}, and no more"))))
        }
        rest => Ok(Paired { file, answers, has_witness: rest.is_some() }),
    }
}

pub(crate) fn all<P: Present>(source: &Source) -> Result<Vec<Case<P>>, Error> {
    let mut all = Vec::new();
    cases::<P>(source)?.try_for_each(|case| {
        all.push(case);
        Ok::<_, Error>(())
    })?;
    Ok(all)
}

/// One witness for each of `instances`.
pub(crate) fn witnesses<P: Present>(
    source: &Source,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<P::Witness>>, Error> {
    puzzle_read::witnesses::<P::Notation>(&source.text, instances)
        .map_err(|fault| source.error(fault))
}

/// What the checker says of each witness in `stream`, which is not held if it need not be.
pub(crate) fn check_witnesses<P: Present>(
    stream: Stream,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<Checked<P>>>, Error> {
    let name = stream.name.clone();
    if let Some(paths) = P::EXTRAS.paths.filter(|it| stream.starts_with(it.stream_prefix)) {
        return check_streams(&paths, &name, &mut stream.into_reader(), instances);
    }
    check_text::<P>(&stream.into_source()?, instances)
}

/// What the checker says of each witness in `source`.
pub(crate) fn check_text<P: Present>(
    source: &Source,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<Checked<P>>>, Error> {
    // A stream that was saved with a byte order mark or in UTF-16, or that comes after its length.
    let text = source.text().trim_start();
    let stream = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let (length, stream) = (&text[..text.len() - stream.len()], stream.trim_start());
    if let Some(paths) = P::EXTRAS.paths.filter(|it| stream.starts_with(it.stream_prefix)) {
        let verdicts = check_streams(&paths, source.name(), &mut stream.as_bytes(), instances)?;
        return match &verdicts[0].value {
            Ok(Claim { answer: reached, .. })
                if !length.is_empty() && reached.to_string() != length =>
            {
                let problem =
                    format!("the length is given as {}, but it is {reached}", excerpt(length, 24));
                Err(source.error(Fault::new(0, problem)))
            }
            _ => Ok(verdicts),
        };
    }
    let check = |instance: &P::Instance, witness: P::Witness| {
        P::check(instance, &witness).map(|answer| Claim { answer, witness: Some(witness) })
    };
    Ok(witnesses::<P>(source, instances)?
        .into_iter()
        .zip(instances)
        .map(|(witness, instance)| witness.map(|it| check(instance, it)))
        .collect())
}

fn check_streams<P: Present>(
    paths: &Paths<P>,
    name: &str,
    input: &mut dyn BufRead,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<Checked<P>>>, Error> {
    let mut verdicts = Vec::new();
    for (index, instance) in instances.iter().enumerate() {
        let checked =
            (paths.check_stream)(instance, input).map_err(|Fault { at, message, .. }| {
                Error::Usage(format!("{name}: byte {} of witness {}: {message}", at + 1, index + 1))
            })?;
        verdicts.push(Reading::plain(checked));
        while input.fill_buf().is_ok_and(|bytes| bytes.first().is_some_and(u8::is_ascii_whitespace))
        {
            input.consume(1);
        }
    }
    match input.fill_buf() {
        Ok([]) => Ok(verdicts),
        _ => Err(Error::Usage(format!(
            "{name}: more follows the last witness; its steps belong on one line"
        ))),
    }
}

/// Calls `take` with each instance, once all are known to be readable, until Ctrl-C.
pub(crate) fn each_instance<P: Present>(
    source: &Source,
    console: &mut dyn Console,
    mut take: impl FnMut(&Reading<P::Instance>, &Position, &mut dyn Console) -> Result<Status, Error>,
) -> Result<Status, Error> {
    each_case(cases::<P>(source)?, console, |case, position, console| {
        let reading = case.instance.map_err(|fault| source.error(fault))?;
        reading.note.iter().for_each(|note| console.note(note));
        take(&reading, position, console)
    })
}

/// Calls `take` with each case, until Ctrl-C.
pub(crate) fn each_case<P: Present>(
    read: Read<P>,
    console: &mut dyn Console,
    mut take: impl FnMut(Case<P>, &Position, &mut dyn Console) -> Result<Status, Error>,
) -> Result<Status, Error> {
    enum Halt {
        Cancelled,
        Failed(Error),
    }
    impl From<Error> for Halt {
        fn from(error: Error) -> Self {
            Self::Failed(error)
        }
    }
    let (mut index, count, mut status) = (0, read.cases.count(), Status::Done);
    let result = read.try_for_each(|case| {
        if console.is_cancelled() {
            return Err(Halt::Cancelled);
        }
        let position = Position { index, count, name: case.name.clone() };
        status = status.and(take(case, &position, console)?);
        index += 1;
        Ok(())
    });
    match result {
        Ok(()) => Ok(status),
        Err(Halt::Cancelled) => Ok(status.and(note_unreached(index, count, console))),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// Every instance, with the name of its case.
#[expect(clippy::type_complexity, reason = "two plain lists")]
pub(crate) fn instances<P: Present>(
    source: &Source,
    console: &mut dyn Console,
) -> Result<(Vec<P::Instance>, Vec<Option<String>>), Error> {
    let all = all::<P>(source)?;
    let named = |case: Case<P>| Ok((announce(case.instance?, console), case.name));
    all.into_iter().map(named).collect::<Result<_, _>>().map_err(|fault| source.error(fault))
}

pub(crate) fn only_instance<P: Present>(
    input: &Source,
    console: &mut dyn Console,
) -> Result<P::Instance, Error> {
    let [instance] = instances::<P>(input, console)?.0.try_into().map_err(|all: Vec<_>| {
        Error::Usage(format!(
            "{}: this command takes one case, but there are {}",
            input.name(),
            all.len()
        ))
    })?;
    Ok(instance)
}
