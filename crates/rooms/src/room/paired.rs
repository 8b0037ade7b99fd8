//! The room of one game of a tournament, and what only that tournament does to it.

use samok_rules::{GameEnd, Player};

use super::{Code, Occupant, Room, RoomId, TokenHash, Uptime};

/// How a game that has no result stands in its tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Course {
    Running,
    Paused,
    /// Its players are replaying an earlier game first.
    Postponed,
}

impl Room {
    /// Player 1 is its host. It holds no names, because anyone with its id may watch and only
    /// members may see names.
    pub(crate) fn paired(
        id: RoomId,
        tournament: Code,
        [first, second]: [TokenHash; 2],
        is_paused: bool,
    ) -> Self {
        let guest = Some(Occupant::new(second, None));
        Self {
            guest,
            tournament: Some(tournament),
            is_paused,
            ..Self::new(id, first, None, Player::One)
        }
    }

    /// Gives the seats to these tokens, and lets the game take this course. A decision is undone.
    pub(crate) fn steer(&mut self, tokens: [TokenHash; 2], course: Course, now: Uptime) {
        let before = self.clone();
        let was_decided = self.early_end.take_if(|end| matches!(end, GameEnd::Decision { .. }));
        for (occupant, token) in std::iter::once(&mut self.host).chain(&mut self.guest).zip(tokens)
        {
            occupant.token = token;
            if was_decided.is_some() {
                (occupant.wins, self.draws) = (0, 0);
            }
        }
        // The players are elsewhere, and must find their way back.
        if was_decided.is_some() || course == Course::Postponed {
            self.await_both_players();
        }
        self.is_paused = course != Course::Running && !self.status().is_over();
        if self.clock.and_then(|clock| clock.running()) != self.on_the_clock() {
            self.press_clock(now);
        }
        self.version += u64::from(*self != before);
    }
}
