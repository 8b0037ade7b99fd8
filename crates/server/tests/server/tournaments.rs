//! Tournaments and clocks, as a program that knows only the routes would use them.

use samok_server::Server;
use samok_testkit::Database;
use serde_json::{Value, json};

use crate::support::{ROOMS, Reply, Served, client_limits, count, limits, text};

samok_testkit::on_postgres!(a_player_and_a_wall_follow_what_happens_on_another_server);

const TOURNAMENTS: &str = "/api/v1/events";

struct Tournament<'a> {
    served: &'a Served,
    path: String,
    host: String,
    players: Vec<String>,
}

impl<'a> Tournament<'a> {
    async fn of(served: &'a Served, rules: Value, names: &[&str]) -> Self {
        let created = served.post(TOURNAMENTS, rules).await.expect(201);
        let path = format!("{TOURNAMENTS}/{}", text(&created["code"]));
        let mut tournament = Self { served, path, host: text(&created["token"]), players: vec![] };
        for name in names {
            tournament.players.push(text(&tournament.join(name).await.expect(201)["token"]));
        }
        tournament
    }

    async fn join(&self, name: &str) -> Reply {
        self.served.post(&format!("{}/players", self.path), json!({ "name": name })).await
    }

    /// `request` is a method, and what follows the tournament's path.
    async fn ask(&self, token: &str, request: &str, body: Value) -> Reply {
        let (method, rest) = request.split_once(' ').unwrap_or((request, ""));
        let (request, bearer) =
            (format!("{method} {}{rest}", self.path), format!("Authorization: Bearer {token}"));
        self.served.ask(&request, &[&bearer], body.to_string()).await
    }

    async fn order(&self, request: &str, body: Value) -> Reply {
        self.ask(&self.host, request, body).await
    }

    async fn me(&self, player: usize) -> Value {
        self.ask(&self.players[player], "GET /me", json!({})).await.expect(200)
    }

    /// Plays these moves in the game of the first two players, and gives the last state.
    async fn play(&self, moves: &str) -> Value {
        let mut seats = [self.me(0).await, self.me(1).await];
        seats.sort_by_key(|seat| seat["player"].as_u64());
        let mut state = Value::Null;
        for (index, digit) in moves.bytes().enumerate() {
            let seat = &seats[index % 2];
            let request = format!("POST {ROOMS}/{}/moves", text(&seat["room"]));
            let bearer = format!("Authorization: Bearer {}", text(&seat["token"]));
            let body = json!({ "ply": index + 1, "column": digit - b'0' });
            state = self.served.ask(&request, &[&bearer], body.to_string()).await.expect(200);
        }
        state
    }
}

#[tokio::test]
async fn a_tournament_is_played_to_its_end_and_its_table_keeps_names_as_text() {
    let served = Served::start().await;
    let tournament =
        Tournament::of(&served, json!({ "rounds": 1 }), &["=1+1", "김, \"민지\""]).await;
    let waiting = tournament.me(0).await;
    assert_eq!([&waiting["room"], &waiting["token"], &waiting["player"]], [&Value::Null; 3]);
    let start = async |round| tournament.order("POST /rounds", json!({ "round": round })).await;
    start(2).await.refused(409, "stale");
    assert_eq!(start(1).await.expect(200), start(1).await.expect(200));
    start(2).await.refused(409, "wrong-phase");

    let first_side = tournament.me(0).await["player"].as_u64().unwrap();
    let games = if first_side == 1 { ["1212121", "12121232"] } else { ["12121232", "1212121"] };
    for moves in games {
        assert_eq!(tournament.play(moves).await["ended_by"], "four");
    }
    let state = tournament.ask(&tournament.players[1], "GET", json!({})).await.expect(200);
    assert_eq!((&state["round"], &state["phase"]), (&json!(1), &json!("finished")));
    assert_eq!(
        (&state["standings"][0]["name"], &state["standings"][0]["points"]),
        (&json!("=1+1"), &json!(2.0))
    );
    assert_eq!(
        (&state["me"]["games"][1]["moves"], &state["wall"]),
        (&json!(games[1]), &Value::Null)
    );
    tournament.join("late").await.refused(409, "door-closed");

    let table = tournament.order("GET /results.csv", json!({})).await;
    assert_eq!(table.header("content-type"), "text/csv; charset=utf-8");
    assert_eq!(
        table.body,
        "\u{feff}순위,이름,점수,승,무,패,부전승,상대 점수 합,이긴 상대 점수,1라운드\r\n\
         1,'=1+1,2,2,0,0,0,0,0,2\r\n2,\"김, \"\"민지\"\"\",0,0,0,2,0,2,0,0\r\n"
    );
    let english = tournament.order("GET /results.csv?lang=en", json!({})).await;
    assert!(english.body.starts_with("\u{feff}Rank,Name,Points,"));
}

