//! Runs the README's Rust examples as doctests.
#![cfg(doctest)]
#![doc = include_str!("../../README.md")]
