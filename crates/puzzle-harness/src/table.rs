//! The cells of a table, as a spreadsheet will keep them. A `'` in front makes it take one for text.

use std::fmt::Display;

/// A spreadsheet rounds a number with more digits.
const MOST_DIGITS: usize = 15;

/// A name.
pub fn text_cell(text: &str) -> String {
    if stays_text(text) { text.to_owned() } else { format!("'{text}") }
}

/// A number or a truth.
pub fn value_cell(value: impl Display) -> String {
    let text = value.to_string();
    if text.bytes().filter(u8::is_ascii_digit).count() > MOST_DIGITS {
        format!("'{text}")
    } else {
        text
    }
}

/// Whether a spreadsheet would not take a cell for a formula, a quotation, a number, a date or a truth.
fn stays_text(cell: &str) -> bool {
    const MEANINGFUL: &str = "e t am pm true false january february march april may june july august \
                              september october november december";
    let is_meaningful = |word: &str| {
        let is_named = |it: &str| it == word || word.len() >= 3 && it.starts_with(word);
        word.is_empty() || MEANINGFUL.split_whitespace().any(is_named)
    };
    let cell = cell.to_lowercase();
    let mut words = cell.split(|letter: char| !letter.is_alphabetic() && letter != '×');
    cell.starts_with(char::is_alphanumeric) && !words.all(is_meaningful)
}
