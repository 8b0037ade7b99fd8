//! A scripted page as it stands until its script takes over, and what it says if that never happens.

use maud::{Markup, html};
use samok_rules::{Cells, Column};

use crate::context::Context;

/// The page `name`, on which there is a board. An empty one holds its place.
pub(super) fn table(context: &Context, name: &str) -> Markup {
    html! {
        h1.visually-hidden { (context.text(&format!("{name}-title"))) }
        div.table id=(name) {
            div.board {
                div.board-bar { p.board-status data-loading { (context.text("game-loading")) } }
                div.board-frame aria-hidden="true" {
                    @for column in Column::ALL {
                        div.board-column {
                            span.board-number { (column.number()) }
                            @for _ in Cells::column(column).iter() { span.cell {} }
                        }
                    }
                }
            }
            (problems(context, name))
        }
    }
}

/// The page `name`, which opens with a heading and the message `lead`.
pub(super) fn sheet(context: &Context, name: &str, lead: &str) -> Markup {
    html! {
        h1 { (context.text(&format!("{name}-heading"))) }
        p { (context.text(lead)) }
        div id=(name) class=(name) { (problems(context, name)) }
    }
}

/// One notice for each of: no JavaScript, too old a browser, a failed load and a slow one.
pub(super) fn problems(context: &Context, name: &str) -> Markup {
    let (safari, chrome) = match (context.site.hosting.is_static(), name) {
        // A static host cannot give older browsers the policy that they need for WebAssembly.
        (true, _) => ("16", "97"),
        (false, "game") => ("15", "96"),
        // The other pages have dialogs.
        (false, _) => ("15.4", "96"),
    };
    let too_old =
        context.format("load-old", &[("safari", safari.into()), ("chrome", chrome.into())]);
    let again = html! { a.button.primary href="" { (context.text("load-again")) } };
    let guide = html! {
        a.button.primary href=(context.link("guide")) { (context.text("load-read-guide")) }
    };
    let notice = |id, way_on: &Markup| html! { p { (context.text(id)) } (way_on) };
    html! {
        noscript { div.load-problem.card { (notice("load-needs-script", &guide)) } }
        div.load-problem.card data-load="old" role="alert" { p { (too_old) } (guide) }
        div.load-problem.card data-load="failed" role="alert" { (notice("load-failed", &again)) }
        div.load-problem.card data-load="slow" role="alert" { (notice("load-slow", &again)) }
    }
}
