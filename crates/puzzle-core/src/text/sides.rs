//! The sides of a box: `[3,4,5]`, `3x4x5`, `3 × 4 × 5`, `3 4 5`, `3^4` or just `5`.

use super::{Fault, Span, Value};
use crate::grid::MAX_DIMENSIONS;

/// Each side with its place, and the words that stand among them.
type Sides<'a> = (Vec<(usize, Value<'a>)>, Vec<Value<'a>>);

impl<'a> Value<'a> {
    /// The sides of a box. One side without brackets stands for a cube of `dimensions` sides.
    pub fn sides(self, dimensions: usize) -> Result<Sides<'a>, Fault> {
        let (mut sides, mut words): Sides = Default::default();
        let (mut is_power, mut is_explicit, mut dangling) = (false, self.is_list(), None);
        let mut rest = self.text();
        while let Some(first) =
            rest.chars().next().filter(|_| sides.len() + words.len() <= 2 * MAX_DIMENSIONS)
        {
            let run = |wanted: fn(char) -> bool| rest.find(|it| !wanted(it)).unwrap_or(rest.len());
            let len = match first {
                '0'..='9' | '-' | '.' => {
                    1 + rest[1..].bytes().take_while(|it| matches!(it, b'0'..=b'9' | b'.')).count()
                }
                '*' if rest.starts_with("**")
                    && rest[2..].trim_start().starts_with(char::is_numeric)
                    && !sides.is_empty() =>
                {
                    2
                }
                'x' | 'X' => 1,
                _ => run(char::is_alphabetic).max(first.len_utf8()),
            };
            let start = self.span().end() - rest.len();
            let piece = self.part(Span::new(start, start + len));
            rest = &rest[len..];
            let superscript = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == first);
            match piece.text().to_lowercase().as_str() {
                "^" | "**" => (is_power, dangling) = (true, Some(piece)),
                "x" | "×" | "by" => dangling = Some(piece),
                "-" if sides.is_empty() || rest.starts_with(char::is_whitespace) => {}
                _ if superscript.is_some() || matches!(first, '0'..='9' | '-' | '.') => {
                    let number = superscript.map_or_else(|| piece.number(), Ok)?;
                    if std::mem::take(&mut is_power) || superscript.is_some() {
                        let base = sides
                            .pop()
                            .filter(|_| number > 0)
                            .ok_or_else(|| piece.expected("a power such as 3^4"))?;
                        sides.extend(std::iter::repeat_n(base, number.min(MAX_DIMENSIONS + 1)));
                        is_explicit = true;
                    } else {
                        sides.push((number, piece));
                    }
                    dangling = None;
                }
                _ if first.is_whitespace() || "[]{}(),;*\"'`|".contains(first) => {}
                _ => words.push(piece),
            }
        }
        if let Some(sign) = dangling.filter(|_| rest.is_empty()) {
            return Err(sign.fault(format!("expected a number after `{}`", sign.text())));
        }
        if sides.len() == 1 && !is_explicit {
            sides = sides.repeat(dimensions);
        }
        Ok((sides, words))
    }
}
