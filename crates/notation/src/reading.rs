//! What an input turned out to mean.

use samok_rules::Game;

use crate::{Cause, Error, Symbol, TEXT_LIMIT, tidy};

/// One position of the input, read or refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its place, from 1, in a JSON document that holds several.
    pub item: Option<usize>,
    /// The input as written, cut short if it is past a limit.
    pub text: String,
    /// The game. For a picture of a board, its moves are one of the orders that reach it.
    pub game: Result<Game, Error>,
    /// How many of the game's first moves only set up a board. Their order is made up, so they
    /// must not be judged, nor listed as played. For a picture of a board, that is all of them.
    pub setup: usize,
    /// Set when the input could have meant something else.
    pub note: Option<Note>,
    /// What the input says beside its position, as written: a name, an id or a score.
    /// It is always `None` without the default feature `labels`.
    pub label: Option<String>,
}

/// How doubtful input was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Note {
    /// `7 2` is one move and a label.
    Label { first: String, second: String },
    /// `44 53 36` is two moves and a label, though the label looks like more moves.
    Groups { first: String },
    /// The counts show that this mark began, so it is Player 1.
    Began { mark: String },
    /// The JSON's `mark` is not the side that is to move.
    MarkIgnored,
    /// The line above this grid had been answered as moves before the grid came.
    RulerAnswered { line: usize },
    /// Six lines of 1s and 2s were six games, and could be one full board.
    CouldBeMatrix,
    /// The counts are equal and nothing says who began, so this mark was taken for Player 1.
    Guessed { mark: String },
    /// The counts are equal and this mark is said to be to move, so it is Player 1.
    Stated { mark: String },
    /// This mark began, and so the stated turn cannot be right.
    TurnIgnored { mark: String },
    /// A list in brackets has no 0 and no 7, and was read with columns from 1.
    MayCountFromZero,
    /// Lines of one cell each were separate games, and could be one.
    CouldBeOneGame,
    /// Runs of digits of uneven lengths were all read as moves.
    Joined,
}

pub(crate) type Outcome = Result<Found, Cause>;

/// A position, before it is given its place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) game: Game,
    pub(crate) setup: usize,
    /// Which of a picture's marks is Player 1.
    pub(crate) began: Symbol,
    pub(crate) note: Option<Note>,
}

impl Found {
    /// Moves in the order in which they were played.
    pub(crate) fn played(game: Game) -> Self {
        Self { game, setup: 0, began: Symbol::X, note: None }
    }

    /// Adds a note, unless there is one.
    pub(crate) fn noting(self, note: Option<Note>) -> Self {
        Self { note: self.note.or(note), ..self }
    }

    /// Takes the `setup` of a link or an object. One that makes no sense vouches for no move.
    pub(crate) fn set_up(self, count: Option<&str>) -> Self {
        let all = self.game.columns().len();
        let setup =
            count.map_or(self.setup, |count| count.parse().map_or(all, |count| all.min(count)));
        Self { setup, ..self }
    }
}

impl Reading {
    pub(crate) fn new(line: usize, text: &str, outcome: Outcome) -> Self {
        let is_long = matches!(outcome, Err(Cause::TooLong { .. })) || text.len() > 2 * TEXT_LIMIT;
        let text = if is_long { tidy::excerpt(text) } else { text.trim().to_owned() };
        let (game, setup, note) = match outcome {
            Ok(Found { game, setup, note, .. }) => (Ok(game), setup, note),
            Err(cause) => (Err(Error { line, cause }), 0, None),
        };
        Self { line, item: None, text, game, setup, note, label: None }
    }

    /// Points a refusal at a later line of the same input.
    pub(crate) fn blaming(mut self, line: usize) -> Self {
        if let Err(error) = &mut self.game {
            error.line = line;
        }
        self
    }
}
