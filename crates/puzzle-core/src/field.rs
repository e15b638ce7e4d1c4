//! The named parts of a case. For lists and numbers, these say all that the program needs to know.

use std::fmt;
use std::ops::RangeInclusive;

use crate::Rng;

/// One named part of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its key in JSON.
    pub name: &'static str,
    /// The other names that it goes by, in lower case, with spaces between them.
    pub aliases: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// Whether a length is also a key of the instance, and an argument of the problem's method.
    pub is_key: bool,
    /// The fewest and the most numbers that the problem allows in a list.
    pub lengths: [usize; 2],
    /// The lowest and the highest number that it allows.
    pub values: [i32; 2],
    /// Whether it also allows no number above the length of the list.
    pub is_within_length: bool,
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The length of the first list, which may be left out.
    Length,
    /// One number.
    Number,
    /// A list of numbers.
    List,
    /// A list with one value for each item, such as the front of each card.
    Column,
    /// Text in the puzzle's own notation. A range such as `2..10` in it is a case for each number.
    Phrase,
    /// All the items, in place of the columns.
    Items,
    /// One whole item, in a table that has a row for each.
    Item,
    /// A part of one of the other forms that a case can have.
    Part,
    /// An optional value.
    Setting,
}

impl Field {
    /// A field with no other name, and no limits.
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        // A field that is called as one of Rust's keywords is declared with `r#` before it.
        let name = if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name };
        let (lengths, values) = ([1, usize::MAX], [i32::MIN, i32::MAX]);
        Self { name, aliases: "", kind, is_key: false, lengths, values, is_within_length: false }
    }

    /// One number.
    pub const fn number(name: &'static str, values: RangeInclusive<i32>) -> Self {
        Self { kind: Kind::Number, ..Self::list(name, 1..=1, values) }
    }

    /// A list of numbers.
    pub const fn list(
        name: &'static str,
        lengths: RangeInclusive<usize>,
        values: RangeInclusive<i32>,
    ) -> Self {
        let (lengths, values) =
            ([*lengths.start(), *lengths.end()], [*values.start(), *values.end()]);
        Self { lengths, values, ..Self::new(name, Kind::List) }
    }

    /// A list that is as long as every other column.
    pub const fn column(
        name: &'static str,
        lengths: RangeInclusive<usize>,
        values: RangeInclusive<i32>,
    ) -> Self {
        Self { kind: Kind::Column, ..Self::list(name, lengths, values) }
    }

    /// Gives it [aliases](Self::aliases).
    pub const fn or(self, aliases: &'static str) -> Self {
        Self { aliases, ..self }
    }

    /// Whether it is a part of each item, or of one of the other forms.
    pub fn is_part(&self) -> bool {
        matches!(self.kind, Kind::Column | Kind::Part)
    }

    /// Whether it is a list or a column.
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::Column | Kind::List)
    }

    /// The first of its limits that `numbers` are outside, in words.
    pub fn broken_limit(&self, numbers: &[i64]) -> Option<String> {
        let Self { name, lengths: [fewest, most], .. } = *self;
        let (count, [lowest, highest]) = (numbers.len(), self.values.map(i64::from));
        let highest = if self.is_within_length { highest.min(count as i64) } else { highest };
        if count < fewest {
            return Some(format!("{name} has {count} numbers, and needs at least {fewest}"));
        } else if count > most {
            return Some(format!("{name} has {count} numbers, not {fewest} to {most}"));
        }
        let number = numbers.iter().find(|number| !(lowest..=highest).contains(number))?;
        Some(format!("{name} has {number}, which is not from {lowest} to {highest}"))
    }

    /// At least `count` random numbers if it is a list, and else one. They lie within `reach` of the value that is
    /// nearest to 0.
    pub fn draw(&self, count: usize, reach: u32, rng: &mut Rng) -> Vec<i32> {
        let [lowest, highest] = self.values;
        let centre = 0.clamp(lowest, highest);
        let low = lowest.max(centre.saturating_sub_unsigned(reach));
        let span = u64::from(highest.min(centre.saturating_add_unsigned(reach)).abs_diff(low)) + 1;
        let count = if self.is_list() { count.max(self.lengths[0]) } else { 1 };
        (0..count).map(|_| low.wrapping_add_unsigned((rng.next_u64() % span) as u32)).collect()
    }
}

