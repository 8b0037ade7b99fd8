//! Two pupils, who play their two games of a round.

use std::sync::Arc;

use anyhow::{Result, ensure};
use samok_rules::Game;
use tokio::time::sleep_until;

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
    let mut dues = pairing.dues();
    // The clock starts once each table of the first round is ready for it.
    let mut unreported = (round == 1).then_some(Report::Seated);
    let mut be_ready = || unreported.take().map(|seated| tournament.hall.report(seated));
    for (number, whole) in (1..).zip(&pairing.games) {
        let [one, two] = &mut pupils;
        let mut told = [one.summons(round, number).await?, two.summons(round, number).await?];
        told.sort_by_key(|summons| summons.player);
        ensure!(told[0].room == told[1].room, "two opponents were sent to different rooms");
        let (id, mut seats, mut sockets) = (told[0].room.clone(), Vec::new(), Sockets::new());
        let room = format!("/rooms/{id}");
        for (side, summons) in (0..).zip(told) {
            let (seat, socket) =
                Seat::take(tournament.hall.address, tournament.client, &room, summons.token)
                    .await?;
            sockets.spawn(socket.keep(pairing.schedule.hello_phase(side)));
            seats.push(seat);
        }

        let moves = async {
            let mut game = Game::new();
            for ((ply, &column), due) in (1..).zip(whole.columns()).zip(&mut dues) {
                game.play(column)?;
                let due = match due {
                    Due::Early => None,
                    Due::Never => return Ok(false),
                    Due::At(offset) => {
                        be_ready();
                        let due = tournament.hall.started().await? + offset;
                        sleep_until(due).await;
                        tournament.wall.expect(&id, game.to_string(), due);
                        Some(due)
                    }
                };
                let body = format!(r#"{{"game":1,"ply":{ply},"column":{}}}"#, column.number());
                tournament
                    .post(&format!("{room}/moves"), &seats[(ply - 1) % 2].token, &body)
                    .await?;
                let arrived = seats[ply % 2].arrival(1, &game).await?;
                if let Some(due) = due {
                    tournament.hall.report(Report::Arrived(arrived - due));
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
