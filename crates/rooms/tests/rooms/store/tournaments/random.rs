//! Whatever a host and the players do, and in whatever order, the rooms agree with the tournament.

use fastrand::Rng;
use samok_rooms::tournament::{Amendment, Command, Tournament, Verdict};
use samok_rooms::{ChangeError, TimeControl};
use samok_rules::Player;

use super::{Hosted, amend, round_robin};
use crate::store::support::{Database, open, play};

samok_testkit::on_both_engines!(no_order_of_commands_parts_a_room_from_its_tournament);

async fn no_order_of_commands_parts_a_room_from_its_tournament(database: &Database) {
    let (store, mut dice) = (open(database).await, Rng::with_seed(29));
    for number in 0..6 {
        let mut hosted = Hosted::of(&store, 5, |rules| {
            (rules.rounds, rules.clock) = (20, TimeControl::new(3600, 0).ok());
            if number % 3 == 0 {
                round_robin(rules);
            }
        })
        .await;
        hosted.start(1).await;
        for step in 0..120 {
            let done = do_anything(&mut hosted, &mut dice).await;
            assert!(!matches!(done, Err(ChangeError::Store(_))), "{number}, {step}: {done:?}");
            check_rooms(&hosted, &*hosted.now().await).await;
        }
        let read_anew = open(database).await.tournament(hosted.code).await;
        assert_eq!(read_anew, Ok(Some(hosted.now().await)));
    }
}

async fn do_anything(hosted: &mut Hosted, dice: &mut Rng) -> Result<(), ChangeError> {
    let now = hosted.now().await;
    let games: Vec<_> = now.pairings().iter().flat_map(|pairing| &pairing.games).collect();
    let (game, player) = (dice.choice(games).unwrap(), dice.usize(..now.entrants().len()));
    let (room, is_paused) = (game.room, dice.u8(..3) == 0);
    let command = match dice.u8(..20) {
        0 => return hosted.enrol(&format!("late {}", now.version())).await,
        1..4 => {
            let next = hosted.store.start_round(hosted.code, &hosted.host, now.rounds().len() + 1);
            return next.await.map(drop);
        }
        4..8 => {
            let played = hosted.store.get(room).await?.map_or(0, |it| it.game().columns().len());
            for ply in played + 1..=played + 3 {
                let token = &hosted.pupils[game.players[(ply - 1) % 2]];
                hosted.store.apply(room, token, play(ply, 1 + (ply % 2) as u8)).await?;
            }
            return Ok(());
        }
        8 => amend(player, Some(true), None),
        9..12 => {
            let (is_admitted, restores_games) = (Some(true), dice.u8(..3) > 0);
            let change = Amendment { is_admitted, restores_games, ..Amendment::default() };
            Command::Amend { player, change }
        }
        12 => Command::Arrange { is_open: None, rounds: None, is_paused: Some(is_paused) },
        13 => Command::Pause { room, is_paused },
        14 | 15 => Command::Replay { room },
        _ => {
            let verdicts = [Verdict::Draw, Verdict::BothAbsent, Verdict::Won(Player::Two)];
            let verdict = dice.choice(verdicts).unwrap();
            Command::Settle { room, verdict, is_correction: dice.bool() }
        }
    };
    hosted.order(command).await.map(drop)
}

async fn check_rooms(hosted: &Hosted, now: &Tournament) {
    for pairing in now.pairings() {
        for game in &pairing.games {
            let is_running = pairing.running() == Some(game);
            let Some(room) = hosted.store.get(game.room).await.unwrap() else {
                assert!(!is_running, "a running game has no room: {pairing:?}");
                continue;
            };
            assert_eq!(room.end().is_some(), game.end.is_some(), "{pairing:?}");
            let is_stopped = game.end.is_none() && (pairing.is_paused || !is_running);
            assert_eq!(room.is_paused(), is_stopped, "{pairing:?}");
            match game.end {
                Some(_) => assert_eq!(&game.game, room.game()),
                None => assert!(game.players.iter().all(|&it| now.players().any(|id| id == it))),
            }
            let is_ticking = room.clock().unwrap().running().is_some();
            assert!(!is_ticking || (is_running && !is_stopped), "{pairing:?}");
        }
    }
}
