//! What stores tell each other through NOTIFY: `STORE EPOCH JSON`.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use serde::{Deserialize, Serialize};

use crate::document::{Document, Record, json};
use crate::random::random_bytes;
use crate::room::Room;
use crate::store::News;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Notice {
    /// The whole room, so that no listener has to read it.
    Changed(Record),
    /// The code of a tournament that has changed. A notice has no room for a whole one.
    Tournament(String),
    /// The id of any document that is gone.
    Expired(String),
    /// `place` keeps PostgreSQL from merging equal signals in one transaction.
    Signal { place: usize, id: String, text: String },
}

impl Notice {
    pub(super) fn of_change(record: &Record) -> Self {
        match record.kind.as_str() {
            Room::KIND => Self::Changed(record.clone()),
            _ => Self::Tournament(record.id.clone()),
        }
    }
}

/// Tells this store's notices from the others'.
///
/// The writer announces its changes itself, so their echoes are skipped. But a write whose
/// connection was given up may land all the same, and then the echo is the only news of it. So
/// giving one up starts a new epoch, and echoes from earlier epochs count.
pub(super) struct Sender {
    store: String,
    epoch: AtomicU64,
}

/// A connection's hold on the [`Sender`]. Dropping it ends the epoch.
pub(super) struct Lease(pub(super) Arc<Sender>);

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.epoch.fetch_add(1, Ordering::SeqCst);
    }
}

impl Sender {
    pub(super) fn new() -> Self {
        Self { store: hex::encode(random_bytes::<8>()), epoch: AtomicU64::new(0) }
    }

    pub(super) fn payload(&self, notice: &Notice) -> String {
        format!("{} {} {}", self.store, self.epoch.load(Ordering::SeqCst), json(notice))
    }

    /// The payload for a removal, with `%s` where the database puts the id.
    pub(super) fn removal_pattern(&self) -> String {
        self.payload(&Notice::Expired("%s".into())).replace("\"%s\"", "%s")
    }

    /// The news in a payload, if any. One that cannot be read may have told of a change.
    pub(super) fn news(&self, payload: &str) -> Option<News> {
        self.read(payload).unwrap_or(Some(News::Missed))
    }

    fn read(&self, payload: &str) -> Option<Option<News>> {
        let (store, rest) = payload.split_once(' ')?;
        let (epoch, notice) = rest.split_once(' ')?;
        let is_own = store == self.store;
        if is_own && epoch.parse() == Ok(self.epoch.load(Ordering::SeqCst)) {
            return Some(None);
        }
        Some(match serde_json::from_str(notice).ok()? {
            Notice::Changed(record) => Some(News::RoomChanged(Arc::new(Room::read(&record).ok()?))),
            Notice::Tournament(code) => Some(News::TournamentChanged(code.parse().ok()?)),
            Notice::Expired(id) => News::of_removal(&id),
            Notice::Signal { .. } if is_own => None,
            Notice::Signal { id, text, .. } => Some(News::Signal(id.parse().ok()?, text)),
        })
    }
}
