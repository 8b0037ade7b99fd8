//! The guide page.

mod figure;
mod figures;
mod outline;
#[cfg(test)]
mod tests;

use maud::{Markup, html};
use samok_rules::Player;

use self::{
    figure::Figure,
    outline::{Content, Lesson, PARTS, Part},
};
use super::puzzles::drill_links;
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        article.guide {
            div.guide-opening {
                h1 { (context.text("guide-title")) }
                p.guide-lead { (context.text("guide-intro")) }
                p { (context.text("guide-intro-ahead")) }
            }
            (contents(context))
            div.guide-parts {
                @for part in PARTS {
                    (self::part(context, part))
                    // A beginner need not read to the end before a first game.
                    @if part.anchor == "rules" { (invitation(context, "next-rules")) }
                }
                (invitation(context, "next"))
            }
        }
    }
}

/// The ways to a game, after the message `guide-NAME`.
fn invitation(context: &Context, name: &str) -> Markup {
    html! {
        div.guide-next.card {
            p { (words(context, name)) }
            a.button.primary href=(context.link("computer")) { (words(context, "next-computer")) }
            a.button href=(context.link("")) { (words(context, "next-action")) }
        }
    }
}

/// The message `guide-NAME`.
fn words(context: &Context, name: &str) -> String {
    context.text(&format!("guide-{name}"))
}

/// A paragraph, in which asterisks set off a term that it defines.
fn prose(text: &str) -> Markup {
    html! {
        p {
            @for (index, piece) in text.split('*').enumerate() {
                @if index % 2 == 1 { dfn { (piece) } } @else { (piece) }
            }
        }
    }
}

fn contents(context: &Context) -> Markup {
    let link = |anchor| html! { a href={ "#" (anchor) } { (words(context, anchor)) } };
    html! {
        nav.guide-contents aria-label=(words(context, "contents")) {
            ol {
                @for part in PARTS {
                    li {
                        (link(part.anchor))
                        @if let Content::Lessons(lessons) = part.content {
                            ol { @for lesson in lessons { li { (link(lesson.anchor)) } } }
                        }
                    }
                }
            }
        }
    }
}

fn part(context: &Context, part: &Part) -> Markup {
    let own_words = |name: &str| words(context, &format!("{}-{name}", part.anchor));
    html! {
        section id=(part.anchor) {
            h2 { (words(context, part.anchor)) }
            @if let Some(opening) = part.opening { (prose(&own_words(opening))) }
            div.guide-spread[part.figure.is_some()] {
                @match part.content {
                    Content::Table(rows) => (table(context, rows)),
                    Content::Points(points) => {
                        ul.guide-points { @for point in points { li { (own_words(point)) } } }
                    }
                    Content::Lessons(lessons) => {
                        @for lesson in lessons { (self::lesson(context, lesson)) }
                    }
                }
                @if let Some(figure) = part.figure { (figure().render(context)) }
            }
            (drill_links(context, part.anchor))
        }
    }
}

fn table(context: &Context, rows: &[&str]) -> Markup {
    html! {
        div {
            table.guide-table {
                @for row in rows {
                    tr {
                        th scope="row" { (words(context, &format!("glance-{row}"))) }
                        td { (words(context, &format!("glance-{row}-text"))) }
                    }
                }
            }
            ul.guide-legend {
                @for player in Player::ALL {
                    li {
                        span class={ "stone stone-" (player) } {}
                        (words(context, &format!("legend-{player}")))
                    }
                }
            }
        }
    }
}

fn lesson(context: &Context, lesson: &Lesson) -> Markup {
    let figures: Vec<Figure> = lesson.figures.iter().map(|figure| figure()).collect();
    let pictures = html! { @for figure in &figures { (figure.render(context)) } };
    // The paragraphs may quote the numbers that the first figure worked out.
    let arguments = figures.first().map(|figure| figure.arguments(context)).unwrap_or_default();
    html! {
        section.guide-lesson.guide-spread.with-exercise[lesson.is_exercise()] id=(lesson.anchor) {
            div.guide-prose {
                h3 { (words(context, lesson.anchor)) }
                @for paragraph in lesson.paragraphs {
                    (prose(&context.format(&format!("guide-{}-{paragraph}", lesson.anchor), &arguments)))
                }
                (drill_links(context, lesson.anchor))
            }
            @if lesson.is_exercise() {
                // The empty board keeps its room, so that a link to a later anchor lands true.
                div.exercise data-exercise=(lesson.anchor) { div.exercise-board {} div.exercise-feedback {} }
                details.exercise-solution { summary { (words(context, "solution")) } (pictures) }
                noscript { (pictures) }
            } @else {
                div.guide-figures { (pictures) }
            }
        }
    }
}
