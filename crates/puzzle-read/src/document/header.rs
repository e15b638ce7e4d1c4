//! Tells a table's header from any other line, by the names in it.

use crate::notation::Shape;
use crate::text::{Fault, Value};

use super::rows::DELIMITERS;
use crate::labels::{Role, is_identifier, words};
use crate::schema::Schema;

const LONGEST: usize = 2000;

/// The role of a column or a key. `Front number` and `Back (value)` name their fields too.
pub(super) fn column_role(name: &str, schema: Schema) -> Option<Role> {
    if schema.ignores(name) {
        return Some(Role::Remark);
    }
    // `case_id` says which case a row is of, but `box_id` is no box.
    let is_meant = |role: &Role| matches!(role, Role::Heading) || !is_identifier(name);
    let by_first_word = || {
        schema.role(words(name).next()?).filter(is_meant).filter(|_| name.split(' ').count() <= 2)
    };
    schema.role(name).or_else(by_first_word)
}

/// The delimiter of `line`, if it could be a header. Only a row under it can confirm that.
pub(super) fn delimiter(line: Value, schema: Schema) -> Result<Option<char>, Fault> {
    let text = line.text();
    if text.len() > LONGEST || text.contains(['=', '[', '{']) || !text.contains(char::is_alphabetic)
    {
        return Ok(None);
    }
    for delimiter in DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)) {
        let names =
            text.split(delimiter).map(|name| name.trim_matches([' ', '"', '*', '`', '\u{feff}']));
        let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        // Without delimiters a paragraph reads its own header.
        if delimiter != ' ' && (schema.is_item_header)(&names)
            || is_header(line, &names, delimiter, schema)?
        {
            return Ok(Some(delimiter));
        }
    }
    Ok(None)
}

fn is_header(line: Value, names: &[&str], delimiter: char, schema: Schema) -> Result<bool, Fault> {
    let is_spaced = delimiter == ' ';
    // `Input: a, b` is a label and `fronts,3,5` a named row.
    let is_value =
        |name: &&str| name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains(' ');
    let has_colon = |name: &&str| name.contains(':') && !name.starts_with("Unnamed");
    if is_spaced && names.len() > 12 || names.iter().any(is_value) || names.iter().any(has_colon) {
        return Ok(false);
    }
    let roles: Vec<Option<Role>> = names.iter().map(|name| column_role(name, schema)).collect();
    let count =
        |wanted: fn(Role) -> bool| roles.iter().flatten().filter(|&&role| wanted(role)).count();
    let inputs = count(|role| matches!(role, Role::Input) || role.is_required());
    let useful = count(|role| matches!(role, Role::Field(_) | Role::Input | Role::Answer(_)));
    let unknown = names.len() - count(|_| true);
    let is_terse = names.iter().all(|name| !name.contains(' '));
    if let Some(field) = schema.shaped(Shape::Phrase).next()
        && inputs == 0
        && !is_spaced
        && is_terse
        && names.len() > 1
        && unknown < names.len()
    {
        // Under a header like `id,x,y`, whole rows must not pass for phrases.
        names.iter().for_each(|name| schema.refuse_slip(line.slice(name), |_| true));
        return Err(line.fault(format!("this table needs a column named `{}`", field.name())));
    }
    let is_named_exactly = || {
        names.iter().all(|name| name.split(' ').count() <= 4)
            && names
                .iter()
                .any(|name| matches!(schema.role(name), Some(Role::Field(_) | Role::Input)))
    };
    Ok(inputs > 0
        && if is_spaced {
            useful > 1 && unknown <= 1 && count(|role| matches!(role, Role::Input)) <= 1
        } else {
            useful > 1 || is_named_exactly()
        })
}
