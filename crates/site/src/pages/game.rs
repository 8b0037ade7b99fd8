//! The game page as it stands until its script takes over: an empty board in the same place.

use maud::{Markup, html};
use samok_rules::{Cells, Column};

use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        h1.visually-hidden { (context.text("game-title")) }
        div #game .game {
            div.board {
                p #game-loading .board-status { (context.text("game-loading")) }
                (empty_frame())
                noscript {
                    div.game-problem.card {
                        p { (context.text("game-needs-script")) }
                        a.button.primary href=(context.link("guide")) { (context.text("game-read-guide")) }
                    }
                }
                div #game-load-failed .game-problem.card role="alert" hidden {
                    p { (context.text("game-load-failed")) }
                    a.button.primary href=(context.link("")) { (context.text("game-reload")) }
                }
            }
        }
    }
}

fn empty_frame() -> Markup {
    html! {
        div.board-frame aria-hidden="true" {
            @for column in Column::ALL {
                div.board-column {
                    span.board-number { (column.number()) }
                    @for _ in Cells::column(column).iter() { span.cell {} }
                }
            }
        }
    }
}
