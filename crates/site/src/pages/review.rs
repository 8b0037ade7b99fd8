//! The review of a game, which its script fills in.

use maud::{Markup, html};

use super::{loading, puzzles};
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        div.review-title {
            h1 { (context.text("review-heading")) }
            p { (context.text("review-meaning")) }
        }
        div #review .review data-drills=(puzzles::drills_by_lesson()) { (loading::problems(context)) }
    }
}
