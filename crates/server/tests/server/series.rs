//! Rematches count towards the limits, since each leaves a game in the database.

use samok_testkit::Reply;
use serde_json::json;

use crate::support::{Served, client_limits, count, limits};

/// Resigns and asks for a rematch until that is refused. Gives the games played, and the refusal.
fn play_until_refused(served: &Served) -> (u64, Reply) {
    let room = served.seat_two();
    for game in 1..100 {
        served.act(&room, &room.host, "resign", json!({})).expect(200);
        for token in [&room.host, &room.guest] {
            let reply = served.act(&room, token, "rematch", json!({}));
            if reply.status != 200 {
                return (game, reply);
            }
        }
    }
    panic!("no limit was reached");
}

#[test]
fn a_client_may_ask_for_twenty_rematches_for_each_room_that_it_may_make() {
    let served = Served::with(client_limits(|limits| limits.rooms_per_hour = count(1)));
    let (games, refusal) = play_until_refused(&served);
    refusal.refused(429, "rate-limited");
    assert_eq!(games, 11);
}

#[test]
fn a_rooms_earlier_games_fill_the_server_as_rooms_do() {
    let served = Served::with(limits(|limits| limits.rooms = count(5)));
    let (games, refusal) = play_until_refused(&served);
    refusal.refused(503, "server-full");
    let census = served.runtime.block_on(served.store.census()).unwrap();
    assert_eq!((games, census.rooms, census.earlier_games), (5, 1, 4));
}
