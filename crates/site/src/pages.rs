//! The list of pages.

mod game;
mod guide;

use maud::{Markup, html};

use crate::context::Context;

pub(crate) struct Page {
    /// Names the page's script, its style and its messages `NAME-title` and `NAME-description`.
    pub(crate) name: &'static str,
    /// The path below a language's home.
    pub(crate) path: &'static str,
    /// The catalogues that the page's script needs.
    pub(crate) catalogues: &'static [&'static str],
    /// What goes inside `<main>`.
    pub(crate) body: fn(&Context) -> Markup,
}

pub(crate) const ALL: &[Page] = &[
    Page { name: "game", path: "", catalogues: &["board", "game"], body: game::body },
    Page { name: "guide", path: "guide", catalogues: &["board", "exercise"], body: guide::body },
];

pub(crate) const NOT_FOUND: Page =
    Page { name: "not-found", path: "", catalogues: &[], body: not_found };

fn not_found(context: &Context) -> Markup {
    html! {
        h1 { (context.text("not-found-title")) }
        p { (context.text("not-found-description")) }
        a.button.primary href=(context.link("")) { (context.text("not-found-action")) }
    }
}
