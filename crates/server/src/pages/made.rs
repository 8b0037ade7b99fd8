//! An answer of the site that is ready to send, and how it becomes a response.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::body::Bytes;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use samok_site::Resource;

use super::compression::Encoding;

const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";
const REVALIDATE: &str = "no-cache";

/// Cheap to clone.
#[derive(Clone)]
pub(super) enum Made {
    Content(Content),
    /// It is at this path.
    Moved(String),
}

#[derive(Clone)]
pub(super) struct Content {
    status: StatusCode,
    content_type: String,
    encoding: Option<Encoding>,
    body: Bytes,
    /// Stands for the body in any encoding.
    hash: u64,
    is_immutable: bool,
}

/// Lends a resource's bytes to a response, without a copy.
struct Lent(Resource);

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        self.0.body()
    }
}

/// Pictures and the parts of the opening book gain nothing from compression.
pub(super) fn is_packed(resource: &Resource) -> bool {
    matches!(resource.content_type(), "image/png" | "application/octet-stream")
}

impl Made {
    /// Compresses the resource if that is asked for and worth it, which takes time.
    pub(super) fn new(
        status: StatusCode,
        resource: Resource,
        encoding: Option<Encoding>,
        path: &str,
    ) -> Self {
        let (content_type, is_immutable) =
            (resource.content_type().into(), resource.is_immutable());
        // An immutable path stands for its bytes, and is far shorter.
        let hashed = if is_immutable { path.as_bytes() } else { resource.body() };
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(hashed);
        let encoding = encoding.filter(|_| !is_packed(&resource));
        let (encoding, body) =
            match encoding.and_then(|it| it.compress(resource.body(), is_immutable).ok()) {
                Some(compressed) => (encoding, compressed.into_boxed_slice().into()),
                None => (None, Bytes::from_owner(Lent(resource))),
            };
        Self::Content(Content { status, content_type, encoding, body, hash, is_immutable })
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Content(content) => content.body.len(),
            Self::Moved(path) => path.len(),
        }
    }

    /// The response, with the headers that let a cache keep it.
    pub(super) fn cacheable(self, uri: &Uri, request: &HeaderMap) -> Response {
        let content = match (self, uri.query()) {
            (Self::Content(content), _) => content,
            (Self::Moved(path), None) => return Redirect::permanent(&path).into_response(),
            (Self::Moved(path), Some(query)) => {
                return Redirect::permanent(&format!("{path}?{query}")).into_response();
            }
        };
        if content.status != StatusCode::OK {
            return ([(CACHE_CONTROL, REVALIDATE)], content).into_response();
        }
        let tag = format!("\"{:016x}\"", content.hash);
        let lifetime = if content.is_immutable { KEEP_FOR_EVER } else { REVALIDATE };
        let headers = [
            // Weak, because one tag stands for every encoding of the body.
            (ETAG, format!("W/{tag}")),
            (CACHE_CONTROL, lifetime.to_owned()),
            (VARY, "accept-encoding".to_owned()),
        ];
        // A messenger on the web shows a link's picture in a page of its own.
        let is_picture = content.content_type == "image/png";
        let sharing =
            AppendHeaders(is_picture.then_some(("cross-origin-resource-policy", "cross-origin")));
        if client_has(request, &tag) {
            (StatusCode::NOT_MODIFIED, headers, sharing, ()).into_response()
        } else {
            (headers, sharing, content).into_response()
        }
    }
}

impl IntoResponse for Content {
    fn into_response(self) -> Response {
        let headers = [(CONTENT_TYPE, self.content_type), (VARY, "accept-encoding".to_owned())];
        let encoding = AppendHeaders(self.encoding.map(|it| (CONTENT_ENCODING, it.name())));
        (self.status, headers, encoding, self.body).into_response()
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
