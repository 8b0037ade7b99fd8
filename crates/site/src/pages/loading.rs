//! What a page says when its script does not take over.

use maud::{Markup, html};

use crate::context::Context;

/// One notice for each of: no JavaScript, no WebAssembly, and a script that never arrives.
pub(super) fn problems(context: &Context) -> Markup {
    let notice = |id| {
        html! {
            p { (context.text(id)) }
            a.button.primary href="" { (context.text("load-again")) }
        }
    };
    html! {
        noscript {
            div.load-problem.card {
                p { (context.text("load-needs-script")) }
                a.button.primary href=(context.link("guide")) { (context.text("load-read-guide")) }
            }
        }
        div.load-problem.card data-load="failed" role="alert" hidden { (notice("load-failed")) }
        div.load-problem.card data-load="slow" role="alert" { (notice("load-slow")) }
    }
}
