//! What the makers of both sides' repertoires share: likely replies, entries and their file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use samok_coach::{Goal, Marks};
use samok_learn::openings::{self, Entry, Repertoire, Then, likely_moves};
use samok_rules::{Column, Game};
use samok_solver::Solver;

use super::order::likeliest_first;

/// People do play what no level does, so every reply has this share at least, in thousandths.
const LEAST_SHARE: u16 = 2;

pub(crate) fn after(game: &Game, column: Column) -> Game {
    openings::after(game, column).expect("the column is legal")
}

/// The positions after the likely moves with their shares, the likeliest first. Mirror images are one.
pub(super) fn likely_games(game: &Game) -> Vec<(Game, f64)> {
    let shares = likely_moves(game);
    let mut games: Vec<(Game, f64)> = Vec::new();
    for column in Column::CENTRE_FIRST.into_iter().filter(|it| shares[it.index()] > 0.0) {
        let (next, share) = (after(game, column), shares[column.index()]);
        match games.iter_mut().find(|(it, _)| it.position() == next.position().mirrored()) {
            Some((_, total)) => *total += share,
            None => games.push((next, share)),
        }
    }
    games.sort_by(|left, right| right.1.total_cmp(&left.1));
    games
}

/// Each reply's share, from the left, in thousandths.
pub(crate) fn reply_shares(game: &Game) -> [u16; 7] {
    let shares = likely_moves(game);
    let share =
        |column: Column| ((1000.0 * shares[column.index()]).round() as u16).max(LEAST_SHARE);
    Column::ALL.map(|column| if game.position().is_full(column) { 0 } else { share(column) })
}

/// The entry for the last move of a game.
pub(crate) fn entry(solver: &Solver, game: Game, plan: Option<Marks>) -> Result<Entry> {
    let before = game.moves().last().context("an entry needs a move")?.before;
    let (outcome, scores) = (solver.outcome(before), solver.columns(before));
    let keeps = |column| scores.get(column).is_some_and(|score| score.outcome() == outcome);
    Ok(Entry {
        goal: Goal::of(outcome).with_context(|| format!("{game} is lost"))?,
        keeping: before.playable().iter().filter(|cell| keeps(cell.column())).collect(),
        then: plan.map_or_else(|| Then::Replies(reply_shares(&game)), Then::Plan),
        game,
    })
}

/// Writes entries to a file of the repertoires, in the order in which they are taught.
pub(crate) fn write(root: &Path, file: &str, entries: Vec<Entry>) -> Result<()> {
    let entries = likeliest_first(&Repertoire::new(entries).context("there is no entry")?)?;
    let plans: Vec<_> = entries.iter().filter_map(Entry::marks).collect();
    let marks: usize = plans.iter().map(Marks::len).sum();
    println!("{file}: {} entries, {} with a plan, {marks} marks", entries.len(), plans.len());
    let text: String = entries.iter().map(|entry| format!("{entry}\n")).collect();
    Ok(fs::write(root.join(super::FOLDER).join(file), text)?)
}
