//! A valid list of cubes.

use std::fmt;

use puzzle_core::prose::counted;

/// Faces are numbered in 32 bits inside the solver.
pub(crate) const MAX_CUBES: usize = 1 << 28;

/// One or more cubes in stacking order, each a ring of four positive colours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "ByFace", into = "ByFace"))]
pub struct Cubes {
    rings: Vec<[u32; 4]>,
}

/// Why some numbers are no list of cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There are no cubes.
    Empty,
    /// There are more than 2²⁸ cubes.
    TooMany,
    /// A list does not have one colour for each cube.
    WrongLength {
        /// The number of cubes.
        n: usize,
        /// The list: 0 for `c1`.
        face: usize,
        /// Its length.
        len: usize,
    },
    /// A face has colour 0.
    White {
        /// The cube, counted from 0.
        cube: usize,
        /// The face: 0 for `c1`.
        face: usize,
    },
}

impl Cubes {
    /// Cubes from their rings: each lists its four colours in order around the cube.
    pub fn new(rings: Vec<[u32; 4]>) -> Result<Self, Error> {
        match rings.as_flattened().iter().position(|&colour| colour == 0) {
            Some(at) => Err(Error::White { cube: at / 4, face: at % 4 }),
            None if rings.is_empty() => Err(Error::Empty),
            None if rings.len() > MAX_CUBES => Err(Error::TooMany),
            None => Ok(Self { rings }),
        }
    }

    /// Cubes in TopCoder's form, where each list is one face of all `n` cubes.
    pub fn from_faces(n: usize, faces: [&[u32]; 4]) -> Result<Self, Error> {
        if let Some(face) = faces.iter().position(|colours| colours.len() != n) {
            return Err(Error::WrongLength { n, face, len: faces[face].len() });
        }
        Self::new((0..n).map(|cube| faces.map(|colours| colours[cube])).collect())
    }

    /// Each cube's four colours, in order around it.
    pub fn rings(&self) -> &[[u32; 4]] {
        &self.rings
    }
}

/// The eight ways a ring can stand: four turns, then the same upside down.
pub(crate) fn orientations([a, b, c, d]: [u32; 4]) -> [[u32; 4]; 8] {
    [
        [a, b, c, d],
        [b, c, d, a],
        [c, d, a, b],
        [d, a, b, c],
        [a, d, c, b],
        [b, a, d, c],
        [c, b, a, d],
        [d, c, b, a],
    ]
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("there must be at least one cube"),
            Self::TooMany => write!(f, "the limit is {MAX_CUBES} cubes"),
            Self::WrongLength { n, face, len } => {
                write!(f, "n is {n} but c{} has {}", face + 1, counted(len, "colour"))
            }
            Self::White { cube, face } => write!(
                f,
                "c{} of cube {cube} is 0, but colour 0 is white, kept for top and bottom",
                face + 1
            ),
        }
    }
}

impl std::error::Error for Error {}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct ByFace {
    n: Option<usize>,
    c1: Vec<u32>,
    c2: Vec<u32>,
    c3: Vec<u32>,
    c4: Vec<u32>,
}

#[cfg(feature = "serde")]
impl TryFrom<ByFace> for Cubes {
    type Error = Error;

    fn try_from(ByFace { n, c1, c2, c3, c4 }: ByFace) -> Result<Self, Error> {
        Self::from_faces(n.unwrap_or(c1.len()), [&c1, &c2, &c3, &c4])
    }
}

#[cfg(feature = "serde")]
impl From<Cubes> for ByFace {
    fn from(Cubes { rings }: Cubes) -> Self {
        let [c1, c2, c3, c4] = [0, 1, 2, 3].map(|face| rings.iter().map(|it| it[face]).collect());
        Self { n: Some(rings.len()), c1, c2, c3, c4 }
    }
}
