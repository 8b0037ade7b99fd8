//! The order in which a version 2 part speaks of its positions. It stores no keys: its reader and
//! its writer take the same walk, and there is one symbol for each step.

use std::iter::successors;

use samok_rules::{Cells, Line};

use super::address::{self, PartId};
use crate::Score;
use crate::search::bits::{has_several, indices, playable};

/// The symbol for a position that is left out, or for a shape with no position in the part.
pub(super) const ABSENT: u8 = 0;
/// A score's symbol is its value plus this. A shape with positions has the symbol of a draw.
pub(super) const DRAW: u8 = 19;

/// A symbol is coded by how often it comes in its *context*. Shapes have the first.
pub(super) const SHAPE_CONTEXT: usize = 0;
pub(super) const CONTEXTS: usize = 1 + 2 * LEVELS;
const LEVELS: usize = 8;

pub(super) fn score(symbol: u8) -> Option<Score> {
    Score::from_value(symbol.wrapping_sub(DRAW) as i8)
}

/// From one shape on, each that can have the part's pattern, with its occupied cells.
pub(super) fn shapes(part: PartId, first: u32) -> impl Iterator<Item = (u32, u64)> {
    let heights = std::array::from_fn(|column| (first / 7_u32.pow(6 - column as u32) % 7) as u8);
    let pattern = part.fixed_cells().1.bits();
    // A false part could name a full board, with too many positions to walk through.
    let first = Some(heights).filter(|heights: &[u8; 7]| heights.iter().sum::<u8>() == part.ply);
    successors(first, next_heights)
        .map(|heights| {
            let occupied =
                heights.iter().rfold(0, |cells, height| cells << 8 | ((1 << height) - 1));
            (heights.iter().fold(0, |shape, &height| 7 * shape + u32::from(height)), occupied)
        })
        .filter(move |(_, occupied)| pattern & !occupied == 0)
}

/// The next heights with the same sum, as numbers in base 7 go.
fn next_heights(heights: &[u8; 7]) -> Option<[u8; 7]> {
    let (mut next, mut spare) = (*heights, 0);
    let raised = (0..7).rev().find(|&column| {
        let can_rise = spare > 0 && heights[column] < 6;
        spare += if can_rise { 0 } else { heights[column] };
        can_rise
    })?;
    (next[raised], spare) = (next[raised] + 1, spare - 1);
    for height in next[raised + 1..].iter_mut().rev() {
        *height = spare.min(6);
        spare -= *height;
    }
    Some(next)
}

/// Each set of the mover's stones that the part could hold in a shape, rising, with its context.
pub(super) fn positions(part: PartId, occupied: u64) -> impl Iterator<Item = (u64, usize)> {
    let (fixed, pattern) = part.fixed_cells();
    let (free, ply) = (occupied & !fixed.bits(), usize::from(part.ply));
    successors(Some(0_u64), move |subset| {
        Some(subset.wrapping_sub(free) & free).filter(|&next| next != 0)
    })
    .map(move |subset| Cells::from_bits(subset) | pattern)
    .filter(move |&own| own.len() == ply / 2 && address::group(ply, own) == part.group)
    .filter_map(move |own| Some((own.bits(), context(own.bits(), occupied)?)))
}

/// Sorts a position by who holds the better cells, and by whether the mover has to block.
///
/// It has no context, and no symbol, if the game is over or ends within two stones.
fn context(own: u64, occupied: u64) -> Option<usize> {
    let other = occupied ^ own;
    let [own_fours, other_fours] =
        [own, other].map(|stones| Cells::from_bits(stones).completing_four().bits());
    let forced = other_fours & playable(occupied);
    if own_fours & (own | playable(occupied)) | other_fours & other != 0 || has_several(forced) {
        return None;
    }
    let worth =
        |stones: u64| indices(stones).map(|cell| i32::from(LINES_THROUGH[cell])).sum::<i32>();
    // Player 2 is a stone behind, and a stone is worth about 7.
    let lead = worth(own) - worth(other) + 7 * (occupied.count_ones() as i32 & 1);
    let level = (lead.div_euclid(6) + LEVELS as i32 / 2).clamp(0, LEVELS as i32 - 1) as usize;
    Some(1 + 2 * level + usize::from(forced != 0))
}

/// How many of the 69 lines go through each cell.
static LINES_THROUGH: [u8; 64] = {
    let (mut counts, mut case) = ([0; 64], 0);
    while case < 64 * Line::ALL.len() {
        counts[case % 64] += (Line::ALL[case / 64].cells().bits() >> (case % 64) & 1) as u8;
        case += 1;
    }
    counts
};
