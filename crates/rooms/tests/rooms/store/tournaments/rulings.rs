//! What a host does to games and to their players.

use samok_rooms::tournament::{Amendment, Command, Rules, TournamentRefusal as Refusal, Verdict};
use samok_rooms::{TimeControl, Uptime};
use samok_rules::{GameEnd, Player};

use super::{Hosted, amend};
use crate::store::support::{Database, open, play};

samok_testkit::on_both_engines!(
    the_host_removes_reseats_settles_and_corrects,
    a_pause_stops_the_moves_and_the_clock_of_one_game_or_of_all,
    a_game_is_replayed_once_and_before_the_one_that_follows_it,
    both_lose_a_game_that_both_were_absent_from,
    an_undone_removal_gives_the_game_back_with_its_moves_and_a_waiting_clock,
);

fn with_a_clock(rules: &mut Rules) {
    rules.clock = TimeControl::new(600, 0).ok();
}

fn undo_removal(player: usize) -> Command {
    let change =
        Amendment { is_admitted: Some(true), restores_games: true, ..Amendment::default() };
    Command::Amend { player, change }
}

async fn the_host_removes_reseats_settles_and_corrects(database: &Database) {
    let store = open(database).await;
    let mut hosted = Hosted::of(&store, 4, |_| {}).await;
    let games = hosted.start(1).await;
    let [gone, stays] = games[0].players;
    hosted.play(&store, &games[0], "44").await;
    let by_pupil = store.command(hosted.code, &hosted.pupils[stays], amend(gone, Some(true), None));
    assert_eq!(by_pupil.await, Err(Refusal::NotHost.into()));
    let after = hosted.order(amend(gone, Some(true), None)).await.unwrap();
    assert_eq!((after.standings().len(), hosted.half_points(stays).await), (3, 4));
    assert_eq!(after.member(hosted.pupils[gone].hash()), Err(Refusal::Removed));
    assert_eq!(after.rounds()[0].pairings[0].games[0].game.to_string(), "44");
    let end = store.get(games[0].room).await.unwrap().unwrap().end();
    assert_eq!(end, Some(GameEnd::Decision { winner: Some(Player::Two) }));
    hosted.order(amend(gone, Some(false), None)).await.unwrap();
    assert_eq!(hosted.half_points(gone).await, 0);

    let (game, [unlucky, _]) = (&games[1], games[1].players);
    hosted
        .order(Command::Arrange { is_open: Some(false), rounds: None, is_paused: None })
        .await
        .unwrap();
    assert_eq!(hosted.enrol("late").await, Err(Refusal::DoorClosed.into()));
    assert_eq!(hosted.enrol(&format!("PUPIL{unlucky}")).await, Err(Refusal::NameTaken.into()));
    hosted.order(amend(unlucky, None, Some(true))).await.unwrap();
    hosted.enrol(&format!("PUPIL{unlucky}")).await.unwrap();
    assert_eq!(hosted.enrol(&format!("pupil {unlucky}")).await, Err(Refusal::NameTaken.into()));
    let old = hosted.pupils.swap_remove(unlucky);
    let refused = store.apply(game.room, &old, play(1, 4)).await;
    assert_eq!(refused, Err(samok_rooms::Refusal::NoSeat.into()));
    hosted.play(&store, game, "1212121").await;

    let settle =
        |is_correction| Command::Settle { room: game.room, verdict: Verdict::Draw, is_correction };
    assert_eq!(
        hosted.order(settle(false)).await,
        Err(Refusal::NotRunning.into()),
        "it ended first"
    );
    assert_eq!(hosted.half_points(unlucky).await, 2);
    let corrected = hosted.order(settle(true)).await.unwrap();
    assert_eq!(hosted.order(settle(true)).await, Ok(corrected), "a repeat changes nothing");
    assert_eq!(hosted.half_points(unlucky).await, 1);
}

