//! The board as someone sees it who has not noticed every line.

use samok_rules::{Cells, Direction, Line};

/// The lines that have been noticed, by direction.
#[derive(Default)]
pub(crate) struct Sight([Lines; Direction::ALL.len()]);

/// Parallel lines: the lowest bit of each, and how far apart its bits lie.
#[derive(Clone, Copy, Default)]
struct Lines {
    starts: u64,
    step: u32,
}

/// What one side has on the noticed lines.
#[derive(Default)]
pub(crate) struct Prospects {
    /// The empty cells that would make four.
    pub(crate) threats: Cells,
    /// How many lines hold one or more of its stones and none of the other side's.
    pub(crate) begun: u32,
    /// How many of those hold two or more.
    pub(crate) pairs: u32,
}

impl Sight {
    pub(crate) fn of(noticed: impl IntoIterator<Item = Line>) -> Self {
        let mut sight = Self::default();
        for line in noticed {
            let bits = line.cells().bits();
            let lines = &mut sight.0[line.direction() as usize];
            lines.starts |= 1 << bits.trailing_zeros();
            lines.step = (bits & (bits - 1)).trailing_zeros() - bits.trailing_zeros();
        }
        sight
    }

    #[inline]
    pub(crate) fn prospects(&self, own: Cells, other: Cells) -> Prospects {
        let mut found = Prospects::default();
        for Lines { starts, step } in self.0 {
            let along = |cells: Cells| [0, 1, 2, 3].map(|place| cells.bits() >> (place * step));
            let open = along(other).into_iter().fold(starts, |open, taken| open & !taken);
            let [a, b, c, d] = along(own).map(|held| held & open);
            let gaps = (b & c & d)
                | ((a & c & d) << step)
                | ((a & b & d) << (2 * step))
                | ((a & b & c) << (3 * step));
            found.threats |= Cells::from_bits(gaps) - own;
            found.begun += (a | b | c | d).count_ones();
            found.pairs += ((a & b) | (c & d) | ((a | b) & (c | d))).count_ones();
        }
        found
    }
}