/// A length, some fields and a list of items, less the first and the last unless they apply.
///
/// A case has one length if it starts with a column that is never empty, and has no other kind of list. It is then
/// a list of items too, if it has several columns and nothing else.
#[doc(hidden)]
pub const fn that_apply(all: &'static [Field]) -> &'static [Field] {
    let mut has_length = matches!(all[1].kind, Kind::Column) && all[1].lengths[0] > 0;
    let (mut has_items, mut limits, mut place) = (all.len() > 3, None, 1);
    while place + 1 < all.len() {
        let Field { name, kind, lengths: [fewest, most], .. } = all[place];
        if matches!(kind, Kind::Column) {
            let [first_fewest, first_most] = match limits {
                Some(first) => first,
                None => [fewest, most],
            };
            assert!(
                fewest == first_fewest && most == first_most,
                "all columns need the same lengths"
            );
            limits = Some([fewest, most]);
        }
        has_length &= !matches!(kind, Kind::List) && !matches!(name.as_bytes(), b"n");
        has_items &= matches!(kind, Kind::Column) && !matches!(name.as_bytes(), b"items");
        place += 1;
    }
    let all = if has_length && has_items { all } else { all.split_at(place).0 };
    if has_length { all } else { all.split_at(1).1 }
}

/// Why some lists and numbers are no case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadCase(String);

/// Checks the `numbers` of each field against its limits. Only a list that is too long is let through, so that a
/// solution can be tried beyond the problem's own sizes.
pub fn check_limits(fields: &[Field], numbers: &[&[i32]]) -> Result<(), BadCase> {
    let mut first_column = None;
    for (field @ Field { name, kind, .. }, numbers) in fields.iter().zip(numbers) {
        let (count, wide) = (numbers.len(), Vec::from_iter(numbers.iter().copied().map(i64::from)));
        let any_size = Field { lengths: [field.lengths[0], usize::MAX], ..*field };
        any_size.broken_limit(&wide).map(BadCase).map_or(Ok(()), Err)?;
        if *kind == Kind::Column
            && let (first, length) = *first_column.get_or_insert((name, count))
            && length != count
        {
            return Err(BadCase(format!("{first} has {length} numbers but {name} has {count}")));
        }
    }
    Ok(())
}

impl fmt::Display for BadCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadCase {}

/// Defines a puzzle's `Case` from its fields: each a [`number`](Field::number), a [`list`](Field::list) or a
/// [`column`](Field::column) of `i32`,  with its limits.
#[macro_export]
macro_rules! case {
    ($($name:ident: $kind:ident($($limits:expr),+),)+) => {
        /// A question. If it exists, it is valid.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Case {
            $($name: $crate::case!(@type $kind),)+
        }

        impl Case {
            const OWN_FIELDS: &'static [$crate::field::Field] =
                &[$($crate::field::Field::$kind(stringify!($name), $($limits),+)),+];
            /// Its fields, with their limits.
            pub const FIELDS: &'static [$crate::field::Field] = $crate::field::that_apply(&[
                $crate::field::Field::new("n", $crate::field::Kind::Length),
                $($crate::field::Field::$kind(stringify!($name), $($limits),+),)+
                $crate::field::Field::new("items", $crate::field::Kind::Items),
            ]);

            /// The case with these values.
            pub fn new($($name: $crate::case!(@type $kind)),+) -> Result<Self, $crate::field::BadCase> {
                $crate::field::check_limits(Self::OWN_FIELDS, &[$($crate::case!(@slice $kind $name)),+])?;
                Ok(Self { $($name),+ })
            }

            /// A case of a few small numbers, for a brute force. The same seed gives the same case.
            pub fn small(seed: u64) -> Self {
                let (rng, mut fields) = (&mut $crate::Rng::new(seed), Self::OWN_FIELDS.iter());
                let count = rng.below(7);
                let mut draw = || fields.next().expect("each has one").draw(count, 12, rng);
                Self { $($name: $crate::case!(@value $kind draw())),+ }
            }
        }

        $crate::serde_for_case!($($name: $crate::case!(@type $kind),)+);
    };
    (@type number) => { i32 };
    (@type $list:ident) => { Vec<i32> };
    (@slice number $name:ident) => { &[$name] };
    (@slice $list:ident $name:ident) => { &$name };
    (@value number $numbers:expr) => { $numbers[0] };
    (@value $list:ident $numbers:expr) => { $numbers };
}

/// Has a [`case!`] read and written, if this crate has its feature `serde`.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_for_case {
    ($($name:ident: $type:ty,)+) => {
        #[derive($crate::serde::Serialize, $crate::serde::Deserialize)]
        #[serde(crate = "puzzle_core::serde", deny_unknown_fields)]
        struct Unchecked {
            $($name: $type,)+
        }

        impl $crate::serde::Serialize for Case {
            fn serialize<S: $crate::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let Self { $($name),+ } = self.clone();
                $crate::serde::Serialize::serialize(&Unchecked { $($name),+ }, to)
            }
        }

        impl<'de> $crate::serde::Deserialize<'de> for Case {
            fn deserialize<D: $crate::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let Unchecked { $($name),+ } = $crate::serde::Deserialize::deserialize(from)?;
                Self::new($($name),+).map_err($crate::serde::de::Error::custom)
            }
        }
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_for_case {
    ($($fields:tt)*) => {};
}
