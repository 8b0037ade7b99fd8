//! The scores, and the order that they make.

use std::cmp::Reverse;

use samok_rules::Player;

use super::{Tournament, Verdict};

/// How one player stands. Scores are whole numbers of half or quarter points, so ties are exact.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Their place among the entrants.
    pub player: usize,
    /// From 1. Players who are level on every tie-break share it.
    pub rank: usize,
    /// The half points of each round, or `None` for one that they had no part in.
    pub by_round: Vec<Option<u32>>,
    /// The games that they won, without byes.
    pub wins: u32,
    /// The games that they drew.
    pub draws: u32,
    /// The games that they lost.
    pub losses: u32,
    /// The rounds that they sat out.
    pub byes: u32,
    /// The sum of their opponents' half points, with a stand-in's for each bye.
    pub buchholz_halves: u32,
    /// The same sum, with each opponent weighted by the half points taken from them.
    pub sonneborn_berger_quarters: u32,
    /// Each opponent, with the half points taken from them.
    pub(super) meetings: Vec<(usize, u32)>,
    pub(super) extra_starts: i32,
}

impl Standing {
    /// A win is 2 and a draw 1. A bye counts as if all of its games were won.
    pub fn half_points(&self) -> u32 {
        self.by_round.iter().flatten().sum()
    }

    fn merit(&self) -> [u32; 3] {
        [self.half_points(), self.buchholz_halves, self.sonneborn_berger_quarters]
    }
}

impl Tournament {
    /// The players from the top: by points, then Buchholz, then Sonneborn-Berger.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = self.tallies();
        let points: Vec<u32> = standings.iter().map(Standing::half_points).collect();
        standings.retain(|it| self.is_playing(it.player));
        let all_drawn = (self.planned_rounds() * self.rules.games()) as u32;
        for standing in &mut standings {
            // As in article 16.4 of FIDE's tie-break regulations of 2026.
            let stand_in = (points[standing.player].min(all_drawn), self.bye_half_points());
            let met = standing.meetings.iter().map(|&(opponent, taken)| (points[opponent], taken));
            for (theirs, taken) in met.chain(std::iter::repeat_n(stand_in, standing.byes as usize))
            {
                standing.buchholz_halves += theirs;
                standing.sonneborn_berger_quarters += theirs * taken;
            }
        }
        standings.sort_by_cached_key(|standing| Reverse(standing.merit()));
        let mut rank = 1;
        for tied in standings.chunk_by_mut(|one, other| one.merit() == other.merit()) {
            tied.iter_mut().for_each(|standing| standing.rank = rank);
            rank += tied.len();
        }
        standings
    }

    /// What each entrant has played, in the order of joining and without the tie-breaks.
    pub(super) fn tallies(&self) -> Vec<Standing> {
        let blank = |player| Standing {
            player,
            by_round: vec![None; self.rounds.len()],
            meetings: Vec::with_capacity(self.rounds.len()),
            ..Standing::default()
        };
        let mut tallies: Vec<Standing> = (0..self.entrants.len()).map(blank).collect();
        for (index, round) in self.rounds.iter().enumerate() {
            for &player in &round.byes {
                tallies[player].byes += 1;
                tallies[player].by_round[index] = Some(self.bye_half_points());
            }
            for pairing in &round.pairings {
                let [first, second] = pairing.players();
                for (player, opponent) in [(first, second), (second, first)] {
                    let tally = &mut tallies[player];
                    let taken = pairing.games.iter().map(|game| tally.count(game)).sum();
                    tally.by_round[index] = Some(taken);
                    tally.meetings.push((opponent, taken));
                }
            }
        }
        tallies
    }

    fn bye_half_points(&self) -> u32 {
        2 * self.rules.games() as u32
    }
}

impl Standing {
    /// Counts one of the player's games, and returns its half points.
    fn count(&mut self, game: &super::PairedGame) -> u32 {
        let side = game.side_of(self.player);
        self.extra_starts += if side == Some(Player::One) { 1 } else { -1 };
        let (counter, half_points) = match game.verdict() {
            None => return 0,
            Some(Verdict::Draw) => (&mut self.draws, 1),
            Some(Verdict::Won(winner)) if Some(winner) == side => (&mut self.wins, 2),
            Some(Verdict::Won(_) | Verdict::BothAbsent) => (&mut self.losses, 0),
        };
        *counter += 1;
        half_points
    }
}
