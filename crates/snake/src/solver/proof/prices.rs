//! Bounds by prices, which is the dual of the model's linear program.
//!
//! Put a price on each step, which its black cell receives and its white cell pays. A used cell earns 1
//! and the prices of its steps. Along a snake the prices cancel, so its length is at most the sum of the
//! most that each cell can earn. Any prices give a true bound, and each counting argument is one [`Rule`].

use std::io;

use puzzle_core::Budget;
use puzzle_core::proof::within;

use crate::solver::bound::ROUND;
use crate::solver::flow;
use crate::solver::region::Region;

/// What a cell earns for being used. Prices come in halves of it.
pub(super) const CELL: i64 = 2;
/// What a cell earns in a role that it cannot take. All cells together never make up for it.
const IMPOSSIBLE: i64 = -10_000_000;

/// How the steps are priced.
#[derive(Clone)]
pub(super) enum Rule {
    /// One colour of a chessboard earns all.
    Chessboard { black_earns: bool },
    /// The black cells earn all, but a corner's share goes to its neighbours.
    Carter,
    /// On a flat board, a price for the step from each of the four colours to the next.
    FourColours([i64; 4]),
    /// A step is earned by the side on which a minimum cut crosses it. For each black cell, this has the
    /// axes on which that is the white side.
    Cut(Vec<u32>),
}

impl Rule {
    fn price(&self, region: &Region, black: u32, way: usize) -> i64 {
        let to_black = |is_so: bool| if is_so { CELL / 2 } else { -CELL / 2 };
        match self {
            Self::Chessboard { black_earns } => to_black(*black_earns),
            Self::Carter => to_black(region.parity(black) != 0),
            Self::Cut(axes) => to_black(axes[black as usize] >> (way / 2) & 1 == 0),
            Self::FourColours(prices) => {
                let both = [black, region.beyond(black, way)].map(|cell| region.parity(cell));
                let joins =
                    |&at: &usize| both.contains(&ROUND[at]) && both.contains(&ROUND[(at + 1) % 4]);
                prices[(0..4).find(joins).expect("neighbours have colours that follow each other")]
            }
        }
    }

    /// Every way to share four cells' earnings among the four colours, each with prices that favour an
    /// end's step on either axis by any amount that can matter.
    fn all_four_colours() -> impl Iterator<Item = Self> {
        let shares = (0..125).map(|digits| [digits % 5, digits / 5 % 5, digits / 25]);
        let mut shares = Vec::from_iter(shares.filter(|shares| shares.iter().sum::<i64>() <= 4));
        // Most boards have one or two rarest colours.
        shares.sort_by_key(|&[a, b, c]| -(a * a + b * b + c * c + (4 - a - b - c).pow(2)));
        shares.into_iter().flat_map(|shares| {
            let [a, b, c] = shares.map(|share| (share - 1) * CELL);
            (-3 * CELL..=3 * CELL)
                .map(move |ab| Self::FourColours([ab, -b - ab, c + b + ab, a - ab]))
        })
    }
}

/// Some cells among which a snake may lie, and the steps that it may take.
pub(super) struct Place<'a> {
    pub(super) region: &'a Region<'a>,
    /// The cells in which it may turn.
    inner: Vec<u32>,
    /// Those and its possible ends, each with a bit for each way that it may take.
    pub(super) cells: Vec<(u32, u64)>,
}

impl<'a> Place<'a> {
    /// `outer` are cells that can only be ends. A step between two of them is a whole snake.
    pub(super) fn new(
        region: &'a Region<'a>,
        inner: Vec<u32>,
        outer: &[u32],
        with_single_steps: bool,
    ) -> Self {
        let (mut is_inner, mut is_outer) = (region.table(false), region.table(false));
        inner.iter().for_each(|&cell| is_inner[cell as usize] = true);
        outer.iter().for_each(|&cell| is_outer[cell as usize] = true);
        let ways_of = |cell: u32| {
            let may_end_beside = with_single_steps || is_inner[cell as usize];
            let is_open = |next: usize| is_inner[next] || is_outer[next] && may_end_beside;
            let open = region.exits(cell).filter(|&(_, next)| is_open(next as usize));
            open.fold(0, |ways, (way, _)| ways | 1 << way)
        };
        let cells = inner.iter().chain(outer).map(|&cell| (cell, ways_of(cell)));
        let cells = cells.filter(|&(cell, ways)| ways != 0 || region.is_fixed_end(cell)).collect();
        Self { region, inner, cells }
    }

    /// For each long axis on which a cell may step, the most that such a step brings it.
    pub(super) fn gains(
        &self,
        cell: u32,
        ways: u64,
        rule: &Rule,
    ) -> impl Iterator<Item = (usize, i64)> {
        let region = self.region;
        let gain = move |way: usize| {
            if region.is_black(cell) {
                rule.price(region, cell, way)
            } else {
                -rule.price(region, region.beyond(cell, way), way ^ 1)
            }
        };
        (0..region.ways() / 2).filter_map(move |axis| {
            let open = [2 * axis, 2 * axis + 1].into_iter().filter(|way| ways >> way & 1 == 1);
            Some((axis, open.map(gain).max()?))
        })
    }

