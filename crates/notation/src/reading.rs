//! What an input turned out to mean.

use samok_rules::Game;

use crate::doubt::Facts;
use crate::{Cause, Error, TEXT_LIMIT, tidy};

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
    /// What the input says beside its position, as written: a name, an id or a score.
    /// It is always `None` without the default feature `labels`.
    pub label: Option<String>,
    pub(crate) shows: Facts,
    pub(crate) rules_out: Facts,
}

pub(crate) type Outcome = Result<Found, Cause>;

/// A position, before it is given its place in the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) game: Game,
    pub(crate) setup: usize,
    pub(crate) label: Option<String>,
    /// What it proves about the input.
    pub(crate) shows: Facts,
    /// The ways that were passed over, though they give another legal position.
    pub(crate) rules_out: Facts,
}

impl Found {
    /// Moves in the order in which they were played.
    pub(crate) fn played(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    pub(crate) fn showing(self, facts: Facts) -> Self {
        Self { shows: self.shows | facts, ..self }
    }

    /// Takes the `setup` of a link or an object. One that makes no sense vouches for no move.
    pub(crate) fn set_up(self, count: Option<&str>) -> Self {
        let all = self.game.columns().len();
        let setup = count.map_or(self.setup, |it| it.parse().map_or(all, |count| all.min(count)));
        Self { setup, ..self }
    }
}

impl Reading {
    pub(crate) fn new(line: usize, text: &str, outcome: Outcome) -> Self {
        let is_long = matches!(outcome, Err(Cause::TooLong { .. })) || text.len() > 2 * TEXT_LIMIT;
        let text = if is_long { tidy::excerpt(text) } else { text.trim().to_owned() };
        let fault = outcome.as_ref().err().map(|cause| Error { line, cause: cause.clone() });
        let Found { game, setup, label, shows, rules_out } = outcome.unwrap_or_default();
        let game = fault.map_or(Ok(game), Err);
        Self { line, item: None, text, game, setup, label, shows, rules_out }
    }

    /// Whether this is a refusal that [casts doubt on the other inputs](Cause::ends_run).
    pub fn ends_run(&self) -> bool {
        self.game.as_ref().is_err_and(|error| error.cause.ends_run())
    }

    /// Points a refusal at a later line of the same input.
    pub(crate) fn blaming(mut self, line: usize) -> Self {
        self.game = self.game.map_err(|error| Error { line, ..error });
        self
    }
}
