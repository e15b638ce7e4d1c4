//! Playing and entering a puzzle.

use std::fmt::Display;
use std::time::Duration;

use puzzle_core::text::{Span, Value as Text};
use puzzle_core::tools::{Advice, Tools};
use puzzle_core::{Budget, Rng};
use puzzle_draw::{Draw, PrintSize, Subject, VIEWER_DATA};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::answer::Fix;
use crate::input::Input;
use crate::{Refusal, Reply, json};

/// A tap waits no longer than this to learn whether it has won.
const TIME_TO_JUDGE: Duration = Duration::from_millis(200);
/// A new puzzle should not be solved as it stands, but some sizes have no others.
const TRIES_FOR_A_NEW_PUZZLE: usize = 50;

/// A puzzle's part of the page.
pub(crate) trait Play: Tools + Draw {
    /// The rules, in a sentence or two.
    const GOAL: &'static str;
    /// The instance that the page opens with.
    const FIRST: &'static str;
    /// What the picture of the question alone is for.
    const HANDOUT: &'static str;

    /// What the player has done so far. Links hold it, so its JSON must not change.
    type Position: Serialize + DeserializeOwned;
    /// A move, or a change to the instance.
    type Action: DeserializeOwned;
    /// All that the scripts draw.
    type Board: Serialize;

    /// Whether it is small enough for a board.
    fn is_playable(instance: &Self::Instance) -> bool;

    /// A random instance of the same size, or of the usual size if none is given.
    fn random(like: Option<&Self::Instance>, rng: &mut Rng) -> Result<Self::Instance, Refusal>;

    /// The position before the first move.
    fn start(instance: &Self::Instance) -> Self::Position;

    /// Whether moves can lead to a position, which may come from a link.
    fn is_reachable(game: &Game<Self>) -> bool;

    /// The position that shows a legal witness.
    fn position_of(instance: &Self::Instance, witness: &Self::Witness) -> Self::Position;

    /// What an action leads to, or why it cannot be taken.
    fn act(game: &Game<Self>, action: Self::Action) -> Result<Change<Self>, Refusal>;

    fn board(game: &Game<Self>) -> Self::Board;

    fn status(game: &Game<Self>) -> Status;

    /// What can be entered even without a board.
    fn settings(_: &Self::Instance) -> Value {
        Value::Null
    }

    /// The position as the first cells of a path, if the viewer can show it.
    fn path(_: &Self::Position) -> Option<Self::Witness> {
        None
    }

    /// How many cells the next move adds to a path of `len`.
    fn cells_in_next_move(_: &Self::Instance, _len: usize) -> usize {
        1
    }

    /// The other instances that some advice suggests.
    fn fixes(_: &Self::Instance, _: &Advice) -> Vec<Fix> {
        Vec::new()
    }
}

pub(crate) struct Game<'a, P: Play> {
    pub(crate) instance: &'a P::Instance,
    pub(crate) position: P::Position,
}

/// What an action has changed. Another instance begins at its start.
pub(crate) enum Change<P: Play> {
    Position(P::Position),
    Instance(P::Instance),
}

/// How the player is doing.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    text: String,
    is_won: bool,
}

impl Status {
    pub(crate) fn going(text: String) -> Self {
        Self { text, is_won: false }
    }

    pub(crate) fn won(text: String) -> Self {
        Self { text: format!("Solved! {text}"), is_won: true }
    }

