//! What a puzzle declares about its cases. All of it is data.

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
    /// A part of one of the [other forms](Schema::other_forms).
    Part,
    /// An optional value.
    Setting,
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

impl Field {
    /// A field with no other name.
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, aliases: "", kind, is_key: false }
    }

    /// Whether it is a part of each item, or of one of the other forms.
    pub fn is_part(&self) -> bool {
        matches!(self.kind, Kind::Column | Kind::Part)
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.kind, Kind::Column | Kind::List)
    }

    /// Gives it [aliases](Self::aliases).
    pub const fn or(self, aliases: &'static str) -> Self {
        Self { aliases, ..self }
    }
}
