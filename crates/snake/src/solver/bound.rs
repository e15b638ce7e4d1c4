//! Upper bounds by counting cells, worked out apart from every construction.
//!
//! They are the chessboard, Carter's corners and edges, a flat board's four colours, the bands of a
//! board with even sides, and two refinements of the four colours for loops. Each proof is the text that its [`Reason`] prints.

use super::Reason;
use super::region::{Parity, Region, is_black};
use crate::Instance;

/// A bound and its reason.
pub(super) type Bound = (usize, Reason);

/// The parities of a flat board, in the order in which a snake meets them.
pub(super) const ROUND: [Parity; 4] = [0b00, 0b01, 0b11, 0b10];

/// How many cells of each kind a connected part has.
#[derive(Clone, Default)]
struct Census {
    corners: usize,
    edges: usize,
    black: usize,
    white: usize,
    /// By parity; only meaningful on a flat board.
    flat: [usize; 4],
}

impl Census {
    /// A whole box, counted one axis at a time.
    fn of_box(instance: &Instance) -> Self {
        let one_cell = Self { corners: 1, black: 1, flat: [1, 0, 0, 0], ..Self::default() };
        instance.long_sides().iter().rev().fold(one_cell, |so_far, &side| {
            let (even, odd) = (side.div_ceil(2), side / 2);
            Self {
                corners: so_far.corners * even,
                edges: so_far.edges * even + so_far.corners * odd,
                black: so_far.black * even + so_far.white * odd,
                white: so_far.white * even + so_far.black * odd,
                flat: [0, 1, 2, 3].map(|parity| so_far.flat[parity / 2] * [even, odd][parity % 2]),
            }
        })
    }

    fn add(&mut self, parity: Parity) {
        self.corners += usize::from(parity == 0);
        self.edges += usize::from(parity.count_ones() == 1);
        self.black += usize::from(is_black(parity));
        self.white += usize::from(!is_black(parity));
        self.flat[parity as usize % 4] += 1;
    }
}

/// How many cells of each colour a snake may use.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub(super) black: usize,
    pub(super) white: usize,
}

impl Colours {
    /// Counts cells, given whether each is black.
    pub(super) fn of(cells: impl Iterator<Item = bool>) -> Self {
        cells.fold(Self { black: 0, white: 0 }, |Self { black, white }, is_black| Self {
            black: black + usize::from(is_black),
            white: white + usize::from(!is_black),
        })
    }

    pub(super) fn longest_snake(self, black_ends: [bool; 2]) -> usize {
        let Self { black, white } = self;
        match black_ends {
            [true, true] => (2 * black.min(white + 1)).saturating_sub(1),
            [false, false] => (2 * white.min(black + 1)).saturating_sub(1),
            _ => 2 * black.min(white),
        }
    }

    pub(super) fn longest_loop(self) -> usize {
        // A loop of two cells would not turn.
        Some(2 * self.black.min(self.white)).filter(|&len| len >= 4).unwrap_or(0)
    }
}

/// The greatest length up to `bound` that a snake or loop of this kind can have. A flat loop goes round
/// the four colours of [`ROUND`], so its length is a multiple of 4.
pub(crate) fn at_most(instance: &Instance, bound: usize) -> usize {
    if instance.is_closed() && instance.is_flat() { bound - bound % 4 } else { bound }
}

/// The best bound that counting gives. A `region` is needed unless the box is whole.
pub(super) fn counting(instance: &Instance, region: Option<&Region>) -> Bound {
    let sides = instance.long_sides();
    let is_narrow = sides.len() == 2 && sides.iter().any(|&side| side < 4) && instance.is_closed();
    over_parts(instance, region, |counter| {
        let sharper = if sides.len() <= 2 { counter.four_colours() } else { counter.carter() };
        [counter.chessboard(), sharper]
            .into_iter()
            .chain(is_narrow.then_some((4, Reason::Narrow)))
            .chain(bands(instance, &sides))
            .chain(rarest_colour_missed(&sides).filter(|_| instance.is_closed()))
            .collect()
    })
}

/// The bound for a flat board with both sides even.
fn bands(instance: &Instance, sides: &[usize]) -> Option<Bound> {
    let &[rows, columns] = sides else { return None };
    let ends = if instance.is_closed() { 0 } else { 2 };
    let longest = (rows * columns - rows.min(columns) + ends).max(4);
    let rounded = at_most(instance, longest);
    let reason = Reason::Bands { rows, columns, is_rounded: rounded < longest };
    (rows % 2 == 0 && columns % 2 == 0).then_some((rounded, reason))
}

