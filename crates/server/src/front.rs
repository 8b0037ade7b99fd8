//! What every request passes through: the rate limit, the common headers, metrics and the log.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, HOST};
use axum::http::{Extensions, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use samok_site::Site;

use crate::app::App;
use crate::connections::Connection;
use crate::error::Error;
use crate::limits::{Client, Guards};
use crate::pages;
use crate::public_url::is_host;
use crate::security::{self, Visitor};

const ASSET: &str = "asset";
const PAGE: &str = "page";
/// About what it costs to send something that is ready, and each byte of it.
const SENDING: Duration = Duration::from_micros(100);
const SENDING_A_BYTE: Duration = Duration::from_nanos(1);

pub(crate) async fn receive(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let is_long_poll = request.uri().query().is_some_and(|query| query.contains("after="));
    let route = match &matched {
        // Its wait would spoil the times of its route.
        Some(path) if is_long_poll && path.as_str().starts_with("/api/") => "long-poll",
        Some(path) => path.as_str(),
        None => site_route(request.uri().path()),
    };
    let is_site = matched.is_none();
    let visitor = is_site.then(|| {
        let origin = origin(&app, request.headers(), request.extensions());
        Visitor::new(origin, request.uri().path(), request.headers())
    });

    let header = app.client_address_header.as_ref();
    let named = header.and_then(|name| Client::named_in(request.headers(), name.as_str()));
    let client = named.unwrap_or(connection(request.extensions()).peer);
    request.extensions_mut().insert(client);

    // What reaches no database is paced and not counted: a class's first visit is thousands of files.
    let Guards { requests, traffic, monitoring, answers, .. } = &app.guards;
    let (budget, admitted) = match route {
        ASSET | PAGE => (traffic, Ok(())),
        "/health" | "/metrics" => (monitoring, Ok(())),
        _ => {
            requests.check(client).map_or_else(|wait| (traffic, Err(wait)), |()| (answers, Ok(())))
        }
    };
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(wait) => {
            let error = Error::RateLimited { of: "requests", wait };
            app.refusal_pages.answer(error, request.uri().path())
        }
    };
    let bytes = response.body().size_hint().lower().try_into().unwrap_or(u32::MAX);
    budget.of(client).pay_in_turn(SENDING + SENDING_A_BYTE * bytes).await;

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
        _ if pages::is_asset(path) => ASSET,
        _ if Site::room_id(path).is_some() => "room-page",
        _ => PAGE,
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
