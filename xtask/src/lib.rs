//! What the tasks share. It also runs the Rust examples of the README, the docs and the released docs as doctests.

pub mod veripb;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Library;

#[cfg(doctest)]
#[doc = include_str!("../tests/released/examples.md")]
struct Released;
