//! News of rooms and tournaments, from this store and the others on its database.

use std::any::Any;
use std::sync::Arc;

use tokio::sync::broadcast::{Receiver, error::RecvError};

use crate::document::Document;
use crate::room::{Code, Room, RoomId};
use crate::tournament::Tournament;

/// Something that happened in the database, through this store or another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// A change to this room is durable. Changes from several stores may come out of order or
    /// twice, so keep the highest version.
    RoomChanged(Arc<Room>),
    /// This room has expired, or its tournament was deleted.
    RoomRemoved(RoomId),
    /// This tournament has changed or is gone. Reading it again fetches only the change.
    TournamentChanged(Code),
    /// Another store called [`Store::signal`](crate::Store::signal).
    Signal(RoomId, String),
    /// Some news was lost: read again every room and tournament that matters.
    Missed,
}

impl News {
    pub(super) fn of_change(document: Arc<dyn Document>) -> Option<Self> {
        match Arc::downcast(document as Arc<dyn Any + Send + Sync>) {
            Ok(room) => Some(Self::RoomChanged(room)),
            Err(other) => other.downcast_ref().map(Tournament::code).map(Self::TournamentChanged),
        }
    }

    /// Earlier games and parts make no news.
    pub(super) fn of_removal(id: &str) -> Option<Self> {
        id.parse()
            .map(Self::RoomRemoved)
            .ok()
            .or_else(|| id.parse().map(Self::TournamentChanged).ok())
    }
}

/// The news since [`Store::subscribe`](crate::Store::subscribe). A slow reader delays nobody, and
/// gets [`News::Missed`].
#[derive(Debug)]
pub struct NewsReceiver(pub(super) Option<Receiver<News>>);

impl NewsReceiver {
    /// The next piece of news, or `None` once the store is closed. It is safe to cancel.
    pub async fn next(&mut self) -> Option<News> {
        match self.0.as_mut()?.recv().await {
            Ok(news) => Some(news),
            Err(RecvError::Lagged(_)) => Some(News::Missed),
            Err(RecvError::Closed) => None,
        }
    }
}
