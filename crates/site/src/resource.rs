//! What the site answers with.

use std::borrow::Cow;

use maud::Markup;
use sha2::{Digest, Sha256};

/// A short name for these bytes. It is the same in every build, so an upgrade keeps caches.
pub(crate) fn fingerprint<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = pieces.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    hex::encode(&hash[..8])
}

/// A page or an asset.
#[derive(Clone, Debug)]
pub struct Resource {
    body: Cow<'static, [u8]>,
    content_type: &'static str,
    immutable: bool,
}

impl Resource {
    pub(crate) fn html(page: Markup) -> Self {
        Self::text(page.into_string(), "text/html; charset=utf-8")
    }

    pub(crate) fn text(body: String, content_type: &'static str) -> Self {
        Self { body: body.into_bytes().into(), content_type, immutable: false }
    }

    pub(crate) fn png(body: Vec<u8>) -> Self {
        Self { body: body.into(), content_type: "image/png", immutable: false }
    }

    pub(crate) fn fixed(body: &'static [u8], content_type: &'static str) -> Self {
        Self { body: body.into(), content_type, immutable: false }
    }

    pub(crate) fn hashed_asset(body: Cow<'static, [u8]>, content_type: &'static str) -> Self {
        Self { body, content_type, immutable: true }
    }

    /// The bytes, uncompressed.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// The value for a `Content-Type` header.
    pub fn content_type(&self) -> &str {
        self.content_type
    }

    /// Whether the path holds a hash of the bytes, so that they can be cached for ever.
    pub fn is_immutable(&self) -> bool {
        self.immutable
    }
}
