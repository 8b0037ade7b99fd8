//! The pages that need the puzzle set, and the ways from a lesson to its practice.

use maud::{Markup, html};
use samok_coach::{Exercise, Lesson};
use samok_learn::course;

use super::shell;
use crate::{context::Context, puzzle_set};

fn set_link(context: &Context) -> Markup {
    html! {
        link #puzzle-set rel="preload" as="fetch" crossorigin href=(context.asset(&puzzle_set::PATH));
    }
}

pub(super) fn body(context: &Context) -> Markup {
    html! { (set_link(context)) (shell::table(context, "puzzles")) }
}

/// A tournament's page. Only a player who waits needs the set, so nothing is fetched ahead.
pub(super) fn tournament_body(context: &Context) -> Markup {
    html! {
        a #puzzle-set hidden href=(context.asset(&puzzle_set::PATH)) {}
        (shell::table(context, "tournament"))
    }
}

pub(super) fn today_body(context: &Context) -> Markup {
    html! { (set_link(context)) (shell::sheet(context, "today", "today-description")) }
}

pub(super) fn worksheet_body(context: &Context) -> Markup {
    html! {
        (set_link(context))
        h1 { (context.text("worksheet-heading")) }
        p {
            (context.text("worksheet-description")) " "
            a href=(context.link("teachers")) { (context.text("worksheet-teachers")) }
        }
        div #worksheet { (shell::problems(context, "worksheet")) }
    }
}

/// The review's page, which carries each lesson's theme for its links to drills.
pub(super) fn review_body(context: &Context) -> Markup {
    let themes = course::remedies().map(|(lesson, theme)| (lesson.name(), theme.name()));
    html! {
        div #drills hidden data-themes=(themes.collect::<serde_json::Value>()) {}
        (shell::table(context, "review"))
    }
}

/// The links from a part of the guide to the course's lesson and to its puzzles, if it has them.
pub(super) fn drill_links(context: &Context, anchor: &str) -> Markup {
    let is_raised = anchor == Exercise::RaisedThree.name();
    let anchor = if is_raised { Lesson::WaitingThreat.name() } else { anchor };
    let own = course::lessons().find(|lesson| lesson.name() == anchor);
    let builds_on = |&lesson: &Lesson| lesson.anchor() == anchor && teaches_its_theme(lesson);
    let others = course::lessons().filter(builds_on).filter(|&lesson| Some(lesson) != own);
    let themes = own.into_iter().chain(others).filter_map(course::theme_of);
    html! {
        @if let Some(lesson) = own {
            p.guide-drills {
                a.button href={ (context.link("learn")) "?lesson=" (lesson.name()) } data-lesson=(lesson.name()) {
                    (context.text("puzzles-lesson"))
                }
                span { (context.text("puzzles-drill")) }
                @for theme in themes.map(|theme| theme.name()) {
                    a.button href={ (context.link("puzzles")) "?theme=" (theme) } data-drill=(theme) {
                        (context.text(&format!("puzzles-theme-{theme}")))
                    }
                }
            }
        }
    }
}

fn teaches_its_theme(lesson: Lesson) -> bool {
    course::theme_of(lesson).and_then(course::lesson_of) == Some(lesson)
}
