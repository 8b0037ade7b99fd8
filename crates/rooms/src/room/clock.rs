//! A game's two clocks. They are told the time, and never look it up.

use std::time::Duration;

use samok_rules::{ByPlayer, Player};

/// A moment, as the milliseconds for which any server has run, so an outage costs no player time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uptime(pub u64);

/// The seconds that each player has for a game, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    initial: u32,
    increment: u32,
}

/// The seconds are outside the limits of a [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`initial` is {} to {} seconds, and `increment` 0 to {}",
    TimeControl::LEAST_INITIAL,
    TimeControl::MOST_INITIAL,
    TimeControl::MOST_INCREMENT
)]
pub struct BadTimeControl;

impl TimeControl {
    const LEAST_INITIAL: u32 = 5;
    const MOST_INITIAL: u32 = 3 * 60 * 60;
    const MOST_INCREMENT: u32 = 3 * 60;

    /// The time control, if both are within their limits.
    pub fn new(initial: u32, increment: u32) -> Result<Self, BadTimeControl> {
        let fits = (Self::LEAST_INITIAL..=Self::MOST_INITIAL).contains(&initial)
            && increment <= Self::MOST_INCREMENT;
        fits.then_some(Self { initial, increment }).ok_or(BadTimeControl)
    }

    /// The seconds at the start.
    pub fn initial(self) -> u32 {
        self.initial
    }

    /// The seconds that a move adds.
    pub fn increment(self) -> u32 {
        self.increment
    }
}

/// What is left of both players' time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(super) control: TimeControl,
    /// The milliseconds that each had before the present turn.
    pub(super) banked: ByPlayer<u32>,
    /// Whose time is running, and since when.
    pub(super) running: Option<(Player, Uptime)>,
    /// It runs once the game has this many moves.
    pub(super) free_plies: usize,
}

impl Clock {
    /// The clock waits for a move of each side, so nobody loses on time before arriving.
    pub(super) const FREE_PLIES: usize = 2;

    /// A clock that has not started.
    pub fn new(control: TimeControl) -> Self {
        let banked = ByPlayer::from_fn(|_| control.initial * 1000);
        Self { control, banked, running: None, free_plies: Self::FREE_PLIES }
    }

    /// How it was set.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// Whose time is running.
    pub fn running(&self) -> Option<Player> {
        self.running.map(|(player, _)| player)
    }

    /// What a player has left at `now`.
    pub fn left(&self, player: Player, now: Uptime) -> Duration {
        Duration::from_millis(self.left_ms(player, now).into())
    }

    fn left_ms(&self, player: Player, now: Uptime) -> u32 {
        let own_turn = self.running.filter(|&(mover, _)| mover == player);
        let spent = own_turn.map_or(0, |(_, since)| now.0.saturating_sub(since.0));
        self.banked[player].saturating_sub(spent.try_into().unwrap_or(u32::MAX))
    }

    /// When the running time will be up.
    pub(super) fn deadline(&self) -> Option<Uptime> {
        let (player, since) = self.running?;
        Some(Uptime(since.0 + u64::from(self.banked[player])))
    }

    pub(super) fn stop(&mut self, now: Uptime) {
        self.banked = ByPlayer::from_fn(|player| self.left_ms(player, now));
        self.running = None;
    }

    /// Ends one player's turn, and begins that of `next`.
    pub(super) fn press(&mut self, next: Player, now: Uptime) {
        let mover = self.running();
        self.stop(now);
        if let Some(mover) = mover {
            let banked = &mut self.banked[mover];
            *banked = banked.saturating_add(self.control.increment * 1000);
        }
        self.running = Some((next, now));
    }
}
