//! What no parser reads: statements, consoles, contest input and assertions.
//!
//! Markup ([`crate::dress`]) and [`comments`] go first. The rest follows this grammar, where a *list* is
//! numbers in any brackets, perhaps after a constructor such as `new int[]` or `vec!`.
//!
//! ```text
//! text      = { line }
//! line      = [ bullet ] ( data | statement )
//! data      = ( { list | number } | phrase ) [ "->" scalar ]       scanner, layout
//! statement = { named | row | scalar | prose }                     statement
//! named     = field  ( ":" | "=" ) literal                         named
//!           | answer ( ":" | "=" ) scalar                          answer
//!           | ( input | heading ) ":" data
//!           | remark ":" prose
//! row       = "(" [ number ] list { list } [ scalar ] ")"          row
//! ```
//!
//! - A line is `data` if it is mostly values, or if the puzzle takes it for a phrase.
//! - A statement ends with its line or at `;`, unless a bracket is plainly left open for more.
//! - A name counts only when a literal follows it. At the start of a line it needs no colon.
//! - A `row` has a list for each of the puzzle's columns, in any brackets and at any depth. In an
//!   [`assertion`] of equality, the one scalar outside it is its answer.
//! - A case ends when one of its fields comes again ([`gather`]). [`owners`] gives it its settings.
//! - Whatever else a line has is [`leftover`], and must be inert.

mod answer;
mod assertion;
pub(crate) mod extent;
mod gather;
mod layout;
mod leftover;
mod named;
mod owners;
mod row;
mod scanner;
mod statement;

use crate::text::{Fault, Value};

use crate::comments;
use crate::draft::Sink;
use crate::schema::Schema;

/// How far to look. Each pass is made only if those before it found no case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    /// Outside comments, remarks and strings.
    Plain,
    /// Inside them too.
    Comments,
    /// For a puzzle with a phrase: at the one list that can be its phrase, under any name.
    AnyName,
}

impl Pass {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Comments, Self::AnyName];
}

/// Reads a text that has no markup.
pub(crate) fn read(text: Value, schema: Schema, pass: Pass, sink: Sink) -> Result<(), Fault> {
    if pass == Pass::AnyName && schema.phrase().is_none() {
        return Ok(());
    }
    schema.pass_headings(text);
    match comments::remove(text.text(), pass == Pass::Comments) {
        Some(bare) => bare.read(text, |bare| scanner::read(bare, schema, pass, sink)),
        None => scanner::read(text, schema, pass, sink),
    }
}
