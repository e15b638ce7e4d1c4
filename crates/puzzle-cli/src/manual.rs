//! Help on a topic, the man page, and completion scripts.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use puzzle_harness::{Entry, Error, PUZZLES};

use crate::arguments::Arguments;

fn program() -> Command {
    let mut program = Arguments::command();
    program.build();
    program
}

pub(crate) fn help(topic: Option<&str>, out: &mut dyn Write) -> Result<(), Error> {
    let mut program = program();
    let text = match topic {
        None => program.render_help().to_string(),
        Some(topic) => match program.find_subcommand_mut(topic) {
            Some(command) => command.render_help().to_string(),
            None => (Entry::find(topic)?.help)(),
        },
    };
    Ok(out.write_all(text.as_bytes())?)
}

/// One page, with a section for each command and each puzzle.
pub(crate) fn man_page(out: &mut dyn Write) -> io::Result<()> {
    let program = program();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    verbatim(Some("OVERVIEW"), program.get_after_help(), out)?;
    for command in program.get_subcommands() {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut text)?;
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text).replace(".SH", ".SS");
        write!(out, ".SH \"PUZZLE {}\"\n{text}", command.get_name().to_uppercase())?;
        verbatim(None, command.get_after_help(), out)?;
    }
    PUZZLES
        .iter()
        .try_for_each(|entry| verbatim(Some(&entry.name.to_uppercase()), Some((entry.help)()), out))
}

/// Text with its own line breaks, as a section or as a paragraph.
fn verbatim(
    title: Option<&str>,
    text: Option<impl ToString>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(text) = text else { return Ok(()) };
    let mut roff = Roff::new();
    roff.control(if title.is_some() { "SH" } else { "PP" }, title).control("nf", []);
    roff.text([roman(text.to_string())]).control("fi", []).to_writer(out)
}

pub(crate) fn completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    let mut program = Arguments::command();
    // Only these two scripts complete positional arguments, but all of them complete subcommands.
    if ![Shell::Bash, Shell::Zsh].contains(&shell) {
        program = program.mut_subcommands(with_puzzles_as_subcommands);
    }
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "puzzle", &mut script);
    out.write_all(&script)
}

fn with_puzzles_as_subcommands(command: Command) -> Command {
    if !command
        .get_positionals()
        .any(|argument| ["puzzle", "topic"].contains(&argument.get_id().as_str()))
    {
        return command;
    }
    let puzzles: Vec<Command> =
        PUZZLES.iter().map(|entry| command.clone().name(entry.name).about(entry.about)).collect();
    command.subcommands(puzzles)
}
