//! Pictures of puzzle answers: SVG for all, and for paths an interactive page and a model to print.
//!
//! Each puzzle's module turns its witness into one of a few shared kinds of picture. This crate
//! serves the `puzzle` program, whose command line is the stable way to use it.

mod board;
mod cards;
mod chain;
mod net;
mod palette;
mod path;
mod stack;
mod svg;

use puzzle_core::{Budget, Outcome, Puzzle};

pub use chain::flat_places;
pub use palette::{Swatch, swatches};
pub use path::PrintSize;

/// A kind of picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A flat picture.
    Svg,
    /// A page with a viewer.
    Html,
    /// A model to print.
    Stl,
    /// Only what the viewer shows, as JSON, for a page that has the viewer already.
    ViewerData,
}

impl Ending {
    /// What the name of such a file ends in.
    pub fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Html => "html",
            Self::Stl => "stl",
            Self::ViewerData => "json",
        }
    }
}

/// A puzzle's pictures.
pub trait Draw: Puzzle {
    /// The file endings that it can be drawn as.
    const ENDINGS: &'static [Ending] = &[Ending::Svg];

    /// Refuses an instance that is too large to draw, before any time is spent on solving it.
    fn check_size(_: &Self::Instance, _ending: Ending) -> Result<(), String> {
        Ok(())
    }

    /// Draws it as one of [`Self::ENDINGS`].
    fn draw(subject: &Subject<Self>, ending: Ending, size: PrintSize) -> Result<Picture, String>;

    /// Draws the question alone, as SVG.
    fn draw_unsolved(instance: &Self::Instance) -> Result<Picture, String>;
}

/// What [`Draw`] has, as a value, for code that also serves puzzles with no picture.
#[expect(missing_docs, reason = "each field is the item of that name")]
pub struct Pictures<P: Puzzle> {
    pub endings: &'static [Ending],
    pub check_size: fn(&P::Instance, Ending) -> Result<(), String>,
    pub draw: fn(&Subject<P>, Ending, PrintSize) -> Result<Picture, String>,
    pub draw_unsolved: fn(&P::Instance) -> Result<Picture, String>,
}

impl<P: Draw> Pictures<P> {
    /// The puzzle's own.
    pub const DRAWN: Self = Self {
        endings: P::ENDINGS,
        check_size: P::check_size,
        draw: P::draw,
        draw_unsolved: P::draw_unsolved,
    };
}

/// A witness to draw, legal or not.
pub struct Subject<'a, P: Puzzle> {
    instance: &'a P::Instance,
    witness: &'a P::Witness,
    outcome: Option<&'a Outcome<P>>,
    checked: Result<P::Answer, P::Violation>,
    /// Whether it is meant as a whole witness.
    is_finished: bool,
    /// For any search that the picture takes.
    budget: Budget,
}

impl<'a, P: Puzzle> Subject<'a, P> {
    /// `outcome` is the solve that the witness came from, if it did.
    pub fn new(
        instance: &'a P::Instance,
        witness: &'a P::Witness,
        outcome: Option<&'a Outcome<P>>,
    ) -> Self {
        Self {
            instance,
            witness,
            outcome,
            checked: P::check(instance, witness),
            is_finished: true,
            budget: Budget::unlimited(),
        }
    }

    /// Takes the witness for the first cells of a path, which need not end as a whole one must.
    pub fn unfinished(self) -> Self {
        Self { is_finished: false, ..self }
    }

    /// Limits any search that the picture takes, such as for an obstacle.
    pub fn within(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Whether no witness does better than this one.
    fn is_proved(&self) -> bool {
        self.outcome.is_some_and(Outcome::is_optimal)
    }

    /// What is wrong with the witness, if anything.
    pub fn violation(&self) -> Option<&P::Violation> {
        self.checked.as_ref().err()
    }

    /// The picture's title: `legal(answer)`, unless the witness is not.
    fn title(&self, legal: impl FnOnce(P::Answer) -> String) -> String {
        self.checked
            .as_ref()
            .map_or_else(|_| "Not a valid witness".to_owned(), |&answer| legal(answer))
    }

    /// The caption for a witness that may be empty, and then shows nothing unless that is proved best.
    fn caption_if_empty(&self, is_empty: bool) -> String {
        match self.outcome {
            _ if !is_empty || self.is_proved() => self.caption(),
            None => "The given witness is empty, so it shows nothing.".to_owned(),
            Some(_) => "The search stopped before it found anything.".to_owned(),
        }
    }

    /// The line under the title: what is wrong, or how much is proved.
    fn caption(&self) -> String {
        match (&self.checked, self.outcome.map(|outcome| (outcome.reason(), outcome.bound()))) {
            (Err(violation), _) => format!("Rejected: {violation}."),
            (_, None) => "The given witness is legal.".to_owned(),
            (_, Some((None, bound))) => format!("Not proved best: the bound is {bound}."),
            (_, Some((Some(reason), _))) => format!("Proved: {reason}."),
        }
    }
}

/// A finished file.
pub struct Picture {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// What it shows, or how large a model is.
    pub summary: String,
    /// If it is SVG, what is drawn on its sheet.
    figure: Option<svg::Figure>,
}

impl Picture {
    fn new(bytes: Vec<u8>, summary: String) -> Self {
        Self { bytes, summary, figure: None }
    }

    /// The picture with no title, caption or background, if it is SVG.
    pub fn bare(self) -> Option<Self> {
        Some(Self::new(self.figure?.alone(&self.bytes), self.summary))
    }
}

fn within_limit(count: usize, limit: usize, things: &str) -> Result<(), String> {
    if count <= limit {
        Ok(())
    } else {
        Err(format!("too large to draw: {count} {things}, and the limit is {limit}"))
    }
}
