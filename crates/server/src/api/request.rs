//! The room and the token that a request names.

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use samok_rooms::{RoomId, Token};
use utoipa::IntoParams;

use super::message;
use crate::error::Error;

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

/// A well-formed token. Whether it holds a seat is for the room to say.
pub(super) struct Bearer(pub(super) Token);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Error> {
        let header = request.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok());
        header.and_then(message::bearer).map(Self).ok_or(Error::NoToken)
    }
}