/// The bound for a loop on a flat board where it cannot use every cell of the rarest colour.
fn rarest_colour_missed(sides: &[usize]) -> Option<Bound> {
    let &[rows, columns] = sides else { return None };
    let rarest = (rows / 2) * (columns / 2);
    let reason = match (rows % 2, columns % 2) {
        (1, 1) if rarest % 2 == 1 => Reason::Crossing { rarest },
        (0, 1) | (1, 0) => Reason::OddLines { rarest },
        _ => return None,
    };
    // Both arguments are about loops that are longer than a unit square.
    Some((4 * (rarest - 1).max(1), reason))
}

/// The chessboard bound alone.
#[cfg(feature = "ilp")]
pub(super) fn chessboard(instance: &Instance, region: &Region) -> Bound {
    over_parts(instance, Some(region), |counter| vec![counter.chessboard()])
}

/// The lowest of `bounds` in each part that holds the fixed ends, and then the highest of those.
fn over_parts(
    instance: &Instance,
    region: Option<&Region>,
    bounds: impl Fn(&Counter) -> Vec<Bound>,
) -> Bound {
    let ends =
        region.map_or([None; 2], |region| region.ends.map(|end| end.map(|it| region.parity(it))));
    let bound_of = |census: Census| {
        let cells = census.black + census.white;
        let full = (cells, if cells == instance.free_cells() { Reason::Full } else { Reason::Cut });
        let counter = Counter { census, closed: instance.is_closed(), ends };
        bounds(&counter)
            .into_iter()
            .fold(full, |best, next| if next.0 < best.0 { next } else { best })
    };
    let Some(region) = region else { return bound_of(Census::of_box(instance)) };
    if region.ends[0].is_some() && region.ends[0] == region.ends[1] {
        return (1, Reason::Ends);
    }
    let census_of = |cells: Vec<u32>| {
        let mut census = Census::default();
        cells.into_iter().for_each(|cell| census.add(region.parity(cell)));
        census
    };
    let nothing = (0, if instance.free_cells() == 0 { Reason::Full } else { Reason::Ends });
    region
        .usable_parts()
        .map(census_of)
        .map(bound_of)
        .max_by_key(|bound| bound.0)
        .unwrap_or(nothing)
}

struct Counter {
    census: Census,
    closed: bool,
    ends: [Option<Parity>; 2],
}

impl Counter {
    /// The parities that an end may have.
    fn options(&self, end: usize) -> Vec<Parity> {
        self.ends[end].map_or(ROUND.to_vec(), |parity| vec![parity])
    }

    /// The longest alternating path with 0, 1 or 2 ends on corners, when `black(ends)` may be used.
    fn alternating(&self, black: impl Fn(usize) -> usize) -> [Option<usize>; 3] {
        let colours = |ends: usize| Colours { black: black(ends), white: self.census.white };
        if self.closed {
            return [Some(colours(0).longest_loop()), None, None];
        }
        let mut longest = [None; 3];
        for start in self.options(0) {
            for end in self.options(1) {
                let on_corners = usize::from(start == 0) + usize::from(end == 0);
                let len = colours(on_corners).longest_snake([start, end].map(is_black));
                longest[on_corners] = longest[on_corners].max(Some(len));
            }
        }
        longest
    }

    fn chessboard(&self) -> Bound {
        let Census { black, white, .. } = self.census;
        let longest = self.alternating(|_| black).into_iter().flatten().max();
        (longest.unwrap_or(0), Reason::Chessboard { black, white })
    }

    fn carter(&self) -> Bound {
        let Census { corners, edges, black, white, .. } = self.census;
        let longest = self.alternating(|ends| black - corners.saturating_sub((edges + ends) / 2));
        let bound = longest.into_iter().flatten().max().unwrap_or(0);
        (bound, Reason::Carter { corners, edges, black, white, longest })
    }

    fn four_colours(&self) -> Bound {
        let counts = ROUND.map(|parity| self.census.flat[parity as usize]);
        let mut longest = 0;
        for first in (0..4).filter(|&first| self.options(0).contains(&ROUND[first])) {
            for way in [1, 3] {
                let colour = |place: usize| (first + place % 4 * way) % 4;
                // A colour so common that this overflows is not the one that runs out first.
                let runs_out = |place| counts[colour(place)].checked_mul(4)?.checked_add(place);
                let most = (0..4).filter_map(runs_out).min().expect("the cells can be numbered");
                let fits = |&len: &usize| {
                    if self.closed {
                        len.is_multiple_of(4)
                    } else {
                        self.options(1).contains(&ROUND[colour(len - 1)])
                    }
                };
                longest = longest.max((1..=most).rev().find(fits).unwrap_or(0));
            }
        }
        (longest, Reason::FourColours(counts))
    }
}