    fn rules(&self, budget: &Budget) -> impl Iterator<Item = Rule> {
        let (region, is_flat) = (self.region, self.region.instance.is_flat());
        let counting = [
            Rule::Chessboard { black_earns: true },
            Rule::Chessboard { black_earns: false },
            Rule::Carter,
        ];
        let cut = std::iter::once_with(move || {
            let applies = !is_flat && !region.has_free_end();
            applies.then(|| flow::minimum_cut(region, &self.inner, budget).map(Rule::Cut))?
        });
        let four_colours = is_flat.then(Rule::all_four_colours).into_iter().flatten();
        counting.into_iter().chain(four_colours).chain(cut.flatten())
    }

    fn earnings(&self, rule: &Rule) -> Earnings {
        let mut earnings = Earnings { total: 0, from_ending: [[IMPOSSIBLE; 2]; 2] };
        for &(cell, ways) in &self.cells {
            let mut best = [IMPOSSIBLE; 2];
            self.gains(cell, ways, rule).for_each(|(_, gain)| keep_best_two(&mut best, gain));
            let (as_end, otherwise) = (CELL + best[0], (CELL + best[0] + best[1]).max(0));
            if self.region.is_fixed_end(cell) {
                earnings.total += as_end;
            } else {
                earnings.total += otherwise;
                keep_best_two(&mut earnings.from_ending[self.colour(cell)], as_end - otherwise);
            }
        }
        earnings
    }

    /// 0 for black and 1 for white.
    pub(super) fn colour(&self, cell: u32) -> usize {
        usize::from(!self.region.is_black(cell))
    }

    /// How many free ends are black and how many white, unless the fixed ends rule out `black_ends`.
    fn free_ends(&self, black_ends: usize) -> Option<[usize; 2]> {
        let mut free =
            if self.region.instance.is_closed() { [0, 0] } else { [black_ends, 2 - black_ends] };
        for &end in self.region.ends.iter().flatten() {
            free[self.colour(end)] = free[self.colour(end)].checked_sub(1)?;
        }
        Some(free)
    }
}

fn keep_best_two(best: &mut [i64; 2], value: i64) {
    *best = [best[0].max(value), best[1].max(value.min(best[0]))];
}

struct Earnings {
    /// The most that all cells earn, if none but the fixed ends is an end.
    total: i64,
    /// For each colour, the two greatest gains from making a cell an end.
    from_ending: [[i64; 2]; 2],
}

/// Prices under which a longer snake earns too little, for one way to colour its ends.
pub(super) struct Prices {
    pub(super) rule: Rule,
    /// What a black and a white cell pay for being an end.
    pub(super) for_ends: [i64; 2],
    /// Whether this needs that the colours alternate, so that a longer snake is longer by two.
    pub(super) needs_parity: bool,
}

/// Why no longer snake lies in a place.
pub(super) struct Argument<'a> {
    pub(super) place: Place<'a>,
    /// By the number of black ends. There are none where the fixed ends rule that number out.
    pub(super) prices: Vec<Option<Prices>>,
}

impl<'a> Argument<'a> {
    /// `None` if no rule bounds the place by `length`.
    pub(super) fn find(
        place: Place<'a>,
        length: usize,
        budget: &Budget,
    ) -> io::Result<Option<Self>> {
        let is_closed = place.region.instance.is_closed();
        let colourings = if is_closed { 1 } else { 3 };
        let mut prices = Vec::from_iter((0..colourings).map(|_| None));
        let mut open =
            Vec::from_iter((0..colourings).filter_map(|it| Some((it, place.free_ends(it)?))));
        for rule in place.rules(budget) {
            within(budget)?;
            let Earnings { total, from_ending } = place.earnings(&rule);
            open.retain(|&(black_ends, free)| {
                let from_ends =
                    [0, 1].map(|colour| from_ending[colour][..free[colour]].iter().sum::<i64>());
                let longest = (total + from_ends[0] + from_ends[1]).div_euclid(CELL);
                let is_odd = !is_closed && black_ends != 1;
                let needs_parity = longest == length as i64 + 1 && (longest % 2 == 1) != is_odd;
                if longest <= length as i64 || needs_parity {
                    let for_ends =
                        [0, 1].map(|colour| from_ending[colour][free[colour].max(1) - 1]);
                    prices[black_ends] =
                        Some(Prices { rule: rule.clone(), for_ends, needs_parity });
                }
                prices[black_ends].is_none()
            });
            if open.is_empty() {
                break;
            }
        }
        within(budget)?;
        Ok(open.is_empty().then_some(Self { place, prices }))
    }
}
