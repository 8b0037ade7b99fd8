//! The host's wall of live boards, which must show every move.

use anyhow::{Result, ensure};
use serde::Deserialize;
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use super::field;
use crate::socket::Listener;
use crate::{GRACE, Report};

/// Clones are one wall.
#[derive(Clone)]
pub(super) struct Wall {
    view: watch::Sender<View>,
    reports: mpsc::UnboundedSender<Report>,
}

#[derive(Default)]
struct View {
    /// The last round whose games it has shown as all over.
    ended_round: usize,
    awaited: Vec<Awaited>,
}

/// A move that has been sent.
struct Awaited {
    room: String,
    moves: String,
    due: Instant,
}

#[derive(Deserialize)]
struct Board<'a> {
    room: &'a str,
    round: usize,
    moves: &'a str,
    ended_by: Option<&'a str>,
}

impl Wall {
    pub(super) fn new(reports: mpsc::UnboundedSender<Report>) -> Self {
        Self { view: watch::Sender::default(), reports }
    }

    pub(super) fn expect(&self, room: &str, moves: String, due: Instant) {
        self.view.send_modify(|view| view.awaited.push(Awaited { room: room.into(), moves, due }));
    }

    pub(super) async fn shows_end_of(&self, round: usize) {
        let _ = self.view.subscribe().wait_for(|view| view.ended_round >= round).await;
    }

    pub(super) async fn shows_every_move(&self) {
        let _ = self.view.subscribe().wait_for(|view| view.awaited.is_empty()).await;
    }
}

impl Listener for Wall {
    const STATE_BYTES: usize = 16 * 1024;

    fn hear(&mut self, state: &str) -> Result<()> {
        let pairings: Vec<Vec<Board>> = field(state, r#""wall":"#)?;
        let boards = || pairings.iter().flatten();
        if let Some(Awaited { moves, due, .. }) = self.view.borrow().awaited.first() {
            ensure!(due.elapsed() < GRACE, "a wall did not show {moves} within {GRACE:?}");
        }
        self.view.send_modify(|view| {
            let is_shown = |it: &mut Awaited| {
                boards().any(|board| board.room == it.room && board.moves.starts_with(&it.moves))
            };
            for shown in view.awaited.extract_if(.., is_shown) {
                let _ = self.reports.send(Report::Shown(shown.due.elapsed()));
            }
            if boards().all(|board| board.ended_by.is_some()) {
                view.ended_round = boards().next().map_or(0, |board| board.round);
            }
        });
        Ok(())
    }
}
