//! The headers that every response carries.

use axum::http::HeaderValue;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::Response;

/// It ends with `connect-src`, so that more sources can follow.
const POLICY: &str = "default-src 'none'; \
    script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; \
    img-src 'self' data: blob:; \
    font-src 'self'; \
    worker-src 'self'; \
    manifest-src 'self'; \
    base-uri 'none'; \
    form-action 'self'; \
    frame-ancestors 'none'; \
    connect-src 'self'";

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
    let policy = origin.and_then(policy_with_sockets).unwrap_or(HeaderValue::from_static(POLICY));
    headers.insert(CONTENT_SECURITY_POLICY, policy);
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}

/// Older Safari does not count a site's own WebSockets as `'self'`, so they are named.
fn policy_with_sockets(origin: &str) -> Option<HeaderValue> {
    // A policy has no way to write an IPv6 address or an underscore.
    let (_, host) = origin.split_once("://").filter(|(_, host)| !host.contains(['[', '_']))?;
    format!("{POLICY} ws://{host} wss://{host}").try_into().ok()
}
