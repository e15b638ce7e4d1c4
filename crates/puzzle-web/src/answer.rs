//! The answer, and what follows it: advice, files and the count.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use puzzle_core::prose::joined;
use puzzle_core::{Budget, Outcome};
use puzzle_draw::{PrintSize, Subject};
use puzzle_harness::steps;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::input::Input;
use crate::play::{Game, Play, scene};
use crate::report::{Transcript, watched};
use crate::{Refusal, Reply, Report, json};

/// A longer witness would not fit in a browser's memory as JSON.
const MOST_ITEMS_IN_A_FILE: usize = 5_000_000;
/// A time limit tells advice to go on until it is done. The user has Stop.
const PATIENCE: Duration = Duration::from_secs(24 * 3600);
/// The flags to which the program's texts refer. The page has buttons in their place.
const TIME_FLAG: &str = "--time-limit";
const FORMAT_FLAG: &str = "--format";

pub(crate) struct Solved<P: Play> {
    input: Rc<Input<P>>,
    until: Option<usize>,
    outcome: Outcome<P>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FileKind {
    Picture,
    Model,
    Handout,
    Result,
}

#[derive(Serialize)]
struct Offer {
    kind: FileKind,
    label: String,
    name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
struct Answer<P: Play> {
    headline: String,
    reason: String,
    steps: String,
    is_proved: bool,
    board: Option<P::Board>,
    scene: Option<Value>,
    files: Vec<Offer>,
    has_count: bool,
}

/// Another instance that the user may have meant.
#[derive(Serialize)]
pub(crate) struct Fix {
    pub(crate) label: String,
    pub(crate) input: String,
    /// The item of the present instance that it changes, if there is one.
    pub(crate) item: Option<usize>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Advised {
    text: String,
    /// The items that cannot stand together.
    obstacle: Option<Value>,
    fixes: Vec<Fix>,
    can_search_longer: bool,
}

impl<P: Play> Solved<P> {
    /// Solves to the end, or `until` the best reaches that.
    ///
    /// Stop ends an engine, witness and all. But every solve takes the same course, so a second one
    /// that ends at the same best finds that witness again.
    pub(crate) fn new(
        input: Rc<Input<P>>,
        until: Option<usize>,
        report: Report,
    ) -> Result<Self, Refusal> {
        let is_reached = Arc::new(AtomicBool::new(false));
        let flag = is_reached.clone();
        let budget = watched(report, move |progress| {
            flag.fetch_or(until.is_some_and(|best| progress.best >= best), Ordering::Relaxed);
        });
        let outcome = steps::solve(input.instance(), &budget.with_cancel_flag(is_reached))?;
        Ok(Self { input, until, outcome })
    }

    pub(crate) fn is_of(&self, input: &Rc<Input<P>>, until: Option<usize>) -> bool {
        Rc::ptr_eq(&self.input, input) && self.until == until
    }

    fn subject(&self) -> Subject<'_, P> {
        Subject::new(self.input.instance(), self.outcome.witness(), Some(&self.outcome))
    }

    fn can_draw(&self, ending: &str) -> bool {
        P::ENDINGS.contains(&ending) && P::check_size(self.input.instance(), ending).is_ok()
    }

    pub(crate) fn answer(&self) -> Reply {
        let (instance, witness) = (self.input.instance(), self.outcome.witness());
        let text = without_flags(&P::explain(instance, &self.outcome));
        let (summary, steps) = text.split_once("\n\n").unwrap_or((&text, ""));
        let (headline, reason) = summary.split_once('\n').unwrap_or((summary, ""));
        let scene = self.can_draw("html").then(|| scene(&self.subject())).transpose()?;
        let scene = scene.filter(|scene| scene["path"].get(0).is_some());
        let board = || P::board(&Game { instance, position: P::position_of(instance, witness) });
        json(&Answer::<P> {
            headline: headline.to_owned(),
            reason: reason.to_owned(),
            steps: steps.to_owned(),
            is_proved: self.outcome.is_optimal(),
            board: P::is_playable(instance).then(board),
            files: self.offers(scene.is_some()),
            scene,
            has_count: P::COUNT_RULE.is_some(),
        })
    }

    fn offers(&self, has_path: bool) -> Vec<Offer> {
        let offer = |kind, what: &str, suffix: &str, ending: &str| Offer {
            kind,
            label: format!("{what} ({})", ending.to_uppercase()),
            name: format!("{}{suffix}.{ending}", P::NAME),
        };
        let is_short = P::witness_size(self.outcome.witness()) <= MOST_ITEMS_IN_A_FILE;
        let offers = [
            self.can_draw("svg").then(|| offer(FileKind::Picture, "Picture", "", "svg")),
            (has_path && self.can_draw("stl"))
                .then(|| offer(FileKind::Model, "3D model", "", "stl")),
            self.can_draw("svg").then(|| offer(FileKind::Handout, P::HANDOUT, "-unsolved", "svg")),
            is_short.then(|| offer(FileKind::Result, "Whole answer", "", "json")),
        ];
        offers.into_iter().flatten().collect()
    }

    pub(crate) fn file(&self, kind: FileKind) -> Reply {
        let size = PrintSize::new(None, None)?;
        Ok(match kind {
            FileKind::Picture => P::draw(&self.subject(), "svg", size)?.bytes,
            FileKind::Model => P::draw(&self.subject(), "stl", size)?.bytes,
            FileKind::Handout => P::draw_unsolved(self.input.instance())?.bytes,
            FileKind::Result => json(&self.outcome)?,
        })
    }

    pub(crate) fn advice(&self, is_patient: bool) -> Reply {
        let budget = Budget::unlimited();
        let budget = if is_patient { budget.with_time_limit(PATIENCE) } else { budget };
        let Some(advice) = steps::advise(&self.input.reading, &self.outcome, &budget) else {
            return json(&Advised::default());
        };
        // Indented lines list the fixes.
        let prose = advice.text.lines().filter(|line| !line.starts_with(' '));
        json(&Advised {
            text: without_flags(&joined(prose, "\n")),
            obstacle: advice.fields.get("obstacle").cloned(),
            fixes: P::fixes(self.input.instance(), &advice),
            can_search_longer: advice.text.contains(TIME_FLAG),
        })
    }
}

pub(crate) fn count<P: Play>(input: &Input<P>) -> Reply {
    let mut transcript = Transcript::default();
    steps::count::<P>(&input.source(), &mut transcript)?;
    json(&String::from_utf8(transcript.out)?.trim_end())
}

/// A text of the program, less each clause that tells the reader to pass a flag.
fn without_flags(text: &str) -> String {
    let has_flag = |clause: &str| clause.contains(TIME_FLAG) || clause.contains(FORMAT_FLAG);
    let line = |line: &str| match line.split_once("; ") {
        _ if !has_flag(line) => Some(line.to_owned()),
        Some((fact, _)) if !has_flag(fact) => Some(format!("{fact}.")),
        _ => None,
    };
    joined(text.lines().filter_map(line), "\n")
}
