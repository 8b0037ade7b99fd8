//! The game in progress, and what each action does to it.

use std::time::{Duration, Instant};

use samok_bots::Level;
use samok_rules::{Column, Game, Player};

use super::keys::Action;

/// There is no undo, so a bounced or held key must not play on.
const REPEAT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub(super) struct Opponent {
    pub(super) level: Level,
    pub(super) seed: u64,
    pub(super) side: Player,
}

/// Why the last press played no stone.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Full,
    Repeat,
}

pub(super) struct Table {
    pub(super) game: Game,
    pub(super) opponent: Option<Opponent>,
    pub(super) chosen: Column,
    pub(super) refusal: Option<Refusal>,
    last_press: Option<(Column, Instant)>,
}

impl Table {
    pub(super) fn new(opponent: Option<Opponent>) -> Self {
        Self { game: Game::new(), opponent, chosen: Column::D, refusal: None, last_press: None }
    }

    /// The computer, if it is to move.
    pub(super) fn thinker(&self) -> Option<Opponent> {
        self.opponent.filter(|opponent| self.game.status().turn() == Some(opponent.side))
    }

    pub(super) fn act(&mut self, action: Action, now: Instant) {
        self.refusal = None;
        match action {
            Action::Play(column) => self.press(column, now),
            Action::PlayChosen => self.press(self.chosen, now),
            Action::Step(by) => {
                let number = self.chosen.number().saturating_add_signed(by);
                self.chosen = Column::from_number(number).unwrap_or(self.chosen);
            }
            Action::Reply(column) => {
                self.game.play(column).expect("the computer's moves are legal");
            }
            Action::NewGame => {
                let next = |last: Opponent| Opponent { seed: last.seed.wrapping_add(1), ..last };
                *self = Self::new(self.opponent.map(next));
            }
            Action::Quit => {}
        }
    }

    fn press(&mut self, column: Column, now: Instant) {
        if self.game.status().is_over() {
            return;
        }
        self.chosen = column;
        let last = self.last_press.replace((column, now));
        self.refusal = if last.is_some_and(|(same, then)| same == column && now - then < REPEAT) {
            Some(Refusal::Repeat)
        } else {
            self.game.play(column).err().map(|_| Refusal::Full)
        };
    }
}
