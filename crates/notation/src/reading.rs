//! What an input turned out to mean.

use samok_rules::Game;

use crate::{Cause, Error, tidy};

/// One position of the input, read or refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The input as written, cut short if it is past a limit.
    pub text: String,
    /// The game. For a picture of a board, its moves are one of the orders that reach it.
    pub game: Result<Game, Error>,
    /// Set when the input could have meant something else.
    pub note: Option<Note>,
}

/// How doubtful input was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Note {
    /// `7 2` is one move and a label.
    Label { first: String, second: String },
    /// `44 53 36` is two moves and a label.
    Groups { first: String },
    /// The counts show that this mark began, so it is Player 1.
    Began { mark: String },
    /// The JSON's `mark` is not the side that is to move.
    MarkIgnored,
    /// The line above this grid had been answered as moves before the grid came.
    RulerAnswered { line: usize },
    /// Six lines of 1s and 2s were six games, and could be one full board.
    CouldBeMatrix,
}

pub(crate) type Outcome = Result<(Game, Option<Note>), Cause>;

impl Reading {
    pub(crate) fn new(line: usize, text: &str, outcome: Outcome) -> Self {
        let text = match outcome {
            Err(Cause::TooLong { .. }) => tidy::excerpt(text),
            _ => text.trim().to_owned(),
        };
        match outcome {
            Ok((game, note)) => Self { line, text, game: Ok(game), note },
            Err(cause) => Self { line, text, game: Err(Error { line, cause }), note: None },
        }
    }

    /// Points a refusal at a later line of the same input.
    pub(crate) fn blaming(mut self, line: usize) -> Self {
        if let Err(error) = &mut self.game {
            error.line = line;
        }
        self
    }
}
