//! The game page as it stands until its script takes over: an empty board in the same place.

use maud::{Markup, html};
use samok_rules::{Cells, Column};

use super::loading;
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    table(context, "game")
}

/// The body of the page `name`, on which a game is played.
pub(super) fn table(context: &Context, name: &str) -> Markup {
    html! {
        h1.visually-hidden { (context.text(&format!("{name}-title"))) }
        div.game id=(name) {
            div.board {
                p #game-loading .board-status data-loading { (context.text("game-loading")) }
                (empty_frame())
                (loading::problems(context))
            }
        }
    }
}

pub(super) fn empty_frame() -> Markup {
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
