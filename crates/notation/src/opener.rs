//! Which of a board's two kinds of stone began.

use samok_rules::{ByPlayer, Cells};

use crate::doubt::{self, Way};
use crate::marks::Mark;
use crate::reading::{Found, Outcome};
use crate::{Cause, Options, Symbol, game_from_stones};

/// The cells that hold one kind of mark.
#[derive(Clone, Copy)]
pub(crate) struct Kind<'a> {
    pub(crate) mark: Mark,
    pub(crate) text: &'a str,
    pub(crate) cells: Cells,
}

/// Reads the stones of X and of O. The counts say who began; if they are equal the caller does,
/// then a stated turn, and last the rest of the input.
pub(crate) fn read([x, o]: [Kind; 2], options: Options) -> Outcome {
    let sides = |began| if began == Symbol::X { (x, o) } else { (o, x) };
    let game = |began| {
        let (one, two) = sides(began);
        let game = game_from_stones(ByPlayer { one: one.cells, two: two.cells })?;
        Ok(Found { setup: game.columns().len(), ..Found::played(game) })
    };
    let is_to_move = |side: &Symbol| options.to_move.is_some_and(|it| sides(*side).0.mark.is(it));
    let drawn_mover = [Symbol::X, Symbol::O].into_iter().find(is_to_move);
    if x.cells.len() != o.cells.len() {
        let began = if x.cells.len() > o.cells.len() { Symbol::X } else { Symbol::O };
        let (found, opener) = (game(began)?, sides(began).0);
        if drawn_mover == Some(began) && options.first.is_none() && !found.game.status().is_over() {
            return Err(Cause::WrongTurn { mark: opener.text.to_owned() });
        }
        // Many data sets write 1 for whoever is to move. Then 1 began the boards with equal counts.
        let also = if opener.text.starts_with('-') { doubt::began(Mark::One) } else { 0 };
        return Ok(found.showing(doubt::began(opener.mark) | also));
    }
    let stated = drawn_mover.or(options.to_move.and_then(Mark::usual_symbol));
    if let Some(began) = options.first.or(stated) {
        let other = if began == Symbol::X { Symbol::O } else { Symbol::X };
        let other_side_began = || game(other).is_ok().then_some(Cause::OtherSideBegan);
        return game(began).map_err(|cause| other_side_began().unwrap_or(cause));
    }
    // In the marks that samok writes, the first began. Its tables have no numbers.
    let is_ours = match (x.mark, o.mark) {
        (Mark::One, Mark::Two) => !options.is_in_table,
        (Mark::Red, Mark::Yellow) => !x.text.starts_with(char::is_alphabetic),
        marks => marks == (Mark::Cross, Mark::Nought),
    };
    let ways = [(Symbol::X, x), (Symbol::O, o)].map(|(side, Kind { mark, text, .. })| {
        (Way::Began(side, text.to_owned()), doubt::began(mark), game(side))
    });
    doubt::settle(ways.into(), options.known, if is_ours { doubt::began(x.mark) } else { 0 })
}
