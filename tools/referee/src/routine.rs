//! The routine that a plan is played by, a step at a time.

use anyhow::{Result, ensure};
use samok_coach::{Choice, Marks, Step};
use samok_rules::{Cell, Cells, Column, Game};

use crate::board::Board;
use crate::grid::select;

/// Checks the coach's choice in a game, with its step and the cells that it dropped on the way.
pub fn check_choice(game: &Game, marks: Marks) -> Result<()> {
    let (expected, said) = (choice_in(game, marks), marks.choose(game));
    ensure!(said == expected, "with {marks:?}, {said:?} should be {expected:?}");
    Ok(())
}

/// The cells that the routine allows the mover: none once the game is over.
pub fn routine_cells(game: &Game, marks: Marks) -> Cells {
    choice_in(game, marks).map_or(Cells::EMPTY, |choice| choice.cells)
}

fn choice_in(game: &Game, marks: Marks) -> Option<Choice> {
    let (board, last) = (Board::new(game.position()), game.moves().last().map(|last| last.cell));
    (!game.status().is_over()).then(|| choose(&board, marks, last))
}

/// The mover's choice in an unfinished game, after the opponent's `last` stone.
pub(crate) fn choose(board: &Board, marks: Marks, last: Option<Cell>) -> Choice {
    let none = Cells::EMPTY;
    let at_once = |step, cells: Cells| {
        let (under_theirs, allowing, under_own, crossed) = (none, none, none, none);
        let choice = Choice { cells, step, under_theirs, allowing, under_own, crossed };
        (!cells.is_empty()).then_some(choice)
    };
    let mut left = board.playable;
    at_once(Step::Four, board.wins())
        .or_else(|| at_once(Step::Block, board.blocks()))
        .or_else(|| at_once(Step::DoubleThreat, select(left, |it| is_double_threat(board, it))))
        .unwrap_or_else(|| {
            let under_theirs = narrow(&mut left, |cell| is_under(cell, board.theirs));
            let allowing = narrow(&mut left, |cell| allows_double_threat(board, cell));
            let (mut under_own, mut crossed) = (none, none);
            let (step, cells) = if let Some(cell) = marks.take().find(|&cell| left.contains(cell)) {
                (Step::Take, cell.into())
            } else {
                under_own = narrow(&mut left, |cell| is_under(cell, board.own));
                crossed = narrow(&mut left, |cell| marks.avoid().contains(cell));
                match last.and_then(Cell::above).filter(|&cell| left.contains(cell)) {
                    Some(cell) => (Step::OnTop, cell.into()),
                    None => (Step::Centre, nearest_the_centre(left)),
                }
            };
            Choice { cells, step, under_theirs, allowing, under_own, crossed }
        })
}

/// Drops cells, unless that would leave none, and returns those that it dropped.
fn narrow(left: &mut Cells, drops: impl Fn(Cell) -> bool) -> Cells {
    let dropped = select(*left, drops);
    if dropped == *left {
        return Cells::EMPTY;
    }
    *left -= dropped;
    dropped
}

fn is_under(cell: Cell, winning: Cells) -> bool {
    cell.above().is_some_and(|above| winning.contains(above))
}

fn is_double_threat(board: &Board, cell: Cell) -> bool {
    let next = board.after(cell);
    let threats = next.blocks();
    (threats.len() > 1 || threats.iter().any(|threat| is_under(threat, next.theirs)))
        && !is_under(cell, board.theirs)
}

fn allows_double_threat(board: &Board, cell: Cell) -> bool {
    let next = board.after(cell);
    let counts = |reply| is_double_threat(&next, reply) && next.after(reply).wins().is_empty();
    next.playable.iter().any(counts)
}

fn nearest_the_centre(cells: Cells) -> Cells {
    let distance = |cell: Cell| cell.column().index().abs_diff(Column::D.index());
    let least = cells.iter().map(distance).min();
    select(cells, |cell| Some(distance(cell)) == least)
}
