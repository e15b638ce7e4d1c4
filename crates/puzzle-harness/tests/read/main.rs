//! The reader's tests, in one program, so that it is built for the five puzzles just once.

mod code;
mod common;
mod declared;
mod documents;
mod losses;
mod mangled;
mod names;
mod pastes;
mod round_trips;
mod saved_files;
