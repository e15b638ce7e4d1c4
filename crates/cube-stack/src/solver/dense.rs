//! The null space of a dense matrix over GF(2), by the method of four Russians.
//!
//! Each pass clears 64 columns. It tabulates every sum of eight pivot rows, eight times over, so a
//! row takes eight lookups in place of 64 additions. The matrix is held in vertical strips: a
//! strip's tables fit the cache, and strips can go to different cores.

use fearless_simd::{Level, Simd, dispatch};

use crate::Budget;
use puzzle_core::map_all;

pub(super) const STRIP_WORDS: usize = 8;

/// One row of one strip.
pub(super) type Strip = [u64; STRIP_WORDS];

pub(super) fn bit(vector: &[Strip], column: usize) -> bool {
    vector.as_flattened()[column / 64] >> (column % 64) & 1 == 1
}

#[inline(always)]
fn add(a: &Strip, b: &Strip) -> Strip {
    std::array::from_fn(|word| a[word] ^ b[word])
}

/// The places of the set bits, lowest first.
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// One basis vector for each free column, in their order. Each is 0 on the other free columns, and
/// on all columns after its own. `None` if there are more than `most`, or the budget runs out.
pub(super) fn null_space(
    mut strips: Vec<Vec<Strip>>,
    columns: usize,
    most: usize,
    budget: &Budget,
) -> Option<Vec<Vec<Strip>>> {
    let unless_spent = || (!budget.is_spent()).then_some(());
    // The column that each row leads, for the rows done so far.
    let mut leads: Vec<usize> = Vec::new();
    for word in 0..columns.div_ceil(64) {
        unless_spent()?;
        let (active, rank) = (&mut strips[word / STRIP_WORDS..], leads.len());
        let pivots = choose_pivots(active, word % STRIP_WORDS, rank);
        leads.extend(pivots.iter().map(|pivot| 64 * word + pivot.column));
        let selectors: Vec<u64> =
            active[0][leads.len()..].iter().map(|row| row[word % STRIP_WORDS]).collect();
        map_all(active.iter_mut().collect(), |strip| {
            clear(&mut strip[rank..], &pivots, &selectors)
        });
    }
    if columns - leads.len() > most {
        return None;
    }
    let back_substitute = |free: usize| {
        unless_spent()?;
        let mut vector = vec![[0; STRIP_WORDS]; strips.len()];
        vector.as_flattened_mut()[free / 64] = 1 << (free % 64);
        for (row, &lead) in leads.iter().enumerate().rev() {
            let both = strips.iter().zip(&vector).skip(lead / (64 * STRIP_WORDS));
            let dot = both
                .flat_map(|(strip, part)| strip[row].iter().zip(part))
                .fold(0, |dot, (a, b)| dot ^ a & b);
            vector.as_flattened_mut()[lead / 64] |= u64::from(dot.count_ones() & 1) << (lead % 64);
        }
        Some(vector)
    };
    (0..columns)
        .filter(|column| leads.binary_search(column).is_err())
        .map(back_substitute)
        .collect()
}

/// A reduced row of the 64 columns being cleared.
struct Pivot {
    column: usize,
    bits: u64,
    /// Which of the chosen rows add up to it.
    recipe: u64,
}

/// Moves rows that are independent in `word` up to row `rank`, and says how to reduce them.
fn choose_pivots(strips: &mut [Vec<Strip>], word: usize, rank: usize) -> Vec<Pivot> {
    let mut pivots: Vec<Pivot> = Vec::new();
    for row in rank..strips[0].len() {
        let given = strips[0][row][word];
        let (mut bits, mut recipe) = (given, 1 << pivots.len());
        for pivot in &pivots {
            let mask = (given >> pivot.column & 1).wrapping_neg();
            bits ^= pivot.bits & mask;
            recipe ^= pivot.recipe & mask;
        }
        if bits == 0 {
            continue;
        }
        let column = bits.trailing_zeros() as usize;
        for pivot in pivots.iter_mut().filter(|pivot| pivot.bits >> column & 1 == 1) {
            pivot.bits ^= bits;
            pivot.recipe ^= recipe;
        }
        strips.iter_mut().for_each(|strip| strip.swap(row, rank + pivots.len()));
        pivots.push(Pivot { column, bits, recipe });
        if pivots.len() == 64 {
            break;
        }
    }
    pivots.sort_unstable_by_key(|pivot| pivot.column);
    pivots
}

