//! Following a room or a tournament where no socket gets through.

use samok_testkit::{at_once, eventually, text};
use serde_json::{Value, json};

use crate::hosted::Tournament;
use crate::support::Served;

#[test]
fn a_poll_shows_its_seat_as_present_and_is_answered_by_the_next_move() {
    let served = Served::start();
    let room = served.seat_two();
    let poll = |query| served.ask_as(&room.guest, &format!("GET {}?{query}", room.path), json!({}));
    let is_present = || served.state(&room)["guest"]["present"] == true;
    let answers = at_once([true, false], |is_poller| {
        if is_poller {
            return poll("after=2&wait=25").expect(200);
        }
        eventually(is_present);
        served.take_turn(&room, 1, 4).expect(200)
    });
    assert_eq!(answers[0]["moves"], "4");
    assert!(is_present(), "between two polls too");
    for at_once in ["after=2", "after=3&wait=0", "after=3&wait=1"] {
        assert_eq!(poll(at_once).expect(200)["version"], 3);
    }
    for bad in ["after=x", "after=3&wait=26", "after=-1"] {
        poll(bad).refused(400, "bad-request");
    }
    eventually(|| !is_present());
}

#[test]
fn a_players_poll_is_answered_when_the_round_starts() {
    let served = Served::start();
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &["a", "b"]);
    let poll = |token| tournament.ask(token, "GET ?after=3&wait=25", json!({}));
    let answers = at_once([true, false], |is_poller| -> Value {
        if is_poller {
            return poll(&tournament.players[0]).expect(200);
        }
        eventually(|| served.reports("samok_sockets 1"));
        tournament.start(1).expect(200)
    });
    assert_eq!(text(&answers[0]["me"]["room"]), text(&answers[1]["wall"][0][0]["room"]));
    poll("").refused(401, "no-seat");
}
