//! A room's address, and what a messenger shows for a link to it.

use crate::{
    context::Context,
    head::{Card, Head},
    pages::ROOM,
};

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

pub(crate) fn head(context: &Context, id: &str, room: Option<&RoomPreview>) -> Head {
    Head {
        path: format!("{}{id}", ROOM.path),
        title: room.map_or_else(|| context.text("room-title"), |room| room.title(context)),
        description: context.text("room-description"),
        is_indexed: false,
        card: room.map(|room| Card {
            moves: room.moves.clone(),
            picture_text: context.text("room-picture"),
            query: String::new(),
        }),
    }
}
