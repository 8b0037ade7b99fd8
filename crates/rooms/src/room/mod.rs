//! A room: two seats, a series of games and perhaps a clock.

mod action;
mod clock;
mod code;
mod id;
mod name;
#[cfg(feature = "store")]
mod paired;
#[cfg(any(feature = "store", fuzzing))]
pub(crate) mod record;
#[cfg(feature = "store")]
mod series;
mod token;

use samok_rules::{Game, GameEnd, Player, Status};

pub use self::action::{Action, Outcome, Refusal, TimedAction};
pub use self::clock::{BadTimeControl, Clock, TimeControl, Uptime};
pub use self::code::{BadCode, Code};
pub use self::id::{BadRoomId, RoomId};
pub use self::name::{BadName, Name};
#[cfg(feature = "store")]
pub(crate) use self::paired::Course;
#[cfg(feature = "store")]
pub use self::series::FinishedGame;
pub use self::token::{BadToken, Token, TokenHash};

/// One of a room's two seats. A person keeps the seat for the whole series, while the sides swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    any(feature = "store", fuzzing),
    derive(serde::Serialize),
    serde(rename_all = "lowercase")
)]
pub enum Seat {
    /// Made the room.
    Host,
    /// Joined it.
    Guest,
}

impl Seat {
    /// Both seats.
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];
}

/// The person in a [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupant {
    token: TokenHash,
    name: Option<Name>,
    wins: u32,
    wants_rematch: bool,
}

impl Occupant {
    fn new(token: TokenHash, name: Option<Name>) -> Self {
        Self { token, name, wins: 0, wants_rematch: false }
    }

    /// The name that they gave, if any.
    pub fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    /// Their wins in the series, with the current game if that is over.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Whether they have asked for another game.
    pub fn wants_rematch(&self) -> bool {
        self.wants_rematch
    }
}

/// Two seats and a series of games. Actions change it, and so does a clock that runs out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    id: RoomId,
    version: u64,
    game_number: u32,
    game: Game,
    /// How the game ended, if not on the board.
    early_end: Option<GameEnd>,
    draws: u32,
    host_player: Player,
    host: Occupant,
    guest: Option<Occupant>,
    clock: Option<Clock>,
    tournament: Option<Code>,
    is_paused: bool,
}

impl Room {
    /// A room whose host plays the first game as `player`.
    pub fn new(id: RoomId, host: TokenHash, name: Option<Name>, player: Player) -> Self {
        Self {
            id,
            version: 1,
            game_number: 1,
            game: Game::new(),
            early_end: None,
            draws: 0,
            host_player: player,
            host: Occupant::new(host, name),
            guest: None,
            clock: None,
            tournament: None,
            is_paused: false,
        }
    }

    /// A new room whose games have a clock, if one is given.
    #[must_use]
    pub fn with_clock(self, control: Option<TimeControl>) -> Self {
        Self { clock: control.map(Clock::new), ..self }
    }

    /// The clock of the current game, if the room has one.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// The tournament that the room's game is part of.
    pub fn tournament(&self) -> Option<Code> {
        self.tournament
    }

    /// Whether its tournament has stopped the game for now.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The id in the room's link.
    pub fn id(&self) -> RoomId {
        self.id
    }

    /// Starts at 1 and rises by 1 with each change.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The current game's place in the series, from 1.
    pub fn game_number(&self) -> u32 {
        self.game_number
    }

    /// The moves of the current game. For a result that counts resignations, use [`Self::status`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whose turn it is, or how the game ended. A resignation or a loss on time is a win for the other.
    pub fn status(&self) -> Status {
        self.end().map_or_else(|| self.game.status(), GameEnd::status)
    }

    /// How the current game ended, if it has.
    pub fn end(&self) -> Option<GameEnd> {
        self.early_end.or_else(|| GameEnd::on_board(self.game.position()))
    }

    /// Who gave up the current game.
    pub fn resigned(&self) -> Option<Player> {
        match self.early_end? {
            GameEnd::Resignation { winner } => Some(winner.opponent()),
            _ => None,
        }
    }

    /// The draws in the series, with the current game if that is over.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// Who made the room.
    pub fn host(&self) -> &Occupant {
        &self.host
    }

    /// Who joined it.
    pub fn guest(&self) -> Option<&Occupant> {
        self.guest.as_ref()
    }

    /// The side that a seat plays in the current game.
    pub fn player(&self, seat: Seat) -> Player {
        match seat {
            Seat::Host => self.host_player,
            Seat::Guest => self.host_player.opponent(),
        }
    }

    /// The seat that a token holds. Anyone else is a spectator.
    pub fn seat_of(&self, token: TokenHash) -> Option<Seat> {
        let mut seats = Seat::ALL.into_iter().zip([Some(&self.host), self.guest.as_ref()]);
        seats.find_map(|(seat, occupant)| (occupant?.token == token).then_some(seat))
    }
}
