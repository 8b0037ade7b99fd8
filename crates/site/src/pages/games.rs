//! The games kept on the device, which its script lists.

use maud::{Markup, html};

use super::loading;
use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    html! {
        h1 { (context.text("games-heading")) }
        p { (context.text("games-meaning")) }
        div #games .games { (loading::problems(context)) }
    }
}
