//! The list of pages.

mod analysis;
mod computer;
mod game;
mod games;
mod guide;
mod loading;
mod puzzles;
mod review;

use maud::{Markup, html};

use crate::context::Context;

pub(crate) struct Page {
    /// Names the page's script, its style and its messages `NAME-title` and `NAME-description`.
    pub(crate) name: &'static str,
    /// The path below a language's home.
    pub(crate) path: &'static str,
    /// Whether the header links to it.
    pub(crate) in_header: bool,
    /// The catalogues that the page's script needs.
    pub(crate) catalogues: &'static [&'static str],
    /// Whether the engine's worker is fetched with the page, rather than when first needed.
    pub(crate) preloads_engine: bool,
    /// What goes inside `<main>`.
    pub(crate) body: fn(&Context) -> Markup,
}

pub(crate) const ALL: &[Page] = &[
    Page {
        name: "game",
        path: "",
        in_header: true,
        catalogues: &["board", "game"],
        preloads_engine: false,
        body: game::body,
    },
    Page {
        name: "computer",
        path: "computer",
        in_header: true,
        catalogues: &["board", "game", "computer"],
        preloads_engine: true,
        body: computer::body,
    },
    Page {
        name: "puzzles",
        path: "puzzles",
        in_header: true,
        catalogues: &["board", "puzzles"],
        preloads_engine: false,
        body: puzzles::body,
    },
    Page {
        name: "guide",
        path: "guide",
        in_header: true,
        catalogues: &["board", "exercise"],
        preloads_engine: false,
        body: guide::body,
    },
    Page {
        name: "analysis",
        path: "analysis",
        in_header: true,
        catalogues: &["board", "analysis"],
        preloads_engine: true,
        body: analysis::body,
    },
    Page {
        name: "games",
        path: "games",
        in_header: true,
        catalogues: &["board", "games"],
        preloads_engine: true,
        body: games::body,
    },
    Page {
        name: "review",
        path: "review",
        in_header: false,
        catalogues: &["board", "review"],
        preloads_engine: true,
        body: review::body,
    },
];

pub(crate) const NOT_FOUND: Page = Page {
    name: "not-found",
    path: "",
    in_header: false,
    catalogues: &[],
    preloads_engine: false,
    body: not_found,
};

fn not_found(context: &Context) -> Markup {
    html! {
        h1 { (context.text("not-found-title")) }
        p { (context.text("not-found-description")) }
        a.button.primary href=(context.link("")) { (context.text("not-found-action")) }
    }
}
