//! A chain, and the box to fold it into.

use std::fmt;
use std::str::FromStr;

use puzzle_core::grid::{Grid, GridError};

/// The solver holds a box in one 128-bit word.
const MAX_CELLS: usize = 128;
/// The longest chain, and the most cells in a box.
pub const MAX_CUBES: usize = 2 * MAX_CELLS;

/// A chain of cubes and a box. The two need not be the same size: then the answer is "no".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Written", into = "Written"))]
pub struct Chain {
    turns: Vec<bool>,
    grid: Grid,
}

/// Why a chain or a box makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The chain has this many cubes: none, or more than 256.
    Length(usize),
    /// The letter at this place, counted from 0, is neither `S` nor `T`.
    Letter(usize),
    /// This cube, counted from 0, is an end of the chain, and is marked as a turn.
    TurnAtEnd(usize),
    /// The sides make no box.
    Box(GridError),
    /// The box has this many cells, which is more than 128.
    BoxTooLarge(usize),
    /// No chain with just one folding was found for the box.
    NoneUnique,
}

impl Chain {
    /// A chain that turns at the cubes marked `true`, to fold into the cube nearest to it in size.
    pub fn new(turns: Vec<bool>) -> Result<Self, Error> {
        let len = turns.len();
        if !(1..=MAX_CUBES).contains(&len) {
            return Err(Error::Length(len));
        }
        if let Some(end) = [0, len - 1].into_iter().find(|&end| turns[end]) {
            return Err(Error::TurnAtEnd(end));
        }
        let side = (1..=5_usize).min_by_key(|side| side.pow(3).abs_diff(len)).unwrap_or(1);
        Ok(Self { turns, grid: grid([side; 3])? })
    }

    /// The same chain, to fold into another box.
    pub fn with_box(self, sides: [usize; 3]) -> Result<Self, Error> {
        Ok(Self { grid: grid(sides)?, ..self })
    }

    /// For each cube, whether the chain turns there.
    pub fn turns(&self) -> &[bool] {
        &self.turns
    }

    /// The sides of the box.
    pub fn sides(&self) -> [usize; 3] {
        [0, 1, 2].map(|axis| self.grid.sides()[axis])
    }

    /// The box.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The steps in each straight run.
    pub(crate) fn runs(&self) -> Vec<usize> {
        self.turns[1..].split_inclusive(|&turns| turns).map(<[bool]>::len).collect()
    }
}

pub(crate) fn grid(sides: [usize; 3]) -> Result<Grid, Error> {
    let grid = Grid::new(&sides).map_err(Error::Box)?;
    if grid.cells() > MAX_CELLS { Err(Error::BoxTooLarge(grid.cells())) } else { Ok(grid) }
}

/// Reads `S` for a straight or an end, and `T` for a turn.
impl FromStr for Chain {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        let turns = |(place, letter)| match letter {
            'S' | 'T' => Ok(letter == 'T'),
            _ => Err(Error::Letter(place)),
        };
        Self::new(letters.chars().enumerate().map(turns).collect::<Result<_, _>>()?)
    }
}

/// The chain's letters.
impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.turns.iter().try_for_each(|&turns| f.write_str(if turns { "T" } else { "S" }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(len) => {
                write!(f, "a chain has 1 to {MAX_CUBES} cubes, but this has {len}")
            }
            Self::Letter(cube) => {
                write!(
                    f,
                    "expected S or T for cube {}: S is a straight or an end, and T a turn",
                    cube + 1
                )
            }
            Self::TurnAtEnd(cube) => {
                write!(
                    f,
                    "cube {} is an end, so it cannot turn; list both end cubes, as S",
                    cube + 1
                )
            }
            Self::Box(error) => error.fmt(f),
            Self::BoxTooLarge(cells) => {
                write!(f, "the box has {cells} cells; the limit is {MAX_CELLS}")
            }
            Self::NoneUnique => {
                f.write_str("found no chain with just one folding; 3×3×3 and 4×4×4 have them")
            }
        }
    }
}

impl std::error::Error for Error {}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    chain: String,
    #[serde(rename = "box")]
    sides: Option<[usize; 3]>,
}

#[cfg(feature = "serde")]
impl TryFrom<Written> for Chain {
    type Error = Error;

    fn try_from(written: Written) -> Result<Self, Error> {
        written.sides.into_iter().try_fold(written.chain.parse()?, Self::with_box)
    }
}

#[cfg(feature = "serde")]
impl From<Chain> for Written {
    fn from(chain: Chain) -> Self {
        Self { chain: chain.to_string(), sides: Some(chain.sides()) }
    }
}
