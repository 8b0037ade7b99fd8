//! A room's address, and what a messenger shows for a link to it.

use maud::html;

use crate::{context::Context, layout::Head, pages::ROOM, preview};

const LONGEST_ID: usize = 64;

/// What the preview of a link to a room tells.
#[derive(Clone, Debug)]
pub struct RoomPreview {
    moves: String,
    host_name: Option<String>,
    guest_name: Option<String>,
}

impl RoomPreview {
    /// `moves` are the columns played so far, as digits.
    pub fn new(moves: &str, host_name: Option<&str>, guest_name: Option<&str>) -> Self {
        Self {
            moves: moves.to_owned(),
            host_name: host_name.map(str::to_owned),
            guest_name: guest_name.map(str::to_owned),
        }
    }

    fn title(&self, context: &Context) -> String {
        match (self.host_name.as_deref(), self.guest_name.as_deref()) {
            (Some(host), Some(guest)) => {
                context.format("room-title-pair", &[("host", host.into()), ("guest", guest.into())])
            }
            (Some(host), None) => context.format("room-title-host", &[("host", host.into())]),
            (None, _) => context.text("room-title"),
        }
    }
}

/// The id in a path below a language's home.
pub(crate) fn id(path: &str) -> Option<&str> {
    path.strip_prefix(ROOM.path).filter(|id| {
        (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// `base` goes before a link to make it absolute.
pub(crate) fn head(context: &Context, base: &str, id: &str, room: Option<&RoomPreview>) -> Head {
    let path = format!("{}{id}", ROOM.path);
    let title = room.map_or_else(|| context.text("room-title"), |room| room.title(context));
    let description = context.text("room-description");
    let tags = html! {
        meta name="robots" content="noindex";
        @if let Some(room) = room {
            meta property="og:type" content="website";
            meta property="og:site_name" content=(context.text("site-name"));
            meta property="og:title" content=(title);
            meta property="og:description" content=(description);
            meta property="og:url" content={ (base) (context.link(&path)) };
            meta property="og:image" content={ (base) (context.asset(&preview::path(&room.moves))) };
            meta property="og:image:width" content=(preview::WIDTH);
            meta property="og:image:height" content=(preview::HEIGHT);
            meta property="og:image:alt" content=(context.text("room-picture"));
            meta name="twitter:card" content="summary_large_image";
        }
    };
    Head { path, title, description, tags }
}
