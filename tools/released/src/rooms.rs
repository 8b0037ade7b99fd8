//! `samok-rooms`, as released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use samok_rooms::{
    Action, Applied, ApplyError, BadName, BadRoomId, BadToken, Event, Events, Name, Occupant,
    Outcome, Refusal, Room, RoomId, Seat, Store, StoreError, Token, TokenHash,
};
use samok_rules::{Column, Game, Player, Status};

use crate::checks::Auto;

// Action

variants! {
    Action {
        Join { name: Option<Name> },
        Move { game: Option<u32>, ply: usize, column: Column },
        Resign { game: Option<u32> },
        AskRematch { game: Option<u32> },
        DropRematch { game: Option<u32> },
        ..
    }
}
implements!(Action: Auto + Clone + Debug + Eq + PartialEq);

// Applied

fields! {
    Applied { room: Room, seat: Seat, changed: bool, .. }
}
implements!(Applied: Auto + Clone + Debug + Eq + PartialEq);

// ApplyError

variants! {
    ApplyError {
        NotFound,
        Refused(Refusal),
        Store(StoreError),
    }
}
implements!(ApplyError: Auto + Clone + Debug + Display + Eq + Error + From<Refusal>);
implements!(ApplyError: From<StoreError> + PartialEq);

// BadName

variants! {
    BadName {
        TooLong,
        Control(char),
        ..
    }
}
implements!(BadName: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// BadRoomId

implements!(BadRoomId: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// BadToken

implements!(BadToken: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// Event

variants! {
    Event {
        Changed(Arc<Room>),
        Expired(RoomId),
        Signal(RoomId, String),
        Missed,
        ..
    }
}
implements!(Event: Auto + Clone + Debug + Eq + PartialEq);

// Events

implements!(Events: Auto + Debug);

fn events_next(it: &mut Events) -> impl Future<Output = Option<Event>> + Send {
    it.next()
}

// Name

implements!(Name: Auto + Clone + Debug + Display + Eq + Hash + PartialEq);
const _: usize = Name::MAX_CHARS;
functions! {
    Name:
    fn parse(text: &str) -> Result<Option<Name>, BadName>;
    fn as_str(self: &Name) -> &str;
}

// Occupant

implements!(Occupant: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Occupant:
    fn name(self: &Occupant) -> Option<&Name>;
    fn wins(self: &Occupant) -> u32;
    fn wants_rematch(self: &Occupant) -> bool;
}

// Outcome

fields! {
    Outcome { seat: Seat, changed: bool, .. }
}
implements!(Outcome: Auto + Clone + Copy + Debug + Eq + PartialEq);

// Refusal

variants! {
    Refusal {
        RoomFull,
        NoSeat,
        OutOfTurn,
        Stale,
        ColumnFull(Column),
        GameOver,
        GameRunning,
        NoOpponent,
        ..
    }
}
implements!(Refusal: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// Room

implements!(Room: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Room:
    fn apply(self: &mut Room, token: TokenHash, action: &Action) -> Result<Outcome, Refusal>;
    fn new(id: RoomId, host: TokenHash, name: Option<Name>, player: Player) -> Room;
    fn id(self: &Room) -> RoomId;
    fn version(self: &Room) -> u64;
    fn game_number(self: &Room) -> u32;
    fn game(self: &Room) -> &Game;
    fn status(self: &Room) -> Status;
    fn resigned(self: &Room) -> Option<Player>;
    fn draws(self: &Room) -> u32;
    fn host(self: &Room) -> &Occupant;
    fn guest(self: &Room) -> Option<&Occupant>;
    fn player(self: &Room, seat: Seat) -> Player;
    fn seat_of(self: &Room, token: TokenHash) -> Option<Seat>;
}

// RoomId

implements!(RoomId: Auto + Clone + Copy + Debug + Display + Eq + FromStr<Err = BadRoomId> + Hash);
implements!(RoomId: Ord + PartialEq + PartialOrd);
functions! {
    RoomId:
    fn as_str(self: &RoomId) -> &str;
}

// Seat

variants! {
    Seat {
        Host = 0,
        Guest = 1,
    }
}
implements!(Seat: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
const _: [Seat; 2] = Seat::ALL;

// Store

implements!(Store: Auto + Clone + Debug);
const _: usize = Store::MAX_SIGNAL_BYTES;
functions! {
    Store:
    fn subscribe(self: &Store) -> Events;
    fn signal(self: &Store, id: RoomId, text: &str) -> bool;
}

fn store_open(url: &str) -> impl Future<Output = Result<Store, StoreError>> + Send {
    Store::open(url)
}

fn store_create(
    it: &Store,
    name: Option<Name>,
    player: Player,
) -> impl Future<Output = Result<(Room, Token), StoreError>> + Send {
    it.create(name, player)
}

fn store_get(
    it: &Store,
    id: RoomId,
) -> impl Future<Output = Result<Option<Room>, StoreError>> + Send {
    it.get(id)
}

fn store_apply(
    it: &Store,
    id: RoomId,
    token: &Token,
    action: Action,
) -> impl Future<Output = Result<Applied, ApplyError>> + Send {
    it.apply(id, token, action)
}

fn store_expire(
    it: &Store,
    idle: Duration,
) -> impl Future<Output = Result<u64, StoreError>> + Send {
    it.expire(idle)
}

fn store_count(it: &Store) -> impl Future<Output = Result<u64, StoreError>> + Send {
    it.count()
}

fn store_ping(it: &Store) -> impl Future<Output = Result<(), StoreError>> + Send {
    it.ping()
}

fn store_close(it: &Store) -> impl Future<Output = ()> + Send {
    it.close()
}

// StoreError

variants! {
    StoreError {
        Unavailable(String),
        Full,
        Newer { found: i64, supported: i64 },
        Damaged(String),
        Foreign,
        BadUrl(String),
        ..
    }
}
implements!(StoreError: Auto + Clone + Debug + Display + Eq + Error + PartialEq);

// Token

implements!(Token: Auto + Clone + Debug + FromStr<Err = BadToken>);
functions! {
    Token:
    fn random() -> Token;
    fn reveal(self: &Token) -> String;
    fn hash(self: &Token) -> TokenHash;
}

// TokenHash

implements!(TokenHash: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
