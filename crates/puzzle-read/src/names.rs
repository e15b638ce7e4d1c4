//! What a key, a column or a label means. That follows from the puzzle, one list of names that all
//! puzzles share, and what the user has said; never from a value.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::scanner::LONGEST_NAME;
use crate::{Field, Kind, Part, Result, Schema, Trust, Value};

/// What a name says of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A part of a case.
    Field(&'static Field),
    /// One item, as in `Cube 2`.
    Item,
    /// A case, with or without names.
    Input,
    /// A list of cases.
    Cases,
    /// Fields for the cases beside it.
    Defaults,
    /// The expected answer.
    Answer(Trust),
    /// One of the other checks of a fixture line.
    Check,
    /// The case's name, which also parts rows of items into cases.
    Case,
    /// A name or a number, of a case or of an item.
    Name,
    /// A number that counts rows.
    Index,
    /// Free text.
    Note,
    /// Something else about a case, such as its author.
    Remark,
    /// A part of a result, such as `puzzle` writes. Beside a case it is left out, whatever it holds.
    Result,
    /// What the user has asked to leave out.
    Ignored,
    /// Any other name.
    Unknown,
}

impl Role {
    /// The field that it names.
    pub fn field(self) -> Option<&'static Field> {
        if let Self::Field(field) = self { Some(field) } else { None }
    }
}

/// A key of a mapping, a column's header or a label, with its value.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The name as it is written.
    pub key: Value<'a>,
    /// What that means.
    pub role: Role,
    /// The value.
    pub value: Value<'a>,
}

impl Entry<'_> {
    /// Whether it is the field with this key.
    pub fn gives(&self, name: &str) -> bool {
        self.role.field().is_some_and(|field| field.name == name)
    }
}

/// The names that mean the same for every puzzle. None of them could name a kind of question, as
/// `task`, `type` or `mode` could.
pub const COMMON_NAMES: [(Role, &str); 12] = [
    (Role::Input, "input inputs in stdin args arguments params parameters 输入"),
    (Role::Cases, "cases tests testcases examples samples puzzles"),
    (Role::Defaults, "defaults"),
    (Role::Answer(Trust::Expected), "answer correctanswer expected expect want 答案 预期结果"),
    (Role::Answer(Trust::Output), "output youranswer out stdout result return returns ans 输出"),
    (Role::Check, "witness reject refuse distinct raw"),
    (Role::Case, "case test testcase example sample deck game round set 示例"),
    (Role::Name, "name id label"),
    (Role::Index, "index idx no nr num number position pos row step unnamed"),
    (Role::Note, "note notes comment comments remark remarks description explanation source 解释"),
    (
        Role::Remark,
        "title puzzle url link author owner student setby date created updated due year week \
         course class homework exercise version level difficulty points tags sep",
    ),
    (
        Role::Result,
        "solution optimal bound reason nodes obstacle suggestions undecided readings verdict got \
         why stderr found minimal replay before file",
    ),
];

/// What the user has said of a name.
#[derive(Clone, Debug)]
pub struct Meaning {
    /// As it is written in the source.
    pub name: String,
    /// The known name that it stands for. With none, it is left out.
    pub means: Option<String>,
}

/// The names of one puzzle.
pub struct Names {
    /// The puzzle's.
    pub schema: &'static Schema,
    listed: FxHashMap<Cow<'static, str>, Role>,
    /// What the user has said.
    said: Vec<(String, Role)>,
    /// Each set of fields that makes a whole case.
    forms: Vec<Vec<&'static Field>>,
}

