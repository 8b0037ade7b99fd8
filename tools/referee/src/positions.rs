//! Checks an explanation as a whole.

use anyhow::{Context, Result, ensure};
use samok_coach::{Explanation, Finding, Grade, threats};
use samok_rules::{Cells, Player, Position};
use samok_solver::Score;

use crate::Referee;
use crate::claims::Subject;
use crate::grid::Grid;

/// A win with this many moves of the winner's, or fewer, always has a proof.
const SHORT_WIN: usize = 4;

impl Referee<'_> {
    /// Checks what is said of a position and of its columns, and that nothing due is missing.
    pub fn check_explanation(&mut self, position: Position, said: &Explanation) -> Result<()> {
        if position.status().is_over() {
            let grid = Grid::new(position);
            let four: Cells = grid.fours(Player::One) | grid.fours(Player::Two);
            let winner = four.first().and_then(|cell| grid.at(cell));
            ensure!(said.findings == [Finding::GameOver { winner, four }]);
            ensure!(said.score.is_none() && said.columns.is_empty());
            *self.kinds.entry(said.findings[0].kind().name()).or_default() += 1;
            return Ok(());
        }
        let whole = Subject::new(self.solver, position);
        let mut seen_alone = whole.fixed(false);
        ensure!(said.score == Some(whole.best) && said.columns.len() == whole.grid.moves().count());
        self.check_findings(&whole, &said.findings, &seen_alone)?;
        check_reason(&said.findings)?;

        for (cell, column) in whole.grid.moves().zip(&said.columns) {
            let subject = whole.with_move(cell)?;
            let fixed = subject.fixed(false);
            ensure!((column.column, column.score) == (cell.column(), subject.score));
            self.check_findings(&subject, &column.findings, &fixed)
                .and_then(|()| check_reason(&column.findings))
                .and_then(|()| check_short_win(&subject, &column.findings))
                .with_context(|| format!("column {}", column.column))?;
            seen_alone.extend(fixed);
        }
        self.check_findings(&whole, &threats(position), &seen_alone).context("without a solver")
    }
}

/// There is a proof, or else how best play ends.
fn check_reason(findings: &[Finding]) -> Result<()> {
    let proved = findings.iter().any(|finding| finding.grade() == Grade::Proof);
    ensure!(proved != matches!(findings.last(), Some(Finding::BestPlay { .. })), "{findings:?}");
    Ok(())
}

/// A move that wins or loses shortly has a proof for the winner.
pub(crate) fn check_short_win(subject: &Subject, findings: &[Finding]) -> Result<()> {
    let is_short = subject.score.plies_to_end(subject.position) <= 2 * SHORT_WIN;
    let proves =
        |found: &Finding| found.grade() == Grade::Proof && found.player() == subject.winner();
    let is_due = subject.score != Score::DRAW && is_short;
    ensure!(!is_due || findings.iter().any(proves), "a win within {SHORT_WIN} moves has no proof");
    Ok(())
}
