//! The limits on size, number and rate.

use samok_testkit::{ROOMS, Reply, eventually};
use serde_json::{Value, json};

use crate::support::{Served, client_limits, count, limits};

#[test]
fn a_large_body_is_refused_however_it_comes() {
    let served = Served::start();
    let create = |length| served.ask(&format!("POST {ROOMS}"), &[], " ".repeat(length));
    create(1024).expect(201);
    create(1025).refused(413, "too-large");
    create(1 << 20).refused(413, "too-large");

    let head = format!("POST {ROOMS} HTTP/1.1\r\nConnection: close\r\n");
    let promised = format!("{head}Content-Length: 9999999999\r\n\r\n");
    let chunked = format!("{head}Transfer-Encoding: chunked\r\n\r\n{}", "1\r\n \r\n".repeat(1025));
    for unfinished in [promised, chunked] {
        Reply::read(served.send(unfinished)).refused(413, "too-large");
    }
}

#[test]
fn a_large_head_is_refused() {
    let served = Served::start();
    for (length, status) in [(30_000, 200), (70_000, 431)] {
        let cookie = format!("Cookie: {}", "a".repeat(length));
        assert_eq!(served.ask("GET /health", &[&cookie], "").status, status);
    }
}

#[test]
fn five_classes_behind_one_address_meet_no_limit() {
    let served = Served::start();
    let mut sockets = Vec::new();
    for _ in 0..100 {
        let room = served.create();
        let guest = served.join(&room);
        for (ply, token) in [(1, &room.host), (2, &guest)] {
            sockets.push(served.sit(&room, token));
            served.play(&room, token, ply, 4).expect(200);
        }
    }
    assert!(served.reports("samok_sockets 200"));
}

#[test]
fn three_hundred_pupils_behind_one_address_save_the_site_for_offline_use() {
    let served = Served::start();
    let worker = served.get("/sw.js").body;
    let list = worker.lines().next().unwrap().trim_start_matches("const SITE = ");
    let site: Value = serde_json::from_str(list.trim_end_matches(';')).unwrap();
    let is_saved = |file: &&Value| file["core"] == true && file["kind"] != "hashed";
    let files = site["files"].as_array().unwrap().iter().filter(is_saved);
    let paths: Vec<_> = files.map(|file| file["path"].as_str().unwrap()).chain(["sw.js"]).collect();
    assert!(300 * paths.len() > 3000, "this is more than the limit on requests allows");
    for path in paths.repeat(300) {
        assert_eq!(served.get(&format!("/{path}")).status, 200, "{path}");
    }
    served.create();
}

#[test]
fn a_person_who_is_turned_away_gets_a_page_in_their_language() {
    let hurried = Served::with(client_limits(|it| it.requests_per_second = count(1)));
    let full = Served::with(limits(|it| it.connections = count(1)));
    let _idle = full.send("");
    for (served, status) in [(&hurried, 429), (&full, 503)] {
        for (home, words) in [("/", "잠시만 기다려"), ("/en/", "Please wait")] {
            let path = format!("{home}r/none");
            eventually(|| {
                while served.get("/api/v1/none").status == 404 {}
                let page = served.get(&path);
                page.status == status
                    && page.header("content-type").starts_with("text/html")
                    && page.body.contains(words)
            });
        }
    }
}

#[test]
fn a_flood_is_told_when_to_return_and_leaves_the_monitors_alone() {
    let served = Served::with(client_limits(|it| it.requests_per_second = count(1)));
    let replies: Vec<_> = (0..40).map(|_| served.get("/api/v1/none")).collect();
    assert!(replies[..10].iter().all(|reply| reply.status == 404));
    let refusal = replies.iter().find(|reply| reply.status != 404).unwrap();
    refusal.refused(429, "rate-limited");
    assert_eq!(refusal.header("retry-after"), "1");
    served.get("/health").expect(200);
    eventually(|| served.get("/api/v1/none").status == 404);
}

#[test]
fn a_flood_of_messages_closes_the_socket() {
    let served = Served::with(client_limits(|it| it.requests_per_second = count(1)));
    let mut socket = served.watch(&served.create());
    for _ in 0..40 {
        socket.send("{}");
    }
    assert_eq!(socket.closed(), "1013 rate-limited");
}

#[test]
fn a_proxys_header_counts_only_when_told_and_only_its_last_hop() {
    let one_room = || client_limits(|it| it.rooms_per_hour = count(1));
    let trusting = one_room().with_client_address_header("X-Forwarded-For".parse().unwrap());
    for (server, expected) in [(one_room(), [201, 429, 429]), (trusting, [201, 201, 429])] {
        let served = Served::with(server);
        for (hops, status) in
            ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"].iter().zip(expected)
        {
            let header = format!("X-Forwarded-For: {hops}");
            served.ask(&format!("POST {ROOMS}"), &[&header], "").expect(status);
        }
    }
}

#[test]
fn a_full_server_makes_no_room_but_its_games_go_on() {
    let served = Served::with(limits(|it| it.rooms = count(1)));
    let room = served.create();
    served.post(ROOMS, json!({})).refused(503, "server-full");
    served.play(&room, &room.host, 1, 4).expect(200);
}

#[test]
fn sockets_are_limited_and_a_closed_one_frees_its_place() {
    for (server, status) in [
        (limits(|it| it.sockets = count(1)), 503),
        (client_limits(|it| it.sockets = count(1)), 429),
    ] {
        let served = Served::with(server);
        let room = served.create();
        let socket = served.watch(&room);
        assert_eq!(served.try_socket(&room.path).unwrap_err(), status);
        drop(socket);
        eventually(|| served.try_socket(&room.path).is_ok());
    }
}

#[test]
fn connections_are_limited_and_sockets_count_among_them() {
    for (server, status, code) in [
        (limits(|it| it.connections = count(2)), 503, "server-full"),
        (client_limits(|it| it.connections = count(2)), 429, "rate-limited"),
    ] {
        let served = Served::with(server);
        let socket = served.watch(&served.create());
        let _idle = served.send("");
        served.get("/health").refused(status, code);
        drop(socket);
        eventually(|| served.get("/health").status == 200);
    }
}
