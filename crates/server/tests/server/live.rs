//! The WebSocket.

use std::time::Duration;

use samok_server::Server;
use samok_testkit::{ROOMS, Room, at_once, eventually, text};
use serde_json::json;
use tungstenite::Message;

use crate::support::{IN_MEMORY, Served, limits};

#[test]
fn a_socket_gets_the_state_at_once_and_then_one_message_for_each_change() {
    let (served, room) = Served::with_room();
    let mut socket = served.try_socket(&room.path).unwrap();
    assert_eq!(socket.state(), served.state(&room));

    let moved = served.play(&room, &room.host, 1, 4).expect(200);
    assert_eq!(socket.state(), moved);
    served.play(&room, &room.host, 1, 4).expect(200);
    let _spectator = served.sit(&room, "wrong");
    served.join(&room);
    assert_eq!(socket.state()["version"], 3, "neither a repeat nor a spectator is news");

    assert_eq!(served.try_socket(&format!("{ROOMS}/{}", "a".repeat(20))).unwrap_err(), 404);
    assert!(served.reports("samok_watched_rooms 1"));
}

#[test]
fn only_a_socket_that_asks_gets_a_pulse_and_only_while_a_clock_runs() {
    let served = Served::start();
    let [running, waiting] = [2, 1].map(|plies| {
        let made = served.post(ROOMS, json!({ "clock": { "initial": 600 } })).expect(201);
        let mut room = Room::new(text(&made["id"]), text(&made["token"]));
        room.guest = served.join(&room);
        (1..=plies).for_each(|ply| drop(served.take_turn(&room, ply, 4).expect(200)));
        room
    });
    let [mut pulsed, mut plain, mut idle] =
        [&running, &running, &waiting].map(|it| served.watch(it));
    for socket in [&mut pulsed, &mut idle] {
        socket.send(r#"{"pulse":true}"#);
        socket.state();
    }
    let [first, second] = [(); 2].map(|()| pulsed.state()["clock"]["left"][0].as_f64().unwrap());
    assert!(second < first, "{first} {second}");
    for socket in [&mut plain, &mut idle] {
        assert_eq!(socket.state_within(Duration::from_millis(50)), None);
    }
}

#[test]
fn a_move_that_races_the_opening_of_a_socket_arrives() {
    let served = Served::on_threads(2, IN_MEMORY, Server::new());
    for _ in 0..50 {
        let room = served.create();
        at_once([true, false], |is_mover| match is_mover {
            true => served.play(&room, &room.host, 1, 4).expect(200),
            false => served.try_socket(&room.path).unwrap().until("/moves", "4").clone(),
        });
    }
}

#[test]
fn a_seat_is_present_while_any_of_its_sockets_lives() {
    let (served, room) = Served::with_room();
    let mut spectator = served.watch(&room);
    let (phone, mut laptop) = (served.sit(&room, &room.host), served.sit(&room, &room.host));
    let state = spectator.state();
    assert_eq!((&state["host"]["present"], &state["version"]), (&json!(true), &json!(1)));

    drop(phone);
    eventually(|| served.reports("samok_sockets 2"));
    laptop.send("{}");
    assert_eq!(laptop.state(), state);
    assert_eq!(served.state(&room), state);

    laptop.raw.close(None).unwrap();
    assert!(laptop.raw.read().unwrap().is_close(), "the close is answered");
    assert_eq!(spectator.state()["host"]["present"], false);
}

#[test]
fn a_token_shown_before_its_join_is_known_counts_afterwards() {
    let served = Served::start();
    let (room, token) = (served.create(), "f".repeat(32));
    let mut socket = served.sit(&room, &token);
    served.join_as(&room, "", &token).expect(200);
    assert_eq!(socket.state()["guest"]["present"], true);
}

#[test]
fn a_bad_message_closes_the_socket_with_its_reason() {
    let (served, room) = Served::with_room();
    let padded = |length: usize| Message::from(format!("{{}}{}", " ".repeat(length - 2)));
    for (message, close) in [
        (Message::from("hello"), "1008 bad-request"),
        (Message::from(b"{}".to_vec()), "1008 bad-request"),
        (padded(1025), "1009 too-large"),
        (padded(20_000), "1009 too-large"),
    ] {
        let mut socket = served.watch(&room);
        socket.send(padded(1024));
        socket.state();
        socket.send(message);
        assert_eq!(socket.closed(), close);
    }
}

#[test]
fn an_idle_room_expires_and_its_sockets_are_told() {
    let served = Served::with(limits(|it| it.room_lifetime = Duration::from_secs(2)));
    let room = served.create();
    assert_eq!(served.watch(&room).closed(), "1000 room-not-found");
    served.get(&room.path).refused(404, "room-not-found");
    eventually(|| served.reports("samok_rooms 0"));
}

#[test]
fn a_replaced_token_can_neither_play_nor_show_its_seat_as_present() {
    let (served, room) = Served::with_room();
    let _leaked = served.sit(&room, &room.host);
    let is_present = || served.state(&room)["host"]["present"] == true;
    eventually(is_present);

    let chosen = json!({ "token": "c".repeat(32) });
    for _ in 0..2 {
        let replaced = served.act(&room, &room.host, "PUT seat", chosen.clone()).expect(200);
        assert_eq!((&replaced["token"], &replaced["seat"]), (&chosen["token"], &"host".into()));
    }
    eventually(|| !is_present());
    served.play(&room, &room.host, 1, 4).refused(401, "no-seat");
    let random = served.act(&room, &"c".repeat(32), "PUT seat", json!({}));
    served.play(&room, random.expect(200)["token"].as_str().unwrap(), 1, 4).expect(200);
}
