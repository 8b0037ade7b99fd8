//! Two pupils, who play their two games of a round.

use std::sync::Arc;

use anyhow::{Result, ensure};
use samok_rules::Game;
use tokio::time::{Instant, sleep_until};

use super::plan::{Due, Pairing};
use super::pupil::Pupil;
use super::{Sockets, Tournament, guarded};
use crate::Report;
use crate::seat::Seat;

/// Returns the sockets of a game that the end of the run has cut short.
pub(super) async fn play(
    tournament: Arc<Tournament>,
    round: usize,
    mut pupils: [Pupil; 2],
    pairing: Pairing,
) -> Result<Option<Sockets>> {
    let mut dues = pairing.dues.into_iter();
    // The clock starts once each table of the first round is ready for it.
    let mut unreported = (round == 1).then_some(Report::Seated);
    let mut be_ready = || unreported.take().map(|seated| tournament.hall.report(seated));
    for (number, whole) in (1..).zip(&pairing.games) {
        let [one, two] = &mut pupils;
        let mut told = [
            (one.summons(round, number).await?, one.client),
            (two.summons(round, number).await?, two.client),
        ];
        told.sort_by_key(|(summons, _)| summons.player);
        let [(first, _), (second, _)] = &told;
        ensure!(first.room == second.room, "two opponents were sent to different rooms");
        let (id, mut seats, mut sockets) = (first.room.clone(), Vec::new(), Sockets::new());
        let (room, clients) = (format!("/rooms/{id}"), told.each_ref().map(|&(_, client)| client));
        for (side, (summons, client)) in (0..).zip(told) {
            let (seat, socket) =
                Seat::take(tournament.hall.address, client, &room, summons.token).await?;
            sockets.spawn(socket.keep(pairing.schedule.hello_phase(side)));
            seats.push(seat);
        }

        let moves = async {
            let (mut game, mut last_due) = (Game::new(), Instant::now());
            for ((ply, &column), due) in (1..).zip(whole.columns()).zip(&mut dues) {
                game.play(column)?;
                let due = match due {
                    Due::Early => None,
                    Due::Never => return Ok(false),
                    Due::After(pause) => Some((last_due + pause).max(Instant::now())),
                    Due::At(offset) => {
                        be_ready();
                        Some(tournament.hall.started().await? + offset)
                    }
                };
                if let Some(due) = due {
                    sleep_until(due).await;
                    tournament.wall.expect(&id, game.to_string(), due);
                    last_due = due;
                }
                let body = format!(r#"{{"game":1,"ply":{ply},"column":{}}}"#, column.number());
                let (mover, path) = ((ply - 1) % 2, format!("{room}/moves"));
                tournament
                    .hall
                    .pool
                    .post(clients[mover], &path, Some(&seats[mover].token), &body)
                    .await?;
                let arrived = seats[ply % 2].arrival(1, &game).await?;
                if let Some(due) = due {
                    tournament.hall.report(Report::Arrived(due..arrived));
                    if game.status().is_over() {
                        tournament.hall.report(Report::GameEnded);
                    }
                }
            }
            Ok(true)
        };
        if !guarded(&mut sockets, moves).await? {
            return Ok(Some(sockets));
        }
    }
    be_ready();
    Ok(None)
}
