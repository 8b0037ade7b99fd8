//! The earlier games of a room. Each is a document of its own, so a long series slows no move.

use samok_rules::{Game, GameEnd, Player};
use serde::{Deserialize, Serialize};

use super::record::check_end;
use super::{Room, RoomId};
use crate::document::{Document, Record};

/// A game of a series that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    room: RoomId,
    /// Its place in the series, from 1.
    pub number: u32,
    /// Its moves.
    pub game: Game,
    /// How it ended.
    pub end: GameEnd,
    /// The side that the host played.
    pub host_player: Player,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    moves: String,
    end: GameEnd,
    host_player: Player,
}

impl FinishedGame {
    /// The room's current game, if that is over.
    pub(crate) fn in_room(room: &Room) -> Option<Self> {
        let Room { id, game_number: number, host_player, .. } = *room;
        Some(Self { room: id, number, game: room.game().clone(), end: room.end()?, host_player })
    }

    pub(crate) fn id(room: RoomId, number: u32) -> String {
        format!("{room}/{number}")
    }
}

impl Document for FinishedGame {
    fn record(&self) -> Record {
        let Self { end, host_player, .. } = *self;
        let state = State { moves: self.game.to_string(), end, host_player };
        let record = Record::new("game", Self::id(self.room, self.number), 1, &state);
        Record { owner: Some(self.room.to_string()), ..record }
    }

    fn read(record: &Record) -> Result<Self, &'static str> {
        let (_, State { moves, end, host_player }) = record.contents()?;
        let place = record.id.split_once('/');
        let place = place.and_then(|(room, number)| room.parse().ok().zip(number.parse().ok()));
        let (room, number) = place.ok_or("its id names no game")?;
        let game: Game = moves.parse().or(Err("its moves are not a legal game"))?;
        Ok(Self { room, number, end: check_end(end, &game)?, game, host_player })
    }
}
