//! Moves that were hard to find.

use samok_rules::{Cells, Move};
use samok_solver::{Outcome, Query, Stopped};

use crate::board::{Board, centre_first};
use crate::judged::Judge;
use crate::{Finding, ReviewedMove};

/// Before this move, the only good move is a matter of memory or luck.
const FIRST_PRAISED_PLY: usize = 9;
/// With fewer moves that look safe, the right one is easily guessed.
const FEWEST_CHOICES: usize = 3;

/// Adds praise to the moves that earn it.
pub(crate) fn add(
    query: &Query,
    played: &[Move],
    moves: &mut [ReviewedMove],
) -> Result<(), Stopped> {
    for (index, &now) in played.iter().enumerate().rev() {
        let mut found = only_move(query, now, &moves[index])?;
        if found.is_none()
            && let Some(reply) = moves.get(index + 1)
        {
            found = trap(query, now, &moves[index], reply)?;
        }
        moves[index].findings.extend(found);
    }
    Ok(())
}

fn only_move(
    query: &Query,
    played: Move,
    judged: &ReviewedMove,
) -> Result<Option<Finding>, Stopped> {
    let Move { player, cell, before, .. } = played;
    let board = Board::new(before, player);
    let is_choice = board.is_calm() && board.safe().len() >= FEWEST_CHOICES;
    let keeps = judged.after == judged.before && judged.after != Outcome::Loss;
    if !is_choice || !keeps || judged.ply < FIRST_PRAISED_PLY {
        return Ok(None);
    }
    for other in centre_first(board.safe() - cell.into()) {
        let Ok(next) = before.after(other.column()) else { continue };
        if -query.outcome(next)? == judged.after {
            return Ok(None);
        }
    }
    Ok(Some(Finding::OnlyMove { player, cell, wins: judged.after == Outcome::Win }))
}

/// A sound move after which most replies that look safe lose, if the opponent then fell for one.
fn trap(
    query: &Query,
    played: Move,
    judged: &ReviewedMove,
    reply: &ReviewedMove,
) -> Result<Option<Finding>, Stopped> {
    let fell = reply.mistake.is_some()
        && matches!(reply.findings[..], [Finding::Proved(ref proof), ..] if proof.wins());
    if !fell || judged.is_slip() {
        return Ok(None);
    }
    let Some(judge) = Judge::new(query, played.after)? else { return Ok(None) };
    let losing = judge.moves().filter(|(_, score)| score.outcome() == Outcome::Loss);
    let (safe, losing) = (judge.board.safe(), losing.map(|(cell, _)| cell).collect::<Cells>());
    let is_trap = judge.board.is_calm() && 2 * (losing & safe).len() > safe.len();
    Ok(is_trap.then_some(Finding::Trap { player: played.player, losing }))
}
