//! How a position, a column or a reviewed move comes out with best play.

use samok_coach::ReviewedMove;
use samok_rules::{Game, Position, Status};
use samok_solver::Score;

use super::Phrase;
use crate::Language;

/// Who wins a position with this score, or how the game has ended.
pub fn position(board: Position, score: Option<Score>, language: Language) -> String {
    let phrase = Phrase::new(language);
    match (board.status(), score) {
        (Status::Turn(mover), Some(score)) => {
            prospect(phrase.about(mover), "summary", board, score)
        }
        (Status::Won(winner), _) => phrase.about(winner).say("summary-won"),
        _ => phrase.say("summary-drawn"),
    }
}

/// What a column with this score leads to, in a few words.
pub fn column(board: Position, score: Score, language: Language) -> String {
    prospect(Phrase::new(language), "verdict", board, score)
}

/// What a move of `game` did to the result.
pub fn reviewed_move(game: &Game, judged: &ReviewedMove, language: Language) -> String {
    let (before, after) = (judged.before.name(), judged.after.name());
    Phrase::new(language).say(&match game.truncated(judged.ply).status() {
        Status::Won(_) => "move-wins".to_owned(),
        Status::Draw => "move-draws".to_owned(),
        Status::Turn(_) if before == after && judged.is_slip() => "move-hastens".to_owned(),
        Status::Turn(_) => format!("move-{before}-{after}"),
    })
}

fn prospect(phrase: Phrase, prefix: &str, board: Position, score: Score) -> String {
    let moves = score.winner_moves(board).unwrap_or_default();
    // A four that comes at once has words of its own.
    let pace = if moves == 1 { "-now" } else { "" };
    phrase.moves(moves).say(&format!("{prefix}-{}{pace}", score.outcome().name()))
}
