//! What every request passes through: the rate limit, the common headers, metrics and the log.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, HOST};
use axum::http::{Extensions, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use samok_site::Site;

use crate::app::App;
use crate::connections::Connection;
use crate::error::Error;
use crate::limits::Client;
use crate::public_url::is_host;
use crate::security::{self, Visitor};

const ASSET: &str = "asset";
/// One page loads dozens of assets, and a flood must not make the server look dead to its monitor.
const UNCOUNTED: [&str; 3] = [ASSET, "/health", "/metrics"];

pub(crate) async fn receive(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or(site_route(request.uri().path()), MatchedPath::as_str);
    let is_site = matched.is_none();
    let visitor = is_site.then(|| {
        let origin = origin(&app, request.headers(), request.extensions());
        Visitor::new(origin, request.uri().path(), request.headers())
    });

    let header = app.client_address_header.as_ref();
    let named = header.and_then(|name| Client::named_in(request.headers(), name.as_str()));
    let client = named.unwrap_or(connection(request.extensions()).peer);
    request.extensions_mut().insert(client);

    let admitted =
        if UNCOUNTED.contains(&route) { Ok(()) } else { app.guards.requests.check(client) };
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(wait) => Error::RateLimited { of: "requests", wait }.into_response(),
    };

    security::add_headers(&mut response, visitor.as_ref());
    if !is_site {
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    if let Some(error) = response.extensions().get::<Error>() {
        app.note(error);
    }
    let (status, time) = (response.status(), start.elapsed());
    app.metrics.answered(route, status, time);
    // Not the path: a room's id is all that it takes to watch the room or to join it.
    tracing::debug!(route, status = status.as_u16(), micros = time.as_micros() as u64, "request");
    response
}

fn site_route(path: &str) -> &'static str {
    match path {
        _ if path.starts_with("/assets/") || path.starts_with("/book/") => ASSET,
        _ if Site::room_id(path).is_some() => "room-page",
        _ => "page",
    }
}

fn connection(extensions: &Extensions) -> &Connection {
    extensions.get::<Arc<Connection>>().expect("every request is given its connection")
}

/// Where the client believes the site to be.
pub(crate) fn origin(app: &App, headers: &HeaderMap, extensions: &Extensions) -> String {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).filter(|host| is_host(host));
    match (&app.public_url, host, connection(extensions).local) {
        (Some(url), ..) => url.as_str().to_owned(),
        (None, Some(host), _) => format!("http://{host}"),
        (None, None, Some(local)) => format!("http://{local}"),
        (None, None, None) => "http://localhost".to_owned(),
    }
}
