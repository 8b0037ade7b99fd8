//! Proofs in which the non-mover answers every stone by rote.
//!
//! Answering on top gives the non-mover the even rows of a column or, if it ends at their threat on an
//! odd row, the odd rows. A playable cell on one of those rows has nothing under it to answer, so
//! such *loose* cells must answer each other.

use samok_rules::{Cell, Cells, Line};

use super::Goal;
use crate::FollowUp;
use crate::board::{Board, all_above, all_below};

/// A beginner could not keep more in mind.
const MOST_PAIRS: usize = 2;

pub(super) fn find(board: Board, goal: Goal) -> Option<FollowUp> {
    let odd_threats = board.waiting(board.non_mover()) & Cells::ODD_ROWS;
    let ends: Vec<Cell> = (odd_threats - all_above(odd_threats)).iter().collect();
    let choices = (0..1_u32 << ends.len()).map(|choice| {
        let chosen = ends.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
        chosen.fold(Cells::EMPTY, |columns, (_, end)| columns | Cells::column(end.column()))
    });
    choices
        .filter_map(|odd_columns| share(board, odd_columns))
        .filter(|follow_up| goal == Goal::Draw || !follow_up.winning.is_empty())
        .min_by_key(|follow_up| follow_up.pairs.len())
}

/// The follow-up that takes the odd rows of `odd_columns` and the even rows of the rest, if it is safe.
fn share(board: Board, odd_columns: Cells) -> Option<FollowUp> {
    let stones = board.stones[board.non_mover()];
    let rows = (Cells::ODD_ROWS & odd_columns) | (Cells::EVEN_ROWS - odd_columns);
    let loose = rows & board.playable;
    if loose.len() > 2 * MOST_PAIRS {
        return None;
    }
    let own = (rows & board.empty()) - loose;
    let own = own - all_above(own & board.threats[board.non_mover()]);
    let other = own.below();

    let dangers: Vec<Cells> = Line::within(board.stones[board.mover] | other | loose)
        .map(|line| line.cells() & board.empty())
        .filter(|&missing| !comes_too_late(missing, stones, own))
        .collect();
    let splits = |danger: Cells, pair: &[Cell; 2]| pair.iter().all(|&cell| danger.contains(cell));
    let pairs = pairings(loose).into_iter().find(|pairs| {
        dangers.iter().all(|&danger| pairs.iter().any(|pair| splits(danger, pair)))
    })?;

    let four = Line::within(stones | own)
        .map(Line::cells)
        .min_by_key(|&four| ((four & own).len(), (all_below(four & own) & own).len()))
        .unwrap_or_default();
    Some(FollowUp { own, other, pairs, winning: four & own, four })
}

/// Whether the answers to the moves that fill `missing` make four before the last of them.
fn comes_too_late(missing: Cells, stones: Cells, own: Cells) -> bool {
    missing.iter().all(|last| {
        let answers = own & (all_below(missing) | (missing - last.into()).above());
        !(stones | answers).in_four().is_empty()
    })
}

/// Every way to put all the cells in pairs: none, if their number is odd.
fn pairings(cells: Cells) -> Vec<Vec<[Cell; 2]>> {
    let Some(first) = cells.first() else { return vec![Vec::new()] };
    let rest = cells - first.into();
    let with = |second: Cell| {
        let others = pairings(rest - second.into()).into_iter();
        others.map(move |others| [vec![[first, second]], others].concat())
    };
    rest.iter().flat_map(with).collect()
}
