//! The room, the token and the wait that a request names.

use std::time::Duration;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use samok_rooms::{RoomId, Token};
use utoipa::IntoParams;

use super::message;
use crate::error::Error;
use crate::live::LongPoll;

/// In seconds. Proxies give a silent request up after 30 or more.
const USUAL_WAIT: u64 = 20;
const LONGEST_WAIT: u64 = 25;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct InRoom {
    /// The room's id, as in its link.
    #[param(value_type = String)]
    pub(super) id: RoomId,
}

impl<S: Send + Sync> FromRequestParts<S> for InRoom {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Error> {
        let path = RawPathParams::from_request_parts(request, state).await.ok();
        let id =
            path.and_then(|path| path.iter().next()?.1.parse().ok()).ok_or(Error::RoomNotFound)?;
        Ok(Self { id })
    }
}

/// The query of a long poll, for a client that cannot have a socket.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct PollQuery {
    /// While the state has this version, answer only once a socket would get one.
    after: Option<u64>,
    /// The most seconds to wait for that; 20 unless told.
    #[param(maximum = 25)]
    wait: Option<u64>,
}

impl PollQuery {
    pub(super) fn poll(self) -> Option<LongPoll> {
        let wait = Duration::from_secs(self.wait.unwrap_or(USUAL_WAIT));
        self.after.map(|after| LongPoll { after, wait })
    }
}

impl<S: Sync> FromRequestParts<S> for PollQuery {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Error> {
        let query = url::form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
        let number = |name: &str, most: u64| {
            let refusal = || Error::BadRequest(format!("`{name}` must be a number up to {most}."));
            let given = query.into_iter().find(|(key, _)| key == name);
            given
                .map(|(_, it)| it.parse().ok().filter(|&it| it <= most).ok_or_else(refusal))
                .transpose()
        };
        Ok(Self { after: number("after", u64::MAX)?, wait: number("wait", LONGEST_WAIT)? })
    }
}

/// A well-formed token. Whether it holds a seat is for the room to say.
pub(super) struct Bearer(pub(super) Token);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Error> {
        let header = request.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok());
        header.and_then(message::bearer).map(Self).ok_or(Error::NoToken)
    }
}
