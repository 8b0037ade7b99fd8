//! Plays a proof by its own replies against every defence.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use samok_coach::{Ending, Proof, Rule};
use samok_rules::{Cell, Position};

use crate::claims::Subject;
use crate::grid::{Grid, shifted};

/// Also checks that the proof can be found again, as a page does to play it.
pub(crate) fn check(subject: &Subject, proof: &Proof) -> Result<()> {
    let is_given = proof.is_reply() || subject.grid.mover == proof.player;
    let first = proof.stones.first().filter(|_| is_given).map(|stone| stone.cell);
    let again = Proof::find(subject.position, first.map(Cell::column), proof.player, proof.wins());
    ensure!(again.as_ref() == Some(proof), "the proof is found again as {again:?}");

    let mut duel = Duel { proof, seen: HashSet::new() };
    let (position, grid) = (subject.position, subject.grid);
    match first {
        Some(cell) if proof.is_reply() => duel.answer(position, grid, cell),
        Some(cell) => duel.defend(position.after(cell.column())?, grid.played(cell)?),
        None => duel.defend(position, grid),
    }
}

struct Duel<'a> {
    proof: &'a Proof,
    seen: HashSet<Position>,
}

impl Duel<'_> {
    /// The opponent is to move.
    fn defend(&mut self, position: Position, grid: Grid) -> Result<()> {
        ensure!(!self.proof.wins() || grid.moves().count() > 0, "the replies only draw");
        // No order of the rest can lose if the opponent has no line left, and there may be millions.
        let is_settled =
            !self.proof.wins() && grid.with(grid.mover, grid.empty()).fours(grid.mover).is_empty();
        let is_short = grid.empty().len() <= 8 || self.seen.len() < 50;
        if self.seen.insert(position) && (is_short || !is_settled) {
            grid.moves().try_for_each(|cell| self.answer(position, grid, cell))?;
        }
        Ok(())
    }

    fn answer(&mut self, position: Position, grid: Grid, stone: Cell) -> Result<()> {
        ensure!(!grid.fours_at(grid.mover, stone), "the opponent makes four at {stone}");
        let (position, grid) = (position.after(stone.column())?, grid.played(stone)?);
        if grid.moves().count() == 0 {
            ensure!(!self.proof.wins(), "the replies only draw");
            return Ok(());
        }
        let reply =
            self.proof.reply(position, stone).with_context(|| format!("no reply to {stone}"))?;
        let (cell, wins) = (reply.cell, grid.fours_at(grid.mover, reply.cell));
        let is_as_said = match (reply.rule, &self.proof.ending) {
            (Rule::Four, _) => wins,
            (Rule::Named, _) => self.proof.stones.iter().any(|named| named.cell == cell),
            (Rule::OnTop, _) => shifted(stone, 0, 1) == Some(cell),
            (Rule::Pair, Ending::FollowUp(follow_up)) => {
                follow_up.pairs.contains(&[stone, cell]) || follow_up.pairs.contains(&[cell, stone])
            }
            (Rule::SafeCell, Ending::SafeMoves { safe, .. }) => safe.contains(cell),
            (Rule::Attack, _) => self.proof.wins(),
            (Rule::Hold, _) => !self.proof.wins(),
            _ => false,
        };
        ensure!(is_as_said && wins == (reply.rule == Rule::Four), "{reply:?} after {stone}");
        let grid = grid.played(cell)?;
        if wins { Ok(()) } else { self.defend(position.after(cell.column())?, grid) }
    }
}
