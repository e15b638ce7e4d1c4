//! The answer, and what follows it: advice, files and the count.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use puzzle_core::{Budget, Outcome};
use puzzle_draw::{Ending, PrintSize, Subject};
use puzzle_harness::steps;
use puzzle_harness::{Advice, Audience, Effort};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::input::Input;
use crate::known::{Known, Standing};
use crate::part::{Fix, Game, Play};
use crate::play::scene;
use crate::reply::{Refusal, Reply, json};
use crate::report::{Report, tell, watched};

/// A longer witness would not fit in a browser's memory as JSON.
const MOST_ITEMS_IN_A_FILE: usize = 5_000_000;
/// A time limit tells advice to go on until it is done. The user has Stop.
const PATIENCE: Duration = Duration::from_secs(24 * 3600);

/// Where a solve that was stopped had got to. Links of an earlier release give only the best.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Until {
    best: usize,
    #[cfg_attr(test, ts(optional))]
    bound: Option<usize>,
}

pub(crate) struct Solved<P: Play> {
    input: Rc<Input<P>>,
    until: Option<Until>,
    outcome: Outcome<P>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum FileKind {
    Picture,
    Model,
    Handout,
    Result,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offer {
    kind: FileKind,
    label: String,
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Answer<Board> {
    headline: String,
    reason: String,
    steps: String,
    is_proved: bool,
    board: Option<Board>,
    #[cfg_attr(test, ts(type = "Scene | null"))]
    scene: Option<Value>,
    files: Vec<Offer>,
    has_count: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Advised {
    text: String,
    /// The items that cannot stand together.
    obstacle: Option<Vec<usize>>,
    fixes: Vec<Fix>,
    can_search_longer: bool,
}

impl<P: Play> Solved<P> {
    /// Solves to the end, or `until` it has got that far.
    ///
    /// Stop ends an engine, witness and all. But every solve takes the same course, so a second one
    /// that ends at the same point finds that witness again.
    pub(crate) fn new(
        input: Rc<Input<P>>,
        until: Option<Until>,
        known: Known,
        report: Report,
    ) -> Result<Self, Refusal> {
        P::unfinished(input.instance()).map_or(Ok(()), Err)?;
        let is_reached = Arc::new(AtomicBool::new(false));
        let flag = is_reached.clone();
        let budget = watched(report, known.clone(), move |progress| {
            let has_bound = |until: &Until| until.bound.is_none_or(|bound| progress.bound <= bound);
            let is_there = until.filter(has_bound).is_some_and(|until| progress.best >= until.best);
            flag.fetch_or(is_there, Ordering::Relaxed);
        });
        let outcome = steps::solve(input.instance(), &budget.with_cancel_flag(is_reached))?;
        tell(report, &known.with(Standing::of(&outcome)));
        Ok(Self { input, until, outcome })
    }

    pub(crate) fn is_of(&self, input: &Rc<Input<P>>, until: Option<Until>) -> bool {
        Rc::ptr_eq(&self.input, input) && self.until == until
    }

    fn subject(&self) -> Subject<'_, P> {
        Subject::new(self.input.instance(), self.outcome.witness(), Some(&self.outcome))
    }

    fn can_draw(&self, ending: Ending) -> bool {
        P::ENDINGS.contains(&ending) && P::check_size(self.input.instance(), ending).is_ok()
    }

    pub(crate) fn answer(&self) -> Reply {
        let (instance, witness) = (self.input.instance(), self.outcome.witness());
        let report = P::REPORT(instance, &self.outcome);
        let scene = self.can_draw(Ending::Html).then(|| scene(&self.subject())).transpose()?;
        let scene = scene.filter(|scene| scene["path"].get(0).is_some());
        let board = || P::board(&Game { instance, position: P::position_of(instance, witness) });
        json(&Answer {
            headline: report.headline,
            reason: report.reason.unwrap_or_default(),
            steps: report.steps.unwrap_or_default(),
            is_proved: self.outcome.is_optimal(),
            board: P::is_playable(instance).then(board),
            files: self.offers(scene.is_some()),
            scene,
            has_count: P::COUNTING.is_some(),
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
            self.can_draw(Ending::Svg).then(|| offer(FileKind::Picture, "Picture", "", "svg")),
            (has_path && self.can_draw(Ending::Stl))
                .then(|| offer(FileKind::Model, "3D model", "", "stl")),
            self.can_draw(Ending::Svg)
                .then(|| offer(FileKind::Handout, P::HANDOUT, "-unsolved", "svg")),
            is_short.then(|| offer(FileKind::Result, "Whole answer", "", "json")),
        ];
        offers.into_iter().flatten().collect()
    }

    pub(crate) fn file(&self, kind: FileKind) -> Reply {
        let size = PrintSize::new(None, None)?;
        Ok(match kind {
            FileKind::Picture => P::draw(&self.subject(), Ending::Svg, size)?.bytes,
            FileKind::Model => P::draw(&self.subject(), Ending::Stl, size)?.bytes,
            FileKind::Handout => P::draw_unsolved(self.input.instance())?.bytes,
            FileKind::Result => json(&self.outcome)?,
        })
    }

    pub(crate) fn advice(&self, is_patient: bool) -> Reply {
        let budget = Budget::unlimited();
        let budget = if is_patient { budget.with_time_limit(PATIENCE) } else { budget };
        let advice = P::ADVISE(&self.input.reading, &self.outcome, Effort::Thorough, &budget);
        let obstacle = |advice: &Advice| match advice {
            Advice::Obstacle { cubes, .. } => cubes.clone(),
            _ => None,
        };
        json(&Advised {
            text: Advice::text(&advice, Audience::Page),
            obstacle: advice.iter().find_map(obstacle),
            fixes: advice.iter().flat_map(|it| P::fixes(self.input.instance(), it)).collect(),
            can_search_longer: advice.iter().any(Advice::can_search_longer),
        })
    }
}
