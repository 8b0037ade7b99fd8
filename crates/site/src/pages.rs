//! The list of pages.

mod guide;
mod puzzles;
mod shell;
mod teachers;

use maud::{Markup, html};

use crate::context::Context;

/// A tab of the header. It leads to the first of its pages.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Section {
    Play,
    Learn,
    Puzzles,
    Games,
}

impl Section {
    pub(crate) const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Puzzles, Self::Games];

    /// Names the message `nav-section-NAME`.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Learn => "learn",
            Self::Puzzles => "puzzles",
            Self::Games => "games",
        }
    }
}

pub(crate) struct Page {
    /// Names the page's script, its style and its messages `NAME-title` and `NAME-description`.
    pub(crate) name: &'static str,
    /// The path below a language's home.
    pub(crate) path: &'static str,
    pub(crate) section: Section,
    /// Its links in the header: the message `nav-NAME` of each, and its query.
    pub(crate) links: &'static [(&'static str, &'static str)],
    /// The catalogues that the page's script needs.
    pub(crate) catalogues: &'static [&'static str],
    /// Whether the engine's worker is fetched with the page, rather than when first needed.
    pub(crate) preloads_engine: bool,
    /// What goes inside `<main>`.
    pub(crate) body: fn(&Context) -> Markup,
}

impl Page {
    /// Whether it is of no use offline or on a static host.
    pub(crate) fn needs_server(&self) -> bool {
        ["friend", "tournaments"].contains(&self.name)
    }
}

pub(crate) const ALL: &[Page] = &[
    Page {
        name: "game",
        path: "",
        section: Section::Play,
        links: &[("game", "")],
        catalogues: &["board", "game", "round"],
        preloads_engine: false,
        body: |context| shell::table(context, "game"),
    },
    Page {
        name: "computer",
        path: "computer",
        section: Section::Play,
        links: &[("computer", "")],
        catalogues: &["board", "game", "computer", "round"],
        preloads_engine: true,
        body: |context| shell::table(context, "computer"),
    },
    Page {
        name: "friend",
        path: "friend",
        section: Section::Play,
        links: &[("friend", "")],
        catalogues: &["board", "friend", "clock"],
        preloads_engine: false,
        body: |context| shell::sheet(context, "friend", "friend-description"),
    },
    Page {
        name: "tournaments",
        path: "class",
        section: Section::Play,
        links: &[("tournaments", "")],
        catalogues: &["friend", "room", "clock", "tournaments"],
        preloads_engine: false,
        body: |context| shell::sheet(context, "tournaments", "tournaments-description"),
    },
    Page {
        name: "puzzles",
        path: "puzzles",
        section: Section::Puzzles,
        links: &[
            ("puzzles", ""),
            ("puzzles-daily", "?mode=daily"),
            ("puzzles-streak", "?mode=streak"),
        ],
        catalogues: &["board", "puzzles", "defence", "reason", "round"],
        preloads_engine: false,
        body: puzzles::body,
    },
    Page {
        name: "worksheet",
        path: "worksheet",
        section: Section::Puzzles,
        links: &[("worksheet", "")],
        catalogues: &["worksheet", "puzzles"],
        preloads_engine: false,
        body: puzzles::worksheet_body,
    },
    Page {
        name: "learn",
        path: "learn",
        section: Section::Learn,
        links: &[("learn", "")],
        catalogues: &["board", "course", "today", "computer", "reason", "routine", "test", "round"],
        preloads_engine: false,
        body: |context| shell::table(context, "learn"),
    },
    Page {
        name: "finish",
        path: "finish",
        section: Section::Learn,
        links: &[],
        catalogues: &["board", "finish", "routine", "reason", "puzzles", "round"],
        preloads_engine: true,
        body: |context| shell::table(context, "finish"),
    },
    Page {
        name: "openings",
        path: "openings",
        section: Section::Learn,
        links: &[("openings", "")],
        catalogues: &[
            "board", "openings", "reason", "today", "finish", "routine", "computer", "test",
            "round",
        ],
        preloads_engine: true,
        body: |context| shell::table(context, "openings"),
    },
    Page {
        name: "guide",
        path: "guide",
        section: Section::Learn,
        links: &[("guide", "")],
        catalogues: &["board", "exercise", "offline"],
        preloads_engine: false,
        body: guide::body,
    },
    Page {
        name: "today",
        path: "today",
        section: Section::Learn,
        links: &[("today", "")],
        catalogues: &["board", "today", "progress", "round", "puzzles", "defence", "computer"],
        preloads_engine: false,
        body: puzzles::today_body,
    },
    Page {
        name: "teachers",
        path: "teachers",
        section: Section::Learn,
        links: &[],
        catalogues: &[],
        preloads_engine: false,
        body: teachers::body,
    },
    Page {
        name: "games",
        path: "games",
        section: Section::Games,
        links: &[("games", "")],
        catalogues: &["board", "games", "copy", "file", "room", "offline"],
        preloads_engine: true,
        body: |context| shell::sheet(context, "games", "games-meaning"),
    },
    Page {
        name: "analysis",
        path: "analysis",
        section: Section::Games,
        links: &[("analysis", "")],
        catalogues: &["board", "analysis", "reason", "file"],
        preloads_engine: true,
        body: |context| shell::table(context, "analysis"),
    },
    Page {
        name: "review",
        path: "review",
        section: Section::Games,
        links: &[],
        catalogues: &["board", "review", "reason", "games", "round"],
        preloads_engine: true,
        body: puzzles::review_body,
    },
];

/// A room's id follows its path.
pub(crate) const ROOM: Page = Page {
    name: "room",
    path: "r/",
    section: Section::Play,
    links: &[],
    catalogues: &["board", "game", "friend", "room", "clock"],
    preloads_engine: false,
    body: |context| shell::table(context, "room"),
};

/// A tournament's code follows its path.
pub(crate) const TOURNAMENT: Page = Page {
    name: "tournament",
    path: "c/",
    catalogues: &[
        "board",
        "game",
        "games",
        "friend",
        "room",
        "clock",
        "tournaments",
        "tournament",
        "puzzles",
        "defence",
        "file",
    ],
    body: puzzles::tournament_body,
    ..ROOM
};

pub(crate) const NOT_FOUND: Page = Page {
    name: "not-found",
    path: "",
    section: Section::Play,
    links: &[],
    catalogues: &[],
    preloads_engine: false,
    body: not_found,
};

pub(crate) const BUSY: Page = Page { name: "busy", body: busy, ..NOT_FOUND };

fn busy(context: &Context) -> Markup {
    html! {
        h1 { (context.text("busy-title")) }
        p { (context.text("busy-description")) }
        a.button.primary href="" { (context.text("load-again")) }
    }
}

fn not_found(context: &Context) -> Markup {
    html! {
        h1 { (context.text("not-found-title")) }
        p { (context.text("not-found-description")) }
        a.button.primary href=(context.link("")) { (context.text("not-found-action")) }
    }
}
