//! The report of a position.

use samok_coach::{Chances, ExplainedColumn, Explanation};
use samok_rules::Game;
use samok_solver::Score;

use super::finding::findings;
use super::{ColumnReport, PositionReport};
use crate::Language;
use crate::say::{self, Setting};

/// Words the explanation of the position that `game` has reached.
pub fn position(game: &Game, explanation: &Explanation, language: Language) -> PositionReport {
    let (setting, board) = (Setting::new(game, language), game.position());
    let column = |explained: &ExplainedColumn| ColumnReport {
        column: explained.column.number(),
        score: explained.score.value(),
        outcome: explained.score.outcome(),
        in_moves: explained.score.winner_moves(board).map(|moves| moves as u8),
        best: Some(explained.score) == explanation.score,
        verdict: say::column(board, explained.score, language),
        findings: findings(&explained.findings, setting),
    };
    PositionReport {
        moves: game.to_string(),
        status: game.status(),
        score: explanation.score.map(Score::value),
        chances: Chances::of(board, explanation.score.unwrap_or(Score::DRAW)),
        summary: say::position(board, explanation.score, language),
        findings: findings(&explanation.findings, setting),
        columns: explanation.columns.iter().map(column).collect(),
    }
}
