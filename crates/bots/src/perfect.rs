//! The level that never worsens its result.
//!
//! Which questions it asks depends on the position alone. A limit on time or nodes would
//! let the solver's memory change the move.

use std::cmp::Reverse;

use samok_rules::{Column, Line, Player, Position, Status};
use samok_solver::{Book, Outcome, Query, Score, Stopped};

use crate::dice::Dice;
use crate::lookahead::{Lookahead, UNBOUNDED};
use crate::sight::Sight;

/// How many stones it imagines to put its moves in order.
const LOOKAHEAD: u8 = 7;
/// A win within so many stones is never put off. A farther one may take a move more, for variety.
const NEAR_WIN: usize = 9;
const NOISE: u16 = 120;

type Move = (Column, Position);

/// The parts of the opening book that [`Level::PERFECT`](crate::Level::PERFECT) may read for its
/// move in a position, by [name](Book::part_name).
///
/// `is_lost` adds those of the opponent's replies, which only a lost position needs.
pub fn book_parts(position: Position, is_lost: bool) -> Vec<String> {
    let children = || position.children().map(|(_, child)| child);
    let replies = children().filter(|_| is_lost).flat_map(Position::children);
    let asked = [position].into_iter().chain(children()).chain(replies.map(|(_, reply)| reply));
    let mut names: Vec<_> = asked.filter_map(Book::part_name).collect();
    tiny_sort::stable::sort(&mut names);
    names.dedup();
    names
}

pub(crate) fn choose(
    query: &Query,
    position: Position,
    dice: Dice,
) -> Result<Option<Column>, Stopped> {
    let Status::Turn(mover) = position.status() else {
        return Ok(None);
    };
    if let Some(win) = (position.threats(mover) & position.playable()).first() {
        return Ok(Some(win.column()));
    }
    let moves = sensible_moves(position, mover, dice);
    if let [(only, _)] = moves[..] {
        return Ok(Some(only));
    }
    match query.outcome(position)? {
        Outcome::Loss => trickiest(query, &lasting(query, position, moves)?),
        Outcome::Win => {
            let score = query.score(position)?;
            let slack = i8::from(score.plies_to_end(position) > NEAR_WIN);
            let least = (score.value() - slack).max(1);
            first(&moves, |child| Ok(-query.score(child)?.value() >= least))
        }
        Outcome::Draw => first(&moves, |child| Ok(query.outcome(child)? == Outcome::Draw)),
    }
}

/// In a lost position half of its moves are any that last, so that no two defences are alike.
pub(crate) fn vary(
    query: &Query,
    position: Position,
    mut dice: Dice,
) -> Result<Option<Column>, Stopped> {
    let Status::Turn(mover) = position.status() else { return Ok(None) };
    if dice.below(2) == 0 || query.outcome(position)? != Outcome::Loss {
        return choose(query, position, dice);
    }
    let place = dice.below(u16::MAX);
    let moves = lasting(query, position, sensible_moves(position, mover, dice))?;
    Ok(moves.get(usize::from(place) % moves.len()).map(|&(column, _)| column))
}

/// Of a lost position's moves, those that lose at most one move sooner than the best.
fn lasting(query: &Query, position: Position, mut moves: Vec<Move>) -> Result<Vec<Move>, Stopped> {
    let scores = query.columns(position)?;
    let least = scores.best_score().map(|best| best.value() - 1);
    moves.retain(|&(column, _)| scores.get(column).map(Score::value) >= least);
    Ok(moves)
}

/// The blocks, or else the moves that do not hand over a four, or else all.
/// The likeliest come first, so a win within sight leads, the quickest foremost.
fn sensible_moves(position: Position, mover: Player, mut dice: Dice) -> Vec<Move> {
    let (threats, playable) = (position.threats(mover.opponent()), position.playable());
    let cells = [playable & threats, playable.safe_against(threats)]
        .into_iter()
        .find(|cells| !cells.is_empty())
        .unwrap_or(playable);
    let lookahead = Lookahead { sight: Sight::of(Line::ALL), depth: LOOKAHEAD, knows_parity: true };
    let mut ranked: Vec<_> = cells
        .iter()
        .map(|cell| {
            let worth = lookahead.worth(position, mover, cell, -UNBOUNDED);
            (Reverse(worth + i32::from(dice.below(NOISE))), cell.column())
        })
        .collect();
    tiny_sort::stable::sort(&mut ranked);
    ranked
        .into_iter()
        .filter_map(|(_, column)| Some((column, position.after(column).ok()?)))
        .collect()
}

/// The first move that suits, given that one does.
fn first(
    moves: &[Move],
    suits: impl Fn(Position) -> Result<bool, Stopped>,
) -> Result<Option<Column>, Stopped> {
    for (index, &(column, child)) in moves.iter().enumerate() {
        if index + 1 == moves.len() || suits(child)? {
            return Ok(Some(column));
        }
    }
    Ok(None)
}

/// The first of the moves that leave the opponent the most replies that let the win go.
fn trickiest(query: &Query, moves: &[Move]) -> Result<Option<Column>, Stopped> {
    let mut best: Option<(Column, usize)> = None;
    'moves: for &(column, child) in moves {
        let is_beaten = |most_wrong| best.is_some_and(|(_, record)| most_wrong <= record);
        let mut unrefuted = child.legal_columns().count();
        // The opponent is winning, so one reply at least is right.
        if is_beaten(unrefuted.saturating_sub(1)) {
            continue;
        }
        for (_, reply) in child.children() {
            unrefuted -= usize::from(query.outcome(reply)? == Outcome::Loss);
            if is_beaten(unrefuted) {
                continue 'moves;
            }
        }
        best = Some((column, unrefuted));
    }
    Ok(best.map(|(column, _)| column))
}
