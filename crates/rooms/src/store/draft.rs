//! The documents of one batch: as they were read, and as its jobs have changed them in memory.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use super::{StoreError, engine::Write};
use crate::document::{Document, Record};
use crate::room::Uptime;

/// Why a job could not be decided. What it had changed by then is dropped.
pub(super) enum Halt {
    /// It needs this document too, and runs again once that is read.
    Unread(String),
    Failed(StoreError),
}

impl Halt {
    /// Takes a damaged document for a missing one.
    pub(super) fn unless_damaged<T>(self) -> Result<Option<T>, Self> {
        match self {
            Self::Failed(StoreError::Damaged(_)) => Ok(None),
            other => Err(other),
        }
    }
}

pub(super) struct Draft {
    now: Result<Uptime, StoreError>,
    slots: HashMap<String, Slot>,
    /// The changes of the job that is being decided. `None` removes a document.
    staged: Vec<(String, Option<Change>)>,
}

struct Change {
    document: Arc<dyn Document>,
    record: Record,
}

#[derive(Default)]
struct Slot {
    stored: Option<Record>,
    parsed: Option<Arc<dyn Document>>,
    /// Oldest first.
    changes: Vec<Change>,
    is_removed: bool,
}

impl Slot {
    fn record(&self) -> Option<&Record> {
        self.changes.last().map(|change| &change.record).or(self.stored.as_ref())
    }
}

impl Draft {
    pub(super) fn new(now: Result<Uptime, StoreError>) -> Self {
        Self { now, slots: HashMap::new(), staged: Vec::new() }
    }

    /// The moment at which the whole batch takes place.
    pub(super) fn now(&self) -> Result<Uptime, Halt> {
        self.now.clone().map_err(Halt::Failed)
    }

    /// A document as the earlier jobs have left it.
    pub(super) fn get<D: Document>(&mut self, id: &str) -> Result<Option<Arc<D>>, Halt> {
        let slot = self.slots.get_mut(id).ok_or_else(|| Halt::Unread(id.into()))?;
        let Some(record) = slot.record().filter(|_| !slot.is_removed) else { return Ok(None) };
        let damaged =
            |fault| Halt::Failed(StoreError::Damaged(format!("{} {id}: {fault}", record.kind)));
        let document = match &slot.parsed {
            Some(parsed) => Arc::clone(parsed),
            None => Arc::new(D::read(record).map_err(damaged)?),
        };
        let typed = Arc::downcast(Arc::clone(&document) as Arc<dyn Any + Send + Sync>);
        let typed = typed.map_err(|_| damaged("it is of another kind"))?;
        slot.parsed = Some(document);
        Ok(Some(typed))
    }

    /// Whether this id was looked up, and no document has it.
    pub(super) fn is_free(&self, id: &str) -> bool {
        self.slots.get(id).is_some_and(|slot| slot.record().is_none())
    }

    /// Stores the next version of a document that was read, or else a new document.
    pub(super) fn put(&mut self, document: Arc<dyn Document>) {
        let record = document.record();
        self.staged.push((record.id.clone(), Some(Change { document, record })));
    }

    /// Removes a document that was read, and all that it owns.
    pub(super) fn remove(&mut self, id: &str) {
        self.staged.push((id.into(), None));
    }

    pub(super) fn fill(&mut self, ids: &[&str], records: Vec<Record>) {
        self.slots.extend(ids.iter().map(|&id| (id.to_owned(), Slot::default())));
        for record in records {
            self.slots.insert(record.id.clone(), Slot { stored: Some(record), ..Slot::default() });
        }
    }

    /// Runs a job, and keeps all of its changes or none.
    pub(super) fn attempt(
        &mut self,
        job: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.staged.clear();
        job(self)?;
        for (id, change) in self.staged.drain(..) {
            let slot = self.slots.entry(id).or_default();
            slot.is_removed = change.is_none();
            slot.parsed = change.as_ref().map(|change| Arc::clone(&change.document));
            slot.changes.extend(change);
        }
        Ok(())
    }

    /// The id of a document's owner, or its own. A family is stored whole or not at all.
    pub(super) fn family<'a>(&'a self, id: &'a str) -> &'a str {
        self.slots.get(id).and_then(|slot| slot.record()?.owner.as_deref()).unwrap_or(id)
    }

    /// What must be stored before anyone is answered.
    pub(super) fn writes(&self) -> Vec<Write<'_>> {
        let changed = self.slots.iter().filter(|(_, it)| it.is_removed || !it.changes.is_empty());
        let writes = changed.map(|(id, slot)| Write {
            id,
            family: self.family(id),
            expected: slot.stored.as_ref().map(|stored| stored.version),
            states: slot.changes.iter().map(|it| &it.record).filter(|_| !slot.is_removed).collect(),
        });
        writes.collect()
    }

    /// The states that a document went through in this batch, apart from its first version.
    pub(super) fn changes(&self, id: &str) -> impl Iterator<Item = &Arc<dyn Document>> {
        let changes = self.slots.get(id).into_iter().flat_map(|slot| &slot.changes);
        changes.filter(|change| change.record.version > 1).map(|change| &change.document)
    }
}
