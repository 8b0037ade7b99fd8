//! The headers that every response carries.

use axum::http::header::{CONTENT_SECURITY_POLICY, USER_AGENT, VARY};
use axum::http::{HeaderMap, HeaderValue};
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

/// What the policy of a page, or of a script that runs as a worker, depends on.
pub(crate) struct Visitor {
    /// The site as the visitor knows it. A page must be able to open its socket there.
    origin: String,
    /// Whether the address is one whose own policy rules the WebAssembly that it loads.
    runs_webassembly: bool,
    is_old: bool,
}

impl Visitor {
    pub(crate) fn new(origin: String, path: &str, request: &HeaderMap) -> Self {
        let agent = request.get(USER_AGENT).and_then(|agent| agent.to_str().ok());
        let is_file = path.rsplit('/').next().is_some_and(|name| name.contains('.'));
        Self {
            origin,
            runs_webassembly: !is_file || path.starts_with("/assets/worker-"),
            is_old: agent.is_some_and(needs_unsafe_eval),
        }
    }
}

/// Chrome 96 and Safari 15 run our WebAssembly, but know no `'wasm-unsafe-eval'` to allow it by.
fn needs_unsafe_eval(agent: &str) -> bool {
    // Every browser on iOS is Safari inside, and names the system's version.
    let is_safari_15 = ["Version/15.", " OS 15_"].iter().any(|sign| agent.contains(sign));
    agent.contains("Chrome/96.") || (is_safari_15 && !agent.contains("Chrome/"))
}

/// `visitor` is given for the site's pages and files, and not for the API.
pub(crate) fn add_headers(response: &mut Response, visitor: Option<&Visitor>) {
    let headers = response.headers_mut();
    let sockets = visitor.and_then(|it| socket_sources(&it.origin)).unwrap_or_default();
    let mut policy = format!("frame-ancestors 'none'; {CONTENT_POLICY}{sockets}");
    if let Some(visitor) = visitor.filter(|visitor| visitor.runs_webassembly) {
        // No cache may hand the weaker policy to a browser that has no need of it.
        headers.insert(VARY, HeaderValue::from_static("accept-encoding, user-agent"));
        if visitor.is_old {
            policy = policy.replace("'wasm-unsafe-eval'", "'unsafe-eval'");
        }
    }
    let policy = policy.try_into().expect("an origin is checked to be plain text");
    headers.insert(CONTENT_SECURITY_POLICY, policy);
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
