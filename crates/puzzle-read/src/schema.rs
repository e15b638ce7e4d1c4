//! What a puzzle declares about its cases. All of it is data.

use puzzle_core::field::{Field, Kind};

/// The fields of a puzzle, and the words that go with them.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    /// The parts of a case, in the order in which they come without names.
    pub fields: &'static [Field],
    /// Sets of fields that also make a whole case, each with spaces between their names.
    pub other_forms: &'static [&'static str],
    /// What its items are called, if a case is a list of those, with spaces between the names.
    pub nouns: &'static str,
    /// Whether their order can change the answer.
    pub is_ordered: bool,
    /// Its own names for the expected answer, with spaces between them.
    pub answers: &'static str,
    /// Its own names for a list of cases, likewise.
    pub plurals: &'static str,
    /// Whether a name that it does not know could change the question, and so is refused.
    pub is_strict: bool,
    /// The most numbers in a list.
    pub most_items: usize,
    /// A whole case, to show when none is found.
    pub example: &'static str,
}

impl Schema {
    /// Nothing declared.
    pub const EMPTY: Self = Self {
        fields: &[],
        other_forms: &[],
        nouns: "",
        is_ordered: false,
        answers: "",
        plurals: "",
        is_strict: false,
        most_items: 20_000_000,
        example: "",
    };

    /// For a case of lists and numbers, with an `example` of one.
    pub const fn of(fields: &'static [Field], example: &'static str) -> Self {
        let has_items = matches!(fields.last(), Some(Field { kind: Kind::Items, .. }));
        Self {
            fields,
            example,
            nouns: if has_items { "item" } else { "" },
            is_ordered: true,
            ..Self::EMPTY
        }
    }

    /// The fields that a case has in its usual form.
    pub fn required(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        let is_single = |field: &Field| matches!(field.kind, Kind::Number | Kind::Phrase);
        self.fields.iter().filter(move |field| field.is_list() || is_single(field))
    }

    /// Its first field of this kind.
    pub fn field_of(&self, kind: Kind) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.kind == kind)
    }

    /// The field with this key, which it must have.
    pub fn field(&self, name: &str) -> &'static Field {
        self.fields.iter().find(|field| field.name == name).expect("the puzzle declares this field")
    }

    /// What an item is called.
    pub fn noun(&self) -> &'static str {
        self.nouns.split(' ').next().unwrap_or_default()
    }
}