impl Names {
    pub(crate) fn new(schema: &'static Schema, said: &[Meaning]) -> Result<Self> {
        let mut lists = COMMON_NAMES.to_vec();
        lists.extend([(Role::Index, schema.nouns), (Role::Cases, schema.plurals)]);
        lists.push((Role::Answer(Trust::Output), schema.answers));
        for field in schema.fields {
            lists.extend([field.name, field.aliases].map(|names| (Role::Field(field), names)));
        }
        let mut listed = FxHashMap::from_iter([("".into(), Role::Index)]);
        for (role, names) in lists {
            listed.extend(names.split_whitespace().map(|name| (normal(name), role)));
        }
        let named = |form: &&str| form.split(' ').map(|name| schema.field(name)).collect();
        let mut forms: Vec<Vec<_>> = schema.other_forms.iter().map(named).collect();
        forms.extend([schema.required().collect(), Vec::from_iter(schema.field_of(Kind::Items))]);
        forms.retain(|form| !form.is_empty());
        let mut names = Self { schema, listed, said: Vec::new(), forms };
        for Meaning { name, means } in said {
            let role =
                means.as_ref().map_or(Some(&Role::Ignored), |it| names.listed.get(&*normal(it)));
            let wanted = format!("one of {} after `=`", names.choices().join(", "));
            let wrong = || Value::new(means.as_deref().unwrap_or_default(), 0).expected(&wanted);
            names.said.push((name.trim().to_owned(), *role.ok_or_else(wrong)?));
        }
        Ok(names)
    }

    /// The role of a name that is on a list or that the user has explained, perhaps with a number
    /// after it.
    fn listed(&self, name: &str) -> Option<Role> {
        let plain = normal(name);
        self.said(name).or_else(|| self.listed.get(&*plain).copied()).or_else(|| {
            let stem = plain.trim_end_matches(|letter: char| letter.is_ascii_digit());
            // As in `cube12` and `cubeb`.
            let is_letter = |rest: &str| rest.len() == 1 && rest != "s";
            let is_item = |noun| stem == noun || plain.strip_prefix(noun).is_some_and(is_letter);
            let item = self.schema.nouns.split_whitespace().any(is_item).then_some(Role::Item);
            item.or_else(|| self.listed.get(stem).copied().filter(|_| !stem.is_empty()))
        })
    }

    /// What the user has said of a name, as it is written or else in any letter case.
    pub(crate) fn said(&self, name: &str) -> Option<Role> {
        let exact = self.said.iter().find(|(said, _)| said == name.trim());
        let is_like = |said: &str| !normal(said).is_empty() && normal(said) == normal(name);
        exact.or_else(|| self.said.iter().find(|(said, _)| is_like(said))).map(|it| it.1)
    }

    /// The role of a name, which may be made of several listed words, as `Sample Input 2` is.
    pub fn role(&self, name: &str) -> Role {
        self.listed(name).or_else(|| self.role_of_words(name)).unwrap_or(Role::Unknown)
    }

    fn role_of_words(&self, name: &str) -> Option<Role> {
        let mut words = words(name).filter(|word| !word.starts_with(char::is_numeric));
        let first = words.next().filter(|_| name.len() <= LONGEST_NAME)?;
        let mut role = self.listed(first)?;
        let is_own_answer = self.schema.answers.split(' ').any(|it| it == normal(first));
        if role == Role::Answer(Trust::Expected) || is_own_answer {
            // `Longest loop` is the answer to another question.
            return self.spoken_of(name).all(|field| field.kind != Kind::Setting).then_some(role);
        }
        for word in words {
            role = match (role, self.listed(word)) {
                (_, None) if word.len() == 1 => role,
                (Role::Field(_), _)
                | (Role::Remark, Some(Role::Answer(_)))
                | (_, None | Some(Role::Field(_))) => return None,
                (_, Some(last @ (Role::Input | Role::Answer(_) | Role::Note))) => last,
                _ => role,
            };
        }
        Some(role)
    }

    /// The role of a column's header or a line's label. There, the name of a list may be one word among
    /// a few, as in `Number on front`.
    pub(crate) fn heading(&self, name: &str) -> Role {
        let role = self.role(name);
        if role != Role::Unknown || words(name).nth(4).is_some() {
            return role;
        }
        let mut lists = self.spoken_of(name).filter(|field| field.is_list());
        lists.next().filter(|_| lists.next().is_none()).map_or(role, Role::Field)
    }

