//! What the players and the host do in a tournament, apart from playing and starting a round.

use super::{System, Tournament, UnixTime, Verdict};
use crate::room::{Name, RoomId, TokenHash};

/// A request to change a tournament. Each is safe to repeat, and all but `Join` and `UseLink` are a
/// host's.
///
/// A field that is `None` stays as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    /// Takes a new place, or the one that is on offer under this name. After the first round has
    /// started, a new place waits for the host.
    Join { name: Name },
    /// Opens or closes the door, changes the number of rounds, or pauses every running game.
    Arrange { is_open: Option<bool>, rounds: Option<usize>, is_paused: Option<bool> },
    /// Changes a player. Whoever is removed loses the games that they still had in this round.
    Amend { player: usize, change: Amendment },
    /// Gives the result of the game in a room. Only a correction may replace one.
    Settle { room: RoomId, verdict: Verdict, is_correction: bool },
    /// Stops a running game, or lets it go on.
    Pause { room: RoomId, is_paused: bool },
    /// Starts a game of the latest round again, in a new room.
    Replay { room: RoomId },
    /// Moves this device's role to a new token, and shuts out the devices that came after it.
    ReplaceHost { new: TokenHash },
    /// Replaces this device's link for another one. `None` withdraws it.
    SetLink { secret: Option<TokenHash> },
    /// Makes a new token a host's. The sender presents a link's secret.
    UseLink { new: TokenHash },
}

/// What the host changes of one player. A field that is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Amendment {
    pub name: Option<Name>,
    /// False removes them, or turns them away.
    pub is_admitted: Option<bool>,
    pub is_seat_offered: Option<bool>,
    /// The games go on that they have lost in this round by being removed.
    pub restores_games: bool,
}

/// Why a tournament refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TournamentRefusal {
    #[error("the token is no member's")]
    NoMember,
    #[error("the host has removed this player")]
    Removed,
    #[error("the host has not yet admitted this latecomer")]
    NotAdmitted,
    #[error("only the host may do this")]
    NotHost,
    #[error("only the first of the host's devices may do this")]
    NotFirstHost,
    #[error("it is hosted from as many devices as it may be")]
    TooManyHosts,
    #[error("the host is no player")]
    NotPlayer,
    #[error("the new token is a member's already")]
    TokenTaken,
    #[error("it takes no more players")]
    DoorClosed,
    #[error("it holds as many players as it may")]
    Full,
    #[error("another player has this name")]
    NameTaken,
    #[error("it has no such player or game")]
    Unknown,
    #[error("a game of the last round is still running")]
    RoundRunning,
    #[error("that is not the next round")]
    NotNextRound,
    #[error("a round needs two players")]
    TooFewPlayers,
    #[error("that game has ended, or has not begun")]
    NotRunning,
    #[error("that game is of an earlier round, or one of its players was removed")]
    NotReplayable,
    #[error("it has played more rounds, or cannot have so many")]
    BadRounds,
}

use TournamentRefusal as Refusal;

impl Tournament {
    /// Carries out a command for the holder of `token`. A game that it starts gets the `unused` room.
    /// After a refusal, throw this copy away.
    pub(crate) fn obey(
        &mut self,
        token: TokenHash,
        command: &Command,
        now: UnixTime,
        unused: RoomId,
    ) -> Result<(), Refusal> {
        match *command {
            Command::Join { ref name } => self.join(token, name),
            Command::UseLink { new } => self.use_link(token, new, now),
            Command::ReplaceHost { new } => self.replace_host(token, new),
            Command::SetLink { secret } => self.set_link(token, secret, now),
            _ if let Err(refusal) = self.check_host(token) => Err(refusal),
            Command::Arrange { is_open, rounds, is_paused } => {
                self.is_open = is_open.unwrap_or(self.is_open);
                if let Some(is_paused) = is_paused {
                    self.pause_round(is_paused);
                }
                rounds.map_or(Ok(()), |rounds| self.plan(rounds))
            }
            Command::Amend { player, ref change } => self.amend(player, change),
            Command::Settle { room, verdict, is_correction } => {
                self.settle(room, verdict, is_correction)
            }
            Command::Pause { room, is_paused } => self.pause_game(room, is_paused),
            Command::Replay { room } => self.replay(room, unused),
        }
    }

    fn amend(&mut self, player: usize, change: &Amendment) -> Result<(), Refusal> {
        self.entrants.get(player).ok_or(Refusal::Unknown)?;
        if let Some(name) = &change.name {
            self.rename(player, name);
        }
        if let Some(is_offered) = change.is_seat_offered {
            self.entrant_mut(player).is_seat_offered = is_offered;
        }
        match change.is_admitted {
            Some(true) => self.admit(player)?,
            Some(false) => self.remove(player),
            None => {}
        }
        if change.restores_games && self.is_playing(player) {
            self.restore_games(player);
        }
        // Two names that an earlier release told apart must not block other changes.
        let is_name_new = change.name.is_some() || change.is_admitted.is_some();
        if is_name_new { self.check_name(player) } else { Ok(()) }
    }

    fn plan(&mut self, rounds: usize) -> Result<(), Refusal> {
        let most = match self.rules.system {
            System::Swiss => Self::MAX_ROUNDS,
            System::RoundRobin => self.circle.len().saturating_sub(1),
        };
        if !(self.rounds.len().max(1)..=most).contains(&rounds) {
            return Err(Refusal::BadRounds);
        }
        self.rules.rounds = rounds;
        Ok(())
    }
}
