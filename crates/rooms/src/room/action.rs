//! What people do in a room, and what comes of it.

use std::cmp::Ordering;

use samok_rules::{Column, Game, GameEnd, GameError, Player, Status};

use super::{Clock, Name, Occupant, Room, Seat, TokenHash, Uptime};

/// A request to change a room. Each is safe to repeat.
///
/// `game` is the [`Room::game_number`] that the sender saw, and keeps a late request from hitting
/// the next game. `None` means the current game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Action {
    /// Takes the guest's seat. A token that holds a seat already keeps that one.
    Join { name: Option<Name> },
    /// Plays move number `ply`, from 1. A host who is Player 1 need not wait for the guest.
    Move { game: Option<u32>, ply: usize, column: Column },
    /// Gives up the game.
    Resign { game: Option<u32> },
    /// Asks for another game, or accepts. Once both have asked it starts, with the sides swapped.
    AskRematch { game: Option<u32> },
    /// Withdraws one's own request for another game, or declines the other's.
    DropRematch { game: Option<u32> },
    /// Moves the seat to a new token. The sender's own then holds no seat.
    ReplaceToken { new: TokenHash },
}

/// An [`Action`] and the moment that it arrived. A plain `&Action` is one with no moment.
#[derive(Clone, Copy, Debug)]
pub struct TimedAction<'a> {
    action: &'a Action,
    now: Option<Uptime>,
}

impl Action {
    /// This action at a moment, as a room with a clock needs it.
    pub fn at(&self, now: Uptime) -> TimedAction<'_> {
        TimedAction { action: self, now: Some(now) }
    }
}

impl<'a> From<&'a Action> for TimedAction<'a> {
    fn from(action: &'a Action) -> Self {
        Self { action, now: None }
    }
}

/// What came of an accepted [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The sender's seat.
    pub seat: Seat,
    /// False if there was nothing left to do, as for a repeat.
    pub changed: bool,
}

/// Why an [`Action`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Both seats are taken.
    #[error("both seats are taken")]
    RoomFull,
    /// The token holds no seat in this room.
    #[error("the token holds no seat in this room")]
    NoSeat,
    /// It is the other player's turn.
    #[error("it is the other player's turn")]
    OutOfTurn,
    /// The request is for another move or game than the current one.
    #[error("the request is for another move or game than the current one")]
    Stale,
    /// The column holds six stones.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// A move or a resignation came after the end.
    #[error("the game has ended")]
    GameOver,
    /// A rematch was asked for before the end.
    #[error("the game has not ended")]
    GameRunning,
    /// The host resigned before anyone joined.
    #[error("nobody has joined yet")]
    NoOpponent,
    /// The new token is the other seat's.
    #[error("the new token holds the other seat")]
    TokenTaken,
    /// The room belongs to a tournament, and only that starts games and moves seats.
    #[error("its tournament decides that")]
    InTournament,
    /// The host of its tournament has paused the game.
    #[error("the game is paused")]
    Paused,
    /// The room has a clock, and the action came without [its moment](Action::at).
    #[error("a room with a clock must be told the time")]
    Untimed,
}

