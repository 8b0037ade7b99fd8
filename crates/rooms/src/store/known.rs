//! The tournaments that a store has lately read or written, so that it reads only what has changed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quick_cache::{Weighter, unsync::Cache};

use super::StoreError;
use super::draft::Draft;
use super::engine::Engine;
use super::link::{Link, call};
use crate::document::Record;
use crate::room::Code;
use crate::tournament::Tournament;

/// The players and pairings in all: those of 35 of the largest tournaments, in some 40 MB.
const MOST_PARTS: u64 = 100_000;
const USUAL_TOURNAMENTS: usize = 1000;

/// Clones share it.
#[derive(Clone)]
pub(super) struct Known(Arc<Mutex<Cache<Code, Arc<Tournament>, Parts>>>);

#[derive(Clone)]
struct Parts;

impl Weighter<Code, Arc<Tournament>> for Parts {
    fn weight(&self, _: &Code, tournament: &Arc<Tournament>) -> u64 {
        let pairings: usize = tournament.rounds().iter().map(|round| round.pairings.len()).sum();
        (2 + tournament.entrants().len() + pairings) as u64
    }
}

impl Known {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Cache::with_weighter(USUAL_TOURNAMENTS, MOST_PARTS, Parts))))
    }

    fn cache(&self) -> MutexGuard<'_, Cache<Code, Arc<Tournament>, Parts>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a version that is stored. An old one does no harm, since every use checks it.
    pub(super) fn keep(&self, tournament: Arc<Tournament>) {
        self.cache().insert(tournament.code(), tournament);
    }

    pub(super) fn forget_all(&self) {
        self.cache().clear();
    }

    /// Puts tournaments into a draft as they are stored now.
    pub(super) async fn load<E: Engine>(
        &self,
        link: &mut Link<E>,
        draft: &mut Draft,
        codes: &[Code],
    ) -> Result<(), StoreError> {
        let known: Vec<_> = codes.iter().map(|code| self.cache().get(code).cloned()).collect();
        let versions =
            known.iter().map(|it| it.as_ref().map_or(0, |it| it.version().cast_signed()));
        let wanted: Vec<_> = codes.iter().map(Code::as_str).zip(versions).collect();
        let (mut heads, mut parts) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for record in call!(link, load_with_parts(&wanted))? {
            match record.owner.clone() {
                Some(owner) => parts.entry(owner).or_default().push(record),
                None => drop(heads.insert(record.id.clone(), record)),
            }
        }
        for ((code, known), (id, since)) in codes.iter().zip(known).zip(wanted) {
            let head = heads.remove(id);
            let tournament = match (head.as_ref().filter(|it| it.kind != Record::GONE), known) {
                (None, _) => {
                    self.cache().remove(code);
                    None
                }
                // The database has gone back. The job will ask again, and get every part.
                (Some(head), Some(_)) if head.version < since => {
                    self.cache().remove(code);
                    continue;
                }
                (Some(head), Some(known)) if head.version == since => Some(Ok(known)),
                (Some(head), known) => {
                    let parts = parts.get(id).map_or(&[][..], Vec::as_slice);
                    let read = Tournament::assemble(head, parts, known.as_deref()).map(Arc::new);
                    Some(read.inspect(|tournament| self.keep(Arc::clone(tournament))))
                }
            };
            draft.fill(id.into(), head, tournament.map(|read| read.map(|it| it as _)));
        }
        Ok(())
    }
}
