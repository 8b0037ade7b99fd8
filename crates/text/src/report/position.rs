//! The report of a position.

use samok_coach::{Chances, ExplainedColumn, Explanation};
use samok_rules::{Game, Position, Status};
use samok_solver::Score;

use super::{ColumnReport, PositionReport};
use crate::Language;
use crate::finding::{Phrase, Setting};

/// Words the explanation of the position that `game` has reached.
pub fn position(game: &Game, explanation: &Explanation, language: Language) -> PositionReport {
    let setting = Setting::new(game, language);
    let column = |explained| column(explained, explanation.score, setting);
    PositionReport {
        moves: game.to_string(),
        status: game.status().to_string(),
        score: explanation.score.map(Score::value),
        chances: Chances::of(game.position(), explanation.score.unwrap_or(Score::DRAW)).into(),
        summary: summary(explanation.score, setting),
        findings: setting.report(&explanation.findings),
        columns: explanation.columns.iter().map(column).collect(),
    }
}

fn summary(score: Option<Score>, Setting { language, game, .. }: Setting) -> String {
    let (phrase, board) = (Phrase::new(language), game.position());
    let (mover, score) = match (board.status(), score) {
        (Status::Turn(mover), Some(score)) => (mover, score),
        (Status::Won(winner), _) => return phrase.about(winner).say("summary-won"),
        _ => return phrase.say("summary-drawn"),
    };
    let moves = score.winner_moves(board).unwrap_or_default();
    phrase.about(mover).moves(moves).say(&format!("summary-{}", prospect(score, board)))
}

fn column(explained: &ExplainedColumn, best: Option<Score>, setting: Setting) -> ColumnReport {
    let score = explained.score;
    let in_moves = score.winner_moves(setting.game.position());
    let phrase = Phrase::new(setting.language).moves(in_moves.unwrap_or_default());
    ColumnReport {
        column: explained.column.number(),
        score: score.value(),
        outcome: score.outcome().name().to_owned(),
        in_moves: in_moves.map(|moves| moves as u8),
        best: Some(score) == best,
        verdict: phrase.say(&format!("verdict-{}", prospect(score, setting.game.position()))),
        findings: setting.report(&explained.findings),
    }
}

/// The end of a message's id. A four that comes at once has words of its own.
fn prospect(score: Score, board: Position) -> String {
    let pace = if score.winner_moves(board) == Some(1) { "-now" } else { "" };
    format!("{}{pace}", score.outcome().name())
}
