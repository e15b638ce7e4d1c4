//! Finds witnesses: under the key `witness`, or else as the text itself without its title.

use std::ffi::OsStr;
use std::io::BufRead;
use std::ops::Range;

use puzzle_core::prose::counted;
use puzzle_core::text::TokenKind::{Assign, Newline, Number, Open, Word};
use puzzle_core::text::{Fault, Lexer, Span, Value};
use puzzle_core::tools::{Checked, Reading, Tools};

use super::clean::{Clean, Comments};
use super::extent;
use crate::source::Stream;
use crate::{Error, Source};

/// One witness for each of `instances`, from `range` of the source.
pub(crate) fn read<P: Tools>(
    source: &Source,
    range: Range<usize>,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<P::Witness>>, Fault> {
    let clean = Clean::new(source.text(), range, Comments::Drop);
    let text = clean.text();
    let witnesses = spans(text, instances.len() > 1).and_then(|spans| {
        if spans.len() != instances.len() {
            let (found, cases) = (spans.len(), counted(instances.len(), "case"));
            return Err(Fault::new(
                0,
                format!("expected a witness for each case, but found {found} for {cases}"),
            ));
        }
        instances
            .iter()
            .zip(spans)
            .map(|(instance, span)| P::read_witness(instance, Value::new(text, span)))
            .collect()
    });
    let is_for_people = || {
        ["\nOptimal: ", "\nNot proved", "\nProved: ", ": yes\n\n"]
            .iter()
            .any(|it| text.contains(it))
    };
    witnesses.map_err(|fault| match is_for_people() {
        true => Fault::new(
            0,
            "this is the text that `solve` writes for people; give its `--format json`",
        ),
        false => clean.locate(fault),
    })
}

/// The same from a file, standard input or the text of an argument.
pub(crate) fn open<P: Tools>(
    argument: &OsStr,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<P::Witness>>, Error> {
    let source = Source::open(argument)?;
    read::<P>(&source, 0..source.text().len(), instances).map_err(|fault| source.error(fault))
}

/// What the checker says of each witness in `stream`, which is not held if it need not be.
pub(crate) fn check<P: Tools>(
    stream: Stream,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<Checked<P>>>, Error> {
    let name = stream.name.clone();
    if P::STREAM_PREFIX.is_some_and(|prefix| stream.starts_with(prefix)) {
        return check_streams::<P>(&name, &mut stream.into_reader(), instances);
    }
    let source = stream.into_source()?;
    // A stream that was saved with a byte order mark, or in UTF-16.
    if P::STREAM_PREFIX.is_some_and(|prefix| source.text().trim_start().starts_with(prefix)) {
        return check_streams::<P>(&name, &mut source.text().trim_start().as_bytes(), instances);
    }
    let witnesses = read::<P>(&source, 0..source.text().len(), instances)
        .map_err(|fault| source.error(fault))?;
    Ok(witnesses
        .into_iter()
        .zip(instances)
        .map(|(witness, instance)| witness.map(|it| P::check(instance, &it)))
        .collect())
}

fn check_streams<P: Tools>(
    name: &str,
    input: &mut dyn BufRead,
    instances: &[&P::Instance],
) -> Result<Vec<Reading<Checked<P>>>, Error> {
    let mut verdicts = Vec::new();
    for (index, instance) in instances.iter().enumerate() {
        let checked =
            P::check_stream(instance, input).map_err(|Fault { at, message, .. }| {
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

fn spans(text: &str, blank_lines_separate: bool) -> Result<Vec<Span>, Fault> {
    let mut tokens = Lexer::new(text, Span::new(0, text.len()));
    let (mut spans, has_key) = (Vec::new(), text.contains("witness"));
    while has_key && tokens.any(|it| it.kind == Word && it.span.of(text) == "witness") {
        if tokens.accept(Assign).is_some() {
            extent::skip_newlines(&mut tokens);
            spans.extend(extent::phrase(&mut tokens, |_| true)?);
        }
    }
    if !spans.is_empty() {
        return Ok(spans);
    }

    tokens.seek(0);
    // The witness so far, and a title that stands for it if nothing follows.
    let (mut body, mut title): (Option<Span>, Option<Span>) = (None, None);
    loop {
        let mut line: Option<Span> = None;
        let (mut words, mut others) = (0, 0);
        while let Some(token) = tokens.peek().filter(|token| token.kind != Newline) {
            let span = if token.kind == Open { extent::list(&mut tokens)? } else { token.span };
            tokens.seek(span.end());
            (words, others) = (
                words + usize::from(token.kind == Word),
                others + usize::from(matches!(token.kind, Open | Number)),
            );
            line = Some(line.unwrap_or(span).through(span));
            // What comes before a colon is a title too: `In coordinates:`.
            if token.kind == Assign && body.is_none() {
                (line, words, others) = (None, 0, 0);
            }
        }
        let is_last = tokens.next().is_none();
        match line.filter(|_| words + others > 0) {
            Some(line)
                if body.is_none() && words >= others && !is_words(line.of(text), words, others) =>
            {
                title = Some(line)
            }
            Some(line) => body = Some(body.unwrap_or(line).through(line)),
            None => {}
        }
        if is_last || line.is_none() && blank_lines_separate {
            spans.extend(body.take().or(title.take()));
            title = None;
        }
        if is_last {
            return Ok(spans);
        }
    }
}

/// Whether a line of words is a row of four colours, and not a title or a header.
fn is_words(line: &str, words: usize, others: usize) -> bool {
    words + others == 4 && !line.to_lowercase().starts_with("front") && !line.starts_with("x1,")
}
