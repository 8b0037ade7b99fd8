//! Several stores on one database.

use futures_util::future::join_all;
use samok_rooms::{Applied, ChangeError, News, Refusal, Store, Token};
use samok_rules::Player;

use super::support::{Database, JOIN, moves, next, open, open_seated, play, rooms_in, seated};

samok_testkit::on_both_engines!(
    racing_joins_have_one_winner,
    racing_moves_have_one_winner,
    servers_may_all_start_on_an_empty_database,
    a_change_through_another_store_is_noticed,
);

const ROOMS: usize = 40;

/// The index of the one accepted answer. All others must be `refusal`.
fn winner(answers: &[Result<Applied, ChangeError>], refusal: Refusal) -> usize {
    let refused = answers.iter().filter(|answer| **answer == Err(refusal.into())).count();
    assert_eq!(refused, answers.len() - 1, "{answers:?}");
    answers.iter().position(|answer| answer.as_ref().is_ok_and(|it| it.changed)).unwrap()
}

async fn racing_joins_have_one_winner(database: &Database) {
    let stores = &[open(database).await, open(database).await];
    let races = (0..ROOMS).map(async |_| {
        let id = stores[0].create(None, Player::One, None).await.unwrap().0.id();
        let guests = [(); 6].map(|()| Token::random());
        let joins = guests.iter().zip(stores.iter().cycle());
        let answers = join_all(joins.map(|(guest, store)| store.apply(id, guest, JOIN))).await;
        let guest = &guests[winner(&answers, Refusal::RoomFull)];
        let room = stores[1].get(id).await.unwrap().unwrap();
        assert_eq!((room.version(), room.seat_of(guest.hash()).is_some()), (2, true));
    });
    join_all(races).await;
}

// Every batch of either store spans all the rooms, so this would also meet a deadlock.
async fn racing_moves_have_one_winner(database: &Database) {
    let stores = &[open(database).await, open(database).await, open(database).await];
    let games = (0..ROOMS).map(async |_| {
        let (id, tokens) = seated(&stores[0]).await;
        let mut acknowledged = String::new();
        for ply in 1..=6 {
            let token = &tokens[(ply - 1) % 2];
            let tries = (1..=7).zip(stores.iter().cycle());
            let tries = tries.map(|(column, store)| store.apply(id, token, play(ply, column)));
            acknowledged += &(winner(&join_all(tries).await, Refusal::Stale) + 1).to_string();
        }
        assert_eq!(moves(&stores[1], id).await, acknowledged);
    });
    join_all(games).await;
}

async fn servers_may_all_start_on_an_empty_database(database: &Database) {
    for store in join_all((0..6).map(|_| Store::open(&database.url))).await {
        store.unwrap().create(None, Player::One, None).await.unwrap();
    }
    assert_eq!(rooms_in(&open(database).await).await, 6);
}

async fn a_change_through_another_store_is_noticed(database: &Database) {
    let (here, id, [one, _]) = open_seated(database).await;
    let there = open(database).await;
    let mut news = there.subscribe();
    let room = here.apply(id, &one, play(1, 4)).await.unwrap().room;
    let expected = database.file().map_or(News::RoomChanged(room.into()), |_| News::Missed);
    assert_eq!(next(&mut news).await, expected);
    assert_eq!(moves(&there, id).await, "4");
}
