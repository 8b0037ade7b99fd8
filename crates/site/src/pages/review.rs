//! The review of a game, which its script fills in.

use maud::{Markup, html};

use super::loading;
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        div.review-title {
            h1 { (context.text("review-heading")) }
            p { (context.text("review-meaning")) }
        }
        div #review .review { (loading::problems(context)) }
    }
}
