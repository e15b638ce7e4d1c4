//! The fixture format: one JSON object a line.
//!
//! ```text
//! {"name":"small","input":{"box":[3,3,3]},"answer":25}
//! {"name":"jump","input":{"box":[3,3]},"witness":[[0,0],[2,2]],"reject":"not adjacent"}
//! {"name":"flat","input":{"box":[3,0]},"refuse":"side of 0"}
//! ```

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// One fixture line. Values stay unparsed, since only the puzzle knows their types.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Fixture<'a> {
    /// What to call the case in reports.
    pub name: String,
    /// The instance.
    #[serde(borrow)]
    pub input: &'a RawValue,
    /// The best answer.
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub answer: Option<&'a RawValue>,
    /// How many solutions there are, up to symmetry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinct: Option<u128>,
    /// How many placements there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raw: Option<u128>,
    /// A witness that the checker must accept, unless `reject` is given.
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub witness: Option<&'a RawValue>,
    /// The checker must reject the witness, with a message that contains this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reject: Option<String>,
    /// The input must be refused, with a message that contains this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refuse: Option<String>,
    /// Anything else worth saying, such as where the answer comes from.
    #[serde(alias = "source", skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

impl<'a> Fixture<'a> {
    /// A fixture that expects nothing yet.
    pub fn new(name: String, input: &'a RawValue) -> Self {
        Self {
            name,
            input,
            answer: None,
            distinct: None,
            raw: None,
            witness: None,
            reject: None,
            refuse: None,
            note: None,
        }
    }
}
