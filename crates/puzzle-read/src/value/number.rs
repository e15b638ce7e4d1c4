//! Whole numbers, as people and spreadsheets write them.

use puzzle_core::prose::excerpt;

use super::{Form, Value};
use crate::Result;
use crate::names::words;

/// A type of whole number.
pub trait Whole: TryFrom<u64> + TryFrom<i128> {
    /// Its lowest and its highest value.
    const LIMITS: [i128; 2];
}

macro_rules! whole {
    ($($type:ty),*) => {
        $(impl Whole for $type {
            const LIMITS: [i128; 2] = [<$type>::MIN as i128, <$type>::MAX as i128];
        })*
    };
}

whole!(u8, u32, u64, usize, i32, i64);

impl<'a> Value<'a> {
    /// A whole number. Spreadsheets save 7 as `7.0` or `7,0`.
    #[inline]
    pub fn number<T: Whole>(self) -> Result<T> {
        let (number, digits) = match self.form {
            Form::Number(number) => (number, self.text.len()),
            _ => leading_number(self.text.as_bytes()),
        };
        match T::try_from(number) {
            Ok(number) if digits > 0 && digits == self.text.len() => Ok(number),
            _ => self.unusual_number(),
        }
    }

    /// The digits that it starts with, up to 16.
    #[inline(always)]
    pub(crate) fn leading_digits(self) -> Self {
        let (number, digits) = leading_number(self.text.as_bytes());
        Self { text: &self.text[..digits], form: Form::Number(number), ..self }
    }

    /// Whether it is a whole number.
    pub fn is_number(self) -> bool {
        self.starts_with(|first: char| first.is_numeric() || first == '-')
            && self.number::<i64>().is_ok()
    }

    /// The last number in a label such as `Cube 2`, or the code of the letter in `Cube B`, or else 0.
    pub(crate) fn ordinal(self) -> u64 {
        let mut runs = self.trim_end_matches(".0").rsplit(|letter: char| !letter.is_ascii_digit());
        let digits = runs.find(|digits| !digits.is_empty());
        let letter = || words(&self).last()?.to_uppercase().parse::<char>().ok().map(u64::from);
        digits.and_then(|digits| digits.parse().ok()).or_else(letter).unwrap_or(0)
    }

    #[cold]
    fn unusual_number<T: Whole>(self) -> Result<T> {
        let text: String = self.text.trim().chars().take(100).map(narrow).collect();
        let [lowest, highest] = T::LIMITS;
        let sign = if text.starts_with('-') { -1 } else { 1 };
        if sign < 0 && lowest == 0 {
            return Err(self.expected("a whole number that is not negative"));
        }
        let size = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let (digits, rest) = size.split_at(size.bytes().take_while(u8::is_ascii_digit).count());
        let is_whole = match rest.strip_prefix(['.', ',']) {
            Some(group) if group.len() == 3 && group.bytes().all(|it| it.is_ascii_digit()) => {
                return Err(self.expected("a whole number with no mark for thousands"));
            }
            Some(zeros) => zeros.bytes().all(|digit| digit == b'0'),
            None => rest.is_empty(),
        };
        let size = if is_whole && !digits.is_empty() {
            digits.parse::<i128>().ok()
        } else {
            Some(scientific(size).ok_or_else(|| self.expected("a whole number"))?.into())
        };
        size.and_then(|size| T::try_from(sign * size).ok()).ok_or_else(|| {
            let (how, limit) = if sign < 0 { ("low", lowest) } else { ("large", highest) };
            self.fault(format!("{} is too {how}: the limit is {limit}", excerpt(&text, 24)))
        })
    }

    /// The items of a list of at most `most` numbers. It has one kind of separator, so
    /// `[1 200, 1 500]` is refused.
    pub(crate) fn number_items(self, most: usize) -> impl Iterator<Item = Result<Self>> {
        const MIXED: &str = "this list has two kinds of separator; put a comma between its \
            numbers, and nothing inside them";
        let (mut items, mut count, mut first) = (self.items(), 0, None);
        std::iter::from_fn(move || {
            let item = items.next()?;
            count += 1;
            Some(if count > most {
                Err(item.fault(format!("this list is too long: the limit is {most} items")))
            } else if items.separator.is_some_and(|it| it == b'-' || *first.get_or_insert(it) != it)
            {
                Err(item.number::<i64>().err().unwrap_or_else(|| item.fault(MIXED)))
            } else {
                Ok(item)
            })
        })
    }

    /// A list of at most `most` numbers.
    pub fn numbers<T: Whole>(self, most: usize) -> Result<Vec<T>> {
        self.number_items(most).map(|item| item?.number()).collect()
    }
}

/// The ASCII form of a full-width letter, digit or mark. Any other character stays.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

/// The number that up to 16 leading digits spell, and how many they are.
#[inline]
pub(super) fn leading_number(bytes: &[u8]) -> (u64, usize) {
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
    let (mantissa, _) = text.split_once(['e', 'E'])?;
    let digits = mantissa.trim_end_matches('0').bytes().filter(u8::is_ascii_digit).count();
    let value: f64 =
        text.parse().ok().filter(|it: &f64| it.fract() == 0.0 && (0.0..1e15).contains(it))?;
    (digits < 5 || digits >= value.to_string().len()).then_some(value as u64)
}
