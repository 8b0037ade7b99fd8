//! A move that a learner tries, in a review or in a puzzle.

use samok_coach::{Coach, Finding, is_slip};
use samok_rules::Game;
use samok_solver::{Outcome, Query, Score, Stopped};
use samok_text::Language;
use samok_text::say::Setting;

use crate::reason::Reason;

views! {
    /// The judgement of a move that a learner tried.
    pub struct TriedMove {
        pub column: u8,
        pub outcome: Outcome,
        /// It is no slip.
        pub kept: bool,
        /// The position was lost before it.
        pub was_lost: bool,
        pub reason: Reason,
    }
}

/// Judges the last move of a game, unless it has none.
pub fn try_move(
    query: &Query,
    coach: &mut Coach,
    game: &Game,
    language: Language,
) -> Result<Option<TriedMove>, Stopped> {
    let Some(played) = game.moves().last() else { return Ok(None) };
    let mut said = samok_coach::explain(query, played.before)?;
    said.columns.retain(|it| it.column == played.cell.column());
    let (Some(best), [tried]) = (said.score, &mut said.columns[..]) else { return Ok(None) };
    let (board, cell) = (played.before, Some(played.cell));
    if !tried.findings.iter().any(Finding::is_reason) {
        tried.findings.splice(..0, coach.reason(query, board, cell)?);
    }
    let finding = coach.simplify(query, board, cell, tried.findings.remove(0))?;
    let before = game.truncated(played.ply - 1);
    Ok(Some(TriedMove {
        column: tried.column.number(),
        outcome: tried.score.outcome(),
        kept: !is_slip(best, tried.score),
        was_lost: best < Score::DRAW,
        reason: Reason::of_last_move(game, &finding, Setting::new(&before, language)),
    }))
}
