//! The address of a room or a tournament, and what a messenger shows for a link to it.

use crate::{
    context::Context,
    head::{Card, Head},
    pages::{Page, ROOM, TOURNAMENT},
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
        let Some(host) = &self.host_name else {
            return context.text("room-title");
        };
        let host = called(context, host);
        let joined = if ends_in_vowel(&host) { "room-host-vowel" } else { "room-host-consonant" };
        let host = ("host", context.format(joined, &[("who", host.into())]).into());
        match &self.guest_name {
            Some(guest) => {
                context.format("room-title-pair", &[host, ("guest", called(context, guest).into())])
            }
            None => context.format("room-title-host", &[host]),
        }
    }
}

/// A name without the signs and digits at its end.
fn spoken(name: &str) -> &str {
    name.trim_end_matches(|letter| !matches!(letter, 'a'..='z' | 'A'..='Z' | '가'..='힣'))
}

/// A name with the language's honorific, unless it already ends in one.
fn called(context: &Context, name: &str) -> String {
    let (words, endings) = (format!(" {}", spoken(name)), context.text("board-honorifics"));
    if endings.split_terminator('|').any(|ending| words.ends_with(ending)) {
        return name.to_owned();
    }
    context.format("board-named", &[("name", name.into())])
}

/// Unicode has 28 Hangul syllables for each vowel, and the first of them has no final consonant.
fn ends_in_vowel(name: &str) -> bool {
    spoken(name).ends_with(|last| last >= '가' && (last as u32 - '가' as u32).is_multiple_of(28))
}

/// The id that follows a page's own path, in a path below a language's home.
pub(crate) fn id<'a>(page: &Page, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(page.path).filter(|id| {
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

/// It is the same for every code, so that it tells nobody whether a code is in use.
pub(crate) fn tournament_head(context: &Context, code: &str) -> Head {
    let path = format!("{}{code}", TOURNAMENT.path);
    Head { path, is_indexed: false, ..Head::of(context, &TOURNAMENT, "") }
}
