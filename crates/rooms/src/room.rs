//! The state of a room.

use samok_rules::{Game, GameEnd, Player, Status};

use crate::{Name, RoomId, TokenHash};

/// One of a room's two seats. A person keeps the seat for the whole series, while the sides swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub(crate) token: TokenHash,
    pub(crate) name: Option<Name>,
    pub(crate) wins: u32,
    pub(crate) wants_rematch: bool,
}

impl Occupant {
    pub(crate) fn new(token: TokenHash, name: Option<Name>) -> Self {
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

/// Two seats and a series of games. It changes only through [`Room::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) id: RoomId,
    pub(crate) version: u64,
    pub(crate) game_number: u32,
    pub(crate) game: Game,
    pub(crate) resigned: Option<Player>,
    pub(crate) draws: u32,
    pub(crate) host_player: Player,
    pub(crate) host: Occupant,
    pub(crate) guest: Option<Occupant>,
}

impl Room {
    /// A room whose host plays the first game as `player`.
    pub fn new(id: RoomId, host: TokenHash, name: Option<Name>, player: Player) -> Self {
        Self {
            id,
            version: 1,
            game_number: 1,
            game: Game::new(),
            resigned: None,
            draws: 0,
            host_player: player,
            host: Occupant::new(host, name),
            guest: None,
        }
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

    /// The moves of the current game. Its own status knows of no resignation.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whose turn it is, or how the game ended. A resignation is a win for the other player.
    pub fn status(&self) -> Status {
        self.end().map_or_else(|| self.game.status(), GameEnd::status)
    }

    /// How the current game ended, if it has.
    pub fn end(&self) -> Option<GameEnd> {
        let resignation = |loser: Player| GameEnd::Resignation { winner: loser.opponent() };
        self.resigned.map(resignation).or_else(|| GameEnd::on_board(self.game.position()))
    }

    /// Who gave up the current game.
    pub fn resigned(&self) -> Option<Player> {
        self.resigned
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
