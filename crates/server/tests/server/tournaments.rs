//! Tournaments and clocks, as a program that knows only the routes would use them.

use samok_server::Server;
use samok_testkit::{Database, ROOMS, eventually, text};
use serde_json::{Value, json};

use crate::hosted::{TOURNAMENTS, Tournament};
use crate::support::{Served, client_limits, count, limits};

samok_testkit::on_postgres!(a_player_and_a_wall_follow_what_happens_on_another_server);

#[test]
fn a_tournament_is_played_to_its_end_and_its_table_keeps_names_as_text() {
    let served = Served::start();
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &["=1+1", "김, \"민지\""]);
    let waiting = tournament.me(0);
    assert_eq!([&waiting["room"], &waiting["token"], &waiting["player"]], [&Value::Null; 3]);
    tournament.start(2).refused(409, "stale");
    assert_eq!(tournament.start(1).expect(200), tournament.start(1).expect(200));
    tournament.start(2).refused(409, "wrong-phase");

    let first_side = tournament.me(0)["player"].as_u64().unwrap();
    let games = if first_side == 1 { ["1212121", "12121232"] } else { ["12121232", "1212121"] };
    for moves in games {
        assert_eq!(tournament.play(moves)["ended_by"], "four");
    }
    let state = tournament.ask(&tournament.players[1], "GET", json!({})).expect(200);
    assert_eq!((&state["round"], &state["phase"]), (&json!(1), &json!("finished")));
    assert_eq!(state["standings"][0]["name"], "=1+1");
    assert_eq!(state["standings"][0]["points"], 2.0);
    assert_eq!(state["me"]["games"][1]["moves"], games[1]);
    assert_eq!(state["wall"], Value::Null);
    tournament.join("late").refused(409, "door-closed");

    let table = tournament.order("GET /results.csv", json!({}));
    assert_eq!(table.header("content-type"), "text/csv; charset=utf-8");
    assert_eq!(
        table.body,
        "\u{feff}순위,이름,점수,승,무,패,부전승,상대 점수 합,이긴 상대 점수,1라운드\r\n\
         1,'=1+1,2,2,0,0,0,0,0,2\r\n2,\"김, \"\"민지\"\"\",0,0,0,2,0,2,0,0\r\n"
    );
    let english = tournament.order("GET /results.csv?lang=en", json!({}));
    assert!(english.body.starts_with("\u{feff}Rank,Name,Points,"));
}

#[test]
fn only_members_see_names_and_only_the_host_gives_orders() {
    let served = Served::start();
    let rules = json!({ "name": "비밀 대회", "rounds": 2 });
    let tournament = Tournament::of(&served, rules, &["비밀 하나", "비밀 둘"]);
    let other = Tournament::of(&served, json!({ "rounds": 1 }), &[]);
    tournament.start(1).expect(200);
    let room = text(&tournament.me(0)["room"]);
    let settle = format!("PUT /games/{room}");
    let (pause, replay) = (format!("PATCH /games/{room}"), format!("POST /games/{room}/replay"));
    let orders = [
        ("GET /results.csv", json!({})),
        ("GET /games", json!({})),
        ("POST /rounds", json!({ "round": 1 })),
        ("PATCH", json!({ "open": false })),
        ("PATCH /players/1", json!({ "removed": true })),
        (&settle, json!({ "result": "draw" })),
        (&pause, json!({ "paused": true })),
        (&replay, json!({})),
        ("POST /host/link", json!({})),
        ("DELETE /host/link", json!({})),
        ("PUT /host", json!({})),
        ("DELETE", json!({})),
    ];
    for (request, body) in orders.into_iter().chain([("GET", json!({})), ("GET /me", json!({}))]) {
        for stranger in ["", &other.host] {
            tournament.ask(stranger, request, body.clone()).refused(401, "no-seat");
        }
        if !["GET", "GET /me"].contains(&request) {
            tournament.ask(&tournament.players[0], request, body).refused(403, "wrong-role");
        }
    }
    let page = tournament.path.replace(TOURNAMENTS, "/c");
    for path in
        [page, format!("{}/door", tournament.path), format!("{ROOMS}/{room}"), format!("/r/{room}")]
    {
        let reply = served.get(&path);
        let names = ["비밀 대회", "비밀 하나", "비밀 둘"];
        assert!(reply.status == 200 && !names.iter().any(|it| reply.body.contains(it)), "{path}");
    }
    let mut socket = served.try_socket(&tournament.path).unwrap();
    socket.hello(&other.host);
    assert!(socket.raw.read().unwrap().is_close(), "nothing comes before the close");
}

#[test]
fn a_socket_ends_when_its_member_or_its_tournament_is_gone() {
    let served = Served::start();
    let mut tournament = Tournament::of(&served, json!({ "rounds": 1 }), &["a", "b"]);
    let members = [&tournament.players[0], &tournament.host, &tournament.players[1]];
    let mut sockets = members.map(|token| tournament.follow(&served, token));
    tournament.order("PATCH /players/0", json!({ "removed": true })).expect(200);
    assert_eq!(sockets[0].closed(), "1000 removed");
    tournament.ask(&tournament.players[0], "GET", json!({})).refused(403, "removed");
    tournament.start(1).refused(409, "too-few-players");

    let replace = json!({ "token": "c".repeat(32) });
    for _ in 0..2 {
        tournament.order("PUT /host", replace.clone()).expect(200);
    }
    assert_eq!(sockets[1].closed(), "1000 no-seat");
    tournament.host = "c".repeat(32);
    assert_eq!(tournament.order("DELETE", json!({})).status, 204);
    assert_eq!(sockets[2].closed(), "1000 event-not-found");
    tournament.join("c").refused(404, "event-not-found");
}

