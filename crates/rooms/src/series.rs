//! The earlier games of a room. Each is a document of its own, so a long series slows no move.

use samok_rules::{Game, GameEnd, Player};
use serde::{Deserialize, Serialize};

use crate::document::{Document, Record};
use crate::record::EndRecord;
use crate::{Room, RoomId};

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
    end: EndRecord,
    host_player: u8,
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
        let (moves, host_player) = (self.game.to_string(), self.host_player.number());
        let state = State { moves, end: self.end.into(), host_player };
        let record = Record::new("game", Self::id(self.room, self.number), 1, &state);
        Record { owner: Some(self.room.to_string()), ..record }
    }

    fn read(record: &Record) -> Result<Self, &'static str> {
        let (_, state): (_, State) = record.contents()?;
        let place = record.id.split_once('/');
        let place = place.and_then(|(room, number)| room.parse().ok().zip(number.parse().ok()));
        let (room, number) = place.ok_or("its id names no game")?;
        let game: Game = state.moves.parse().or(Err("its moves are not a legal game"))?;
        let host_player = Player::from_number(state.host_player).ok_or("its host has no side")?;
        Ok(Self { room, number, end: state.end.after(&game)?, game, host_player })
    }
}
