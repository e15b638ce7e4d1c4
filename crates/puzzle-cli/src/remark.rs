//! Labelled lines on standard error.

use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};

fn remark(label: &str, colour: AnsiColor, text: &dyn std::fmt::Display) {
    let style = Style::new().fg_color(Some(colour.into())).bold();
    // With standard error closed there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

pub(crate) fn note(text: &str) {
    remark("note", AnsiColor::Cyan, &text);
}

pub(crate) fn error(error: &dyn std::fmt::Display) {
    remark("error", AnsiColor::Red, error);
}
