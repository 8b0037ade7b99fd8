//! Scores that need no search, because the opponent can answer every stone by rote.
//!
//! The *follower* (the opponent) pairs the empty cells of each column and answers the lower cell of
//! a pair with the upper. So the follower is sure of the even rows; or, in a column that ends at
//! the follower's threat on an odd row, of the odd rows up to it. A playable cell on one of the
//! follower's rows has no partner below. Such cells answer each other, which works if there is an
//! even number of them: that is, if Player 2 follows with no or two odd columns, or Player 1 with
//! one. If the *leader* then has no line left to finish first, the follower cannot lose.

use super::bits::{
    BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, all_above, has_several, indices, lowest, playable,
};
use super::lines::{self, ABOVE, CELLS};
use super::node::{Node, ground_bits};
use super::win_score;

/// The spare bit that marks a column in which the follower takes the odd rows.
const ODD_MARKS: u64 = BOTTOM << 6;

/// For each column and each byte of stones and odd mark: the lines that meet an empty cell that
/// the follower is sure of, and the lines that meet any other empty cell.
static SHARES: [[[u64; 2]; 128]; 7] = {
    let mut shares = [[[0; 2]; 128]; 7];
    let mut case = 0;
    while case < 7 * 6 * 2 {
        let (column, height, odd) = (case % 7, case / 7 % 6, case / 42);
        let stones = (1 << height) - 1;
        let empty = (0x3f ^ stones as u64) << (8 * column);
        let sure = empty & empty << 1 & if odd == 1 { ODD_ROWS } else { EVEN_ROWS };
        shares[column][odd << 6 | stones] = [lines::touching(sure), lines::touching(empty ^ sure)];
        case += 1;
    }
    shares
};

/// A score of at least `beta` that the opponent is sure of, if following shows one.
#[inline(always)]
pub(super) fn follower_floor(node: &Node, beta: i32) -> Option<i32> {
    let odd_threats = node.opponent.threats & ODD_ROWS & !playable(node.occupied());
    let ends = odd_threats & !all_above(odd_threats);
    if node.ply & 1 == 1 {
        for threat in indices(ends) {
            if let Some(score) = follow(node, 1 << threat, beta) {
                return Some(score);
            }
        }
        let hopes = node.mover.lines | node.mover.threats | node.ground & ground_bits(node.ply);
        return (hopes == 0 && beta <= 0).then_some(0);
    }
    if has_several(ends)
        && let Some(score) = follow(node, lowest(ends) | lowest(ends ^ lowest(ends)), beta)
    {
        return Some(score);
    }
    follow(node, 0, beta)
}

/// The follower's score if it reaches `beta`, taking the odd rows under `odd_threats`.
#[inline(always)]
fn follow(node: &Node, odd_threats: u64, beta: i32) -> Option<i32> {
    let (leader, follower, occupied) = (node.mover, node.opponent, node.occupied());
    let odd_marks = (odd_threats + BOARD) & ODD_MARKS;
    let odd_columns = odd_marks - (odd_marks >> 6);
    let sure = (EVEN_ROWS ^ odd_columns) & !occupied & !playable(occupied);
    let wins = follower.threats & sure;
    let never_played = all_above(wins);
    // On two stones of their own, the leader could take rows 3 and 4 of an odd column.
    let ground = (node.ground & ground_bits(node.ply)) >> (4 + (node.ply & 1));
    if leader.threats & !sure & !never_played | ground & odd_columns & playable(occupied) != 0 {
        return None;
    }

    let bytes = (occupied | odd_marks).to_le_bytes();
    let (mut blocked, mut unsure) = (0, 0);
    for (shares, byte) in SHARES.iter().zip(bytes) {
        let share = shares[usize::from(byte & 127)];
        (blocked, unsure) = (blocked | share[0], unsure | share[1]);
    }
    let cut_off = lines::union(&ABOVE, wins);
    let sure_lines = follower.lines & !unsure & !cut_off;
    let mut open = leader.lines & !blocked & !cut_off;
    // A line is too late if it rises above every missing cell of a sure line of the follower.
    for line in indices(sure_lines) {
        open &= !indices(CELLS[line] & !occupied).fold(!0, |late, cell| late & ABOVE[cell]);
    }
    if open != 0 {
        return None;
    }

    // At the latest, the leader runs out of other cells and plays under one of those threats.
    let other_threats = ((wins & !never_played).count_ones() as i32 - 1).max(0);
    let last_ply = (BOARD & !never_played).count_ones() as i32 - 2 * other_threats;
    let score = if wins | sure_lines == 0 { 0 } else { win_score(last_ply - 1) };
    (score >= beta).then_some(score)
}
