//! Plays a plan against every defence.

use anyhow::{Result, bail, ensure};
use rustc_hash::FxHashSet;
use samok_coach::{Goal, Marks, Plan, Planned};
use samok_rules::{Cell, Column, Game, Status};

use crate::board::Board;
use crate::claims::Subject;
use crate::grid::{Grid, select};
use crate::{Referee, routine};

impl Referee<'_> {
    /// Checks whose plan it is, that it holds, and that it needs each of its marks.
    pub fn check_plan(&self, game: &Game, plan: &Plan, most_marks: usize) -> Result<()> {
        ensure!(!game.status().is_over(), "the game is over");
        let subject = Subject::new(self.solver, game.position());
        let (grid, marks) = (subject.grid, plan.marks);
        let due = subject.winner().map_or((grid.mover, Goal::Draw), |winner| (winner, Goal::Win));
        ensure!((plan.player, plan.goal) == due, "the solver says {due:?}");
        ensure!(plan.first.is_some() == (plan.player == grid.mover), "the turn is mistaken");
        if let Some(column) = plan.first {
            let first = subject.with_move(game.position().landing(column)?)?;
            ensure!(!first.is_mistake(), "the first move changes the result");
        }

        let marked: Vec<Cell> = marks.take().chain(marks.avoid()).collect();
        ensure!(marked.len() <= most_marks, "there are more marks than {most_marks}");
        ensure!(marked.iter().all(|&cell| grid.at(cell).is_none()), "a stone is marked");
        if let Some(failed) = refute(game, plan) {
            bail!("the plan fails in {failed}");
        }
        for spare in marked {
            let take = marks.take().filter(|&cell| cell != spare);
            let marks = Marks::new(take, select(marks.avoid(), |cell| cell != spare));
            ensure!(refute(game, &Plan { marks, ..*plan }).is_some(), "{spare} is not needed");
        }
        Ok(())
    }
}

/// Checks a plan that is given as the reason for a position's result, or for a move's.
pub(crate) fn check(
    subject: &Subject,
    &Planned { plan, played, is_missed }: &Planned,
) -> Result<()> {
    let start = played.map_or(Ok(*subject), |cell| subject.with_move(cell))?;
    let is_better = subject.is_mistake() && !start.is_mistake();
    ensure!(if is_missed { is_better } else { played == subject.played });
    ensure!(start.winner() == (plan.goal == Goal::Win).then_some(plan.player));
    let board =
        Board::new(played.map_or(Ok(subject.position), |it| subject.position.after(it.column()))?);
    let mut duel = Duel::new(&plan);
    ensure!(match plan.first {
        Some(column) => duel.opens(&board, column),
        None => board.grid.mover != plan.player && duel.withstands(&board),
    });
    Ok(())
}

/// Plays a plan on from a game, against every defence and with every cell that the routine allows.
/// Returns a game in which it misses its goal, if there is one. No solver takes part.
///
/// If the plan's player is to move and it has no first move, the routine chooses. A first move that
/// its player cannot make fails in the game as it stands.
pub fn refute(game: &Game, plan: &Plan) -> Option<Game> {
    let board = Board::new(game.position());
    let mut duel = Duel::new(plan);
    let holds = match (game.status(), plan.first) {
        (Status::Turn(_), Some(column)) => duel.opens(&board, column),
        (_, Some(_)) => false,
        (Status::Turn(mover), None) if mover == plan.player => {
            duel.answers(&board, game.moves().last().map(|last| last.cell))
        }
        (Status::Turn(_), None) => duel.withstands(&board),
        (Status::Won(winner), None) => winner == plan.player,
        (Status::Draw, None) => plan.goal == Goal::Draw,
    };
    (!holds).then(|| {
        let further = duel.failing.iter().rev().map(|cell| cell.column());
        Game::from_columns(game.columns().iter().copied().chain(further)).expect("legal moves")
    })
}

struct Duel<'a> {
    plan: &'a Plan,
    /// Only grids with the opponent to move, since the routine's move depends on the last stone too.
    held: FxHashSet<Grid>,
    /// The stones that led to the failure, from the last one back.
    failing: Vec<Cell>,
}

impl<'a> Duel<'a> {
    fn new(plan: &'a Plan) -> Self {
        Self { plan, held: FxHashSet::default(), failing: Vec::new() }
    }

    fn opens(&mut self, board: &Board, column: Column) -> bool {
        let first = board.playable.iter().find(|cell| cell.column() == column);
        board.grid.mover == self.plan.player && first.is_some_and(|it| self.holds_after(board, it))
    }

    fn holds_after(&mut self, board: &Board, cell: Cell) -> bool {
        let (is_own, next) = (board.grid.mover == self.plan.player, board.after(cell));
        let holds = if board.own.contains(cell) {
            is_own
        } else if next.playable.is_empty() {
            self.plan.goal == Goal::Draw
        } else if is_own {
            self.withstands(&next)
        } else {
            self.answers(&next, Some(cell))
        };
        if !holds {
            self.failing.push(cell);
        }
        holds
    }

    /// The opponent is to move. The first failure ends the duel, so a grid seen before has held.
    fn withstands(&mut self, board: &Board) -> bool {
        !self.held.insert(board.grid)
            || board.playable.iter().all(|cell| self.holds_after(board, cell))
    }

    fn answers(&mut self, board: &Board, last: Option<Cell>) -> bool {
        let choice = routine::choose(board, self.plan.marks, last);
        choice.cells.iter().all(|cell| self.holds_after(board, cell))
    }
}
