//! Runs the Rust examples of the README, the docs and the released docs as doctests.
#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
struct Readme;

#[doc = include_str!("../../docs/library.md")]
struct Library;

#[doc = include_str!("../tests/released/examples.md")]
struct Released;
