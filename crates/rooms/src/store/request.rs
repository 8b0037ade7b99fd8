//! What a store asks of the task that holds a connection.

use std::time::Duration;

use tokio::{sync::oneshot, time::Instant};

use super::{Applied, ApplyError, StoreError};
use crate::{Action, Room, RoomId, TokenHash};

pub(super) type Reply<T, E = StoreError> = oneshot::Sender<Result<T, E>>;

pub(super) struct Request {
    /// Past this it is refused, so that no move lands long after its sender gave up.
    pub(super) start_by: Instant,
    pub(super) job: Job,
}

pub(super) enum Job {
    Room(RoomId, RoomJob),
    Signal(RoomId, String),
    Expire(Duration, Reply<usize>),
    Count(Reply<u64>),
    Ping(Reply<()>),
    Close(oneshot::Sender<()>),
}

pub(super) enum RoomJob {
    Create(Box<Room>, Reply<()>),
    Get(Reply<Option<Room>>),
    Apply(TokenHash, Action, Reply<Applied, ApplyError>),
}

impl Job {
    pub(super) fn fail(self, error: &StoreError) {
        match self {
            Self::Room(_, job) => job.fail(error),
            Self::Expire(_, reply) => drop(reply.send(Err(error.clone()))),
            Self::Count(reply) => drop(reply.send(Err(error.clone()))),
            Self::Ping(reply) => drop(reply.send(Err(error.clone()))),
            Self::Signal(..) | Self::Close(_) => {}
        }
    }
}

impl RoomJob {
    pub(super) fn fail(self, error: &StoreError) {
        match self {
            Self::Create(_, reply) => drop(reply.send(Err(error.clone()))),
            Self::Get(reply) => drop(reply.send(Err(error.clone()))),
            Self::Apply(_, _, reply) => drop(reply.send(Err(error.clone().into()))),
        }
    }
}
