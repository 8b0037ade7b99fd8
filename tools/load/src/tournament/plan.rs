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
/// Between the moves of a tournament that is played whole. Twenty rounds then take over a minute.
const BRISK: Duration = Duration::from_millis(50);

/// The two games of one table in one round.
pub(super) struct Pairing {
    pub(super) schedule: Schedule,
    pub(super) games: [Game; 2],
    /// When each move of both games is due.
    pub(super) dues: Vec<Due>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Due {
    /// Before the clock starts, and not timed.
    Early,
    At(Duration),
    /// This long after the move before it was due or the game began, or as soon after as it can be.
    After(Duration),
    /// After the end of the run.
    Never,
}

impl Pairing {
    /// `due` is given each move's number within the pairing, from 0.
    fn new(schedule: Schedule, games: [Game; 2], due: impl Fn(i32) -> Due) -> Self {
        Self { schedule, dues: (0..plies(&games)).map(due).collect(), games }
    }
}

fn plies(games: &[Game; 2]) -> i32 {
    games.iter().map(|game| game.columns().len() as i32).sum()
}

/// The rounds of one tournament that have a move within the run.
pub(crate) struct Plan(pub(super) Vec<Vec<Pairing>>);

impl Plan {
    pub(crate) fn new(index: u32, tournaments: u32, length: Duration) -> Self {
        let mut dice = fastrand::Rng::with_seed(index.into());
        let (mut rounds, mut first_turn) = (Vec::new(), 0);
        loop {
            let games: Vec<_> = (0..TABLES).map(|_| random_games(&mut dice)).collect();
            let turns = games.iter().map(plies).max().unwrap_or_default();
            if rounds.is_empty() && index.is_multiple_of(AHEAD_ONE_IN) {
                let ending = FIRST_ENDING + index / AHEAD_ONE_IN % ENDINGS;
                first_turn = (ending.cast_signed() - turns).min(0);
            }
            let pairing = |(table, games)| {
                let schedule =
                    Schedule::new(table * tournaments + index, TABLES * tournaments, length);
                Pairing::new(schedule, games, |ply| match (first_turn + ply).try_into() {
                    Ok(turn) => schedule.turn(turn).map_or(Due::Never, Due::At),
                    Err(_) => Due::Early,
                })
            };
            let round: Vec<_> = (0..).zip(games).map(pairing).collect();
            if round[0].dues[0] == Due::Never {
                return Self(rounds);
            }
            rounds.push(round);
            // One turn is left out, so that the host has at least 2 s to start the next round.
            first_turn += turns + 1;
        }
    }

    /// Every round to its end, at one pace however many tables there are.
    pub(crate) fn whole(tables: u32, rounds: u32) -> Self {
        Self::by_rounds(tables, rounds, |_, table, ply| match ply {
            // Real tables do not move in step.
            0 => Due::After(BRISK * table / tables),
            _ => Due::After(BRISK),
        })
    }

    /// Untimed and without a pause, until the clocks of the last round run.
    pub(crate) fn until_last_round(tables: u32, rounds: u32) -> Self {
        Self::by_rounds(tables, rounds, |round, _, ply| {
            if round < rounds || ply < 2 { Due::Early } else { Due::Never }
        })
    }

    fn by_rounds(tables: u32, rounds: u32, due: impl Fn(u32, u32, i32) -> Due) -> Self {
        let mut dice = fastrand::Rng::with_seed(0);
        let mut pairing = |round, table| {
            let schedule = Schedule::new(table, tables, Duration::ZERO);
            Pairing::new(schedule, random_games(&mut dice), |ply| due(round, table, ply))
        };
        Self(
            (1..=rounds)
                .map(|round| (0..tables).map(|table| pairing(round, table)).collect())
                .collect(),
        )
    }

    pub(crate) fn timed_moves(&self) -> usize {
        let dues = self.0.iter().flatten().flat_map(|pairing| &pairing.dues);
        dues.filter(|due| matches!(due, Due::At(_) | Due::After(_))).count()
    }
}

fn random_games(dice: &mut fastrand::Rng) -> [Game; 2] {
    [(); 2].map(|()| random_game(dice))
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
            let dues = round.iter().flat_map(|pairing| pairing.dues.clone());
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

    #[test]
    fn a_game_is_as_long_in_a_small_tournament_as_in_a_large_one() {
        let [small, large] = [13, 128]
            .map(|tables| Plan::whole(tables, 20).timed_moves() as f64 / f64::from(tables));
        assert!((large / small - 1.0).abs() < 0.03, "{small} and {large} moves a table");
    }
}
