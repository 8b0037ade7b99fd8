//! The stored form of a room, for the fuzz targets. No ordinary build has this module.

use crate::document::{Document, Record};
use crate::{Room, RoomId};

/// The room in a row with this version and state, or what is wrong with the row.
pub fn read(id: RoomId, version: i64, state: &str) -> Result<Room, &'static str> {
    Room::read(&Record { id: id.to_string(), version, state: state.into(), ..Record::default() })
}

/// The version and state that a room is stored as.
pub fn write(room: &Room) -> (i64, String) {
    let Record { version, state, .. } = room.record();
    (version, state)
}
