//! The sides of a box: `[3,4,5]`, `3x4x5`, `3 × 4 × 5`, `3 4 5`, `3^4`, `3⁴` or just `5`.

use super::number::separator;
use super::{Fault, Value};
use puzzle_core::grid::MAX_DIMENSIONS;

/// Each side with its place, and the words that stand among them.
type Sides<'a> = (Vec<(usize, Value<'a>)>, Vec<Value<'a>>);

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Number,
    Superscript,
    Power,
    /// `x`, `×` or `by`.
    Times,
    /// Either a times sign or Markdown's emphasis.
    Star,
    Bracket,
    Filler,
    Word,
}

/// The kind and length of the piece that `rest` starts with.
fn first_piece(rest: &str, is_after_side: bool) -> Option<(Piece, usize)> {
    let first = rest.chars().next()?;
    let after = &rest[first.len_utf8()..];
    let run = |wanted: fn(char) -> bool| rest.len() - after.trim_start_matches(wanted).len();
    let is_exponent = |after: &str| after.trim_start().starts_with(char::is_numeric);
    Some(match first {
        '-' if after.starts_with(' ') || !is_after_side && !is_exponent(after) => {
            (Piece::Filler, 1)
        }
        '0'..='9' | '-' | '.' => (Piece::Number, run(|next| matches!(next, '0'..='9' | '.'))),
        '*' if is_after_side && after.strip_prefix('*').is_some_and(is_exponent) => {
            (Piece::Power, 2)
        }
        '*' => (Piece::Star, 1),
        '^' => (Piece::Power, 1),
        'x' | 'X' | '×' => (Piece::Times, first.len_utf8()),
        '[' | ']' | '{' | '}' | '(' | ')' => (Piece::Bracket, 1),
        _ if SUPERSCRIPTS.contains(first) => {
            (Piece::Superscript, run(|next| SUPERSCRIPTS.contains(next)))
        }
        _ if first.is_whitespace() || ",;\"'`|".contains(first) => {
            (Piece::Filler, first.len_utf8())
        }
        _ if !first.is_alphabetic() => (Piece::Word, first.len_utf8()),
        _ => match run(char::is_alphabetic) {
            len if rest[..len].eq_ignore_ascii_case("by") => (Piece::Times, len),
            len => (Piece::Word, len),
        },
    })
}

impl<'a> Value<'a> {
    /// The sides of a box. One side without brackets stands for a cube of `dimensions` sides.
    ///
    /// All the sides must be joined in one way, so that `3x3x3,25` is not taken for four.
    pub fn sides(self, dimensions: usize) -> Result<Sides<'a>, Fault> {
        let (mut sides, mut words): Sides = Default::default();
        // What has come since the last side, and what joined the sides before that.
        let (mut gap, mut joint): (Option<(Piece, Self)>, Option<char>) = (None, None);
        let (mut rest, mut has_power) = (self.text(), false);
        while sides.len() + words.len() <= 2 * MAX_DIMENSIONS
            && let Some((kind, len)) = first_piece(rest, !sides.is_empty())
        {
            let piece = self.slice(&rest[..len]);
            rest = &rest[len..];
            match (kind, gap.map(|(kind, _)| kind)) {
                (Piece::Superscript, _) | (Piece::Number, Some(Piece::Power)) => {
                    let times = piece.exponent()?.min(MAX_DIMENSIONS + 1);
                    let base = sides.pop().filter(|_| times > 0);
                    sides.extend(vec![
                        base.ok_or_else(|| piece.expected("a power such as 3^4"))?;
                        times
                    ]);
                    gap = None;
                    has_power = true;
                }
                (Piece::Number, before) => {
                    let is_times = matches!(before, Some(Piece::Times | Piece::Star));
                    let is_mixed = before == Some(Piece::Bracket) || has_power && !is_times;
                    let side = piece.number()?;
                    let between = sides
                        .last()
                        .map(|(_, last)| &self.source()[last.span().end()..piece.span().start()]);
                    let own = if is_times { Some('x') } else { between.and_then(separator) };
                    let is_other = |own: char| *joint.get_or_insert(own) != own;
                    if !sides.is_empty() && (is_mixed || own.is_some_and(is_other)) {
                        return Err(piece.fault(
                            "this number is not joined to the box as its other sides are; \
                             write one box a line, and an answer after `->`",
                        ));
                    }
                    sides.push((side, piece));
                    gap = None;
                }
                (Piece::Word, _) => words.push(piece),
                (Piece::Times | Piece::Power, _) | (Piece::Star | Piece::Bracket, None) => {
                    gap = Some((kind, piece))
                }
                _ => {}
            }
        }
        if let (Some((Piece::Times | Piece::Power, sign)), "") = (gap, rest) {
            return Err(sign.fault(format!("expected a number after `{}`", sign.text())));
        }
        if sides.len() == 1 && !has_power && !self.is_list() {
            sides = sides.repeat(dimensions);
        }
        Ok((sides, words))
    }

    fn exponent(self) -> Result<usize, Fault> {
        let digit = |letter| SUPERSCRIPTS.chars().position(|digit| digit == letter);
        let raised = self.text().chars().try_fold(0_usize, |number, letter| {
            Some(number.saturating_mul(10).saturating_add(digit(letter)?))
        });
        raised.map_or_else(|| self.number(), Ok)
    }
}
