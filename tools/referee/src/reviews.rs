//! Checks a review, and counts how its mistakes are explained.

use std::fmt;

use anyhow::{Context, Result, ensure};
use samok_coach::{Finding, Grade, Mistake, Review, ReviewedMove};
use samok_rules::{Game, Move, Player};

use crate::Referee;
use crate::claims::Subject;
use crate::grid::select;
use crate::positions::check_short_win;

/// Counts of moves that changed the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shares {
    /// All of them.
    pub mistakes: usize,
    /// Those with a proof of the result after the move.
    pub refuted: usize,
    /// Those with a proof only of the result that the mover had.
    pub chance_shown: usize,
}

impl fmt::Display for Shares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mistakes, refuted, chance_shown } = *self;
        let proved = refuted + chance_shown;
        let percent = 100.0 * proved as f64 / mistakes.max(1) as f64;
        write!(
            f,
            "{proved} of {mistakes} moves that change the result have a proof ({percent:.1}%): \
             {refuted} of what follows the move, {chance_shown} only of what a better move had."
        )
    }
}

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
            let mut own = mistakes().filter(|judged| judged.player == player);
            ensure!(match review.practise[player] {
                Some(it) => own.any(|judged| (judged.ply, judged.lesson()) == (it.ply, it.lesson)),
                None => own.count() == 0,
            });
        }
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
        check_sort(&subject, judged.mistake.context("the mistake has no sort")?)?;

        let proofs = || judged.findings.iter().filter(|finding| finding.grade() == Grade::Proof);
        let is_chance =
            |found: &Finding| matches!(found, Finding::MissedChance(_) | Finding::MissedWin { .. });
        self.shares.mistakes += 1;
        if !proofs().all(is_chance) {
            self.shares.refuted += 1;
        } else if proofs().count() > 0 {
            self.shares.chance_shown += 1;
        }
        Ok(())
    }
}

fn check_sort(subject: &Subject, mistake: Mistake) -> Result<()> {
    let (grid, played) = (subject.grid, subject.played.context("no move")?);
    let unblocked = grid.wins(grid.waiter()).iter().find(|&cell| cell != played);
    let expected: &[Mistake] = if grid.can_win() {
        &[Mistake::MissedWin]
    } else if let Some(cell) = unblocked {
        // With the diagonals through the cell spoiled, only a row or a column can still win there.
        let aslant = select(samok_rules::Cells::ALL, |other| {
            other.row() != cell.row() && other.column() != cell.column()
        });
        let is_plain = grid.with(grid.mover, aslant).fours_at(grid.waiter(), cell);
        if is_plain { &[Mistake::LateBlock] } else { &[Mistake::MissedDiagonal] }
    } else if subject.threat_above().is_some() {
        &[Mistake::PlayingUnder]
    } else if grid.after(played).wins_in_two() {
        &[Mistake::LateBlock, Mistake::Other]
    } else {
        &[Mistake::Other]
    };
    ensure!(expected.contains(&mistake), "{mistake:?} should be one of {expected:?}");
    Ok(())
}
