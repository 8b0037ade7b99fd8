//! A player in a room, and the board that their socket shows.

use std::net::{Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, ensure};
use samok_rules::Game;
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::socket::{Listener, Socket};

pub(crate) struct Seat {
    pub(crate) token: String,
    seen: watch::Receiver<Seen>,
}

/// The reply to making or joining a room or a tournament.
#[derive(Deserialize)]
pub(crate) struct Grant {
    /// Of what was made. A join names nothing.
    #[serde(default, alias = "code")]
    pub(crate) id: String,
    pub(crate) token: String,
}

pub(crate) struct Board(watch::Sender<Seen>);

/// The latest board that a socket was sent, and when it first came.
struct Seen {
    game: u32,
    moves: String,
    at: Instant,
}

/// A pulse need not hold a board, and is then no news.
#[derive(Default, Deserialize)]
#[serde(default)]
struct State<'a> {
    game: u32,
    moves: &'a str,
}

impl Seat {
    /// The seat sees moves for as long as the socket is kept.
    pub(crate) async fn take(
        address: SocketAddr,
        client: Ipv6Addr,
        room: &str,
        token: String,
    ) -> Result<(Self, Socket<Board>)> {
        let (board, seen) =
            watch::channel(Seen { game: 0, moves: String::new(), at: Instant::now() });
        let socket = Socket::open(address, client, room, &token, Board(board)).await?;
        Ok((Self { token, seen }, socket))
    }

    /// When the last move of `game`, which has this number in the series, came.
    pub(crate) async fn arrival(&mut self, number: u32, game: &Game) -> Result<Instant> {
        let ply = game.columns().len();
        let seen = self.seen.wait_for(|seen| (seen.game, seen.moves.len()) >= (number, ply));
        let seen = seen.await?;
        let is_ours = seen.game == number && seen.moves.parse().as_ref() == Ok(game);
        ensure!(is_ours, "{game} was played, but {:?} arrived", seen.moves);
        Ok(seen.at)
    }
}

impl Listener for Board {
    const STATE_BYTES: usize = 1024;
    const WANTS_PULSE: bool = true;

    fn hear(&mut self, state: &str) -> Result<()> {
        let State { game, moves } = serde_json::from_str(state).context("not a state")?;
        self.0.send_if_modified(|seen| {
            let is_news = (game, moves.len()) > (seen.game, seen.moves.len());
            if is_news {
                *seen = Seen { game, moves: moves.to_owned(), at: Instant::now() };
            }
            is_news
        });
        Ok(())
    }
}
