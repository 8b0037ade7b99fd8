//! Checks the moves of a review.

use anyhow::{Context, Result, ensure};
use samok_coach::{MistakeSort, Review, ReviewedMove};
use samok_rules::{Game, Move, Player, Status};

use crate::claims::Subject;
use crate::grid::select;
use crate::positions::check_short_win;
use crate::{Referee, stories};

impl Referee<'_> {
    /// Checks the judgement and the findings of every move, and that nothing due is missing.
    pub fn check_review(&mut self, game: &Game, review: &Review) -> Result<()> {
        ensure!(review.moves.len() == game.columns().len());
        for (played, judged) in game.moves().zip(&review.moves) {
            self.check_move(played, judged).with_context(|| format!("move {}", played.ply))?;
        }
        let mistakes = || review.moves.iter().filter(|judged| judged.after != judged.before);
        ensure!(review.decided_at == mistakes().map(|judged| judged.ply).max());
        for player in Player::ALL {
            let counts = |judged: &&ReviewedMove| judged.player == player && !judged.is_theory();
            let mut own = mistakes().filter(counts);
            let is_told = |ply| review.story.iter().any(|moment| moment.ply == ply);
            let has_lost = game.status().winner() == Some(player.opponent());
            ensure!(match review.practise(player) {
                Some(it) if has_lost && is_told(it.ply) => true,
                // Otherwise it must be a slip of the loser's that was proved to lose for good.
                Some(it) if has_lost => {
                    let judged = &review.moves[it.ply - 1];
                    let is_final = Some(it.ply) >= review.decided_at && judged.has_reason();
                    judged.player == player && judged.is_slip() && is_final
                }
                Some(it) => own.any(|judged| (judged.ply, judged.lesson()) == (it.ply, it.lesson)),
                None => own.count() == 0,
            });
        }
        stories::check(self.solver, game, review)?;
        self.shares.count(game, review);
        Ok(())
    }

    /// Checks one move of a review.
    pub fn check_move(&mut self, played: Move, judged: &ReviewedMove) -> Result<()> {
        let subject = Subject::new(self.solver, played.before).with_move(played.cell)?;
        ensure!(
            (judged.ply, judged.player, judged.cell) == (played.ply, played.player, played.cell)
        );
        ensure!((judged.before, judged.score) == (subject.best.outcome(), subject.score));
        ensure!(judged.after == subject.score.outcome());
        ensure!(judged.best == subject.best && judged.is_slip() == subject.is_slip());
        let possible = match played.after.status() {
            Status::Won(Player::One) => 1000..=1000,
            Status::Won(Player::Two) => 0..=0,
            Status::Draw => 500..=500,
            Status::Turn(_) => 1..=999,
        };
        ensure!(possible.contains(&judged.chances.thousandths()));
        self.check_findings(&subject, &judged.findings, &subject.fixed(true))?;
        if !subject.is_mistake() {
            ensure!(judged.better.is_empty() && judged.mistake.is_none());
            return Ok(());
        }
        let keeps = |&cell: &_| subject.with_move(cell).is_ok_and(|other| !other.is_mistake());
        let better = subject.grid.moves().filter(keeps).map(|cell| cell.column());
        ensure!(better.eq(judged.better.iter().copied()));
        ensure!(!judged.findings.is_empty(), "a move that changes the result has no finding");
        check_short_win(&subject, &judged.findings)?;
        check_sort(&subject, judged.mistake.context("the mistake has no sort")?)
    }
}

fn check_sort(subject: &Subject, mistake: MistakeSort) -> Result<()> {
    let (grid, played) = (subject.grid, subject.played.context("no move")?);
    let unblocked = grid.wins(grid.waiter()).iter().find(|&cell| cell != played);
    let expected: &[MistakeSort] = if grid.can_win() {
        &[MistakeSort::MissedWin]
    } else if let Some(cell) = unblocked {
        // With the diagonals through the cell spoiled, only a row or a column can still win there.
        let aslant = select(samok_rules::Cells::ALL, |other| {
            other.row() != cell.row() && other.column() != cell.column()
        });
        let is_plain = grid.with(grid.mover, aslant).fours_at(grid.waiter(), cell);
        if is_plain { &[MistakeSort::LateBlock] } else { &[MistakeSort::MissedDiagonal] }
    } else if subject.threat_above().is_some() {
        &[MistakeSort::PlayingUnder]
    } else if grid.after(played).wins_in_two() {
        &[MistakeSort::LateBlock, MistakeSort::Other]
    } else {
        &[MistakeSort::Other]
    };
    ensure!(expected.contains(&mistake), "{mistake:?} should be one of {expected:?}");
    Ok(())
}
