//! The analysis board as it stands until its script takes over.

use maud::{Markup, html};

use super::{game::empty_frame, loading};
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        h1.visually-hidden { (context.text("analysis-title")) }
        div #analysis .analysis {
            div.analysis-board {
                div.board {
                    p.board-status data-loading { (context.text("game-loading")) }
                    (empty_frame())
                    (loading::problems(context))
                }
            }
        }
    }
}
