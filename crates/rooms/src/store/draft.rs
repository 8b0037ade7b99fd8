//! The documents of one batch: as they were read, and as its jobs have changed them in memory.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use super::{News, StoreError, engine::Write};
use crate::document::{Document, Record};
use crate::room::Uptime;

/// Why a job could not be decided. What it had changed by then is dropped.
pub(super) enum Halt {
    /// It needs these documents too, and runs again once they are read.
    Unread(Vec<String>),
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

/// A document, or what is wrong with its rows.
pub(super) type Parsed = Result<Arc<dyn Document>, &'static str>;

pub(super) struct Draft {
    now: Result<Uptime, StoreError>,
    slots: HashMap<String, Slot>,
    /// The changes of the job that is being decided.
    staged: Vec<Change>,
}

struct Change {
    record: Record,
    /// `None` for a part, and for a removal.
    document: Option<Arc<dyn Document>>,
}

#[derive(Default)]
struct Slot {
    stored: Option<Record>,
    parsed: Option<Parsed>,
    /// Oldest first.
    changes: Vec<Change>,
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

    /// Has these documents read together, instead of one by one.
    pub(super) fn require<'a>(&self, ids: impl Iterator<Item = &'a str>) -> Result<(), Halt> {
        let unread: Vec<_> =
            ids.filter(|&id| !self.slots.contains_key(id)).map(Into::into).collect();
        if unread.is_empty() { Ok(()) } else { Err(Halt::Unread(unread)) }
    }

    /// A document as the earlier jobs have left it.
    pub(super) fn get<D: Document>(&mut self, id: &str) -> Result<Option<Arc<D>>, Halt> {
        let slot = self.slots.get_mut(id).ok_or_else(|| Halt::Unread(vec![id.into()]))?;
        let Some(record) = slot.record().filter(|it| it.kind != Record::GONE) else {
            return Ok(None);
        };
        let damaged =
            |fault| Halt::Failed(StoreError::Damaged(format!("{} {id}: {fault}", record.kind)));
        let document = match &slot.parsed {
            Some(parsed) => parsed.clone().map_err(damaged)?,
            None => Arc::new(D::read(record).map_err(damaged)?),
        };
        let typed = Arc::downcast(Arc::clone(&document) as Arc<dyn Any + Send + Sync>);
        let typed = typed.map_err(|_| damaged("it is of another kind"))?;
        slot.parsed = Some(Ok(document));
        Ok(Some(typed))
    }

    /// Whether this id was looked up, and no document has it.
    pub(super) fn is_free(&self, id: &str) -> bool {
        self.slots.get(id).is_some_and(|slot| slot.record().is_none())
    }

    /// Stores the next version of a document that was read, or else a new document.
    pub(super) fn put(&mut self, document: Arc<dyn Document>) {
        self.staged.push(Change { record: document.record(), document: Some(document) });
    }

    /// Stores parts of a document that is put too.
    pub(super) fn put_parts(&mut self, parts: Vec<Record>) {
        self.staged.extend(parts.into_iter().map(|record| Change { record, document: None }));
    }

    /// Removes a document that was read. What it owns is left to be swept away.
    pub(super) fn remove(&mut self, document: &impl Document) {
        let Record { id, version, .. } = document.record();
        let record =
            Record { id, version: version + 1, kind: Record::GONE.into(), ..Record::default() };
        self.staged.push(Change { record, document: None });
    }

    /// Notes what was found under an id.
    pub(super) fn fill(&mut self, id: String, stored: Option<Record>, parsed: Option<Parsed>) {
        self.slots.insert(id, Slot { stored, parsed, changes: Vec::new() });
    }

    /// Runs a job, and keeps all of its changes or none.
    pub(super) fn attempt(
        &mut self,
        job: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.staged.clear();
        job(self)?;
        for change in self.staged.drain(..) {
            let slot = self.slots.entry(change.record.id.clone()).or_default();
            slot.parsed = change.document.clone().map(Ok);
            slot.changes.push(change);
        }
        Ok(())
    }

    /// The id of a document's owner, or its own. A family is stored whole or not at all.
    pub(super) fn family<'a>(&'a self, id: &'a str) -> &'a str {
        self.slots.get(id).and_then(|slot| slot.record()?.owner.as_deref()).unwrap_or(id)
    }

    /// What must be stored before anyone is answered.
    pub(super) fn writes(&self) -> Vec<Write<'_>> {
        let writes = self.slots.iter().filter_map(|(id, slot)| {
            let (last, earlier) = slot.changes.split_last()?;
            Some(Write {
                family: self.family(id),
                expected: slot.stored.as_ref().map(|stored| stored.version),
                record: &last.record,
                passed: earlier.iter().map(|change| &change.record).collect(),
            })
        });
        writes.collect()
    }

    /// A document as this batch has last changed it, if it is of this kind.
    pub(super) fn changed<D: Document>(&self, id: &str) -> Option<Arc<D>> {
        let document = self.slots.get(id)?.changes.last()?.document.clone()?;
        Arc::downcast(document as Arc<dyn Any + Send + Sync>).ok()
    }

    /// The news of the states that a document went through in this batch, apart from its first.
    pub(super) fn news(&self, id: &str) -> impl Iterator<Item = News> {
        let changes = self.slots.get(id).into_iter().flat_map(|slot| &slot.changes);
        changes.filter(|change| change.record.version > 1).filter_map(|change| {
            match &change.document {
                Some(document) => News::of_change(Arc::clone(document)),
                None => News::of_removal(&change.record.id),
            }
        })
    }
}
