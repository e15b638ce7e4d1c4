//! What a reading does not use is inert, or else the source is refused.
//!
//! The readers hand over all that they pass: [keys and columns](keys), and [loose text](text). The
//! rule itself is stated in `docs/inputs.md`.

pub(crate) mod keys;
pub(crate) mod text;

use std::cell::{Cell, RefCell};

use crate::text::Fault;
use serde::Serialize;

/// No title or program speaks of more boxes and settings than this.
const MOST_MENTIONS: usize = 100;

/// What one reading of a source has passed over.
#[derive(Default)]
pub(crate) struct Audit {
    /// It stops the reading at the next case, or at the end. A text with no case may be something else.
    refusal: RefCell<Option<Fault>>,
    /// Each with the refusal that is due unless some case says the same.
    mentions: RefCell<Vec<(Mention, Fault)>>,
    /// Until there is data, text may be a title.
    pub(crate) has_data: Cell<bool>,
}

/// Something that is inert only if it repeats what a case says, as in "My 3x3x3 toy".
#[derive(PartialEq, Eq)]
enum Mention {
    Box(Vec<u64>),
    Side(u64),
    Setting(&'static str),
}

impl Mention {
    fn is_true_of(&self, case: &serde_json::Value) -> bool {
        let sides = case["box"].as_array().into_iter().flatten().filter_map(|side| side.as_u64());
        let sides: Vec<u64> = sides.collect();
        match self {
            Self::Box(mentioned) => shape(mentioned) == shape(&sides),
            Self::Side(side) => sides.contains(side),
            Self::Setting(name) => case.get(name).is_some(),
        }
    }
}

/// The sides of a box, whichever way up it is.
fn shape(sides: &[u64]) -> Vec<u64> {
    let mut shape: Vec<u64> = sides.iter().copied().filter(|&side| side != 1).collect();
    shape.sort_unstable();
    shape
}

impl Audit {
    /// Keeps the first refusal.
    pub(crate) fn refuse(&self, fault: Fault) {
        self.refusal.borrow_mut().get_or_insert(fault);
    }

    fn is_refused(&self) -> bool {
        self.refusal.borrow().is_some()
    }

    pub(crate) fn verdict(&self) -> Result<(), Fault> {
        self.refusal.take().map_or(Ok(()), Err)
    }

    fn mention(&self, mention: Mention, fault: Fault) {
        let mut mentions = self.mentions.borrow_mut();
        if mentions.len() == MOST_MENTIONS {
            self.refuse(fault);
        } else if mentions.iter().all(|(known, _)| *known != mention) {
            mentions.push((mention, fault));
        }
    }

    /// Refuses the first mention that is true of none of the `instances`.
    pub(crate) fn check_mentions<'i, T: Serialize + 'i>(
        self,
        instances: impl Iterator<Item = &'i T>,
    ) -> Result<(), Fault> {
        let mut mentions = self.mentions.into_inner();
        for instance in instances {
            if mentions.is_empty() {
                break;
            }
            let case = serde_json::to_value(instance).expect("an instance can be written as JSON");
            mentions.retain(|(mention, _)| !mention.is_true_of(&case));
        }
        mentions.into_iter().next().map_or(Ok(()), |(_, fault)| Err(fault))
    }
}
