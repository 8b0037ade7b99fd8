//! News of the rooms, from this server and the others.

use std::any::Any;
use std::sync::Arc;

use tokio::sync::broadcast::{Receiver, error::RecvError};

use crate::code::Code;
use crate::document::Document;
use crate::tournament::Tournament;
use crate::{Room, RoomId};

/// Something that happened in the database.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An action or its clock changed this room, durably, through this store or another. Changes from several
    /// stores may come out of order or twice: keep the highest version.
    Changed(Arc<Room>),
    /// [`Store::expire`](crate::Store::expire) or the host of its tournament removed this room,
    /// through this store or another.
    Expired(RoomId),
    /// Another store called [`Store::signal`](crate::Store::signal).
    Signal(RoomId, String),
    /// Some events were lost: read again every room that matters.
    Missed,
    /// This tournament has changed or is gone. It is too large to travel, so read it again.
    #[doc(hidden)]
    Tournament(Code),
}

impl Event {
    pub(super) fn of_change(document: Arc<dyn Document>) -> Option<Self> {
        match Arc::downcast(document as Arc<dyn Any + Send + Sync>) {
            Ok(room) => Some(Self::Changed(room)),
            Err(other) => other.downcast_ref().map(Tournament::code).map(Self::Tournament),
        }
    }

    pub(super) fn of_removal(id: &str) -> Option<Self> {
        id.parse().map(Self::Expired).ok().or_else(|| id.parse().map(Self::Tournament).ok())
    }
}

/// The events since [`Store::subscribe`](crate::Store::subscribe). A slow reader delays nobody, and
/// gets [`Event::Missed`].
#[derive(Debug)]
pub struct Events(pub(super) Option<Receiver<Event>>);

impl Events {
    /// The next event, or `None` once the store is closed. It is safe to cancel.
    pub async fn next(&mut self) -> Option<Event> {
        match self.0.as_mut()?.recv().await {
            Ok(event) => Some(event),
            Err(RecvError::Lagged(_)) => Some(Event::Missed),
            Err(RecvError::Closed) => None,
        }
    }
}
