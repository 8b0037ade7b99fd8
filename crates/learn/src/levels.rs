//! What the games against the computer say of a learner.

use samok_bots::{Level, suggest_level};
use samok_rules::{EndedBy, Player};
use samok_solver::Outcome;
use samok_views::record::{GameRecord, Seat};

/// Whoever resigns with fewer stones than this on the board has only left the game.
const FEWEST_STONES: usize = 10;

views! {
    /// The level to play next, unless no game shows anything, and the levels that have been beaten.
    pub struct LevelStanding {
        pub suggested: Option<u8>,
        pub beaten: Vec<u8>,
    }

    /// The whole games against each level, from the weakest.
    pub struct Ladder {
        pub levels: Vec<LevelRecord>,
    }

    /// The learner's results against one level.
    pub struct LevelRecord {
        pub level: u8,
        pub wins: usize,
        pub draws: usize,
        pub losses: usize,
    }
}

/// The computer's level and the learner's result, if they played it from the empty board.
fn result(game: &GameRecord) -> Option<(Level, Outcome)> {
    let (computer, level) =
        Player::ALL.into_iter().zip(&game.seats).find_map(|(player, seat)| match seat {
            Seat::Computer { level } => Some((player, Level::from_number(*level)?)),
            Seat::Person { .. } | Seat::Friend { .. } => None,
        })?;
    let outcome = match game.end.winner() {
        None => Outcome::Draw,
        Some(winner) if winner == computer => Outcome::Loss,
        Some(_) => Outcome::Win,
    };
    game.start.is_none().then_some((level, outcome))
}

/// The same, unless they only left the game.
pub(crate) fn telling_result(game: &GameRecord) -> Option<(Level, Outcome)> {
    let is_left = game.end.by() == EndedBy::Resignation && game.moves.len() < FEWEST_STONES;
    result(game).filter(|_| !is_left)
}

/// How someone stands by these games alone, oldest first.
pub fn standing(games: &[GameRecord]) -> LevelStanding {
    standing_with(games, 0)
}

/// The same for someone whose other results show that they can beat the level `shown`.
pub(crate) fn standing_with<'a>(
    games: impl IntoIterator<Item = &'a GameRecord>,
    shown: u8,
) -> LevelStanding {
    let results: Vec<_> = games.into_iter().filter_map(telling_result).collect();
    let beaten = Level::ALL.into_iter().filter(|&level| results.contains(&(level, Outcome::Win)));
    // What other results have shown counts as a win before all games, so that games outweigh it.
    let vouched = Level::from_number(shown).map(|level| (level, Outcome::Win));
    let all: Vec<_> = vouched.into_iter().chain(results.iter().copied()).collect();
    LevelStanding {
        suggested: (!all.is_empty()).then(|| suggest_level(&all).number()),
        beaten: beaten.map(Level::number).collect(),
    }
}

/// The record against each level.
pub fn ladder(games: &[GameRecord]) -> Ladder {
    let results: Vec<_> = games.iter().filter_map(result).collect();
    let record = |level: Level| {
        let count = |outcome| results.iter().filter(|&&result| result == (level, outcome)).count();
        let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
        LevelRecord { level: level.number(), wins, draws, losses }
    };
    Ladder { levels: Level::ALL.map(record).into() }
}
