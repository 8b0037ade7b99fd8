//! What the players and the host do in a tournament, apart from playing and starting a round.

use samok_rules::{GameEnd, Player};

use super::{Entrant, Member, System, Tournament};
use crate::room::{Name, RoomId, TokenHash};

/// A request to change a tournament. Each is safe to repeat, and all but `Join` are the host's.
///
/// A field that is `None` stays as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    /// Takes a new place, or the one that is on offer under this name.
    Join { name: Name },
    /// Opens or closes the door, or changes the number of rounds.
    Arrange { is_open: Option<bool>, rounds: Option<usize> },
    /// Changes a player. Whoever is removed loses the games that they still had in this round.
    Amend {
        player: usize,
        name: Option<Name>,
        is_removed: Option<bool>,
        is_seat_offered: Option<bool>,
    },
    /// Gives the result of the game in a room. Only a correction may replace one.
    Settle { room: RoomId, winner: Option<Player>, is_correction: bool },
    /// Moves the host's role to a new token.
    ReplaceHost { new: TokenHash },
}

/// Why a tournament refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TournamentRefusal {
    #[error("the token is no member's")]
    NoMember,
    #[error("the host has removed this player")]
    Removed,
    #[error("only the host may do this")]
    NotHost,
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
    #[error("it has played more rounds, or cannot have so many")]
    BadRounds,
}

use TournamentRefusal as Refusal;

impl Tournament {
    /// Carries out a command for the holder of `token`. After a refusal, throw this copy away.
    pub(crate) fn obey(&mut self, token: TokenHash, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Join { ref name } => self.join(token, name),
            // A repeat: the first request has already moved the role to the new token.
            Command::ReplaceHost { new } if new == self.host => Ok(()),
            _ if let Err(refusal) = self.check_host(token) => Err(refusal),
            Command::ReplaceHost { new } => {
                if self.member(new) != Err(Refusal::NoMember) {
                    return Err(Refusal::TokenTaken);
                }
                self.host = new;
                Ok(())
            }
            Command::Arrange { is_open, rounds } => {
                self.is_open = is_open.unwrap_or(self.is_open);
                rounds.map_or(Ok(()), |rounds| self.plan(rounds))
            }
            Command::Amend { player, ref name, is_removed, is_seat_offered } => {
                let entrant = self.entrants.get_mut(player).ok_or(Refusal::Unknown)?;
                entrant.name = name.as_ref().unwrap_or(&entrant.name).clone();
                entrant.is_seat_offered = is_seat_offered.unwrap_or(entrant.is_seat_offered);
                match is_removed.filter(|&is_removed| is_removed != entrant.is_removed) {
                    Some(true) => self.remove(player),
                    Some(false) => self.admit(player)?,
                    None => {}
                }
                self.check_name(player)
            }
            Command::Settle { room, winner, is_correction } => {
                self.settle(room, winner, is_correction)
            }
        }
    }

    fn join(&mut self, token: TokenHash, name: &Name) -> Result<(), Refusal> {
        match self.member(token) {
            Ok(Member::Player(_)) => return Ok(()),
            Ok(Member::Host) => return Err(Refusal::NotPlayer),
            Err(Refusal::NoMember) => {}
            Err(refusal) => return Err(refusal),
        }
        let namesake = self.players().find(|&player| self.entrants[player].name.reads_as(name));
        if let Some(entrant) = namesake.map(|player| &mut self.entrants[player]) {
            if !std::mem::take(&mut entrant.is_seat_offered) {
                return Err(Refusal::NameTaken);
            }
            entrant.token = token;
            return Ok(());
        }
        if !self.is_open || self.is_finished() {
            return Err(Refusal::DoorClosed);
        }
        if self.entrants.len() == Self::MAX_ENTRANTS {
            return Err(Refusal::Full);
        }
        self.entrants.push(Entrant {
            token,
            name: name.clone(),
            is_removed: true,
            is_seat_offered: false,
        });
        self.admit(self.entrants.len() - 1)
    }

    fn admit(&mut self, player: usize) -> Result<(), Refusal> {
        if self.players().count() >= self.capacity() {
            return Err(Refusal::Full);
        }
        if !self.circle.contains(&Some(player)) {
            let is_free =
                |seat: &&mut Option<usize>| seat.is_none_or(|it| self.entrants[it].is_removed);
            if let Some(seat) = self.circle.iter_mut().find(is_free) {
                *seat = Some(player);
            }
        }
        self.entrants[player].is_removed = false;
        Ok(())
    }

    fn remove(&mut self, player: usize) {
        self.entrants[player].is_removed = true;
        self.entrants[player].is_seat_offered = false;
        for game in self.games_mut().filter(|game| game.end.is_none()) {
            let forfeit = |side: Player| GameEnd::Decision { winner: Some(side.opponent()) };
            game.end = game.side_of(player).map(forfeit);
        }
    }

    fn check_name(&self, player: usize) -> Result<(), Refusal> {
        let Entrant { name, is_removed, .. } = &self.entrants[player];
        let is_namesake =
            |other: usize| other != player && self.entrants[other].name.reads_as(name);
        if !is_removed && self.players().any(is_namesake) {
            Err(Refusal::NameTaken)
        } else {
            Ok(())
        }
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

    fn settle(
        &mut self,
        room: RoomId,
        winner: Option<Player>,
        is_correction: bool,
    ) -> Result<(), Refusal> {
        let is_running = self.running().any(|game| game.room == room);
        let game = self.games_mut().find(|game| game.room == room).ok_or(Refusal::Unknown)?;
        match game.end {
            Some(end) if end.winner() == winner => return Ok(()),
            Some(_) if is_correction => {}
            None if is_running => {}
            _ => return Err(Refusal::NotRunning),
        }
        game.end = Some(GameEnd::Decision { winner });
        Ok(())
    }
}
