//! A room's page. Fetching it changes nothing, since messengers fetch every link that they see.

use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use samok_rooms::{Name, Occupant, Room};
use samok_site::RoomPreview;

use crate::app::App;
use crate::error::Error;

pub(super) async fn page(app: &App, id: &str, origin: &str, request: &Parts) -> Response {
    let preview = match id.parse() {
        Ok(id) => app.room(id).await.map(|room| preview(&room)),
        Err(_) => Err(Error::RoomNotFound),
    };
    let page = app.site.room(request.uri.path(), origin, preview.as_ref().ok());
    let content = super::content(app, page, None, &request.headers).await;
    let status = preview.inspect_err(|error| app.note(error));
    let status = status.map_or_else(|error| error.status(), |_| StatusCode::OK);
    let headers = [(CACHE_CONTROL.as_str(), "private, no-cache"), ("x-robots-tag", "noindex")];
    (status, headers, content).into_response()
}

fn preview(room: &Room) -> RoomPreview {
    let host = room.host().name().map(Name::as_str);
    let guest = room.guest().and_then(Occupant::name).map(Name::as_str);
    RoomPreview::new(&room.game().to_string(), host, guest)
}
