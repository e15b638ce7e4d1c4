//! Playing and entering a puzzle.

use std::time::Duration;

use puzzle_core::{Budget, Rng};
use puzzle_draw::{Ending, PrintSize, Subject};
use serde::Serialize;
use serde_json::Value;

use crate::input::Input;
use crate::known::{AllKnown, Known, Standing};
use crate::part::{Change, Game, Play, Status};
use crate::reply::{Refusal, Reply, json};

/// A new puzzle should not be solved as it stands, but some sizes have no others.
const TRIES_FOR_A_NEW_PUZZLE: usize = 50;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Shown<Board, Settings> {
    /// Left out if it is the one that the page has sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    input: Option<String>,
    /// Left out at the start, which keeps links short.
    #[cfg_attr(test, ts(type = "unknown"))]
    position: Option<Value>,
    /// What its results are kept under.
    key: String,
    goal: &'static str,
    summary: String,
    settings: Settings,
    board: Option<Board>,
    status: Status,
    #[cfg_attr(test, ts(type = "Scene | null"))]
    scene: Option<Value>,
    /// What the scene is of, if it is an example and not the position.
    example: Option<&'static str>,
    has_hints: bool,
    /// What is still to be entered before it can be played or solved.
    unfinished: Option<String>,
    warning: Option<String>,
}

/// Shows a position, after any action.
pub(crate) fn play<P: Play>(
    input: &Input<P>,
    is_from_page: bool,
    position: Option<Value>,
    action: Option<Value>,
    known: &AllKnown,
) -> Reply {
    let mut game = resume(input, position)?;
    if let Some(action) = action {
        match P::act(&game, serde_json::from_value(action)?)? {
            Change::Position(position) => game.position = position,
            Change::Instance(other) if other == *game.instance => {}
            Change::Instance(other) => {
                return play(&Input::<P>::made(&other)?, false, None, None, known);
            }
        }
    }
    json(&show(&game, input, is_from_page, known)?)
}

/// Shows a random instance of the same size.
pub(crate) fn new<P: Play>(input: &Input<P>, seed: u64) -> Reply {
    let (like, rng) = (Some(input.instance()).filter(|it| P::is_playable(it)), &mut Rng::new(seed));
    let mut made = Input::<P>::made(&P::random(like, rng)?)?;
    for _ in 1..TRIES_FOR_A_NEW_PUZZLE {
        let is_won = P::status(&resume(&made, None)?, &|| made.quick_outcome()).is_won;
        if made.instance() != input.instance() && !is_won {
            break;
        }
        made = Input::made(&P::random(like, rng)?)?;
    }
    play(&made, false, None, None, &AllKnown::new())
}

/// The game at a position that the page has sent, or else at its start.
pub(crate) fn resume<P: Play>(
    input: &Input<P>,
    position: Option<Value>,
) -> Result<Game<'_, P>, Refusal> {
    let instance = input.instance();
    let Some(position) = position else {
        return Ok(Game { instance, position: P::start(instance) });
    };
    let game = serde_json::from_value(position).ok().map(|position| Game { instance, position });
    game.filter(|game| P::is_playable(instance) && P::is_reachable(game))
        .ok_or_else(|| "its moves do not fit its puzzle".into())
}

fn show<P: Play>(
    game: &Game<P>,
    input: &Input<P>,
    is_from_page: bool,
    known: &AllKnown,
) -> Result<Shown<P::Board, P::Settings>, Refusal> {
    let (instance, unfinished) = (game.instance, P::unfinished(game.instance));
    let mut shown = Shown {
        input: (!is_from_page).then(|| input.text.clone()),
        position: None,
        key: input.key().to_owned(),
        goal: P::GOAL,
        summary: P::short_form(instance),
        settings: P::settings(instance),
        board: None,
        status: Status::going("This is too large to play here, but Solve takes it.".to_owned()),
        scene: None,
        example: None,
        has_hints: false,
        warning: P::warning(&input.reading).filter(|_| unfinished.is_none()),
        unfinished,
    };
    if P::is_playable(instance) {
        let position = serde_json::to_value(&game.position)?;
        let has_moved = position != serde_json::to_value(P::start(instance))?;
        shown.position = has_moved.then_some(position);
        shown.board = Some(P::board(game));
        // Only a long solve can have found more than a moment does.
        let kept = Known::of(input.key(), known);
        let bettered = kept.standing.filter(|_| !input.quick_outcome().is_optimal()).map(|_| {
            let at_once = P::solve(instance, &Budget::unlimited().with_time_limit(Duration::ZERO));
            kept.with(Standing::of(input.quick_outcome())).bettered(at_once)
        });
        shown.status =
            P::status(game, &|| bettered.as_ref().unwrap_or_else(|| input.quick_outcome()));
        shown.has_hints = P::EXTRAS.hint.is_some() || P::NEXT_MOVE.is_some();
        if let Some([example, words]) = P::EXAMPLE.filter(|_| !has_moved && input.text == P::FIRST)
        {
            let example = Input::<P>::read(example)?;
            let outcome = example.quick_outcome();
            shown.scene =
                Some(scene(&Subject::new(example.instance(), outcome.witness(), Some(outcome)))?);
            shown.example = Some(words);
        } else if let Some(path) = P::path(&game.position) {
            shown.scene = Some(scene(&Subject::<P>::new(instance, &path, None).unfinished())?);
        }
    }
    Ok(shown)
}

/// What the viewer needs to show a path.
pub(crate) fn scene<P: Play>(subject: &Subject<P>) -> Result<Value, Refusal> {
    let picture = P::draw(subject, Ending::ViewerData, PrintSize::new(None, None)?)?;
    Ok(serde_json::from_slice(&picture.bytes)?)
}
