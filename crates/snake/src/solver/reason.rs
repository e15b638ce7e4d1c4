//! Why no snake is longer, in words.

use std::fmt;

use puzzle_core::prose::joined;

/// Why no snake is longer. Counts are of the cells that the snake could reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It visits every cell.
    Full,
    /// It visits every cell of the part that it lies in, and no other part allows more.
    Cut,
    /// The fixed ends are one cell, or have no path between them.
    Ends,
    /// A snake alternates between the colours of a chessboard.
    #[non_exhaustive]
    Chessboard {
        /// The cells whose coordinates have an even sum.
        black: usize,
        /// The others.
        white: usize,
    },
    /// Larry Carter's argument, for any box.
    #[non_exhaustive]
    Carter {
        /// The cells with no odd coordinate, which are black.
        corners: usize,
        /// The cells with exactly one.
        edges: usize,
        /// The black cells.
        black: usize,
        /// The white cells.
        white: usize,
        /// The longest snake with 0, 1 or 2 ends on a corner, where the demands allow that.
        longest: [Option<usize>; 3],
    },
    /// On a flat board a snake goes round four colours, which have these many cells.
    FourColours([usize; 4]),
    /// A flat board under four cells wide holds no loop but a square.
    Narrow,
    /// A complete sweep of the box.
    Sweep,
    /// The integer program has no longer solution.
    IntegerProgram,
    /// A flat board with both sides even has cells left out in each pair of rows or of columns.
    #[non_exhaustive]
    Bands {
        /// One side.
        rows: usize,
        /// The other.
        columns: usize,
        /// Whether the count is rounded down, as the length of a flat loop is a multiple of 4.
        is_rounded: bool,
    },
    /// The chessboard count, without the cells that cannot turn and those that they cut off.
    #[non_exhaustive]
    Turning {
        /// The cells that cannot turn.
        stuck: usize,
        /// The black cells in the best part of the rest, with any fixed ends.
        black: usize,
        /// The white ones.
        white: usize,
        /// The black and the white cells that cannot turn, where a free end could leave that part.
        doors: [usize; 2],
        /// Whether the count is rounded down, as the length of a flat loop is a multiple of 4.
        is_rounded: bool,
    },
    /// No part of the cells that can turn holds a longer snake than one with no turn at all.
    NoTurn,
    /// A maximum flow limits the steps that fit, even in separate pieces.
    #[non_exhaustive]
    Flow {
        /// The most steps.
        edges: usize,
    },
    /// A complete search of the region.
    Search,
    /// On a flat board with one odd side, a loop misses a cell of the lines 1, 3, 5… across that side.
    #[non_exhaustive]
    OddLines {
        /// The cells with both coordinates odd.
        rarest: usize,
    },
    /// With both sides odd, a loop that used every cell of the rarest colour would cross itself.
    #[non_exhaustive]
    Crossing {
        /// The cells with both coordinates odd, which are an odd number.
        rarest: usize,
    },
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Full => f.write_str("it visits every free cell"),
            Self::Cut => {
                f.write_str("the blocked cells cut the box into parts, and this one is full")
            }
            Self::Ends => f.write_str("the fixed ends are the same cell, or no path joins them"),
            Self::Chessboard { black, white } => write!(
                f,
                "coloured like a chessboard, the cells in reach are {black} black and {white} white, \
                 and the path must alternate between the two"
            ),
            Self::Carter { corners, edges, black, white, longest } => {
                write!(
                    f,
                    "by Carter's argument. Call the {corners} cells with no odd coordinate corners. \
                     All their neighbours are among the {edges} cells with one odd coordinate, and \
                     since the path turns, each of those joins at most one corner. The corners are \
                     among the {black} black cells of a chessboard with {white} white ones, and the \
                     path alternates colours. "
                )?;
                let cases = longest.iter().enumerate().filter_map(|(ends, longest)| {
                    let (which, visited) = (["no end", "one end", "both ends"][ends], (edges + ends) / 2);
                    let cells = longest.as_ref()?;
                    Some(format!("With {which} on a corner it visits at most {visited} corners and {cells} cells"))
                });
                f.write_str(&joined(cases, ". "))
            }
            Self::FourColours([a, b, c, d]) => write!(
                f,
                "coloured by the parities of both coordinates, the cells in reach number {a}, {b}, \
                 {c} and {d}, and the path must go round those four colours in order"
            ),
            Self::Narrow => {
                f.write_str("on a board under 4 wide, the first turn back closes a square")
            }
            Self::Sweep => f.write_str("a complete sweep of the board finds nothing longer"),
            Self::Search => f.write_str("a complete search finds nothing longer"),
            Self::IntegerProgram => f.write_str("the integer program has no longer solution"),
            Self::Bands { rows, columns, .. } => write!(
                f,
                "cut the board into 2×2 blocks, so that its rows make {} bands and its columns {} \
                 strips. Steps along a row never share a cell, so if one joins two blocks, that row \
                 has a cell on each side with no such step: it is unused, or an end. The same goes \
                 for columns. If every strip has such a joining step, each has two of those cells. \
                 Otherwise take a strip with none. Each band then has a joining step, or its block \
                 in that strip is cut off, so each band has two. That makes at least {} \
                 such cells, of which only the ends are used",
                rows / 2,
                columns / 2,
                rows.min(columns)
            ),
            Self::Turning { stuck, black, white, doors: [black_doors, white_doors], .. } => {
                write!(
                    f,
                    "a path cannot turn in a cell whose usable neighbours all lie in one line, and \
                     such cells number {stuck}. Without passing through one of them or a fixed end, it \
                     reaches at best {black} black and {white} white cells of a chessboard, and it \
                     must alternate between the two"
                )?;
                if black_doors + white_doors > 0 {
                    write!(
                        f,
                        ". A free end can add one cell that cannot turn, of the {black_doors} black \
                         and {white_doors} white ones beside those"
                    )?;
                }
                Ok(())
            }
            Self::OddLines { rarest } => write!(
                f,
                "turn the board so that it has an odd number of rows, counted from 0. A loop goes \
                 round the four colours that the parities of both coordinates give, so it uses each \
                 equally often, and the two colours of the odd rows have {rarest} cells each. If it \
                 used them all, every odd row would have a step between columns 0 and 1. From such \
                 a step the loop crosses the next row between the same two columns, and then closes \
                 a square or goes on to the next such step, in the same direction. At the edge it \
                 can only close. So any loop but a square misses a cell of each colour"
            ),
            Self::Crossing { rarest } => write!(
                f,
                "a loop goes round the four colours that the parities of both coordinates give, so \
                 every fourth cell is one of the {rarest} with both odd. Colour those like a \
                 chessboard. They are an odd number, so a loop through them all would join two of \
                 one colour, say from (x,y) to (x+2,y+2), leaving by (x,y+1). It then passes every \
                 such cell the same way round, so it also runs (x−1,y+2), (x,y+2), (x,y+3). These \
                 two stretches lie side by side and run the same way, so they cannot be joined \
                 without a crossing. So any loop but a square misses one (IMO Shortlist 2009, C6)"
            ),
            Self::NoTurn => f.write_str("a longer path would have to turn in a cell that cannot"),
            Self::Flow { edges } => write!(
                f,
                "a maximum flow shows that, with a turn at every cell, at most {edges} steps fit, \
                 even in separate pieces"
            ),
        }?;
        if let Self::Bands { is_rounded: true, .. } | Self::Turning { is_rounded: true, .. } = self
        {
            f.write_str(
                ". A flat loop steps along each axis in turn, so its length is a multiple of 4",
            )?;
        }
        Ok(())
    }
}
