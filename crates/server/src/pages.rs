//! The site's pages and assets over HTTP: caching, redirects and the 404 page.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use samok_site::{Resource, Site};

const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";
const REVALIDATE: &str = "no-cache";

pub(crate) async fn get(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    if let Some(resource) = site.get(uri.path()) {
        return cacheable(&resource, &request);
    }
    if let Some(location) = canonical_location(&site, &uri) {
        return Redirect::permanent(&location).into_response();
    }
    let page = site.not_found(uri.path());
    (StatusCode::NOT_FOUND, [(CACHE_CONTROL, REVALIDATE)], content(&page)).into_response()
}

fn content(resource: &Resource) -> Response {
    ([(CONTENT_TYPE, resource.content_type())], resource.body().to_vec()).into_response()
}

fn cacheable(resource: &Resource, request: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    hasher.write(resource.body());
    let tag = format!("\"{:016x}\"", hasher.finish());
    let lifetime = if resource.is_immutable() { KEEP_FOR_EVER } else { REVALIDATE };
    let headers = [
        // Weak, because one tag stands for every encoding of the body.
        (ETAG, format!("W/{tag}")),
        (CACHE_CONTROL, lifetime.to_owned()),
        (VARY, "accept-encoding".to_owned()),
    ];
    if client_has(request, &tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, content(resource)).into_response()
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
    site.get(&path)?;
    Some(match uri.query() {
        Some(query) => format!("{path}?{query}"),
        None => path,
    })
}
