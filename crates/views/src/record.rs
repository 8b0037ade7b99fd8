//! The one record of a played game, whoever played it and however it ended.

use samok_bots::Level;
use samok_rules::{EndedBy, GameEnd, Player};
use samok_solver::Outcome;
use serde::Deserialize;

/// Whoever resigns with fewer stones than this on the board has only left the game.
const FEWEST_STONES: usize = 10;

views! {
    /// What the games against the computer say of the person.
    pub struct LevelStanding {
        pub suggested: Option<u8>,
        pub beaten: Vec<u8>,
    }

    /// A finished game. docs/dev/stored-formats.md describes each field.
    #[derive(Deserialize)]
    pub struct GameRecord {
        /// Two records with the same id are one game, on whichever device they were made.
        pub id: String,
        pub kind: GameKind,
        /// When this device saw it end, in ISO 8601. It only puts games in order.
        pub ended: String,
        pub moves: String,
        /// How many of the moves were on the board before the players began, if any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
        pub start: Option<u8>,
        /// How many of those only set up a board, in an order that nobody played.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
        pub setup: Option<u8>,
        pub end: GameEnd,
        /// Player 1, then Player 2.
        pub seats: [Seat; 2],
    }

    /// Two people on one device, one against the computer, or one against a friend by link.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum GameKind {
        Local,
        Solo,
        Friend,
    }

    /// Who played one side. A person played on this device, and a friend on another.
    #[derive(Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Seat {
        Person { name: String },
        Friend { name: String },
        Computer { level: u8 },
    }

    /// Finished games, oldest first.
    #[derive(Deserialize)]
    pub struct GameRecords {
        pub games: Vec<GameRecord>,
    }
}

impl GameRecord {
    /// The computer's level and how the game came out for its opponent, if it had a seat.
    pub(crate) fn against_computer(&self) -> Option<(Level, Outcome)> {
        let (computer, level) =
            Player::ALL.into_iter().zip(&self.seats).find_map(|(player, seat)| match seat {
                Seat::Computer { level } => Some((player, Level::from_number(*level)?)),
                Seat::Person { .. } | Seat::Friend { .. } => None,
            })?;
        let outcome = match self.end.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == computer => Outcome::Loss,
            Some(_) => Outcome::Win,
        };
        Some((level, outcome))
    }

    /// The same, if the game shows how its player does against that level.
    fn shown(&self) -> Option<(Level, Outcome)> {
        let is_left = self.end.by() == EndedBy::Resignation && self.moves.len() < FEWEST_STONES;
        self.against_computer().filter(|_| self.start.is_none() && !is_left)
    }
}

impl GameRecords {
    /// The suggested level and the beaten ones, as the computer's page shows them.
    pub fn standing(&self) -> LevelStanding {
        let (bits, levels) = (self.beaten_levels(), Level::ALL.into_iter().map(Level::number));
        LevelStanding {
            suggested: self.suggested_level().map(Level::number),
            beaten: levels.filter(|level| bits & 1 << level != 0).collect(),
        }
    }

    /// The levels that have lost a game from the empty board, as a set: bit N stands for level N.
    pub fn beaten_levels(&self) -> u8 {
        let results = self.games.iter().filter_map(GameRecord::shown);
        let wins = results.filter(|&(_, outcome)| outcome == Outcome::Win);
        wins.fold(0, |beaten, (level, _)| beaten | 1 << level.number())
    }

    /// The level to play next, unless no game shows anything. After a win it is the next one,
    /// and it is never more than one above the best that has been beaten.
    pub fn suggested_level(&self) -> Option<Level> {
        let results: Vec<_> = self.games.iter().filter_map(GameRecord::shown).collect();
        let by_form = match results.last()? {
            (level, Outcome::Win) => level.number() + 1,
            (_, Outcome::Draw | Outcome::Loss) => samok_bots::suggest_level(&results).number(),
        };
        let best = self.beaten_levels().checked_ilog2().unwrap_or(0) as u8;
        Level::from_number(by_form.min(best + 1).min(Level::ALL.len() as u8))
    }
}
