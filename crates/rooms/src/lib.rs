//! Rooms where two people play Four in a Row by link.
//!
//! ```
//! use samok_rooms::{Action, Refusal, Room, Seat, Token};
//! use samok_rules::{Column, Player};
//!
//! let host: Token = "0123456789abcdef0123456789abcdef".parse()?;
//! let mut room = Room::new("k3v9x2m7q4w8r5t1z6b0".parse()?, host.hash(), None, Player::One);
//!
//! let centre = Action::Move { game: None, ply: 1, column: Column::D };
//! assert!(room.apply(host.hash(), &centre)?.changed);
//! assert!(!room.apply(host.hash(), &centre)?.changed, "a repeat does not play twice");
//! assert_eq!(room.seat_of(host.hash()), Some(Seat::Host));
//!
//! let again = Action::Move { game: None, ply: 2, column: Column::D };
//! assert_eq!(room.apply(host.hash(), &again), Err(Refusal::OutOfTurn));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Room`] is a pure state machine. With the default feature `store`, a `Store` keeps rooms in
//! SQLite or PostgreSQL.

mod action;
mod clock;
mod code;
#[cfg(any(feature = "store", fuzzing))]
mod document;
#[cfg(fuzzing)]
pub mod fuzzing;
mod id;
mod name;
#[cfg(any(feature = "store", fuzzing))]
mod record;
mod room;
#[cfg(feature = "store")]
mod series;
#[cfg(feature = "store")]
mod store;
mod token;
#[cfg(feature = "store")]
mod tournament;

pub use action::{Action, Outcome, Refusal};
pub use id::{BadRoomId, RoomId};
pub use name::{BadName, Name};
pub use room::{Occupant, Room, Seat};
#[cfg(feature = "store")]
pub use store::{Applied, ApplyError, Event, Events, Store, StoreError};
pub use token::{BadToken, Token, TokenHash};

/// Clocks and tournaments, for samok's own server. This is no part of the stable interface.
#[doc(hidden)]
pub mod unstable {
    pub use crate::clock::{BadTimeControl, Clock, TimeControl, Uptime};
    pub use crate::code::{BadCode, Code};
    #[cfg(feature = "store")]
    pub use crate::{
        series::FinishedGame,
        store::{Census, TournamentError},
        tournament::{
            Command, Entrant, Member, PairedGame, Pairing, Round, Rules, Standing, System,
            Tournament, TournamentRefusal,
        },
    };
}
