//! The JSON routes.

use samok_testkit::ROOMS;
use serde_json::json;

use crate::support::Served;

const STRANGER: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn the_state_has_exactly_its_documented_fields() {
    let served = Served::start();
    let created = served.post(ROOMS, json!({ "name": " 민지 ", "player": 2 })).expect(201);
    assert_eq!((&created["seat"], &created["player"]), (&json!("host"), &json!(2)));
    let path = format!("{ROOMS}/{}", created["id"].as_str().unwrap());
    assert_eq!(
        served.get(&path).expect(200),
        json!({
            "id": created["id"], "version": 1, "game": 1, "moves": "", "status": "turn-1",
            "ended_by": null, "resigned": null, "draws": 0, "clock": null, "paused": false,
            "guest": null,
            "host": { "name": "민지", "player": 2, "wins": 0, "rematch": false, "present": false },
        })
    );
}

#[test]
fn a_join_can_be_repeated_only_with_its_token() {
    let (served, room) = Served::with_room();
    let join = |body| served.post(&format!("{}/join", room.path), body);
    join(json!({ "token": "abc" })).refused(400, "bad-request");
    let seat = json!({ "token": STRANGER, "seat": "guest", "player": 2 });
    assert_eq!(join(json!({ "token": STRANGER })).expect(200), seat);
    assert_eq!(join(json!({ "token": STRANGER })).expect(200), seat);
    assert_eq!(join(json!({ "token": room.host })).expect(200)["seat"], "host");
    join(json!({})).refused(409, "room-full");

    let held = served.act(&room, STRANGER, "GET seat", json!({})).expect(200);
    assert_eq!(held, json!({ "seat": "guest", "player": 2 }));
    assert!(!served.get(&room.path).body.contains(STRANGER));
}

#[test]
fn only_a_seats_token_acts() {
    let served = Served::start();
    let (room, other) = (served.create(), served.create());
    let body = json!({ "ply": 1, "column": 4 });
    for verb in ["moves", "resign", "rematch", "DELETE rematch", "GET seat"] {
        for token in ["", "nonsense", &other.host] {
            let reply = served.act(&room, token, verb, body.clone());
            reply.refused(401, "no-seat");
            assert_eq!(reply.header("www-authenticate"), "Bearer");
        }
    }
    served.post(&format!("{}/moves", room.path), body).refused(401, "no-seat");
}

#[test]
fn a_move_is_played_once_or_refused_with_its_reason() {
    let (served, room) = Served::with_room();
    assert_eq!(served.play(&room, &room.host, 1, 4).expect(200)["moves"], "4");
    let tokens = [served.join(&room), room.host.clone()];
    served.play(&room, &room.host, 2, 4).refused(409, "out-of-turn");
    for ply in 2..=6 {
        served.play(&room, &tokens[ply as usize % 2], ply, 4).expect(200);
    }
    for column in [4, 0, 8, -1, 257] {
        served.play(&room, &room.host, 7, column).refused(422, "illegal-move");
    }
    for ply in [1, 9, 0, -1] {
        served.play(&room, &room.host, ply, 3).refused(409, "stale");
    }
    let repeated = served.play(&room, &room.host, 1, 4).expect(200);
    assert_eq!((&repeated["moves"], &repeated["version"]), (&json!("444444"), &json!(8)));
}

#[test]
fn a_resignation_and_a_rematch_make_a_series() {
    let (served, room) = Served::with_room();
    let act = |token, verb| served.act(&room, token, verb, json!({ "game": 1 }));
    act(&room.host, "resign").refused(409, "wrong-phase");
    let guest = served.join(&room);
    act(&guest, "rematch").refused(409, "wrong-phase");

    let resigned = act(&room.host, "resign").expect(200);
    assert_eq!((&resigned["status"], &resigned["resigned"]), (&json!("won-2"), &json!(1)));
    assert_eq!(resigned["ended_by"], "resignation");
    served.play(&room, &room.host, 1, 4).refused(422, "illegal-move");

    assert_eq!(act(&guest, "rematch").expect(200)["guest"]["rematch"], true);
    assert_eq!(act(&room.host, "DELETE rematch").expect(200)["guest"]["rematch"], false);
    act(&guest, "rematch").expect(200);
    let next = act(&room.host, "rematch").expect(200);
    assert_eq!([&next["game"], &next["guest"]["player"], &next["guest"]["wins"]], [2, 1, 1]);
    assert_eq!(act(&room.host, "resign").expect(200), next, "a late repeat does nothing");
}

#[test]
fn bodies_are_read_as_people_send_them_or_refused_in_json() {
    let served = Served::start();
    let create = |body: &[u8]| served.ask(&format!("POST {ROOMS}"), &[], body);
    for body in ["", " \r\n", "\u{feff}{}", r#"{"name": null, "later": 1}"#] {
        assert_eq!(create(body.as_bytes()).expect(201)["player"], 1);
    }
    for body in ["{", "[null, 2]", "name=x", r#"{"player": 3}"#, r#"{"name": 5}"#, "{} {}"] {
        create(body.as_bytes()).refused(400, "bad-request");
    }
    create(b"{\"name\": \"\xb9\xce\"}").refused(400, "bad-request");
    for name in ["가".repeat(25), "a\nb".into(), "a\u{202e}b".into()] {
        served.post(ROOMS, json!({ "name": name })).refused(422, "bad-name");
    }
}

#[test]
fn wrong_addresses_are_refused_in_json() {
    let served = Served::start();
    for id in ["a".repeat(20), "short".into(), "%ff".into()] {
        served.get(&format!("{ROOMS}/{id}")).refused(404, "room-not-found");
        served.post(&format!("{ROOMS}/{id}/join"), json!({})).refused(404, "room-not-found");
    }
    served.get("/api/v2/rooms").refused(404, "not-found");
    served.post("/api/v1/rooms/x/dance", json!({})).refused(404, "not-found");
    let wrong_method = served.get(ROOMS);
    wrong_method.refused(405, "method-not-allowed");
    assert_eq!(wrong_method.header("allow"), "POST");
    served.get(&format!("{}/live", served.create().path)).refused(400, "bad-request");
}
