//! Input that can be read in several ways, and what settles it.

use samok_rules::Game;

use crate::marks::Mark;
use crate::reading::{Found, Outcome};
use crate::{Cause, Layout, Symbol};

/// One of the positions that a doubtful input could mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// What must hold for the input to mean this.
    pub ways: Vec<Way>,
    /// As in a [`Reading`](crate::Reading).
    pub game: Game,
    /// As in a [`Reading`](crate::Reading).
    pub setup: usize,
}

/// A way to take an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    /// Columns count from this number.
    CountsFrom(u8),
    /// What follows the first digits is a label.
    Labelled,
    /// What follows the first digits is more moves.
    AllMoves,
    /// The first digits are an id, and the moves follow.
    IdFirst,
    /// Each line is a game in this form. The alternative has the first of them.
    GamePerLine(crate::Form),
    /// Each line is a move of one game.
    MovePerLine,
    /// The lines are the rows of a full board.
    FullBoard,
    /// The side that is drawn with this mark began.
    Began(Symbol, String),
    /// The cells are listed in this order.
    Layout(Layout),
    /// The cells start at this field of a row, from 1.
    CellsFrom(usize),
}

/// A set of ways. What one position of an input proves holds for the others.
pub(crate) type Facts = u64;

pub(crate) const COUNTS_FROM_ONE: Facts = 1;
/// Rows such as `4453,2` are a game and its score.
pub(crate) const HAS_SCORES: Facts = 1 << 1;

pub(crate) fn began(mark: Mark) -> Facts {
    1 << (2 + mark as usize)
}

/// A grid says nothing about the layout of a table's row, so each usual layout has its own facts.
pub(crate) fn laid_out(layout: Layout, usual: Option<Layout>) -> Facts {
    1 << (16 + layout as usize + 4 * usual.map_or(4, |usual| usual as usize))
}

pub(crate) fn cells_from(field: usize) -> Facts {
    1 << (36 + field)
}

/// The refusal that names each way and its position.
pub(crate) fn between(ways: impl IntoIterator<Item = (Way, Outcome)>) -> Cause {
    let alternatives = |(way, outcome): (Way, Outcome)| {
        let mut inner = match outcome {
            Ok(Found { game, setup, .. }) => vec![Alternative { ways: Vec::new(), game, setup }],
            Err(Cause::Doubt(inner)) => inner,
            Err(_) => Vec::new(),
        };
        inner.iter_mut().for_each(|alternative| alternative.ways.insert(0, way.clone()));
        inner
    };
    Cause::Doubt(ways.into_iter().flat_map(alternatives).collect())
}

/// The position of an outcome that is legal, if only in some way.
pub(crate) fn position(outcome: &Outcome) -> Option<samok_rules::Position> {
    match outcome {
        Ok(found) => Some(found.game.position()),
        Err(Cause::Doubt(alternatives)) => Some(alternatives.first()?.game.position()),
        Err(_) => None,
    }
}

/// Picks the one legal way, or else that which is `known`, or else the `usual` one.
pub(crate) fn settle(mut ways: Vec<(Way, Facts, Outcome)>, known: Facts, usual: Facts) -> Outcome {
    if ways.iter().all(|way| position(&way.2).is_none()) {
        // A wrong layout is no news about the board.
        let upright = ways.iter().position(|way| !matches!(way.2, Err(Cause::Floating { .. })));
        return ways.swap_remove(upright.unwrap_or(0)).2;
    }
    ways.retain(|way| position(&way.2).is_some());
    let shows = if let [only] = &ways[..] { only.1 } else { 0 };
    let legal = ways.iter().fold(0, |facts, way| facts | way.1);
    let favoured = [known, usual].into_iter().find(|facts| legal & facts != 0).unwrap_or(legal);
    let is_favoured = |facts: Facts| facts & favoured != 0;
    let chosen = ways.iter().position(|way| is_favoured(way.1)).unwrap_or(0);
    let rivals = ways.iter().filter(|way| position(&way.2) != position(&ways[chosen].2));
    let rules_out = rivals.fold(0, |facts, way| facts | way.1);
    if is_favoured(rules_out) {
        let left = ways.into_iter().filter(|way| is_favoured(way.1));
        return Err(between(left.map(|(way, _, outcome)| (way, outcome))));
    }
    let found = ways.swap_remove(chosen).2?;
    Ok(Found { rules_out: found.rules_out | rules_out, ..found.showing(shows) })
}

/// The one position that some outcomes give, or else the first refusal.
pub(crate) fn only(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    let keep = |kept: Outcome, other: Outcome| match (position(&kept), position(&other)) {
        (Some(one), Some(two)) if one != two => Err(Cause::Ambiguous),
        (None, Some(_)) if kept != Err(Cause::Ambiguous) => other,
        _ => kept,
    };
    outcomes.into_iter().reduce(keep).unwrap_or(Err(Cause::NoPosition))
}