fn a_player_and_a_wall_follow_what_happens_on_another_server(database: &Database) {
    let here = Served::on(&database.url, Server::new());
    let there = Served::on(&database.url, Server::new());
    let tournament =
        Tournament::of(&here, json!({ "rounds": 1, "clock": { "initial": 600 } }), &["a", "b"]);
    let [mut player, mut wall] =
        [&tournament.players[0], &tournament.host].map(|token| tournament.follow(&there, token));
    tournament.start(1).expect(200);
    player.until("/me/room", tournament.me(0)["room"].clone());
    tournament.play("121");
    wall.until("/wall/0/0/moves", "121");
    wall.until("/wall/0/0/live/clock/running", 2);
    tournament.play("1212121");
    player.until("/me/room", tournament.me(0)["room"].clone());
    wall.until("/wall/0/0/winner", 1);
    tournament.order("DELETE", json!({}));
    assert_eq!(player.closed(), "1000 event-not-found");
}

#[test]
fn wrong_codes_are_limited_and_the_class_at_that_address_still_joins() {
    let header = "X-Real-IP".parse().unwrap();
    let served = Served::with(Server::new().with_client_address_header(header));
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &[]);
    let join = |path: &str, name: &str| {
        let body = json!({ "name": name }).to_string();
        served.ask(&format!("POST {path}/players"), &["X-Real-IP: 192.0.2.1"], body)
    };
    let wrong = format!("{TOURNAMENTS}/O0O0O0");
    join(&wrong, "a").refused(404, "event-not-found");
    assert_eq!((0..200).map(|_| join(&wrong, "a").status).max(), Some(429));
    for pupil in 0..30 {
        join(&tournament.path.to_lowercase(), &format!("pupil {pupil}")).expect(201);
    }
}

#[test]
fn what_is_out_of_range_is_refused_with_its_cause() {
    let served = Served::start();
    for (rules, cause) in [
        (json!({}), "`rounds`"),
        (json!({ "rounds": 0 }), "`rounds`"),
        (json!({ "rounds": 21 }), "1 to 20"),
        (json!({ "rounds": 3, "system": "round-robin" }), "round robin"),
        (json!({ "rounds": 3, "games": 3 }), "`games`"),
        (json!({ "rounds": 3, "clock": { "initial": 4 } }), "5 to 10800"),
        (json!({ "rounds": 3, "clock": { "initial": 60, "increment": 181 } }), "0 to 180"),
        (json!({ "rounds": 3, "clock": { "initial": 60, "incremnt\u{1b}": 1 } }), "`incremnt `"),
    ] {
        let message = text(&served.post(TOURNAMENTS, rules).expect(400)["message"]);
        assert!(message.contains(cause), "{message}");
    }
    served.post(ROOMS, json!({ "clock": { "initial": 4 } })).refused(400, "bad-request");
    served
        .post(TOURNAMENTS, json!({ "rounds": 1, "name": "가".repeat(61) }))
        .refused(422, "bad-name");

    let tournament =
        Tournament::of(&served, json!({ "rounds": 1, "name": "가".repeat(60) }), &["Min Ji", "b"]);
    for name in ["", " \u{3164}", "a\u{202e}b", &"가".repeat(25)] {
        tournament.join(name).refused(422, "bad-name");
    }
    tournament.join("ｍｉｎ\u{200b}ji").refused(409, "name-taken");
    tournament.order("PATCH /players/1", json!({ "name": "minji" })).refused(409, "name-taken");
    for request in ["PATCH /players/2", "PATCH /players/x"] {
        tournament.order(request, json!({})).refused(404, "not-found");
    }
    tournament.order("PATCH", json!({ "rounds": 0 })).refused(400, "bad-request");
}

#[test]
fn tournaments_and_their_rooms_count_towards_the_limits() {
    let served = Served::with(limits(|limits| limits.rooms = count(2)));
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &["a", "b"]);
    tournament.start(1).refused(503, "server-full");

    let served = Served::with(client_limits(|limits| limits.rooms_per_hour = count(1)));
    Tournament::of(&served, json!({ "rounds": 1 }), &[]);
    served.post(TOURNAMENTS, json!({ "rounds": 1 })).refused(429, "rate-limited");
}

#[test]
fn a_clock_is_read_anew_for_every_answer_and_earlier_games_can_be_had() {
    let served = Served::start();
    let rules = json!({ "rounds": 1, "clock": { "initial": 600, "increment": 2 } });
    let tournament = Tournament::of(&served, rules, &["a", "b"]);
    tournament.start(1).expect(200);
    let clock = json!({ "initial": 600, "increment": 2, "left": [600.0, 600.0], "running": null });
    assert_eq!(tournament.play("4")["clock"], clock);
    let path = format!("{ROOMS}/{}", text(&tournament.play("44")["id"]));
    let _watcher = served.try_socket(&path).unwrap();
    let left = |state: Value| state["clock"]["left"][0].as_f64().unwrap();
    eventually(|| left(served.get(&path).expect(200)) < 599.5);
    assert!(left(served.try_socket(&path).unwrap().state()) < 599.6);

    let room = served.create();
    let guest = served.join(&room);
    served.play(&room, &room.host, 1, 4).expect(200);
    let game = |number| served.get(&format!("{}/games/{number}", room.path));
    game("1").refused(404, "not-found");
    for (token, verb) in [(&guest, "resign"), (&guest, "rematch"), (&room.host, "rematch")] {
        served.act(&room, token, verb, json!({})).expect(200);
    }
    let first = json!({ "game": 1, "moves": "4", "status": "won-1", "ended_by": "resignation", "host_player": 1 });
    assert_eq!(game("1").expect(200), first);
    game("x").refused(404, "not-found");
}
