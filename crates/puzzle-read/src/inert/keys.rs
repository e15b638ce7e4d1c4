//! Keys and columns that are not used.

use crate::notation::{Field, is_slip};
use crate::text::{Fault, Value};
use puzzle_core::prose::{excerpt, joined};

use crate::labels::{Role, Trust, describes, is_identifier, is_remark, is_scalar, normal, words};
use crate::schema::Schema;

/// Besides the fields, the keys whose misspelling would lose a check.
const GUARDED: [&str; 7] =
    ["output", "expected", "answer", "witness", "reject", "refuse", "distinct"];

/// The refusal of a key or a column, with both ways on.
pub(crate) fn refusal(key: Value, problem: &str, remedy: &str) -> Fault {
    let (shown, name) = (excerpt(key.text(), 40), normal(key.text()));
    let ignore = if name.is_empty() { "''" } else { &name };
    key.fault(format!("`{shown}` {problem}; {remedy}, or {}", leave_out(ignore)))
}

/// The page shows this too, and it has no options.
fn leave_out(name: &str) -> String {
    format!("leave it out, as the program does with `--ignore {name}`")
}

impl Schema<'_> {
    /// Refuses a key that is a slip for one that `is_missing`.
    pub(crate) fn refuse_slip(self, key: Value, is_missing: impl Fn(&str) -> bool) {
        if self.role(key.text()).is_some() || self.audit.is_refused() {
            return;
        }
        let name = normal(key.text());
        // Any short word is near to some short name, so those must at least start alike.
        let is_near = |known: &&str| {
            known.len().abs_diff(name.len()) <= 1
                && (known.len() > 3 || known.len() > 1 && name.starts_with(&known[..1]))
                && is_slip(&name, known)
                && is_missing(known)
        };
        let meant = self.fields.iter().map(Field::name).chain(GUARDED).filter(is_near);
        let meant = joined(meant, "`, `");
        if !meant.is_empty() && !describes(key.text()) {
            let key_text = excerpt(key.text(), 40);
            self.audit.refuse(key.fault(format!(
                "unknown key `{key_text}`; did you mean `{meant}`? If not, {}",
                leave_out(&name)
            )));
        }
    }

    /// Judges a key with no case under it, which may be a key of a case itself. The result is a
    /// refusal that is due only if the case turns out to have no expected answer.
    pub(crate) fn pass_key(self, key: Value, value: Value, is_in_case: bool) -> Option<Fault> {
        // Where there are no settings, words can be nothing but an answer, and most keys have words.
        let role = self.role(key.text());
        let has_digits = value.text().contains(|letter: char| letter.is_ascii_digit());
        if !has_digits && role.is_none() && !self.has_settings() {
            return None;
        }
        let is_collection = value.is_list() && matches!(role, Some(Role::Heading));
        if value.is_null() || is_identifier(key.text()) || describes(key.text()) && !is_collection {
            return None;
        }
        if let Some(entries) = value.entries().filter(|_| self.field_named_in(key).is_none()) {
            let doubts = entries.iter().map(|&[key, value]| self.pass_key(key, value, is_in_case));
            return doubts.fold(None, Option::or);
        }
        if let Some(Role::Answer(trust)) = role.filter(|_| is_in_case) {
            // A data set's `output` may be the error that its program met.
            let is_message = trust == Trust::Output && value.is_string() && !self.has_settings();
            let starts_with_word = value.text().starts_with(char::is_alphabetic);
            return (!is_message || !starts_with_word)
                .then(|| refusal(key, "has no answer that can be read", "give the answer alone"));
        }
        let use_fields = || format!("use the names {} and expected", self.names());
        if self.has_settings() {
            let is_option = is_in_case && value.text().chars().all(char::is_lowercase);
            if is_option || self.field_named_in(key).is_some() || self.could_be_setting(value) {
                let fault = refusal(key, "could change the question", &use_fields());
                self.audit.refuse(
                    Fault::new(fault.at, format!("unknown key {}", fault.message)).into_final(),
                );
            }
        } else if has_digits && value.is_list() && !value.is_string() {
            if !is_in_case || self.field_named_in(key).is_some() {
                self.audit.refuse(refusal(key, "could be part of a case", &use_fields()));
            }
        } else if is_scalar(value) && (self.is_answer)(value) {
            return Some(refusal(key, "could be the expected answer", "name it `expected`"));
        }
        None
    }

    /// The field that some word of a key speaks of, as in `extra_fronts` or `obstacles`.
    pub(crate) fn field_named_in(self, key: Value) -> Option<&'static Field> {
        words(key.text()).find_map(|word| self.field_spoken_of(word))
    }

    /// Refuses a column of a table with a row for each item, unless it is a remark.
    pub(crate) fn pass_item_key(self, key: Value) {
        if !is_remark(key.text()) {
            let remedy = "name it `case` if it says which rows belong together";
            self.audit.refuse(refusal(key, "is no index and no remark", remedy));
        }
    }
}
