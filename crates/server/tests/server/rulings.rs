//! What a host can do about a tournament that is under way.

use std::time::SystemTime;

use samok_testkit::{ROOMS, text};
use serde_json::{Value, json};

use crate::hosted::Tournament;
use crate::support::Served;

#[test]
fn a_latecomer_sees_nothing_until_the_host_admits_them() {
    let served = Served::start();
    let rules = json!({ "name": "비밀 대회", "rounds": 2 });
    let tournament = Tournament::of(&served, rules, &["비밀 하나", "비밀 둘"]);
    let mut wall = tournament.follow(&served, &tournament.host);
    tournament.start(1).expect(200);
    let joined = tournament.join("늦음").expect(201);
    assert!(!joined.to_string().contains("비밀"), "{joined}");
    let late = text(&joined["token"]);
    for request in ["GET", "GET ?after=1", "GET /me", "GET /games", "GET /results.csv"] {
        tournament.ask(&late, request, json!({})).refused(403, "not-admitted");
    }
    let mut socket = served.try_socket(&tournament.path).unwrap();
    socket.hello(&late);
    assert!(socket.raw.read().unwrap().is_close(), "nothing comes before the close");
    let pupils_view = || tournament.ask(&tournament.players[0], "GET", json!({})).body;
    assert!(!pupils_view().contains("늦음"));

    wall.until("/waiting", json!([{ "id": 2, "name": "늦음" }]));
    tournament.order("PATCH /players/2", json!({ "admitted": true })).expect(200);
    wall.until("/waiting", json!([]));
    assert_eq!(tournament.ask(&late, "GET", json!({})).expect(200)["name"], "비밀 대회");
    assert!(pupils_view().contains("늦음"));
}

#[test]
fn a_round_robin_with_no_empty_seat_promises_none() {
    let served = Served::start();
    let tournament = Tournament::of(&served, json!({ "system": "round-robin" }), &["a", "b"]);
    assert_eq!(tournament.start(1).expect(200)["vacancies"], 0);
    assert_eq!(served.get(&format!("{}/door", tournament.path)).expect(200)["open"], false);
    tournament.join("late").refused(409, "event-full");
}

#[test]
fn each_ruling_reaches_the_room_and_the_players() {
    let served = Served::start();
    let tournament = Tournament::of(&served, json!({ "rounds": 1, "games": 1 }), &["a", "b"]);
    let mut player = tournament.follow(&served, &tournament.players[0]);
    tournament.start(1).expect(200);
    let first = text(&tournament.play("44")["id"]);
    let mut room = served.try_socket(&format!("{ROOMS}/{first}")).unwrap();

    tournament.order("PATCH /players/1", json!({ "name": "c" })).expect(200);
    player.until("/standings/1/name", "c");

    let state =
        tournament.order(&format!("PATCH /games/{first}"), json!({ "paused": true })).expect(200);
    assert_eq!(
        [&state["paused_games"], &state["wall"][0][0]["live"]["paused"]],
        [&json!(1), &json!(true)]
    );
    room.until("/paused", true);
    tournament.order("PATCH", json!({ "paused": false })).expect(200);
    room.until("/paused", false);

    tournament.order("PATCH /players/1", json!({ "removed": true })).expect(200);
    room.until("/ended_by", "decision");
    let undo = json!({ "removed": false, "restore_games": true });
    tournament.order("PATCH /players/1", undo).expect(200);
    assert_eq!(room.until("/ended_by", Value::Null)["moves"], "44");

    tournament
        .order(&format!("PUT /games/{first}"), json!({ "result": "both-absent" }))
        .expect(200);
    assert_eq!(player.until("/me/games/0/absent", true)["standings"][0]["points"], 0.0);
    tournament.order(&format!("POST /games/{first}/replay"), json!({})).expect(200);
    assert_ne!(player.until("/me/games/0/absent", false)["me"]["room"], first);
    let second = text(&tournament.play("1212121")["id"]);
    player.until("/me/games/0/winner", 1);
    let correction = json!({ "result": "won-2", "correction": true });
    tournament.order(&format!("PUT /games/{second}"), correction).expect(200);
    player.until("/me/games/0/winner", 2);
}

#[test]
fn a_link_is_no_token_and_its_user_cannot_delete() {
    let served = Served::start();
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &[]);
    let link = tournament.order("POST /host/link", json!({})).expect(201);
    let secret = text(&link["secret"]);
    assert!(link["minutes"] == 10 && secret != tournament.host);
    tournament.ask(&secret, "GET", json!({})).refused(401, "no-seat");
    let phone = text(&tournament.ask(&secret, "POST /hosts", json!({})).expect(201)["token"]);
    tournament.ask(&phone, "DELETE", json!({})).refused(403, "wrong-role");

    let state = tournament.order("GET", json!({})).expect(200);
    assert_eq!(state["hosting"], json!({ "first": true, "later_devices": 1, "link": false }));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let lifetime = samok_server::Limits::default().room_lifetime.as_secs();
    assert!(state["expires"].as_u64().unwrap().abs_diff(now + lifetime) < 600, "{state}");
}
