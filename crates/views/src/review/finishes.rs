//! The positions of a reviewed game that are worth finishing.

use samok_coach::{Review, ReviewedMove, Takeaway};
use samok_rules::{Game, Player};
use samok_solver::{Outcome, Score};

/// Most wins have a plan from so many stones on.
const FIRST_PLANNED_PLY: usize = 12;
/// A win within so many moves needs no plan.
const NEAR_WIN: usize = 3;

/// Whether a score of a move's position is a win that takes a plan.
fn is_far(game: &Game, judged: &ReviewedMove, score: Score) -> bool {
    score.winner_moves(game.truncated(judged.ply - 1).position()) > Some(NEAR_WIN)
}

/// The stones of the win that a player gave up or was set. Else those before their last move that
/// let a win go, and a far win if any did. A move of the opening's counts only if it has a reason.
pub(super) fn spoiled(game: &Game, review: &Review, player: Player) -> Option<usize> {
    match review.takeaway(player) {
        Takeaway::Conceded(Outcome::Win) => return Some(game.columns().len()),
        Takeaway::Spoiled(ply) => return Some(ply - 1),
        Takeaway::Conceded(_) | Takeaway::Slip(_) | Takeaway::Outplayed | Takeaway::Sound => {}
    }
    let spoils = |it: &&ReviewedMove| it.before == Outcome::Win && it.after < it.before;
    let own = review.moves.iter().filter(|it| it.player == player && !it.is_theory());
    own.filter(spoils).max_by_key(|it| is_far(game, it, it.best)).map(|judged| judged.ply - 1)
}

/// The stones after a move of the loser's from which the winner never let go: the first of those
/// that is past the opening, where plans begin, unless the win is too near there to teach anything.
pub(super) fn other_side(game: &Game, review: &Review, loser: Player) -> Option<usize> {
    let settled = review.moves.iter().filter(|it| it.ply >= review.decided_at.unwrap_or(0));
    let mut lost = settled.filter(|it| it.player == loser && it.after == Outcome::Loss);
    let first = lost.clone().next()?;
    let planned = lost.find(|it| it.ply >= FIRST_PLANNED_PLY);
    Some(planned.filter(|it| is_far(game, it, it.score)).unwrap_or(first).ply)
}
