//! The page that opens a room, whose form its script fills in.

use maud::{Markup, html};

use super::loading;
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        h1 { (context.text("friend-heading")) }
        p { (context.text("friend-description")) }
        div #friend .friend { (loading::problems(context)) }
    }
}
