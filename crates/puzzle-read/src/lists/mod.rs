//! All the reading of a puzzle whose case is lists and numbers.

mod assertion;
mod contest;
mod instance;
mod terms;
mod text;

pub(crate) use instance::{instance, numbers};
pub(crate) use text::read_text;
