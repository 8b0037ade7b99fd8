//! The game against the computer as it stands until its script takes over.

use maud::Markup;

use crate::context::Context;

pub(super) fn body(context: &Context) -> Markup {
    super::game::table(context, "computer")
}
