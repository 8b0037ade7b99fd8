//! The headers that every response carries.

use axum::http::HeaderValue;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::Response;
use samok_site::CONTENT_POLICY;

const HEADERS: [(&str, &str); 6] = [
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// `origin` is given for whatever may be a page, which must be able to open its socket.
pub(crate) fn add_headers(response: &mut Response, origin: Option<&str>) {
    let headers = response.headers_mut();
    let sockets = origin.and_then(socket_sources).unwrap_or_default();
    let policy = format!("frame-ancestors 'none'; {CONTENT_POLICY}{sockets}").try_into();
    headers.insert(CONTENT_SECURITY_POLICY, policy.expect("an origin is checked to be plain text"));
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}

/// Older Safari does not count a site's own WebSockets as `'self'`, so they are named.
fn socket_sources(origin: &str) -> Option<String> {
    // A policy has no way to write an IPv6 address or an underscore.
    let (_, host) = origin.split_once("://").filter(|(_, host)| !host.contains(['[', '_']))?;
    Some(format!(" ws://{host} wss://{host}"))
}