    /// `text`, and how the answer that a legal witness has `reached` stands beside the best.
    pub(crate) fn judged<P: Play>(instance: &P::Instance, reached: P::Answer, text: &str) -> Self {
        let outcome = P::solve(instance, &Budget::unlimited().with_time_limit(TIME_TO_JUDGE));
        outcome.admits(reached).expect("no witness beats the bound");
        if reached == outcome.bound() {
            Self::won(format!("{text} That is proved best."))
        } else if P::is_better(outcome.answer(), reached) {
            Self::going(format!("{text} It can be done better."))
        } else {
            Self::going(format!("{text} That may be the best, but it is not proved."))
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
struct Shown<P: Play> {
    /// Left out if it is the one that the page has sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    /// Left out at the start, which keeps links short.
    position: Option<Value>,
    goal: &'static str,
    summary: String,
    settings: Value,
    board: Option<P::Board>,
    status: Status,
    scene: Option<Value>,
    has_hints: bool,
    notes: Vec<String>,
}

/// Shows a position, after any action.
pub(crate) fn play<P: Play>(
    input: &Input<P>,
    is_from_page: bool,
    position: Option<Value>,
    action: Option<Value>,
) -> Reply {
    let mut game = resume::<P>(input.instance(), position)?;
    if let Some(action) = action {
        match P::act(&game, serde_json::from_value(action)?)? {
            Change::Position(position) => game.position = position,
            Change::Instance(other) => return play(&Input::<P>::made(&other)?, false, None, None),
        }
    }
    json(&show(&game, input, is_from_page)?)
}

/// Shows a random instance of the same size.
pub(crate) fn new<P: Play>(input: &Input<P>, seed: u64) -> Reply {
    let (like, rng) = (Some(input.instance()).filter(|it| P::is_playable(it)), &mut Rng::new(seed));
    let mut instance = P::random(like, rng)?;
    for _ in 1..TRIES_FOR_A_NEW_PUZZLE {
        if instance != *input.instance() && !P::status(&resume::<P>(&instance, None)?).is_won {
            break;
        }
        instance = P::random(like, rng)?;
    }
    play(&Input::<P>::made(&instance)?, false, None, None)
}

/// The game at a position that the page has sent, or else at its start.
fn resume<P: Play>(
    instance: &P::Instance,
    position: Option<Value>,
) -> Result<Game<'_, P>, Refusal> {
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
) -> Result<Shown<P>, Refusal> {
    let instance = game.instance;
    let mut shown = Shown {
        input: (!is_from_page).then(|| input.text.clone()),
        position: None,
        goal: P::GOAL,
        summary: P::short_form(instance),
        settings: P::settings(instance),
        board: None,
        status: Status::going("This is too large to play here, but Solve takes it.".to_owned()),
        scene: None,
        has_hints: false,
        notes: input.reading.note.iter().cloned().collect(),
    };
    if P::is_playable(instance) {
        let position = serde_json::to_value(&game.position)?;
        let has_moved = position != serde_json::to_value(P::start(instance))?;
        shown.position = has_moved.then_some(position);
        shown.board = Some(P::board(game));
        shown.status = P::status(game);
        shown.has_hints = P::GIVES_HINTS;
        if let Some(path) = P::path(&game.position) {
            shown.scene = Some(scene(&Subject::<P>::new(instance, &path, None).unfinished())?);
        }
    }
    Ok(shown)
}

/// What the viewer needs to show a path.
pub(crate) fn scene<P: Play>(subject: &Subject<P>) -> Result<Value, Refusal> {
    let picture = P::draw(subject, VIEWER_DATA, PrintSize::new(None, None)?)?;
    Ok(serde_json::from_slice(&picture.bytes)?)
}

/// Something typed into a field, for the program's own ways of reading it.
pub(crate) fn typed(text: &str) -> Text<'_> {
    Text::new(text.trim(), Span::new(0, text.trim().len()))
}

pub(crate) fn typed_number<T: TryFrom<u64>>(text: &str) -> Result<T, Refusal> {
    Ok(typed(text).number().map_err(|fault| fault.message)?)
}

/// A message of the program, as a sentence of its own.
pub(crate) fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// An item that was tapped. An earlier tap, of which the board did not yet know, may have removed it.
pub(crate) fn tapped<T>(items: &mut [T], index: usize) -> Result<&mut T, Refusal> {
    items.get_mut(index).ok_or_else(|| "that is no longer there".into())
}
