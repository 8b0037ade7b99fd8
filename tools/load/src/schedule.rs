//! When a game acts, fixed in advance so that a slow server cannot lighten its own load.

use std::time::Duration;

pub(crate) const BETWEEN_MOVES: Duration = Duration::from_secs(2);
pub(crate) const BETWEEN_HELLOS: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    index: u32,
    games: u32,
    length: Duration,
}

impl Schedule {
    pub(crate) fn new(index: u32, games: u32, length: Duration) -> Self {
        Self { index, games, length }
    }

    /// When each move is due, from the start of the clock.
    pub(crate) fn moves(self) -> impl Iterator<Item = Duration> {
        (0..).map_while(move |turn| self.turn(turn))
    }

    /// When the move of one turn is due, unless that is past the end.
    pub(crate) fn turn(self, turn: u32) -> Option<Duration> {
        let phase = BETWEEN_MOVES * self.index / self.games;
        Some(phase + BETWEEN_MOVES * turn).filter(|&at| at < self.length)
    }

    /// How long after it opens the socket of seat 0 or 1 first repeats its hello.
    pub(crate) fn hello_phase(self, seat: u32) -> Duration {
        BETWEEN_HELLOS * (seat * self.games + self.index + 1) / (2 * self.games)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_of_all_games_are_evenly_spread() {
        let game = |index| Schedule::new(index, 500, Duration::from_secs(5)).moves();
        let mut due: Vec<_> = (0..500).flat_map(game).collect();
        due.sort();
        assert_eq!(due, (0..1250).map(|n| Duration::from_millis(4 * n)).collect::<Vec<_>>());
    }
}
