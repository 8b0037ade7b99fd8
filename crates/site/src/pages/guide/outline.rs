//! What the guide holds, in order. Other pages link to the anchors, so they never change.

use samok_coach::Exercise;

use super::{figure::Figure, figures};

/// A part's heading is the message `guide-ANCHOR`, and its other words are `guide-ANCHOR-NAME`.
pub(super) struct Part {
    pub(super) anchor: &'static str,
    pub(super) opening: Option<&'static str>,
    pub(super) content: Content,
    pub(super) figure: Option<fn() -> Figure>,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    Table(&'static [&'static str]),
    Points(&'static [&'static str]),
    Lessons(&'static [Lesson]),
}

/// Its messages are named like a [`Part`]'s.
pub(super) struct Lesson {
    pub(super) anchor: &'static str,
    pub(super) paragraphs: &'static [&'static str],
    pub(super) figures: &'static [fn() -> Figure],
}

impl Lesson {
    pub(super) fn is_exercise(&self) -> bool {
        Exercise::from_name(self.anchor).is_some()
    }
}

const fn short(anchor: &'static str, figures: &'static [fn() -> Figure]) -> Lesson {
    Lesson { anchor, paragraphs: &["text"], figures }
}

const fn long(anchor: &'static str, figures: &'static [fn() -> Figure]) -> Lesson {
    Lesson { anchor, paragraphs: &["text", "more"], figures }
}

const fn plain(anchor: &'static str, content: Content) -> Part {
    Part { anchor, opening: None, content, figure: None }
}

const STRATEGY: &[Lesson] = &[
    long("centre", &[figures::centre]),
    long("double-threat", &[figures::double_threat, figures::stacked_threat]),
    long("waiting-threat", &[figures::waiting_threat]),
    short("check-above", &[figures::check_above]),
    short("safe-moves", &[figures::safe_moves]),
];

const MISTAKES: &[Lesson] = &[
    short("late-block", &[figures::late_block]),
    short("playing-under", &[figures::playing_under]),
    short("missed-diagonal", &[figures::missed_diagonal]),
    short("missed-win", &[figures::missed_win]),
    short("full-column", &[figures::full_column]),
];

const EXERCISES: &[Lesson] = &[
    short("open-three", &[figures::open_three]),
    short("raised-three", &[figures::raised_three]),
    short("diagonal", &[figures::diagonal]),
];

pub(super) const PARTS: &[Part] = &[
    Part {
        figure: Some(figures::start),
        ..plain("glance", Content::Table(&["board", "first", "turn", "win", "draw", "particular"]))
    },
    Part {
        figure: Some(figures::win),
        ..plain("rules", Content::Points(&["turns", "drop", "full", "win", "draw"]))
    },
    plain("differences", Content::Points(&["instant", "undo", "options", "elsewhere"])),
    Part { opening: Some("words"), ..plain("strategy", Content::Lessons(STRATEGY)) },
    plain("mistakes", Content::Lessons(MISTAKES)),
    Part { opening: Some("text"), ..plain("exercises", Content::Lessons(EXERCISES)) },
    plain("two-players", Content::Points(&["swap", "aloud", "count"])),
];
