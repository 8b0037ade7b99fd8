//! The puzzles page, which its script fills in, and the drill that goes with each lesson.

use maud::{Markup, html};
use samok_puzzles::Theme;

use super::shell;
use crate::{context::Context, puzzle_set};

/// By the anchor of a lesson in the guide, the themes that practise it, the closest first.
const DRILLS: &[(&str, &[Theme])] = &[
    ("rules", &[Theme::WinNow]),
    // Stones in the centre lie in many lines, which is what a chain of threats draws on.
    ("centre", &[Theme::ForcingChain]),
    ("double-threat", &[Theme::DoubleThreat, Theme::StackedThreats, Theme::ForcingChain]),
    ("waiting-threat", &[Theme::WaitingThreat]),
    ("check-above", &[Theme::DontPlayUnder]),
    ("safe-moves", &[Theme::SafeMoves, Theme::HoldDraw]),
    ("missed-win", &[Theme::WinNow]),
    ("late-block", &[Theme::Block]),
    ("playing-under", &[Theme::DontPlayUnder]),
    ("missed-diagonal", &[Theme::Diagonal]),
    // Counting safe moves is choosing among the columns that are left.
    ("full-column", &[Theme::SafeMoves]),
    ("open-three", &[Theme::DoubleThreat]),
    ("raised-three", &[Theme::WaitingThreat]),
    ("diagonal", &[Theme::Diagonal]),
];

pub(super) fn body(context: &Context) -> Markup {
    html! {
        link #puzzle-set rel="preload" as="fetch" crossorigin href=(context.asset(&puzzle_set::PATH));
        (shell::table(context, "puzzles"))
    }
}

/// The review's page, which carries each lesson's closest theme for its links to drills.
pub(super) fn review_body(context: &Context) -> Markup {
    let closest = DRILLS.iter().map(|&(lesson, themes)| (lesson, themes[0].name()));
    html! {
        div #drills hidden data-themes=(closest.collect::<serde_json::Value>()) {}
        (shell::table(context, "review"))
    }
}

/// The links from a lesson to its drills, if it has any.
pub(super) fn drill_links(context: &Context, lesson: &str) -> Markup {
    html! {
        @if let Some((_, themes)) = DRILLS.iter().find(|(anchor, _)| *anchor == lesson) {
            p.guide-drills {
                span { (context.text("puzzles-drill")) }
                @for theme in themes.iter().map(|theme| theme.name()) {
                    a.button href={ (context.link("puzzles")) "?theme=" (theme) } data-drill=(theme) {
                        (context.text(&format!("puzzles-theme-{theme}")))
                    }
                }
            }
        }
    }
}
