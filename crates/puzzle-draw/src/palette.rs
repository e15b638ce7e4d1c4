//! Colours that stay apart for colour-blind readers.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rgb(pub(crate) u32);

pub(crate) const PAPER: Rgb = Rgb(0xf8f7f3);
pub(crate) const INK: Rgb = Rgb(0x1f2430);
pub(crate) const MUTED: Rgb = Rgb(0x5d6470);
pub(crate) const FAINT: Rgb = Rgb(0xcfcec8);
pub(crate) const WHITE: Rgb = Rgb(0xffffff);
pub(crate) const BLACK: Rgb = Rgb(0x000000);

/// The light and the dark cubes of a Snake Cube.
pub(crate) const WOOD: [Rgb; 2] = [Rgb(0xecd3a5), Rgb(0x8a5a33)];

/// For a face that is called red. It is darker than [`GREEN`], which keeps the two apart.
const RED: Rgb = Rgb(0xc8161d);

// The palette of Masataka Okabe and Kei Ito.
pub(crate) const VERMILION: Rgb = Rgb(0xd55e00);
pub(crate) const ORANGE: Rgb = Rgb(0xe69f00);
pub(crate) const YELLOW: Rgb = Rgb(0xf0e442);
pub(crate) const GREEN: Rgb = Rgb(0x009e73);
pub(crate) const SKY: Rgb = Rgb(0x56b4e9);
pub(crate) const BLUE: Rgb = Rgb(0x0072b2);
pub(crate) const PURPLE: Rgb = Rgb(0xcc79a7);

/// Samples of viridis, by Stéfan van der Walt and Nathaniel Smith, without its darkest end.
pub(crate) const RAMP: [u32; 8] =
    [0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725];

/// The colour at `share` of the way along a path.
pub(crate) fn along(share: f64) -> Rgb {
    let at = share.clamp(0.0, 1.0) * (RAMP.len() - 1) as f64;
    let below = (at as usize).min(RAMP.len() - 2);
    Rgb(RAMP[below]).mix(Rgb(RAMP[below + 1]), at - below as f64)
}

/// How many fills [`by_rank`] has.
const FILLS: usize = 24;
/// Fills that differ by less than this, summed over their channels, look alike.
const LEAST_DISTANCE: u32 = 100;

/// Gives each name of a colour its fill, the same every time.
#[derive(Default)]
pub(crate) struct Fills {
    given: Vec<(String, Rgb)>,
}

impl Fills {
    pub(crate) fn of(&mut self, name: &str) -> Rgb {
        if let Some(&(_, fill)) = self.given.iter().find(|(known, _)| known == name) {
            return fill;
        }
        let rank = self.given.len();
        let natural = for_label(name, rank);
        // Two names, such as `b` and `B`, may suggest one fill. Numbers have theirs in a fixed order.
        let clearance =
            |fill: &Rgb| self.given.iter().map(|(_, other)| fill.distance(*other)).min();
        let is_fixed = name.parse::<usize>().is_ok() || rank >= FILLS;
        let fill = if is_fixed || clearance(&natural).is_none_or(|it| it >= LEAST_DISTANCE) {
            natural
        } else {
            (0..FILLS).map(by_rank).max_by_key(clearance).expect("there are fills")
        };
        self.given.push((name.to_owned(), fill));
        fill
    }
}

/// How a puzzle's colour is shown, as CSS writes it.
#[derive(Clone, Debug)]
pub struct Swatch {
    /// The face.
    pub fill: String,
    /// The label on it.
    pub ink: String,
}

/// The swatch for each of these names of colours.
pub fn swatches(names: &[String]) -> Vec<Swatch> {
    let mut fills = Fills::default();
    names.iter().map(|name| Swatch::of(fills.of(name))).collect()
}

impl Swatch {
    fn of(fill: Rgb) -> Self {
        Self { fill: fill.to_string(), ink: fill.ink().to_string() }
    }

    /// That of the cell at `place`, from 0, in a tube of `len` cells.
    pub fn on_a_tube(place: usize, len: usize) -> Self {
        Self::of(along(place as f64 / len.saturating_sub(1).max(1) as f64))
    }

    /// That of the cube at `place` in a Snake Cube.
    pub fn on_a_chain(place: usize, _len: usize) -> Self {
        Self::of(WOOD[place % 2])
    }
}

/// The fill for the colour called `name`, which is the `rank`th to appear. Labels tell the rest apart.
fn for_label(name: &str, rank: usize) -> Rgb {
    let named = [
        ("red", RED),
        ("green", GREEN),
        ("blue", BLUE),
        ("white", WHITE),
        ("yellow", YELLOW),
        ("orange", ORANGE),
        ("purple", PURPLE),
        ("black", INK),
    ];
    let is_called =
        |known: &str| name.eq_ignore_ascii_case(known) || name.eq_ignore_ascii_case(&known[..1]);
    let rank = name.parse::<usize>().map_or(rank, |number| number.saturating_sub(1));
    named
        .into_iter()
        .find(|(known, _)| is_called(known))
        .map_or(by_rank(rank), |(_, colour)| colour)
}

fn by_rank(rank: usize) -> Rgb {
    let hue = [BLUE, ORANGE, GREEN, PURPLE, SKY, VERMILION, YELLOW, MUTED][rank % 8];
    hue.mix([WHITE, WHITE, BLACK][rank / 8 % 3], [0.0, 0.6, 0.45][rank / 8 % 3])
}

impl Rgb {
    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff))
    }

    fn distance(self, other: Self) -> u32 {
        let differences =
            self.channels().into_iter().zip(other.channels()).map(|(a, b)| (a - b).abs());
        differences.sum::<f64>() as u32
    }

    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let mixed = self
            .channels()
            .into_iter()
            .zip(other.channels())
            .map(|(a, b)| (a + (b - a) * share).round() as u32);
        Self(mixed.fold(0, |rgb, channel| rgb << 8 | channel))
    }

    /// The colour for text on top of this one.
    pub(crate) fn ink(self) -> Self {
        let [red, green, blue] = self.channels();
        if 0.3 * red + 0.59 * green + 0.11 * blue > 135.0 { INK } else { WHITE }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
