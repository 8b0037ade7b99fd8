//! What makes the site an app that works without a network.

mod app;
mod notices;
mod worker;

use maud::{Markup, html};

pub(crate) use self::worker::Worker;
use crate::{Resource, Site, context::Context, pages::Page};

/// The source of the script that fills the [`footer`].
pub(crate) const FOOTER_SCRIPT: &str = "src/offline/footer.tsx";

/// The worker comes last, so that a host has every file by the time a browser learns of it.
pub(crate) fn paths(site: &Site) -> impl Iterator<Item = String> {
    app::paths().chain(notices::paths(site)).chain([worker::PATH.to_owned()])
}

pub(crate) fn get(context: &Context, path: &str, origin: Option<&str>) -> Option<Resource> {
    match path {
        worker::PATH => context.site.worker.script(context.site, origin),
        _ => app::get(context, path).or_else(|| notices::get(context, path)),
    }
}

pub(crate) fn worker_link(context: &Context) -> String {
    context.asset(worker::PATH)
}

pub(crate) fn manifest_link(context: &Context) -> String {
    context.asset(&app::manifest_path(context.language))
}

/// A page with a board fills the screen, and has no room for the footer.
pub(crate) fn has_footer(page: &Page) -> bool {
    page.catalogues.contains(&"offline")
}

/// Where the user saves the whole site.
pub(crate) fn footer(context: &Context) -> Markup {
    html! {
        footer #offline .offline {
            h2 { (context.text("offline-heading")) }
            div #offline-control {}
        }
    }
}
