//! The icons, and each language's web app manifest.

use samok_text::Language;
use serde_json::json;

use crate::{Resource, context::Context, hosting};

macro_rules! icons {
    ($($name:literal),*) => { &[$(($name, include_bytes!(concat!("../../icons/", $name)))),*] };
}

const ICONS: &[(&str, &[u8])] = icons![
    "favicon.ico",
    "apple-touch-icon.png",
    "icon-192.png",
    "icon-512.png",
    "icon-maskable.png"
];

/// A browser fetches this one with every page, to see whether it can offer the app.
pub(super) const SMALL_ICON: &str = "icon-192.png";

pub(super) fn manifest_path(language: Language) -> String {
    hosting::home(language) + "manifest.webmanifest"
}

pub(super) fn paths() -> impl Iterator<Item = String> {
    let icons = ICONS.iter().map(|&(name, _)| name.to_owned());
    icons.chain(Language::ALL.iter().copied().map(manifest_path))
}

pub(super) fn get(context: &Context, path: &str) -> Option<Resource> {
    if path == manifest_path(context.language) {
        return Some(Resource::text(manifest(context), "application/manifest+json"));
    }
    let &(_, bytes) = ICONS.iter().find(|(name, _)| *name == path)?;
    Some(Resource::fixed(bytes, if path.ends_with(".ico") { "image/x-icon" } else { "image/png" }))
}

/// It has no `id`, which counts from the origin and so would be shared by every copy of the site.
fn manifest(context: &Context) -> String {
    let icon = |name, sizes, purpose| {
        let src = context.asset(name);
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": context.text("site-name"),
        "short_name": context.text("site-name"),
        "description": context.text("game-description"),
        "lang": context.language.tag(),
        "start_url": context.link(""),
        "scope": context.asset(""),
        "display": "standalone",
        // The page and the header in the light theme of `tokens.css`.
        "background_color": "#f7f5f0",
        "theme_color": "#ffffff",
        "categories": ["games", "education"],
        "icons": [
            icon(SMALL_ICON, "192x192", "any"),
            icon("icon-512.png", "512x512", "any"),
            icon("icon-maskable.png", "512x512", "maskable"),
        ],
    });
    manifest.to_string()
}
