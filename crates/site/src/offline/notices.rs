//! The pages that stand in for one that cannot be had without a network.

use std::collections::BTreeSet;

use maud::{Markup, html};
use samok_text::Language;

use crate::pages::{Page, ROOM, Section, TOURNAMENT};
use crate::{Resource, Site, context::Context, head::Head, hosting, layout};

const UNSAVED: Page = Page {
    name: "unsaved",
    path: "offline",
    section: Section::Play,
    links: &[],
    catalogues: &[],
    preloads_engine: false,
    body: |context| body(context, "unsaved"),
};

const UNREACHABLE: Page = Page {
    name: "unreachable",
    path: "offline-friend",
    body: |context| body(context, "unreachable"),
    ..UNSAVED
};

/// Stands at the address of a room or a tournament, and its script goes back in as soon as the server answers.
const RECONNECTING: Page = Page {
    name: "reconnecting",
    path: "offline-room",
    body: |context| body(context, "reconnecting"),
    ..UNSAVED
};

/// Each notice, after how the paths start that it stands in for. The first that fits is used.
fn notices(site: &Site) -> impl Iterator<Item = (&'static str, &'static Page)> {
    let by_link = [
        ("friend/", &UNREACHABLE),
        ("class/", &UNREACHABLE),
        (ROOM.path, &RECONNECTING),
        (TOURNAMENT.path, &RECONNECTING),
    ];
    let has_rooms = !site.hosting.is_static();
    by_link.into_iter().filter(move |_| has_rooms).chain([("", &UNSAVED)])
}

/// The same in every language, with paths below the site's root.
pub(super) fn fallbacks(site: &Site) -> impl Iterator<Item = (String, String)> {
    // Korean's home is a prefix of every path, so it comes last.
    Language::ALL.iter().rev().flat_map(move |&language| {
        notices(site).map(move |(start, page)| {
            (hosting::home(language) + start, site.hosting.page_path(language, page.path))
        })
    })
}

pub(super) fn paths(site: &Site) -> impl Iterator<Item = String> {
    fallbacks(site).map(|(_, path)| path).collect::<BTreeSet<_>>().into_iter()
}

pub(super) fn get(context: &Context, path: &str) -> Option<Resource> {
    let hosting = &context.site.hosting;
    let (_, page) = notices(context.site)
        .find(|(_, page)| hosting.page_path(context.language, page.path) == path)?;
    let head =
        Head { path: String::new(), is_indexed: false, card: None, ..Head::of(context, page, "") };
    Some(Resource::html(layout::render(context, page, &head)))
}

fn body(context: &Context, name: &str) -> Markup {
    html! {
        h1 { (context.text(&format!("{name}-title"))) }
        p { (context.text(&format!("{name}-description"))) }
        div.notice-actions {
            a.button.primary href=(context.link("")) { (context.text("not-found-action")) }
            a.button href=(context.link("guide")) { (context.text("load-read-guide")) }
            a.button href="" { (context.text("load-again")) }
        }
    }
}