    /// The field that a name stands for.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.listed(name)?.field()
    }

    /// The fields that the words of a text name, in the singular or the plural.
    pub fn spoken_of(&self, text: &str) -> impl Iterator<Item = &'static Field> {
        let field = |word: &str| self.field(word).or_else(|| self.field(word.strip_suffix('s')?));
        words(text).filter(|word| word.len() > 1).filter_map(field)
    }

    /// Whether something `has` the fields of a whole case.
    pub(crate) fn is_whole(&self, has: impl Fn(&'static Field) -> bool) -> bool {
        self.forms.iter().any(|form| form.iter().all(|field| has(field)))
    }

    /// Whether some keys or columns give a whole case, or an item of one.
    pub(crate) fn names_a_case(&self, entries: &[Entry]) -> bool {
        let has = |role| entries.iter().any(|entry| entry.role == role);
        let item = self.schema.field_of(Kind::Item).map(Role::Field);
        has(Role::Input) || item.is_some_and(has) || self.is_whole(|field| has(Role::Field(field)))
    }

    /// The entries of a mapping, with those that YAML's merge key brings in and it lacks.
    pub(crate) fn entries<'a>(&self, mapping: Value<'a>) -> Result<Vec<Entry<'a>>> {
        let entry = |(key, value)| Entry { key, role: self.role(&Value::string(key)), value };
        let mut own: Vec<Entry> = mapping.entries()?.into_iter().map(entry).collect();
        if let Some(merge) = own.iter().position(|entry| entry.key.is("<<")) {
            let value = own.remove(merge).value;
            let mut known: FxHashSet<&str> = own.iter().map(|entry| entry.key.text()).collect();
            for merged in if value.is_mapping() { value.values() } else { value.items() } {
                let others = self.entries(merged)?.into_iter();
                own.extend(others.filter(|entry| known.insert(entry.key.text())));
            }
        }
        Ok(own)
    }

    /// The parts of an item, if it gives a name before each, as in `front 3, back 5`.
    pub fn parts<'a>(&self, item: Value<'a>) -> Option<Vec<Part<'a>>> {
        let (mut words, mut parts) = (item.items(), Vec::new());
        while let Some(name) = words.next() {
            parts.push((self.field(&name).filter(|it| it.is_part())?, words.next()?));
        }
        (!parts.is_empty()).then_some(parts)
    }

    /// What a name can be said to mean.
    pub(crate) fn choices(&self) -> Vec<&'static str> {
        let fields = self.schema.fields.iter().map(|field| field.name);
        fields.chain(["answer", "case", "input"]).collect()
    }

    /// The field, answer or check that an unknown name is a slip for. `Student answer` may be one.
    pub(crate) fn slip(&self, name: &str) -> Option<&'static str> {
        // Short words are a slip away from too many others.
        let is_meant = |known: &&str| known.len() > 4 && is_slip(&normal(name), &normal(known));
        let others = "expected output witness reject refuse distinct".split(' ');
        let answer = words(name).last().filter(|last| normal(last) == "answer").and(Some("answer"));
        self.choices().into_iter().chain(others).find(is_meant).or(answer)
    }
}

/// A name in lower case, without spaces or punctuation.
pub(crate) fn normal(name: &str) -> Cow<'_, str> {
    if name.len() < LONGEST_NAME && name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9')) {
        return name.into();
    }
    let letters = name.chars().take(LONGEST_NAME).filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The words of `case_id`, `Case ID` or `caseId`.
pub(crate) fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let mut is_after_lowercase = false;
        let end = rest.find(|letter: char| {
            let is_hump = is_after_lowercase && letter.is_uppercase();
            is_after_lowercase = letter.is_lowercase();
            is_hump || !letter.is_alphanumeric()
        });
        let word = &rest[..end.unwrap_or(rest.len())];
        rest = &rest[word.len()..];
        (!word.is_empty()).then_some(word)
    })
}

/// Whether `word` is `meant` in any case, but for one letter added, lost or changed, or two swapped.
pub fn is_slip(word: &str, meant: &str) -> bool {
    strsim::osa_distance(&word.to_lowercase(), &meant.to_lowercase()) == 1
}
