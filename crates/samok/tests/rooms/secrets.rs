//! A seat's token is neither logged, stored nor shown to anyone else.

use rustix::process::Signal;
use samok_testkit::{Database, Ended, Server};
use serde_json::json;

use crate::support::command;

samok_testkit::on_both_engines!(no_token_leaks);

fn no_token_leaks(database: &Database) {
    for format in ["text", "json"] {
        let flags = ["--log-format", format, "--log-level", "debug"];
        let server = Server::start(command(&database.url).args(flags)).unwrap();
        let mut room = server.create();
        room.guest = server.join(&room);
        // Its guest brings a token of its own making.
        let other = server.seat_two();

        let mut socket = server.watch(&room);
        let mut shown = Vec::new();
        for (seat, token) in [("host", &room.host), ("guest", &room.guest)] {
            socket.hello(token);
            shown.push(socket.until(&format!("/{seat}/present"), true).to_string());
            server.act(&room, token, "GET seat", json!({})).expect(200);
            // Mistakes tempt a server to quote what it was sent.
            server.act(&other, token, "GET seat", json!({})).expect(401);
            server.join_as(&other, "late", token).expect(409);
            server.act(&room, token, "moves", json!({ "ply": token, "column": 4 })).expect(400);
            server.watch(&room).send(format!("\"{token}\""));
        }
        shown.push(server.take_turn(&room, 1, 4).expect(200).to_string());
        for path in [room.path.clone(), format!("/r/{}", room.id), "/metrics".to_owned()] {
            let reply = server.get(&path);
            assert_eq!(reply.status, 200, "{path}");
            shown.push(reply.body);
        }

        // While it runs, so that SQLite's log is read too.
        let stored = database.contents().into_values().collect::<Vec<_>>().concat();
        assert!(holds(&stored, other.id.as_bytes()), "this is not where rooms are stored");
        drop(socket);
        let Ended { out, log, .. } = server.stop(Signal::TERM);
        let logged = out + &log;
        assert!(logged.contains("/api/v1/rooms"), "requests were not logged: {logged}");
        for token in [&room.host, &room.guest, &other.host, &other.guest] {
            for spelling in spellings(token) {
                assert!(!holds(&stored, &spelling), "a token is stored");
                assert!(!holds(logged.as_bytes(), &spelling), "{token} is logged: {logged}");
                assert!(!holds(shown.concat().as_bytes(), &spelling), "{token} is shown");
            }
        }
    }
}

/// As text, as the bytes that it spells, and as the hex dump of its text.
fn spellings(token: &str) -> [Vec<u8>; 3] {
    let bytes = u128::from_str_radix(token, 16).unwrap().to_be_bytes();
    let dump: String = token.bytes().map(|byte| format!("{byte:02x}")).collect();
    [token.into(), bytes.into(), dump.into()]
}

fn holds(haystack: &[u8], needle: &[u8]) -> bool {
    haystack.windows(needle.len()).any(|window| window == needle)
}
