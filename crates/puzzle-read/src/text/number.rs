//! Whole numbers, as people and spreadsheets write them.

use super::{Fault, Value};
use puzzle_core::prose::excerpt;

impl Value<'_> {
    /// A whole number that is not negative. Spreadsheets save 7 as `7.0` or `7,0`.
    pub fn number<T: TryFrom<u64>>(self) -> Result<T, Fault> {
        let narrowed: String;
        let mut text = self.text();
        if !text.is_ascii() {
            narrowed = text.chars().map(narrow).collect();
            text = &narrowed;
        }
        let digits_in = text.strip_prefix('+').unwrap_or(text);
        let (digits, rest) =
            digits_in.split_at(digits_in.bytes().take_while(u8::is_ascii_digit).count());
        let is_whole = match rest.strip_prefix(['.', ',']) {
            Some("000") => return Err(self.expected("a number that cannot be read as thousands")),
            Some(zeros) => zeros.bytes().all(|digit| digit == b'0'),
            None => rest.is_empty(),
        };
        if text.starts_with('-') && text.len() > 1 {
            return Err(self.expected("a whole number that is not negative"));
        }
        let number = match is_whole && !digits.is_empty() {
            true => digits.parse().ok(),
            false => Some(scientific(text).ok_or_else(|| self.expected("a whole number"))?),
        };
        let number = number.and_then(|number| number.try_into().ok());
        number.ok_or_else(|| {
            let most = u64::MAX >> (64 - 8 * size_of::<T>().min(8));
            self.fault(format!("{} is too large: the limit is {most}", excerpt(text, 24)))
        })
    }

    /// A list of at most `most` numbers. It has one kind of separator, so `[1 200, 1 500]` is refused.
    pub fn numbers<T: TryFrom<u64>>(self, most: usize) -> Result<Vec<T>, Fault> {
        if self.has_parts() {
            return self.list(most, Self::number);
        }
        plain_numbers(self.text(), most).map_or_else(|| self.numbers_by_tokens(most), Ok)
    }

    fn numbers_by_tokens<T: TryFrom<u64>>(self, most: usize) -> Result<Vec<T>, Fault> {
        let (mut end, mut first_separator) = (None, None);
        self.list(most, |item| {
            let number = item.number()?;
            let gap =
                end.replace(item.span().end()).map(|end| &self.source()[end..item.span().start()]);
            if let Some(separator) = gap.and_then(separator)
                && *first_separator.get_or_insert(separator) != separator
            {
                return Err(item.fault(
                    "this list has two kinds of separator; put a comma between its numbers, and \
                     nothing inside them",
                ));
            }
            Ok(number)
        })
    }
}

/// What parts two numbers: a comma, a semicolon or a space. A line may end in any list.
pub(super) fn separator(gap: &str) -> Option<char> {
    let mark = gap.chars().find(|letter| matches!(letter, ',' | ';'));
    if gap.contains(['\n', '\r']) { None } else { mark.or(Some(' ')) }
}

/// The ASCII form of a full-width letter, digit or mark. Any other character stays.
pub fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

/// Reads a list as programs write it, many times faster than by tokens. `None` on anything else,
/// faults included.
fn plain_numbers<T: TryFrom<u64>>(text: &str, most: usize) -> Option<Vec<T>> {
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let (mut rest, mut numbers) = (inside.unwrap_or(text).as_bytes().trim_ascii(), Vec::new());
    let mut separator = None;
    while !rest.is_empty() {
        let (number, digits) = leading_number(rest);
        if digits == 0 || numbers.len() == most {
            return None;
        }
        numbers.push(number.try_into().ok()?);
        rest = match &rest[digits..] {
            [mark @ (b',' | b' '), after @ ..] if separator.get_or_insert(mark) == &mark => {
                after.trim_ascii_start()
            }
            [b'\n' | b'\r', after @ ..] => after.trim_ascii_start(),
            [] => &[],
            _ => return None,
        };
    }
    Some(numbers)
}

/// The number that up to 16 leading digits spell, and how many they are.
#[inline]
fn leading_number(bytes: &[u8]) -> (u64, usize) {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let (mut number, mut digits) = (0, 0);
    // The first eight at once, since a loop would mispredict where each number ends.
    if let Some(&chunk) = bytes.first_chunk() {
        let values = u64::from_le_bytes(chunk) ^ (EACH * u64::from(b'0'));
        let over_nine = (values.wrapping_add(EACH * (0x80 - 10)) | values) & (EACH * 0x80);
        digits = over_nine.trailing_zeros() as usize / 8;
        let ones = values.checked_shl(64 - 8 * digits as u32).unwrap_or(0);
        let twos = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul(100) + (twos >> 16)) & 0x0000_ffff_0000_ffff;
        number = (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff;
    }
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits).filter(|_| digits < 16) {
        number = 10 * number + u64::from(digit - b'0');
        digits += 1;
    }
    (number, digits)
}

/// `1.5e3`, but not `1.23457E+07`, which is how a spreadsheet shows a number that it has rounded.
fn scientific(text: &str) -> Option<u64> {
    let digits = text
        .split_once(['e', 'E'])?
        .0
        .trim_end_matches('0')
        .bytes()
        .filter(u8::is_ascii_digit)
        .count();
    let value =
        text.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && (0.0..1e15).contains(it))? as u64;
    (digits < 5 || digits >= value.to_string().len()).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Span;
    use puzzle_core::Rng;

    #[test]
    fn the_quick_way_agrees_with_the_tokens() {
        let pieces =
            ["0", "7", "99", "12345678", "9999999", ",", ", ", " ", "\r\n", ".", "é", "/", ":"];
        let (mut rng, mut taken) = (Rng::new(1), 0);
        for _ in 0..50_000 {
            let list: String =
                (0..rng.below(9)).map(|_| pieces[rng.below(13).min(rng.below(20))]).collect();
            let list = if rng.coin() { format!("[{list}]") } else { list };
            let by_tokens = Value::new(&list, Span::new(0, list.len())).numbers_by_tokens(3);
            if let Some(quick) = plain_numbers::<u64>(&list, 3) {
                assert_eq!(Ok(quick), by_tokens, "{list:?}");
                taken += 1;
            }
        }
        assert!(taken > 10_000);
    }
}
