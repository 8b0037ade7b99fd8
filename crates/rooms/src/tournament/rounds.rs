//! Starting a round.

use samok_pairing::{round_robin, rounds_to_meet_all, swiss};
use samok_rules::Game;

use super::{PairedGame, Pairing, Round, System, Tournament, TournamentRefusal};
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

    /// Pairs the next round. For a large field this takes some milliseconds.
    pub(crate) fn start_round(&mut self) {
        let paired = match self.rules.system {
            System::Swiss => swiss(&self.field(), self.rules.rounds, self.seed()),
            System::RoundRobin => {
                if self.circle.is_empty() {
                    self.rules.rounds = self.planned_rounds();
                    self.circle = self.players().map(Some).collect();
                    self.circle.resize(self.rules.rounds + 1, None);
                }
                let present =
                    |seat: &Option<usize>| seat.filter(|&it| !self.entrants[it].is_removed);
                round_robin(&self.circle.iter().map(present).collect::<Vec<_>>(), self.rounds.len())
            }
        };
        let game =
            |players| PairedGame { room: RoomId::random(), players, game: Game::new(), end: None };
        let pairing = |[first, second]: [usize; 2]| {
            let sides = [[first, second], [second, first]].into_iter().take(self.rules.games());
            Pairing { games: sides.map(game).collect() }
        };
        let pairings = paired.pairs.into_iter().map(pairing).collect();
        self.rounds.push(Round { pairings, byes: paired.byes });
    }

    fn field(&self) -> Vec<samok_pairing::Entrant> {
        let tallies = self.tallies().into_iter().filter(|it| !self.entrants[it.player].is_removed);
        let entrant = |it: super::Standing| samok_pairing::Entrant {
            id: it.player,
            half_points: it.half_points(),
            opponents: it.meetings.iter().map(|&(opponent, _)| opponent).collect(),
            extra_starts: it.extra_starts,
            byes: it.byes,
        };
        tallies.map(entrant).collect()
    }

    /// A small field is paired round a circle, so the seed must be the same in every round.
    fn seed(&self) -> u64 {
        self.code.as_str().bytes().fold(0, |seed, letter| seed << 8 | u64::from(letter))
    }
}
