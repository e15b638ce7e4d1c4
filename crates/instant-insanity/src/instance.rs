//! A valid set of cubes.

use std::fmt;

/// With fewer cubes, each can be turned in more than one way. With more, counting grows slow.
pub(crate) const UNIQUE_SIZES: std::ops::RangeInclusive<usize> = 3..=40;

/// A colour is a number or a name. Names differ if they differ in any way, even in case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(untagged))]
#[non_exhaustive]
pub enum Colour {
    /// Such as 7.
    Number(u64),
    /// Such as `R` or `red`.
    Name(String),
}

impl From<u32> for Colour {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Colour {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => f.pad(&puzzle_core::prose::excerpt(name, 40)),
        }
    }
}

/// One or more cubes, each given as its three pairs of opposite faces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Cubes {
    cubes: Vec<[[Colour; 2]; 3]>,
}

/// Why there is no set of cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There are no cubes.
    Empty,
    /// A set with one solution was asked for, at a size for which none can be made.
    NoneUnique,
}

impl Cubes {
    /// Cubes from their pairs of opposite faces.
    pub fn new<C: Into<Colour>>(cubes: Vec<[[C; 2]; 3]>) -> Result<Self, Error> {
        let cubes: Vec<_> =
            cubes.into_iter().map(|cube| cube.map(|pair| pair.map(C::into))).collect();
        if cubes.is_empty() { Err(Error::Empty) } else { Ok(Self { cubes }) }
    }

    /// The top and the bottom of a cube that shows these sides, if its pairs are its front and back, its
    /// right and left, and its top and bottom. In its mirror image the two change places.
    ///
    /// `None` if there is no such cube, or it cannot show those sides.
    pub fn top_and_bottom(&self, cube: usize, shown: &[Colour; 4]) -> Option<[&Colour; 2]> {
        let pairs = self.cubes.get(cube)?;
        let first_at = |pair: usize, side: usize| {
            (0..2).find(|&end| {
                [&pairs[pair][end], &pairs[pair][1 - end]] == [&shown[side], &shown[side + 2]]
            })
        };
        AXES.into_iter().find_map(|[deep, wide]| {
            // A rotation swaps two pairs, or the ends of a pair, an even number of times.
            let top =
                (first_at(deep, 0)? + first_at(wide, 1)? + usize::from(wide != (deep + 1) % 3)) % 2;
            let hidden = &pairs[3 - deep - wide];
            Some([&hidden[top], &hidden[1 - top]])
        })
    }

    /// Each cube's pairs of opposite faces.
    pub fn pairs(&self) -> &[[[Colour; 2]; 3]] {
        &self.cubes
    }
}

/// Which pair lies front to back, and which right to left.
pub(crate) const AXES: [[usize; 2]; 6] = [[0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]];

/// What a cube shows at the front, right, back and left in each of its 24 orientations.
pub(crate) fn orientations<C>(cube: &[[C; 2]; 3]) -> impl Iterator<Item = [&C; 4]> {
    AXES.into_iter().flat_map(move |[deep, wide]| {
        [[0, 0], [0, 1], [1, 0], [1, 1]]
            .map(|[a, b]| [&cube[deep][a], &cube[wide][b], &cube[deep][1 - a], &cube[wide][1 - b]])
    })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fewest, most) = UNIQUE_SIZES.into_inner();
        match self {
            Self::Empty => f.write_str("there must be at least one cube"),
            Self::NoneUnique => write!(f, "sets with one solution have {fewest} to {most} cubes"),
        }
    }
}

impl std::error::Error for Error {}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    cubes: Vec<[[Colour; 2]; 3]>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Cubes {
    type Error = Error;

    fn try_from(given: Unchecked) -> Result<Self, Error> {
        Self::new(given.cubes)
    }
}
