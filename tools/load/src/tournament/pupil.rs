//! A player of a tournament, who learns of each game from the tournament's socket.

use std::net::Ipv6Addr;

use anyhow::Result;
use serde::Deserialize;
use tokio::sync::watch;

use super::field;
use crate::socket::Listener;

#[derive(Clone)]
pub(super) struct Pupil {
    pub(super) client: Ipv6Addr,
    told: watch::Receiver<Option<Summons>>,
}

pub(super) struct Inbox(watch::Sender<Option<Summons>>);

/// The game to play now.
#[derive(Clone)]
pub(super) struct Summons {
    pub(super) room: String,
    pub(super) token: String,
    pub(super) player: u8,
    /// The round, and the game of the pairing, both from 1.
    place: (usize, usize),
}

#[derive(Deserialize)]
struct Me<'a> {
    room: Option<&'a str>,
    token: Option<&'a str>,
    player: Option<u8>,
    games: Vec<OwnGame<'a>>,
}

#[derive(Deserialize)]
struct OwnGame<'a> {
    room: &'a str,
    round: usize,
    number: usize,
}

impl Pupil {
    pub(super) fn new(client: Ipv6Addr) -> (Self, Inbox) {
        let (inbox, told) = watch::channel(None);
        (Self { client, told }, Inbox(inbox))
    }

    /// Waits to be told of this game of this round.
    pub(super) async fn summons(&mut self, round: usize, game: usize) -> Result<Summons> {
        let told = self.told.wait_for(|it| it.as_ref().is_some_and(|it| it.place == (round, game)));
        Ok(told.await?.clone().expect("it was awaited"))
    }
}

impl Me<'_> {
    fn summons(&self) -> Option<Summons> {
        let game = self.games.iter().find(|game| Some(game.room) == self.room)?;
        Some(Summons {
            room: game.room.into(),
            token: self.token?.into(),
            player: self.player?,
            place: (game.round, game.number),
        })
    }
}

impl Listener for Inbox {
    const STATE_BYTES: usize = 8 * 1024;

    fn hear(&mut self, state: &str) -> Result<()> {
        self.0.send_replace(field::<Me>(state, r#""me":"#)?.summons());
        Ok(())
    }
}