#[tokio::test]
async fn only_members_see_names_and_only_the_host_gives_orders() {
    let served = Served::start().await;
    let tournament = Tournament::of(
        &served,
        json!({ "name": "비밀 대회", "rounds": 2 }),
        &["비밀 하나", "비밀 둘"],
    )
    .await;
    let other = Tournament::of(&served, json!({ "rounds": 1 }), &[]).await;
    tournament.order("POST /rounds", json!({ "round": 1 })).await.expect(200);
    let room = text(&tournament.me(0).await["room"]);
    let settle = format!("PUT /games/{room}");
    let orders = [
        ("GET /results.csv", json!({})),
        ("GET /games", json!({})),
        ("POST /rounds", json!({ "round": 1 })),
        ("PATCH", json!({ "open": false })),
        ("PATCH /players/1", json!({ "removed": true })),
        (&settle, json!({ "result": "draw" })),
        ("PUT /host", json!({})),
        ("DELETE", json!({})),
    ];
    for (request, body) in orders.into_iter().chain([("GET", json!({})), ("GET /me", json!({}))]) {
        for stranger in ["", &other.host] {
            tournament.ask(stranger, request, body.clone()).await.refused(401, "no-seat");
        }
        if !["GET", "GET /me"].contains(&request) {
            tournament.ask(&tournament.players[0], request, body).await.refused(403, "wrong-role");
        }
    }
    let page = tournament.path.replace(TOURNAMENTS, "/c");
    for path in
        [page, format!("{}/door", tournament.path), format!("{ROOMS}/{room}"), format!("/r/{room}")]
    {
        let reply = served.get(&path).await;
        let names = ["비밀 대회", "비밀 하나", "비밀 둘"];
        assert!(reply.status == 200 && !names.iter().any(|it| reply.body.contains(it)), "{path}");
    }
    let mut socket = served.try_socket(&tournament.path).await.unwrap();
    socket.send(json!({ "token": other.host }).to_string()).await;
    assert!(socket.next().await.is_close(), "nothing comes before the close");
}

#[tokio::test]
async fn a_socket_ends_when_its_member_or_its_tournament_is_gone() {
    let served = Served::start().await;
    let mut tournament = Tournament::of(&served, json!({ "rounds": 1 }), &["a", "b"]).await;
    let mut sockets = Vec::new();
    for token in [&tournament.players[0], &tournament.host, &tournament.players[1]] {
        let mut socket = served.try_socket(&tournament.path).await.unwrap();
        socket.send(json!({ "token": token }).to_string()).await;
        assert_eq!(socket.state().await["phase"], "lobby");
        sockets.push(socket);
    }
    tournament.order("PATCH /players/0", json!({ "removed": true })).await.expect(200);
    assert_eq!(sockets[0].closed().await, "1000 removed");
    tournament.ask(&tournament.players[0], "GET", json!({})).await.refused(403, "removed");
    tournament.order("POST /rounds", json!({ "round": 1 })).await.refused(409, "too-few-players");

    let replace = json!({ "token": "c".repeat(32) });
    for _ in 0..2 {
        tournament.order("PUT /host", replace.clone()).await.expect(200);
    }
    assert_eq!(sockets[1].closed().await, "1000 no-seat");
    tournament.host = "c".repeat(32);
    assert_eq!(tournament.order("DELETE", json!({})).await.status, 204);
    assert_eq!(sockets[2].closed().await, "1000 event-not-found");
    tournament.join("c").await.refused(404, "event-not-found");
}

async fn a_player_and_a_wall_follow_what_happens_on_another_server(database: &Database) {
    let here = Served::on(&database.url, Server::new()).await;
    let there = Served::on(&database.url, Server::new()).await;
    let tournament =
        Tournament::of(&here, json!({ "rounds": 1, "clock": { "initial": 600 } }), &["a", "b"])
            .await;
    let [mut player, mut wall] = [
        there.try_socket(&tournament.path).await.unwrap(),
        there.try_socket(&tournament.path).await.unwrap(),
    ];
    for (socket, token) in [(&mut player, &tournament.players[0]), (&mut wall, &tournament.host)] {
        socket.send(json!({ "token": token }).to_string()).await;
        socket.state().await;
    }
    tournament.order("POST /rounds", json!({ "round": 1 })).await.expect(200);
    player.until("/me/room", tournament.me(0).await["room"].clone()).await;
    tournament.play("121").await;
    wall.until("/wall/0/0/moves", "121").await;
    wall.until("/wall/0/0/live/clock/running", 2).await;
    tournament.play("1212121").await;
    player.until("/me/room", tournament.me(0).await["room"].clone()).await;
    wall.until("/wall/0/0/winner", 1).await;
    tournament.order("DELETE", json!({})).await;
    assert_eq!(player.closed().await, "1000 event-not-found");
}

