//! Two players in one room, playing random legal moves.

use std::sync::Arc;

use anyhow::{Context, Result};
use samok_rules::Game;
use tokio::time::sleep_until;

use crate::http::some_player;
use crate::schedule::Schedule;
use crate::seat::{Board, Grant, Seat};
use crate::socket::Socket;
use crate::{Hall, Report};

struct Table {
    /// The room's path below `/api/v1`.
    room: String,
    /// The host, then the guest.
    seats: [Seat; 2],
}

/// Reports `Seated` and each move, and ends with either `Finished` or `Failed`.
pub(crate) async fn run(hall: Arc<Hall>, schedule: Schedule, seed: u64) {
    let report = |what| hall.report(what);
    let (table, [host, guest]) = match Table::set_up(&hall).await {
        Ok(seated) => seated,
        Err(error) => return report(Report::Failed(error)),
    };
    report(Report::Seated);
    let mut sockets = std::pin::pin!(async {
        let both = (host.keep(schedule.hello_phase(0)), guest.keep(schedule.hello_phase(1)));
        let Err(error) = tokio::try_join!(both.0, both.1);
        error
    });
    let outcome = tokio::select! {
        error = &mut sockets => Err(error),
        outcome = table.play(&hall, schedule, seed) => outcome,
    };
    match outcome {
        Err(error) => report(Report::Failed(error)),
        Ok(()) => {
            report(Report::Finished);
            // The others' last moves must meet as many sockets as their first.
            sockets.await;
        }
    }
}

impl Table {
    async fn set_up(hall: &Hall) -> Result<(Self, [Socket<Board>; 2])> {
        let _permit = hall.door.acquire().await?;
        let created = hall.pool.post(some_player(), "/rooms", None, r#"{"name":"호스트"}"#).await?;
        let Grant { id, token: host } = serde_json::from_slice(&created)?;
        let room = format!("/rooms/{id}");
        let join = format!("{room}/join");
        let joined = hall.pool.post(some_player(), &join, None, r#"{"name":"게스트"}"#).await?;
        let Grant { token: guest, .. } = serde_json::from_slice(&joined)?;
        let take = |token| Seat::take(hall.address, some_player(), &room, token);
        let (host, guest) = (take(host).await?, take(guest).await?);
        Ok((Self { room, seats: [host.0, guest.0] }, [host.1, guest.1]))
    }

    async fn play(mut self, hall: &Hall, schedule: Schedule, seed: u64) -> Result<()> {
        let start = hall.started().await?;
        let mut dice = fastrand::Rng::with_seed(seed);
        let (mut number, mut game) = (1, Game::new());
        for due in schedule.moves().map(|offset| start + offset) {
            let columns: Vec<_> = game.position().legal_columns().collect();
            let column = dice.choice(columns).context("a running game has a move")?;
            game.play(column)?;
            let ply = game.columns().len();
            // The host starts the odd games.
            let mover = (number as usize + ply) % 2;
            let body = format!(r#"{{"game":{number},"ply":{ply},"column":{}}}"#, column.number());

            sleep_until(due).await;
            if hall.end.get().is_some_and(|&end| due >= end) {
                break;
            }
            self.post(hall, mover, "moves", &body).await?;
            let arrived = self.seats[1 - mover].arrival(number, &game).await?;
            hall.report(Report::Arrived(due..arrived));

            if game.status().is_over() {
                for seat in 0..2 {
                    self.post(hall, seat, "rematch", &format!(r#"{{"game":{number}}}"#)).await?;
                }
                (number, game) = (number + 1, Game::new());
            }
        }
        Ok(())
    }

    async fn post(&self, hall: &Hall, seat: usize, action: &str, body: &str) -> Result<()> {
        let path = format!("{}/{action}", self.room);
        hall.pool.post(some_player(), &path, Some(&self.seats[seat].token), body).await.map(drop)
    }
}
