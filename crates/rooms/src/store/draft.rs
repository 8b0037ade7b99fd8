//! One room's share of a batch: decided in memory, and answered only once it is stored.

use std::sync::Arc;

use tokio::{sync::broadcast, time::Instant};

use super::{
    Applied, ApplyError, Event, StoreError,
    engine::Write,
    record::Record,
    request::{Job, Request, RoomJob},
};
use crate::{Room, RoomId};

pub(super) struct Draft {
    id: RoomId,
    read_version: Option<u64>,
    room: Option<Room>,
    /// The room after each change.
    changes: Vec<Room>,
    decided: Vec<Decided>,
}

struct Decided {
    start_by: Instant,
    job: RoomJob,
    /// The answer to an `Apply`, if the batch is stored.
    verdict: Option<Result<Applied, ApplyError>>,
}

impl Draft {
    /// Carries out the jobs in order, each on the result of the last.
    pub(super) fn decide(id: RoomId, read: Option<Room>, jobs: Vec<(Instant, RoomJob)>) -> Self {
        let read_version = read.as_ref().map(Room::version);
        let mut draft = Self { id, read_version, room: read, changes: vec![], decided: vec![] };
        for (start_by, job) in jobs {
            let verdict = draft.verdict(&job);
            draft.decided.push(Decided { start_by, job, verdict });
        }
        draft
    }

    fn verdict(&mut self, job: &RoomJob) -> Option<Result<Applied, ApplyError>> {
        match (job, &mut self.room) {
            (RoomJob::Get(_), _) | (RoomJob::Apply(..), None) => None,
            (RoomJob::Create(room, _), _) => {
                // An insertion, which can never overwrite a room that has the same id.
                self.read_version = None;
                self.room = Some(Room::clone(room));
                None
            }
            (RoomJob::Apply(token, action, _), Some(room)) => {
                let outcome = room.apply(*token, action).map_err(ApplyError::Refused);
                if outcome.as_ref().is_ok_and(|outcome| outcome.changed) {
                    self.changes.push(room.clone());
                }
                Some(outcome.map(|it| Applied {
                    room: room.clone(),
                    seat: it.seat,
                    changed: it.changed,
                }))
            }
        }
    }

    pub(super) fn id(&self) -> RoomId {
        self.id
    }

    /// What must be stored before anyone is answered, if anything.
    pub(super) fn write(&self) -> Option<Write> {
        let room = self.room.as_ref().filter(|room| Some(room.version()) != self.read_version)?;
        let passed = self.changes.iter().filter(|passed| passed.version() < room.version());
        Some(Write {
            expected: self.read_version.map(u64::cast_signed),
            record: Record::of(room),
            passed: passed.map(Record::of).collect(),
        })
    }

    /// Announces the changes and answers. A caller may have gone, so failed sends do not matter.
    pub(super) fn finish(self, events: &broadcast::Sender<Event>) {
        for room in self.changes {
            let _ = events.send(Event::Changed(Arc::new(room)));
        }
        for Decided { job, verdict, .. } in self.decided {
            match job {
                RoomJob::Create(_, reply) => drop(reply.send(Ok(()))),
                RoomJob::Get(reply) => drop(reply.send(Ok(self.room.clone()))),
                RoomJob::Apply(_, _, reply) => {
                    drop(reply.send(verdict.unwrap_or(Err(ApplyError::NotFound))));
                }
            }
        }
    }

    /// Fails every job, even a refused one: its refusal may rest on a change that was not stored.
    pub(super) fn fail(self, error: &StoreError) {
        self.decided.into_iter().for_each(|decided| decided.job.fail(error));
    }

    /// Gives the requests back, to be decided again after a lost race.
    pub(super) fn undo(self) -> impl Iterator<Item = Request> {
        let request =
            move |it: Decided| Request { start_by: it.start_by, job: Job::Room(self.id, it.job) };
        self.decided.into_iter().map(request)
    }
}
