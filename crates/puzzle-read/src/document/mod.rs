//! Documents: a library's parser for each format, and one [`walk`] from their values to cases.

mod frame;
mod header;
mod index;
mod items;
pub(crate) mod json;
mod mapping;
pub(crate) mod rows;
mod shape;
pub(crate) mod table;
pub(crate) mod walk;
pub(crate) mod yaml;