#[tokio::test]
async fn wrong_codes_are_limited_and_the_class_at_that_address_still_joins() {
    let header = "X-Real-IP".parse().unwrap();
    let served = Served::with(Server::new().with_client_address_header(header)).await;
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &[]).await;
    let join = async |path: &str, name: &str| {
        let body = json!({ "name": name }).to_string();
        served.ask(&format!("POST {path}/players"), &["X-Real-IP: 192.0.2.1"], body).await
    };
    let wrong = format!("{TOURNAMENTS}/O0O0O0");
    join(&wrong, "a").await.refused(404, "event-not-found");
    let mut last = 0;
    for _ in 0..200 {
        last = last.max(join(&wrong, "a").await.status);
    }
    assert_eq!(last, 429);
    for pupil in 0..30 {
        join(&tournament.path.to_lowercase(), &format!("pupil {pupil}")).await.expect(201);
    }
}

#[tokio::test]
async fn what_is_out_of_range_is_refused_with_its_cause() {
    let served = Served::start().await;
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
        assert!(
            text(&served.post(TOURNAMENTS, rules).await.expect(400)["message"]).contains(cause),
            "{cause}"
        );
    }
    served.post(ROOMS, json!({ "clock": { "initial": 4 } })).await.refused(400, "bad-request");
    served
        .post(TOURNAMENTS, json!({ "rounds": 1, "name": "가".repeat(61) }))
        .await
        .refused(422, "bad-name");

    let tournament =
        Tournament::of(&served, json!({ "rounds": 1, "name": "가".repeat(60) }), &["Min Ji", "b"])
            .await;
    for name in ["", " \u{3164}", "a\u{202e}b", &"가".repeat(25)] {
        tournament.join(name).await.refused(422, "bad-name");
    }
    tournament.join("ｍｉｎ\u{200b}ji").await.refused(409, "name-taken");
    tournament
        .order("PATCH /players/1", json!({ "name": "minji" }))
        .await
        .refused(409, "name-taken");
    for request in ["PATCH /players/2", "PATCH /players/x"] {
        tournament.order(request, json!({})).await.refused(404, "not-found");
    }
    tournament.order("PATCH", json!({ "rounds": 0 })).await.refused(400, "bad-request");
}

#[tokio::test]
async fn tournaments_and_their_rooms_count_towards_the_limits() {
    let served = Served::with(limits(|limits| limits.rooms = count(2))).await;
    let tournament = Tournament::of(&served, json!({ "rounds": 1 }), &["a", "b"]).await;
    tournament.order("POST /rounds", json!({ "round": 1 })).await.refused(503, "server-full");

    let served = Served::with(client_limits(|limits| limits.rooms_per_hour = count(1))).await;
    Tournament::of(&served, json!({ "rounds": 1 }), &[]).await;
    served.post(TOURNAMENTS, json!({ "rounds": 1 })).await.refused(429, "rate-limited");
}

#[tokio::test]
async fn a_clock_is_read_anew_for_every_answer_and_earlier_games_can_be_had() {
    let served = Served::start().await;
    let tournament = Tournament::of(
        &served,
        json!({ "rounds": 1, "clock": { "initial": 600, "increment": 2 } }),
        &["a", "b"],
    )
    .await;
    tournament.order("POST /rounds", json!({ "round": 1 })).await.expect(200);
    let clock = json!({ "initial": 600, "increment": 2, "left": [600.0, 600.0], "running": null });
    assert_eq!(tournament.play("4").await["clock"], clock);
    let path = format!("{ROOMS}/{}", text(&tournament.play("44").await["id"]));
    let _watcher = served.try_socket(&path).await.unwrap();
    let left = |state: Value| state["clock"]["left"][0].as_f64().unwrap();
    crate::support::eventually(async || left(served.get(&path).await.expect(200)) < 599.5).await;
    assert!(left(served.try_socket(&path).await.unwrap().state().await) < 599.6);

    let room = served.create().await;
    let guest = served.join(&room).await;
    served.play(&room, &room.host, 1, 4).await.expect(200);
    let game = async |number| served.get(&format!("{}/games/{number}", room.path)).await;
    game("1").await.refused(404, "not-found");
    for (token, verb) in [(&guest, "resign"), (&guest, "rematch"), (&room.host, "rematch")] {
        served.act(&room, token, verb, json!({})).await.expect(200);
    }
    let first = json!({ "game": 1, "moves": "4", "status": "won-1", "ended_by": "resignation", "host_player": 1 });
    assert_eq!(game("1").await.expect(200), first);
    game("x").await.refused(404, "not-found");
}
