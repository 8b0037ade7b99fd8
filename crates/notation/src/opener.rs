//! Which of a board's two kinds of stone began.

use samok_rules::{ByPlayer, Cells};

use crate::marks::Mark;
use crate::reading::{Found, Outcome};
use crate::{Cause, Note, Options, Symbol, game_from_stones};

/// The cells that hold one kind of mark.
#[derive(Clone, Copy)]
pub(crate) struct Kind<'a> {
    pub(crate) mark: Mark,
    pub(crate) text: &'a str,
    pub(crate) cells: Cells,
}

/// A board's stones. A side that has none has no kind.
pub(crate) struct Stones<'a> {
    pub(crate) x: Option<Kind<'a>>,
    pub(crate) o: Option<Kind<'a>>,
}

impl Stones<'_> {
    /// The counts decide. If they are equal the caller does, then a stated turn, and last a guess.
    pub(crate) fn read(&self, options: Options) -> Outcome {
        let (x, o) = (self.cells(Symbol::X).len(), self.cells(Symbol::O).len());
        let expected = options.first.unwrap_or(Symbol::X);
        let drawn_mover = options.to_move.and_then(|mark| self.drawn_as(mark));
        let stated = drawn_mover.or(options.to_move.and_then(Mark::usual_symbol));
        let began = if x == o {
            options.first.or(stated).unwrap_or(expected)
        } else {
            [Symbol::O, Symbol::X][usize::from(x > o)]
        };
        let other_can_begin = || x == o && self.game(began.other()).is_ok();
        let game = match self.game(began) {
            Err(Cause::Unreachable | Cause::PlayedOn) if other_can_begin() => {
                return Err(Cause::OtherSideBegan);
            }
            game => game?,
        };
        let mover = if x == o { began } else { began.other() };
        let note = self.kind(began).and_then(|kind| {
            let mark = kind.text.to_owned();
            if drawn_mover.is_some_and(|stated| stated != mover) && !game.status().is_over() {
                Some(Note::TurnIgnored { mark })
            } else if began != expected {
                Some(if x == o { Note::Stated { mark } } else { Note::Began { mark } })
            } else {
                (options.first.or(stated).is_none() && other_can_begin())
                    .then_some(Note::Guessed { mark })
            }
        });
        Ok(Found { setup: game.columns().len(), game, began, note })
    }

    fn kind(&self, symbol: Symbol) -> Option<Kind<'_>> {
        match symbol {
            Symbol::X => self.x,
            Symbol::O => self.o,
        }
    }

    fn cells(&self, symbol: Symbol) -> Cells {
        self.kind(symbol).map_or(Cells::EMPTY, |kind| kind.cells)
    }

    fn drawn_as(&self, mark: Mark) -> Option<Symbol> {
        let is_drawn = |symbol: &Symbol| self.kind(*symbol).is_some_and(|kind| kind.mark.is(mark));
        [Symbol::X, Symbol::O].into_iter().find(is_drawn)
    }

    fn game(&self, began: Symbol) -> Result<samok_rules::Game, Cause> {
        game_from_stones(ByPlayer { one: self.cells(began), two: self.cells(began.other()) })
    }
}

/// Holds the guess of who began against what the other rows of a table show.
#[derive(Default)]
pub(crate) struct Guess {
    is_made: bool,
    /// The line of the first row that the other side began.
    disproof: Option<usize>,
}

impl Guess {
    /// The row's outcome, or the refusal that stops the table.
    pub(crate) fn check(&mut self, line: usize, outcome: Outcome) -> Outcome {
        match &outcome {
            Ok(Found { note: Some(Note::Guessed { .. }), .. }) => self.is_made = true,
            Ok(Found { began: Symbol::O, .. }) | Err(Cause::OtherSideBegan) => {
                self.disproof.get_or_insert(line);
            }
            _ => {}
        }
        match self.disproof {
            Some(line) if self.is_made => Err(Cause::WrongGuess { line }),
            _ => outcome,
        }
    }
}
