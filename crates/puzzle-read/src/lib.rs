//! Text in, cases out, for any puzzle.
//!
//! ```text
//! bytes ─ text ─┬─ JSON, YAML, TOML ─┬─ walk ─┬─ records ─ the puzzle's instance
//!               ├─ table ────────────┘        │
//!               └─ lines ─ the text grammar ──┘
//! ```
//!
//! A [`Record`] is one case: values by field name. A puzzle declares its fields in a [`Schema`]. If
//! they are lists and numbers, that is all; another puzzle brings a text grammar of its own.
//!
//! One parser is chosen for a source, and what it refuses is refused. A name that could matter is used
//! or refused, and the user can say what it means. This crate knows no puzzle, and solves none.

mod cases;
mod document;
mod fault;
mod format;
mod grid;
mod lines;
mod lists;
mod markup;
mod names;
mod notation;
mod reader;
mod record;
mod rows;
mod scanner;
mod schema;
mod source;
mod table;
mod value;
mod walk;
mod witness;

pub use cases::{Case, Cases};
pub use fault::{Fault, Remedy, Result, Unknown};
pub use format::Format;
pub use lines::{Line, Lines};
pub use names::{COMMON_NAMES, Entry, Meaning, Names, Role, is_slip};
pub use notation::{
    Instance, Notation, ReadAnswer, Reading, SHORTENED, WITNESS_LABEL, Witness, is_explanation,
};
pub use puzzle_core::field::{Field, Kind};
pub use reader::Reader;
pub use record::{Part, Record, Trust};
pub use scanner::{Scanner, is_sentence};
pub use schema::Schema;
pub use source::{Pointer, Source};
pub use value::{Value, Whole};
pub use witness::witnesses;
