//! What can be seen on the board, or of one move, without a solver.

use samok_rules::{Cell, Cells, Line, Player, Position};

use crate::board::{Board, all_below, centre_first, only};
use crate::{Finding, prover};

/// What can be seen without a solver: the position's threats, the most urgent first, and a
/// [`Finding::UnderThreat`] for each column that has one. It may be empty.
pub fn threats(position: Position) -> Vec<Finding> {
    let Some(mover) = position.status().turn() else { return Vec::new() };
    let board = Board::new(position, mover);
    let under = board.playable.iter().filter_map(|cell| under_threat(board, cell));
    let urgent = immediate(board).or_else(|| open_three(board));
    urgent.into_iter().chain(under).chain(waiting_threats(board)).collect()
}

/// The moves that force four with the move after, as by making two threats at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forks {
    /// The mover's.
    pub own: Cells,
    /// The opponent's, if it were their turn.
    pub threatened: Cells,
    /// The mover's moves after which the opponent has neither a four nor a fork.
    pub holding: Cells,
}

/// The forks of a position, found without a solver. There are none once the game is over.
pub fn forks(position: Position) -> Forks {
    let Some(mover) = position.status().turn() else { return Forks::default() };
    let board = Board::new(position, mover);
    let forking = |board: Board| -> Cells {
        let forks = |next: Board| !next.playable.is_empty() && next.safe().is_empty();
        board.safe().iter().filter(|&cell| forks(board.after(cell))).collect()
    };
    let holding = board.safe().iter().filter(|&cell| forking(board.after(cell)).is_empty());
    Forks { own: forking(board), threatened: forking(board.passed()), holding: holding.collect() }
}

/// A four that can be made or must be blocked now.
pub(crate) fn immediate(board: Board) -> Option<Finding> {
    if board.can_win() {
        return Some(Finding::WinNow { player: board.mover, cells: board.wins(board.mover) });
    }
    let (player, cells) = (board.non_mover(), board.wins(board.non_mover()));
    match only(cells) {
        Some(cell) => Some(Finding::MustBlock { player, cell }),
        None => (!cells.is_empty()).then_some(Finding::DoubleThreat { player, cells }),
    }
}

pub(crate) fn waiting_threats(board: Board) -> impl Iterator<Item = Finding> {
    [board.non_mover(), board.mover].into_iter().filter_map(move |player| {
        let cells = board.waiting(player);
        (!cells.is_empty()).then_some(Finding::WaitingThreat { player, cells })
    })
}

pub(crate) fn open_three(board: Board) -> Option<Finding> {
    if !board.is_calm() {
        return None;
    }
    let (player, passed) = (board.non_mover(), board.passed());
    let (cell, three) = centre_first(passed.safe())
        .find_map(|cell| Some((cell, prover::open_three(passed.after(cell))?)))?;
    let ends = passed.after(cell).wins(player);
    let stops: Cells =
        board.safe().iter().filter(|&stop| !prover::wins_within(board.after(stop), 2)).collect();
    (three.contains(cell) && !stops.is_empty() && stops != board.playable)
        .then_some(Finding::OpenThree { player, cell, three, ends, stops })
}

/// For each player, the waiting diagonal that needs the fewest stones under it.
pub(crate) fn diagonal_needs(board: Board) -> impl Iterator<Item = Finding> {
    [board.non_mover(), board.mover].into_iter().filter_map(move |player| {
        let support = |cell: Cell| all_below(cell.into()) & board.empty();
        let (line, cell) = lines_to(board, player, board.waiting(player))
            .filter(|(line, _)| line.direction().is_diagonal())
            .min_by_key(|&(_, cell)| support(cell).len())?;
        Some(Finding::DiagonalNeeds { player, line, cell, support: support(cell) })
    })
}

pub(crate) fn safe_columns(board: Board) -> Option<Finding> {
    let (safe, dangerous) = (board.safe(), board.playable - board.safe());
    (board.is_calm() && !safe.is_empty() && !dangerous.is_empty()).then_some(Finding::SafeColumns {
        player: board.non_mover(),
        safe,
        dangerous,
    })
}

/// The lines of a player that one of `cells` completes, with that cell.
fn lines_to(board: Board, player: Player, cells: Cells) -> impl Iterator<Item = (Line, Cell)> {
    cells.iter().flat_map(move |cell| {
        Line::within(board.stones[player] | cell.into()).map(move |line| (line, cell))
    })
}

/// The plainest such line, so that a diagonal is blamed only if there was nothing else to see.
pub(crate) fn overlooked_line(board: Board, player: Player, cells: Cells) -> Option<Finding> {
    let (line, cell) = lines_to(board, player, cells).min_by_key(|(line, _)| line.direction())?;
    Some(Finding::OverlookedLine { player, line, cell })
}

pub(crate) fn makes_four(board: Board, cell: Cell) -> Option<Finding> {
    let four = (board.stones[board.mover] | cell.into()).in_four();
    (!four.is_empty()).then_some(Finding::MakesFour { player: board.mover, cell, four })
}

pub(crate) fn under_threat(board: Board, played: Cell) -> Option<Finding> {
    let player = board.non_mover();
    let cell = played.above().filter(|&cell| board.threats[player].contains(cell))?;
    (!board.wins(board.mover).contains(played)).then_some(Finding::UnderThreat { player, cell })
}

/// For a move that does not make four, like the next.
pub(crate) fn leaves_threat(board: Board, played: Cell) -> Option<Finding> {
    let cells = board.wins(board.non_mover()) - played.into();
    (!cells.is_empty()).then_some(Finding::LeavesThreat { player: board.non_mover(), cells })
}

pub(crate) fn blocks(board: Board, cell: Cell) -> Option<Finding> {
    let player = board.non_mover();
    (board.wins(player) == cell.into()).then_some(Finding::Blocks { player, cell })
}
