//! Every move of a tournament and its time, drawn in advance.

use std::time::Duration;

use samok_rules::Game;

use super::TABLES;
use crate::schedule::Schedule;

/// A round takes over two minutes. So that a short run sees rounds start, one tournament in this
/// many is well into its first round when the clock starts.
const AHEAD_ONE_IN: u32 = 4;
/// Their first rounds end one after the other, from this turn on, over this many turns.
const FIRST_ENDING: u32 = 3;
const ENDINGS: u32 = 50;

/// The two games of one table in one round, with a move each turn.
pub(super) struct Pairing {
    pub(super) schedule: Schedule,
    pub(super) games: [Game; 2],
    /// Below 0 if it begins before the clock starts.
    first_turn: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Due {
    /// Before the clock starts, and not timed.
    Early,
    At(Duration),
    /// After the end of the run.
    Never,
}

impl Pairing {
    /// When each move of both games is due.
    pub(super) fn dues(&self) -> impl Iterator<Item = Due> {
        (self.first_turn..self.first_turn + self.plies()).map(|turn| match turn.try_into() {
            Ok(turn) => self.schedule.turn(turn).map_or(Due::Never, Due::At),
            Err(_) => Due::Early,
        })
    }

    fn plies(&self) -> i32 {
        self.games.iter().map(|game| game.columns().len() as i32).sum()
    }
}

/// The rounds of one tournament that have a move within the run.
pub(crate) struct Plan(pub(super) Vec<Vec<Pairing>>);

impl Plan {
    pub(crate) fn new(index: u32, tournaments: u32, length: Duration) -> Self {
        let mut dice = fastrand::Rng::with_seed(index.into());
        let (mut rounds, mut first_turn) = (Vec::new(), 0);
        loop {
            let pairing = |table| Pairing {
                schedule: Schedule::new(table * tournaments + index, TABLES * tournaments, length),
                games: [(); 2].map(|()| random_game(&mut dice)),
                first_turn,
            };
            let mut round: Vec<_> = (0..TABLES).map(pairing).collect();
            let turns = round.iter().map(Pairing::plies).max().unwrap_or_default();
            if rounds.is_empty() && index.is_multiple_of(AHEAD_ONE_IN) {
                let ending = FIRST_ENDING + index / AHEAD_ONE_IN % ENDINGS;
                first_turn = (ending.cast_signed() - turns).min(0);
                round.iter_mut().for_each(|pairing| pairing.first_turn = first_turn);
            }
            if round[0].dues().next() == Some(Due::Never) {
                return Self(rounds);
            }
            rounds.push(round);
            // One turn is left out, so that the host has at least 2 s to start the next round.
            first_turn += turns + 1;
        }
    }

    pub(crate) fn timed_moves(&self) -> usize {
        let dues = self.0.iter().flatten().flat_map(Pairing::dues);
        dues.filter(|due| matches!(due, Due::At(_))).count()
    }
}

fn random_game(dice: &mut fastrand::Rng) -> Game {
    let mut game = Game::new();
    while !game.status().is_over() {
        let columns: Vec<_> = game.position().legal_columns().collect();
        let column = dice.choice(columns).expect("a running game has a move");
        game.play(column).expect("it is legal");
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_minutes_span_many_round_starts_each_with_time_for_the_host() {
        let times = |round: &[Pairing]| -> Vec<_> {
            let dues = round.iter().flat_map(Pairing::dues);
            dues.filter_map(|due| if let Due::At(at) = due { Some(at) } else { None }).collect()
        };
        let mut starts = 0;
        for Plan(rounds) in (0..200).map(|index| Plan::new(index, 200, Duration::from_secs(120))) {
            for pair in rounds.windows(2) {
                let last = times(&pair[0]).into_iter().max().unwrap();
                let first = times(&pair[1]).into_iter().min().unwrap();
                assert!(first >= last + Duration::from_secs(2), "{last:?}, then {first:?}");
                starts += 1;
            }
        }
        assert!(starts >= 50, "{starts}");
    }
}