async fn a_pause_stops_the_moves_and_the_clock_of_one_game_or_of_all(database: &Database) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 4, with_a_clock).await;
    let games = hosted.start(1).await;
    let running = async || {
        let (first, second) = (hosted.room(&games[0]).await, hosted.room(&games[1]).await);
        [first, second].map(|room| room.clock().unwrap().running())
    };
    for game in &games {
        hosted.play(&store, game, "444").await;
    }
    hosted.order(Command::Pause { room: games[0].room, is_paused: true }).await.unwrap();
    assert_eq!(running().await, [None, Some(Player::Two)]);
    let refused = store.apply(games[0].room, &hosted.pupils[games[0].players[1]], play(4, 1)).await;
    assert_eq!(refused, Err(samok_rooms::Refusal::Paused.into()));
    let a_day_later = Uptime(store.now().0 + 86_400_000);
    let left = hosted.room(&games[0]).await.clock().unwrap().left(Player::Two, a_day_later);
    assert!(left.as_secs() > 500, "{left:?}");

    let all =
        |is_paused| Command::Arrange { is_open: None, rounds: None, is_paused: Some(is_paused) };
    hosted.order(all(true)).await.unwrap();
    assert_eq!(running().await, [None, None]);
    // The return game of one that is settled meanwhile waits too.
    let settle =
        Command::Settle { room: games[1].room, verdict: Verdict::Draw, is_correction: false };
    let next = hosted.order(settle).await.unwrap().game_of(games[1].players[0]).cloned().unwrap();
    assert!(hosted.room(&next).await.is_paused());
    let late = hosted.order(Command::Pause { room: games[1].room, is_paused: true }).await;
    assert_eq!(late, Err(Refusal::NotRunning.into()));

    hosted.order(all(false)).await.unwrap();
    assert_eq!(running().await, [Some(Player::Two), None]);
    hosted.play(&store, &games[0], "4441").await;
    hosted.play(&store, &next, "4").await;
}

async fn a_game_is_replayed_once_and_before_the_one_that_follows_it(database: &Database) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 2, with_a_clock).await;
    let first = hosted.start(1).await.remove(0);
    let [starter, _] = first.players;
    let current = async || hosted.now().await.game_of(starter).cloned().unwrap();
    hosted.play(&store, &first, "1212121").await;
    let second = current().await;
    hosted.play(&store, &second, "444").await;

    let replayed = hosted.order(Command::Replay { room: first.room }).await.unwrap();
    assert_eq!(hosted.order(Command::Replay { room: first.room }).await, Ok(replayed), "a repeat");
    let again = current().await;
    assert_eq!((again.players, hosted.half_points(starter).await), (first.players, 0));
    assert!(hosted.room(&second).await.is_paused());
    hosted.play(&store, &again, "44").await;

    hosted.order(Command::Replay { room: again.room }).await.unwrap();
    assert_eq!(hosted.room(&again).await.end(), Some(GameEnd::Decision { winner: None }));
    hosted.play(&store, &current().await, "12121232").await;
    let resumed = hosted.room(&current().await).await;
    assert_eq!((resumed.id(), resumed.game().to_string()), (second.room, "444".into()));
    assert_eq!((resumed.is_paused(), resumed.clock().unwrap().running()), (false, None));

    hosted.settle_all(|_| None).await;
    assert_eq!(hosted.half_points(starter).await, 1);
    hosted.start(2).await;
    let too_late = hosted.order(Command::Replay { room: second.room }).await;
    assert_eq!(too_late, Err(Refusal::NotReplayable.into()));
}

async fn both_lose_a_game_that_both_were_absent_from(database: &Database) {
    let hosted = Hosted::of(&open(database).await, 2, |rules| rules.has_return_games = false).await;
    let room = hosted.start(1).await[0].room;
    for (verdict, expected) in [(Verdict::BothAbsent, (0, 0, 1)), (Verdict::Draw, (1, 1, 0))] {
        hosted.order(Command::Settle { room, verdict, is_correction: true }).await.unwrap();
        let stored = open(database).await.tournament(hosted.code).await.unwrap().unwrap();
        let lines =
            stored.standings().into_iter().map(|it| (it.half_points(), it.draws, it.losses));
        assert_eq!(lines.collect::<Vec<_>>(), [expected; 2]);
    }
}

async fn an_undone_removal_gives_the_game_back_with_its_moves_and_a_waiting_clock(
    database: &Database,
) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 2, with_a_clock).await;
    let game = hosted.start(1).await.remove(0);
    let [gone, stays] = game.players;
    hosted.play(&store, &game, "121").await;
    hosted.order(amend(gone, Some(true), None)).await.unwrap();
    assert_eq!(hosted.half_points(stays).await, 4);

    let undone = hosted.order(undo_removal(gone)).await.unwrap();
    assert_eq!(hosted.order(undo_removal(gone)).await, Ok(undone), "a repeat");
    let room = hosted.room(&game).await;
    assert_eq!((room.game().to_string(), room.end()), ("121".into(), None));
    assert_eq!((room.clock().unwrap().running(), hosted.half_points(stays).await), (None, 0));
    hosted.play(&store, &game, "1212121").await;
    assert_eq!([hosted.half_points(gone).await, hosted.half_points(stays).await], [2, 0]);

    // A game that ended on the board stays, and so does one that the other's removal decides.
    for command in
        [amend(gone, Some(true), None), amend(stays, Some(true), None), undo_removal(gone)]
    {
        hosted.order(command).await.unwrap();
    }
    assert_eq!(hosted.half_points(gone).await, 4);
}
