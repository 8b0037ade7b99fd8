//! The site's pages and assets over HTTP: caching, redirects and the 404 page.

mod compression;
mod room;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use samok_site::{Resource, Site};

pub(crate) use self::compression::Compressor;
use self::compression::Encoding;
use crate::app::App;
use crate::front;

const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";
const REVALIDATE: &str = "no-cache";

pub(crate) async fn get(State(app): State<Arc<App>>, request: Request) -> Response {
    let (request, _) = request.into_parts();
    let path = request.uri.path();
    let origin = front::origin(&app, &request.headers, &request.extensions);
    if let Some(resource) = app.site.answer(path, request.uri.query().unwrap_or(""), &origin) {
        return cacheable(&app, &request, resource).await;
    }
    if let Some(id) = Site::room_id(path) {
        return room::page(&app, id, &origin, &request).await;
    }
    if let Some(location) = canonical_location(&app.site, &request.uri) {
        return Redirect::permanent(&location).into_response();
    }
    let page = app.site.not_found(path);
    let hash = hash(page.body());
    let content = content(&app, page, Some(hash), &request.headers).await;
    (StatusCode::NOT_FOUND, [(CACHE_CONTROL, REVALIDATE)], content).into_response()
}

/// Lends a resource's bytes to a response, without a copy.
struct Lent(Resource);

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        self.0.body()
    }
}

/// The body as the client accepts it. One that comes with its `hash` is compressed only once.
async fn content(
    app: &App,
    resource: Resource,
    hash: Option<u64>,
    request: &HeaderMap,
) -> Response {
    // Pictures and the parts of the opening book are packed already.
    let is_packed = matches!(resource.content_type(), "image/png" | "application/octet-stream");
    let encoding = Encoding::accepted(request).filter(|_| !is_packed);
    let headers =
        [(CONTENT_TYPE, resource.content_type().to_owned()), (VARY, "accept-encoding".to_owned())];
    let plain = Bytes::from_owner(Lent(resource));
    let compressed = match (encoding, hash) {
        (Some(encoding), Some(hash)) => app.compressor.once(hash, plain.clone(), encoding).await,
        (Some(encoding), None) => app.compressor.afresh(plain.clone(), encoding).await,
        (None, _) => None,
    };
    match encoding.zip(compressed) {
        Some((encoding, body)) => {
            (headers, [(CONTENT_ENCODING, encoding.name())], body).into_response()
        }
        None => (headers, plain).into_response(),
    }
}

fn hash(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes)
}

async fn cacheable(app: &App, request: &Parts, resource: Resource) -> Response {
    let path = request.uri.path();
    // An immutable path stands for its bytes, and is far shorter.
    let hash = hash(if resource.is_immutable() { path.as_bytes() } else { resource.body() });
    let tag = format!("\"{hash:016x}\"");
    let lifetime = if resource.is_immutable() { KEEP_FOR_EVER } else { REVALIDATE };
    let headers = [
        // Weak, because one tag stands for every encoding of the body.
        (ETAG, format!("W/{tag}")),
        (CACHE_CONTROL, lifetime.to_owned()),
        (VARY, "accept-encoding".to_owned()),
    ];
    // A messenger on the web shows a link's picture in a page of its own.
    let is_picture = resource.content_type() == "image/png";
    let sharing =
        AppendHeaders(is_picture.then_some(("cross-origin-resource-policy", "cross-origin")));
    if client_has(&request.headers, &tag) {
        (StatusCode::NOT_MODIFIED, headers, sharing, ()).into_response()
    } else {
        // There are too many boards to keep a page for each.
        let kept = (resource.is_immutable() || request.uri.query().is_none()).then_some(hash);
        (headers, sharing, content(app, resource, kept, &request.headers).await).into_response()
    }
}

fn client_has(request: &HeaderMap, tag: &str) -> bool {
    request
        .get_all(IF_NONE_MATCH)
        .iter()
        .filter_map(|list| list.to_str().ok())
        .flat_map(|list| list.split(','))
        .map(|held| held.trim().trim_start_matches("W/"))
        .any(|held| held == tag || held == "*")
}

/// The page that differs from `uri` only by a final slash, with the query kept.
fn canonical_location(site: &Site, uri: &Uri) -> Option<String> {
    let path = match uri.path().strip_suffix('/') {
        Some(bare) => bare.to_owned(),
        None => format!("{}/", uri.path()),
    };
    // Browsers read `//x` and `/\x` as another host.
    if path.strip_prefix('/')?.starts_with(['/', '\\']) {
        return None;
    }
    if Site::room_id(&path).is_none() {
        site.get(&path)?;
    }
    Some(match uri.query() {
        Some(query) => format!("{path}?{query}"),
        None => path,
    })
}
