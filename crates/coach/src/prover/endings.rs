//! The patterns that settle a game. In each the non-mover is the proof's player.

use samok_rules::{Cells, Direction, Line};

use super::{LONGEST_LEAD, exhaustive, follow_up};
use crate::Ending;
use crate::Goal;
use crate::board::{Board, all_above, only};

/// The simplest ending after `named` moves of the non-mover's. The mover cannot make four.
pub(super) fn find(board: Board, goal: Goal, named: usize) -> Option<Ending> {
    let by_rote = || follow_up::find(board, goal).map(Ending::FollowUp);
    if goal == Goal::Draw {
        return no_line_left(board).or_else(by_rote).or_else(|| exhaustive::short_draw(board));
    }
    let at_once =
        double_threat(board).or_else(|| stacked_threats(board)).or_else(|| no_safe_move(board));
    if at_once.is_some() || named > LONGEST_LEAD {
        return at_once;
    }
    // A named move counts towards the length of a short win.
    let short_win = exhaustive::short_win(board, exhaustive::LONGEST_WIN - named.min(1));
    match short_win {
        Some(Ending::ShortWin { threat: Some(_), .. }) => short_win,
        // With no threat to point at, a count or a follow-up says more than "try every move".
        _ => safe_moves(board).or_else(by_rote).or(short_win),
    }
}

fn double_threat(board: Board) -> Option<Ending> {
    let cells = board.wins(board.non_mover());
    (cells.len() > 1)
        .then(|| Ending::DoubleThreat { cells, open_three: open_three(board).is_some() })
}

/// The non-mover's three in a row, if its two ends are all their playable winning cells.
pub(crate) fn open_three(board: Board) -> Option<Cells> {
    let (stones, ends) = (board.stones[board.non_mover()], board.wins(board.non_mover()));
    let threes: Vec<Cells> = Line::within(stones | ends)
        .filter(|line| line.direction() == Direction::Horizontal)
        .map(|line| line.cells() - ends)
        .collect();
    let is_shared = |three: &Cells| threes.iter().filter(|other| *other == three).count() == 2;
    threes.iter().copied().find(is_shared).filter(|three| three.len() == 3 && ends.len() == 2)
}

fn stacked_threats(board: Board) -> Option<Ending> {
    let lower = only(board.wins(board.non_mover()))?;
    let upper = lower.above().filter(|&upper| board.threats[board.non_mover()].contains(upper))?;
    Some(Ending::StackedThreats { lower, upper })
}

fn no_safe_move(board: Board) -> Option<Ending> {
    (board.safe().is_empty() && !board.playable.is_empty())
        .then(|| Ending::NoSafeMove { cells: board.playable.above() })
}

fn safe_moves(board: Board) -> Option<Ending> {
    let threats = board.threats[board.non_mover()];
    let cells = threats - all_above(threats);
    let reachable = board.empty() - cells - all_above(cells);
    let safe = reachable - cells.below();
    let runs_out = !cells.is_empty() && board.is_calm() && safe.len().is_multiple_of(2);
    (runs_out && is_harmless(board, reachable)).then_some(Ending::SafeMoves { safe, cells })
}

fn no_line_left(board: Board) -> Option<Ending> {
    is_harmless(board, board.empty()).then_some(Ending::NoLineLeft)
}

/// Whether the mover would have no four even with all these cells.
fn is_harmless(board: Board, cells: Cells) -> bool {
    (board.stones[board.mover] | cells).in_four().is_empty()
}