/// Reduces the chosen rows at the top of `rows`, and adds them to the rest as `selectors` say.
///
/// A browser optimises a function between its calls, so this must not vanish into one long call.
#[inline(never)]
fn clear(rows: &mut [Strip], pivots: &[Pivot], selectors: &[u64]) {
    dispatch!(Level::new(), simd => clear_with(simd, rows, pivots, selectors));
}

#[inline(always)]
fn clear_with(_: impl Simd, rows: &mut [Strip], pivots: &[Pivot], selectors: &[u64]) {
    const ZERO: Strip = [0; STRIP_WORDS];
    let (chosen, rest) = rows.split_at_mut(pivots.len());
    let mut by_column = [ZERO; 64];
    for pivot in pivots {
        by_column[pivot.column] = ones(pivot.recipe).fold(ZERO, |sum, row| add(&sum, &chosen[row]));
    }
    chosen.iter_mut().zip(pivots).for_each(|(row, pivot)| *row = by_column[pivot.column]);

    let mut tables = vec![[ZERO; 256]; 8];
    for (table, eight) in tables.iter_mut().zip(by_column.chunks(8)) {
        for byte in 1..256_usize {
            table[byte] = add(&table[byte & (byte - 1)], &eight[byte.trailing_zeros() as usize]);
        }
    }
    for (row, selector) in rest.iter_mut().zip(selectors) {
        let mut sum = *row;
        for (table, byte) in tables[..8].iter().zip(selector.to_le_bytes()) {
            sum = add(&sum, &table[usize::from(byte)]);
        }
        *row = sum;
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::Rng;

    use super::*;

    /// The rank, by elimination a bit at a time.
    fn rank(mut rows: Vec<Vec<bool>>) -> usize {
        let mut rank = 0;
        while let Some(row) = rows.pop() {
            let Some(lead) = row.iter().position(|&bit| bit) else { continue };
            for other in rows.iter_mut().filter(|other| other[lead]) {
                other.iter_mut().zip(&row).for_each(|(bit, added)| *bit ^= added);
            }
            rank += 1;
        }
        rank
    }

    #[test]
    fn the_basis_spans_the_null_space() {
        let mut rng = Rng::new(1);
        for (height, columns, one_in) in
            [(0, 3, 2), (5, 1, 2), (64, 64, 2), (90, 130, 2), (700, 530, 150), (590, 600, 2)]
        {
            let rows: Vec<Vec<bool>> = (0..height)
                .map(|_| (0..columns).map(|_| rng.below(one_in) == 0).collect())
                .collect();
            let mut strips =
                vec![vec![[0; STRIP_WORDS]; height]; usize::div_ceil(columns, 64 * STRIP_WORDS)];
            for (row, column) in
                (0..height).flat_map(|row| (0..columns).map(move |column| (row, column)))
            {
                strips[column / 64 / STRIP_WORDS][row][column / 64 % STRIP_WORDS] |=
                    u64::from(rows[row][column]) << (column % 64);
            }
            let basis = null_space(strips.clone(), columns, columns, &Budget::unlimited()).unwrap();
            let basis: Vec<Vec<bool>> = basis
                .iter()
                .map(|vector| (0..columns).map(|column| bit(vector, column)).collect())
                .collect();
            for (vector, row) in
                basis.iter().flat_map(|vector| rows.iter().map(move |row| (vector, row)))
            {
                assert_eq!(vector.iter().zip(row).filter(|&(&a, &b)| a && b).count() % 2, 0);
            }
            let free = columns - rank(rows);
            assert_eq!((basis.len(), rank(basis)), (free, free));
            assert!(
                free == 0 || null_space(strips, columns, free - 1, &Budget::unlimited()).is_none()
            );
        }
    }
}
