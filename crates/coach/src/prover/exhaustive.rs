//! Endings small enough to try every move.

use samok_rules::{Cell, Cells};

use crate::Ending;
use crate::board::{Board, centre_first, only};

/// No search here looks further than so many moves of the winner's.
pub(super) const LONGEST_WIN: usize = 4;
/// Four moves each.
const SHORT_DRAW_CELLS: usize = 8;

/// Whether the mover can force four with at most `moves` (one or more) moves.
pub(crate) fn wins_within(board: Board, moves: usize) -> bool {
    board.can_win()
        || moves > 1 && board.safe().iter().any(|cell| loses_within(board.after(cell), moves - 1))
}

/// Whether the non-mover can, against a mover who cannot make four now.
fn loses_within(board: Board, moves: usize) -> bool {
    let loses = |cell| moves > 1 && wins_within(board.after(cell), moves);
    !board.playable.is_empty() && centre_first(board.safe()).all(loses)
}

fn moves_to_lose(board: Board, most: usize) -> Option<usize> {
    (1..=most).find(|&moves| loses_within(board, moves))
}

/// The non-mover's win within `most` moves, if the mover has a choice of defences.
pub(super) fn short_win(board: Board, most: usize) -> Option<Ending> {
    if board.safe().len() < 2 {
        return None;
    }
    let threat = (2..=3).find_map(|moves| chain_start(board.passed(), moves));
    // One move more is still easy to follow if a threat leads, and threats answer each defence.
    let is_chased = |cell| {
        let next = board.after(cell);
        (2..=LONGEST_WIN).any(|moves| chain_start(next, moves).is_some())
    };
    let is_chase = threat.is_some() && board.safe().iter().all(is_chased);
    let moves = moves_to_lose(board, if is_chase { LONGEST_WIN } else { most })?;
    let line = board.play_out(|now| {
        if now.mover == board.mover { longest_defence(now, moves) } else { attack(now, moves) }
    });
    Some(Ending::ShortWin { moves, threat, line })
}

/// The first of the mover's threats that force four within `moves` moves.
fn chain_start(board: Board, moves: usize) -> Option<Cell> {
    centre_first(board.safe()).find(|&cell| {
        let next = board.after(cell);
        let goes_on = |block| moves > 2 && chain_start(next.after(block), moves - 1).is_some();
        !next.wins(board.mover).is_empty() && only(next.safe()).is_none_or(goes_on)
    })
}

fn longest_defence(board: Board, most: usize) -> Option<Cell> {
    let lasts = |cell| (1..=most).find(|&moves| wins_within(board.after(cell), moves));
    // Of equal defences people try a block first, then the cell that the attacker wants.
    let (urgent, wanted) = (board.wins(board.non_mover()), chain_start(board.passed(), 3));
    centre_first(board.playable).min_by_key(|&cell| {
        (std::cmp::Reverse(lasts(cell)), !urgent.contains(cell), wanted != Some(cell))
    })
}

/// The first move of the mover's quickest win, if that takes at most `most` moves.
pub(crate) fn attack(board: Board, most: usize) -> Option<Cell> {
    board.wins(board.mover).first().or_else(|| {
        (1..most).find_map(|moves| {
            centre_first(board.safe()).find(|&cell| loses_within(board.after(cell), moves))
        })
    })
}

/// The non-mover's draw, if few cells are left.
pub(super) fn short_draw(board: Board) -> Option<Ending> {
    if board.empty().len() > SHORT_DRAW_CELLS || wins_within(board, SHORT_DRAW_CELLS) {
        return None;
    }
    let line = board.play_out(hold);
    let filled: Cells = line.iter().map(|stone| stone.cell).collect();
    (filled == board.empty()).then_some(Ending::ShortDraw { line })
}

/// With few cells left, a move after which the non-mover cannot force four.
pub(crate) fn hold(board: Board) -> Option<Cell> {
    centre_first(board.safe()).find(|&cell| !wins_within(board.after(cell), SHORT_DRAW_CELLS))
}
