//! Runs the Rust examples of the README and the docs as doctests.
#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
struct Readme;

#[doc = include_str!("../../docs/library.md")]
struct Library;
