//! Some symmetries of a whole box, which need no table however large it is.

/// A symmetry of the box.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    /// A bit for each long axis that runs backwards.
    flips: usize,
    /// Whether the first two long axes change places, before the flips.
    is_diagonal: bool,
}

impl Mirror {
    pub(super) fn all(sides: &[usize]) -> impl Iterator<Item = Self> {
        let is_square = matches!(sides, [a, b, ..] if a == b);
        let diagonals: &[bool] = if is_square { &[false, true] } else { &[false] };
        let each =
            move |flips| diagonals.iter().map(move |&is_diagonal| Self { flips, is_diagonal });
        (0..1 << sides.len()).flat_map(each)
    }

    pub(super) fn image(self, cell: usize, sides: &[usize]) -> usize {
        self.flip(self.transpose(cell, sides), sides)
    }

    /// The cell whose image is `cell`.
    pub(super) fn source(self, cell: usize, sides: &[usize]) -> usize {
        self.transpose(self.flip(cell, sides), sides)
    }

    fn flip(self, cell: usize, sides: &[usize]) -> usize {
        let (mut stride, mut flipped) = (1, 0);
        for (axis, &side) in sides.iter().enumerate().rev() {
            let at = cell / stride % side;
            flipped += stride * if self.flips >> axis & 1 == 1 { side - 1 - at } else { at };
            stride *= side;
        }
        flipped
    }

    fn transpose(self, cell: usize, sides: &[usize]) -> usize {
        if !self.is_diagonal {
            return cell;
        }
        let (side, stride) = (sides[0], sides[2..].iter().product::<usize>());
        let (row, column) = (cell / stride / side, cell / stride % side);
        (column * side + row) * stride + cell % stride
    }
}