impl Room {
    /// Carries out an action for the holder of `token`. A refused action changes nothing.
    ///
    /// A room with a clock takes only [`action.at(now)`](Action::at). It first
    /// [checks the clock](Self::check_clock), so a move that comes too late finds the game lost.
    pub fn apply<'a>(
        &mut self,
        token: TokenHash,
        action: impl Into<TimedAction<'a>>,
    ) -> Result<Outcome, Refusal> {
        let TimedAction { action, now } = action.into();
        let now = match (now, self.clock) {
            (None, Some(_)) => return Err(Refusal::Untimed),
            (now, _) => now.unwrap_or_default(),
        };
        self.check_clock(now);
        let (seat, changed) = match (self.seat_of(token), action) {
            (Some(seat), action) => (seat, self.act(seat, action, now)?),
            (None, Action::Join { .. }) if self.guest.is_some() => return Err(Refusal::RoomFull),
            (None, Action::Join { name }) => {
                self.guest = Some(Occupant::new(token, name.clone()));
                self.await_both_players();
                (Seat::Guest, true)
            }
            // A repeat: the first request has already moved the seat to the new token.
            (None, &Action::ReplaceToken { new }) => {
                (self.seat_of(new).ok_or(Refusal::NoSeat)?, false)
            }
            (None, _) => return Err(Refusal::NoSeat),
        };
        self.version += u64::from(changed);
        Ok(Outcome { seat, changed })
    }

    /// Ends the game if the time of the player to move is up, and says whether it did.
    pub fn check_clock(&mut self, now: Uptime) -> bool {
        let late = self.clock.filter(|it| it.deadline().is_some_and(|deadline| deadline <= now));
        let loser = late.and_then(|clock| clock.running());
        loser.is_some_and(|loser| self.call_off(GameEnd::Time { winner: loser.opponent() }, now))
    }

    /// Ends the game on time or by a decision, unless it is over. Says whether it did.
    pub(crate) fn call_off(&mut self, end: GameEnd, now: Uptime) -> bool {
        if self.status().is_over() {
            return false;
        }
        self.early_end = Some(end);
        self.follow_game(now);
        self.version += 1;
        true
    }

    /// Keeps the clock from running until each side has moved from now on.
    pub(super) fn await_both_players(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.free_plies = self.game.columns().len() + Clock::FREE_PLIES;
        }
    }

    /// The player whose time should be running.
    pub(super) fn on_the_clock(&self) -> Option<Player> {
        let has_started = self.game.columns().len() >= self.clock?.free_plies;
        self.status().turn().filter(|_| has_started && !self.is_paused)
    }

    pub(super) fn press_clock(&mut self, now: Uptime) {
        match (self.on_the_clock(), &mut self.clock) {
            (Some(next), Some(clock)) => clock.press(next, now),
            (None, Some(clock)) => clock.stop(now),
            (_, None) => {}
        }
    }

    fn act(&mut self, seat: Seat, action: &Action, now: Uptime) -> Result<bool, Refusal> {
        let player = self.player(seat);
        match *action {
            Action::Join { .. } => Ok(false),
            Action::AskRematch { .. } | Action::ReplaceToken { .. }
                if self.tournament.is_some() =>
            {
                Err(Refusal::InTournament)
            }
            Action::Move { game, .. } if self.is_past(game)? => Err(Refusal::Stale),
            Action::Move { ply, column, .. } => self.play(player, ply, column, now),
            Action::Resign { game }
            | Action::AskRematch { game }
            | Action::DropRematch { game }
                if self.is_past(game)? =>
            {
                Ok(false)
            }
            Action::Resign { .. } => self.resign(player, now),
            Action::AskRematch { .. } => self.ask_rematch(player),
            Action::DropRematch { .. } => Ok(self.drop_rematch()),
            Action::ReplaceToken { new } => match self.seat_of(new) {
                Some(holder) if holder == seat => Ok(false),
                Some(_) => Err(Refusal::TokenTaken),
                None => {
                    self.playing(player)?.token = new;
                    Ok(true)
                }
            },
        }
    }

    /// Whether a request is for an earlier game. One for a game that never was is refused.
    fn is_past(&self, game: Option<u32>) -> Result<bool, Refusal> {
        match game.map(|game| (game, game.cmp(&self.game_number))) {
            None | Some((_, Ordering::Equal)) => Ok(false),
            Some((1.., Ordering::Less)) => Ok(true),
            Some(_) => Err(Refusal::Stale),
        }
    }

    fn play(
        &mut self,
        player: Player,
        ply: usize,
        column: Column,
        now: Uptime,
    ) -> Result<bool, Refusal> {
        let next = self.game.columns().len() + 1;
        if ply < next {
            let played = self.game.moves().find(|played| played.ply == ply);
            let repeat = played.is_some_and(|it| it.player == player && it.cell.column() == column);
            return if repeat { Ok(false) } else { Err(Refusal::Stale) };
        }
        match self.status().turn() {
            None => return Err(Refusal::GameOver),
            Some(_) if ply > next => return Err(Refusal::Stale),
            Some(mover) if mover != player => return Err(Refusal::OutOfTurn),
            Some(_) if self.is_paused => return Err(Refusal::Paused),
            Some(_) => {}
        }
        self.game.play(column).map_err(|error| match error {
            GameError::GameOver { .. } => Refusal::GameOver,
            GameError::ColumnFull { .. } | GameError::NoSuchColumn { .. } => {
                Refusal::ColumnFull(column)
            }
        })?;
        self.follow_game(now);
        Ok(true)
    }

    fn resign(&mut self, player: Player, now: Uptime) -> Result<bool, Refusal> {
        if self.resigned() == Some(player) {
            return Ok(false);
        }
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if self.guest.is_none() {
            return Err(Refusal::NoOpponent);
        }
        self.early_end = Some(GameEnd::Resignation { winner: player.opponent() });
        self.follow_game(now);
        Ok(true)
    }

    fn ask_rematch(&mut self, player: Player) -> Result<bool, Refusal> {
        if !self.status().is_over() {
            return Err(Refusal::GameRunning);
        }
        if self.playing(player.opponent())?.wants_rematch {
            self.drop_rematch();
            self.game_number += 1;
            self.game = Game::new();
            self.early_end = None;
            self.clock = self.clock.map(|clock| Clock::new(clock.control));
            self.host_player = self.host_player.opponent();
            return Ok(true);
        }
        Ok(!std::mem::replace(&mut self.playing(player)?.wants_rematch, true))
    }

    fn drop_rematch(&mut self) -> bool {
        let host = std::mem::take(&mut self.host.wants_rematch);
        let guest = self.guest.as_mut().is_some_and(|it| std::mem::take(&mut it.wants_rematch));
        host || guest
    }

    /// Updates the clock and the score after a change to the game.
    fn follow_game(&mut self, now: Uptime) {
        let status = self.status();
        self.is_paused &= !status.is_over();
        self.press_clock(now);
        match status {
            Status::Turn(_) => {}
            Status::Draw => self.draws += 1,
            Status::Won(player) => {
                if let Ok(winner) = self.playing(player) {
                    winner.wins += 1;
                }
            }
        }
    }

    fn playing(&mut self, player: Player) -> Result<&mut Occupant, Refusal> {
        if player == self.host_player {
            Ok(&mut self.host)
        } else {
            self.guest.as_mut().ok_or(Refusal::NoOpponent)
        }
    }
}
