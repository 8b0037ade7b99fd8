//! Starting a round.

use std::sync::Arc;

use samok_pairing::{round_robin, rounds_to_meet_all, swiss};

use super::{PairedGame, Pairing, Round, Standing, System, Tournament, TournamentRefusal};
use crate::room::RoomId;

impl Tournament {
    /// How many rounds there will be, if nobody else joins before the first.
    pub fn planned_rounds(&self) -> usize {
        match self.rules.system {
            System::RoundRobin if self.circle.is_empty() => {
                rounds_to_meet_all(self.players().count()).max(1)
            }
            _ => self.rules.rounds,
        }
    }

    /// Whether round `number`, from 1, is still to be started. If it cannot be, that is refused.
    pub fn awaits_round(&self, number: usize) -> Result<bool, TournamentRefusal> {
        if (1..=self.rounds.len()).contains(&number) {
            Ok(false)
        } else if self.running().next().is_some() {
            Err(TournamentRefusal::RoundRunning)
        } else if number != self.rounds.len() + 1 || number > self.rules.rounds {
            Err(TournamentRefusal::NotNextRound)
        } else if self.players().count() < 2 {
            Err(TournamentRefusal::TooFewPlayers)
        } else {
            Ok(true)
        }
    }

    /// All that the pairing of the next round depends on.
    pub(crate) fn field(&self) -> Field {
        let entrant = |it: Standing| samok_pairing::Entrant {
            id: it.player,
            half_points: it.half_points(),
            opponents: it.meetings.iter().map(|&(opponent, _)| opponent).collect(),
            extra_starts: it.extra_starts,
            byes: it.byes,
        };
        let present = |seat: Option<usize>| seat.filter(|&it| self.is_playing(it));
        let tallies = self.tallies().into_iter().filter(|it| self.is_playing(it.player));
        Field {
            players: tallies.map(entrant).collect(),
            seats: self.seats().into_iter().map(present).collect(),
            played: self.rounds.len(),
            planned: self.planned_rounds(),
            seed: self.code.as_str().bytes().fold(0, |seed, letter| seed << 8 | u64::from(letter)),
        }
    }

    /// Starts the round that was made of its present [`Field`].
    pub(crate) fn start_round(&mut self, paired: &samok_pairing::Round) {
        (self.rules.rounds, self.circle) = (self.planned_rounds(), self.seats());
        let pairing = |&[first, second]: &[usize; 2]| {
            let sides = [[first, second], [second, first]].into_iter().take(self.rules.games());
            let games = sides.map(|players| PairedGame::new(RoomId::random(), players)).collect();
            Arc::new(Pairing { games, is_paused: false })
        };
        let pairings = paired.pairs.iter().map(pairing).collect();
        self.rounds.push(Arc::new(Round { pairings, byes: paired.byes.clone() }));
    }

    /// The circle as the next round has it. A Swiss has none.
    fn seats(&self) -> Vec<Option<usize>> {
        let mut seats = self.circle.clone();
        if self.rules.system == System::RoundRobin && seats.is_empty() {
            seats.extend(self.players().map(Some));
            seats.resize(self.planned_rounds() + 1, None);
        }
        seats
    }
}

/// The players who are to be paired, and their histories.
#[derive(PartialEq)]
pub(crate) struct Field {
    players: Vec<samok_pairing::Entrant>,
    seats: Vec<Option<usize>>,
    played: usize,
    planned: usize,
    seed: u64,
}

impl Field {
    /// This can take some milliseconds.
    pub(crate) fn pair(&self) -> samok_pairing::Round {
        match self.seats.is_empty() {
            true => swiss(&self.players, self.planned - self.played, self.seed),
            false => round_robin(&self.players, &self.seats, self.played),
        }
    }
}
