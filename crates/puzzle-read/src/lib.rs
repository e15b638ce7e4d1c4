//! Text in, cases out, for any puzzle.
//!
//! ```text
//!                 ┌ JSON ───────────┐
//! bytes ─ source ─┼ YAML ─ as JSON ─┼─ walk ─┬─ drafts ─ the puzzle's own `read` ─ cases
//!                 ├ table ─ rows ───┘        │
//!                 └ paste ─ scanner ─────────┘
//! ```
//!
//! A *document* has a parser, and one walk turns what that finds into cases. A *paste* is whatever no
//! parser reads. Both yield *drafts*: stretches of text under the names of the puzzle's fields.
//! Whatever they leave is plainly inert, or else the source is refused.
//!
//! This crate knows a puzzle only through its [`Notation`], and never solves one.

mod cases;
mod choice;
mod comments;
mod document;
mod draft;
mod dress;
mod inert;
mod labels;
mod layers;
mod notation;
mod paste;
mod range;
mod rewrite;
mod schema;
mod source;
mod stack_table;
pub mod text;
mod witness;

pub use cases::{Agree, Case, Cases};
pub use layers::Layers;
pub use notation::{
    Field, Instance, Notation, ReadAnswer, Reading, Shape, Witness, WitnessNotation, is_slip,
};
pub use source::{Format, Pointer, Source};
pub use stack_table::read_table;
pub use witness::{attempt, witnesses};
