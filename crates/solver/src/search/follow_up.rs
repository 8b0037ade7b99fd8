//! Scores that need no search, because the opponent can answer every stone by rote.
//!
//! The *follower* (the opponent) pairs the empty cells of each column and answers the lower cell of
//! a pair with the upper. So the follower is sure of the even rows; or, in a column that ends at
//! the follower's threat on an odd row, of the odd rows up to it. A playable cell on one of the
//! follower's rows has no partner below. Such cells answer each other, which works if there is an
//! even number of them: that is, if Player 2 follows with no or two odd columns, or Player 1 with
//! one. If the *leader* then has no line left to finish first, the follower cannot lose.
//!
//! Player 1 with no such threat can still follow in a single column, which may hold a draw.

use super::bits::{
    BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, all_above, has_several, indices, lowest, playable,
};
use super::lines::{self, ABOVE, CELLS, Lines, ON_EVEN_ROW, THROUGH, VERTICAL};
use super::node::Node;
use super::{Proof, win_score};

/// For each column, with the follower on even or odd rows, and for each height: the lines that meet
/// an empty cell that the follower is sure of, and the lines that meet any other empty cell.
static SHARES: [[[Lines; 2]; 16]; 7] = {
    let mut shares = [[[0; 2]; 16]; 7];
    let mut case = 0;
    while case < 7 * 6 * 2 {
        let (column, height, odd) = (case % 7, case / 7 % 6, case / 42);
        let empty = (0x3f << height & 0x3f) << (8 * column);
        let sure = empty & empty << 1 & if odd == 1 { ODD_ROWS } else { EVEN_ROWS };
        shares[column][8 * odd + height] =
            [lines::touching(sure, height), lines::touching(empty ^ sure, height)];
        case += 1;
    }
    shares
};

/// A proof that the opponent scores at least `least`, if following gives one.
#[inline(always)]
pub(super) fn follower_floor(node: &Node, least: i32) -> Option<Proof> {
    let odd_threats = node.opponent.threats & ODD_ROWS & !playable(node.occupied());
    let ends = odd_threats & !all_above(odd_threats);
    if node.ply & 1 == 1 {
        for threat in indices(ends) {
            if let Some(proof) = follow(node, 1 << threat, least) {
                return Some(proof);
            }
        }
        return if least <= 0 { hold_one_column(node) } else { None };
    }
    if has_several(ends)
        && let Some(proof) = follow(node, lowest(ends) | lowest(ends ^ lowest(ends)), least)
    {
        return Some(proof);
    }
    follow(node, 0, least)
}

/// A proof that Player 1 does not lose, by following in one column alone.
///
/// Player 1 can be sure of the odd rows of any one column, since the other cells never run out on
/// their turn. They answer on top elsewhere too while they can, which stops every vertical.
#[inline(always)]
fn hold_one_column(node: &Node) -> Option<Proof> {
    if node.mover.open & ON_EVEN_ROW != 0 {
        return None;
    }
    let unanswered = !VERTICAL | node.threes();
    SHARES.iter().enumerate().find_map(|(column, shares)| {
        let height = node.height(column);
        // A vertical in that column is stopped only by those rows.
        let fears = (unanswered | THROUGH[8 * column + height]) & !shares[8 + height][0];
        (fears & node.mover.open == 0).then_some(Proof { score: 0, needs: 0, fears })
    })
}

/// The follower's proof if it reaches `least`, taking the odd rows under `odd_threats`.
#[inline(always)]
fn follow(node: &Node, odd_threats: u64, least: i32) -> Option<Proof> {
    let (leader, follower, occupied) = (node.mover, node.opponent, node.occupied());
    let odd_marks = (odd_threats + BOARD) & BOTTOM << 6;
    let odd_columns = odd_marks - (odd_marks >> 6);
    let sure = (EVEN_ROWS ^ odd_columns) & !occupied & !playable(occupied);
    let never_played = all_above(follower.threats & sure);
    let wins = follower.threats & sure & !never_played;
    // At the latest, the leader runs out of other cells and plays under one of those threats.
    let other_threats = (wins.count_ones() as i32 - 1).max(0);
    let score = win_score((BOARD & !never_played).count_ones() as i32 - 2 * other_threats - 1);
    if (leader.threats & !sure & !never_played != 0) | (score < least) {
        return None;
    }

    let (mut blocked, mut unsure) = (0, 0);
    for (column, shares) in SHARES.iter().enumerate() {
        let case = node.height(column) | (odd_marks >> (8 * column + 3) & 8) as usize;
        let share = shares[case];
        (blocked, unsure) = (blocked | share[0], unsure | share[1]);
    }
    let (mut needs, mut fears) = (0, unsure & !blocked);
    let sure_lines = follower.open & !unsure;
    if sure_lines == 0 {
        return (fears & leader.open == 0 && least <= 0).then_some(Proof {
            score: 0,
            needs,
            fears,
        });
    }
    fears &= !lines::union(&ABOVE, wins);
    // A line is too late if it rises above every missing cell of a sure line of the follower.
    for line in indices(sure_lines & !follower.covered) {
        let late = indices(CELLS[line] & !occupied).fold(!0, |late, cell| late & ABOVE[cell]);
        if fears & leader.open & late != 0 {
            (needs, fears) = (needs | 1 << line, fears & !late);
        }
    }
    if fears & leader.open != 0 {
        return None;
    }

    needs |= node.threat_lines(wins);
    if needs == 0 {
        needs = sure_lines & sure_lines.wrapping_neg();
    }
    Some(Proof { score, needs, fears })
}
