//! A seat's token is neither logged, stored nor shown to anyone else.

use serde_json::json;

use crate::support::{Database, Server};

on_each_engine!(no_token_leaks);

fn no_token_leaks(database: &Database) {
    for format in ["text", "json"] {
        let mut command = Server::command(&database.url);
        command.args(["--log-format", format, "--log-level", "debug"]);
        let server = Server::try_start(command).expect("it starts");
        let mut client = server.client();
        let mut room = client.create().unwrap();
        let joined = client.ask(&format!("POST {}/join", room.path()), None, "").unwrap();
        room.tokens[1] = joined.expect(200)["token"].as_str().unwrap().to_owned();
        // Its guest brings a token of its own making.
        let other = client.seat_two();

        let mut socket = server.watch(&room);
        let mut shown = Vec::new();
        for (seat, token) in ["host", "guest"].iter().zip(&room.tokens) {
            socket.hello(token);
            shown.push(socket.wait_for(&format!("/{seat}/present"), true).to_string());
            client.seat(&room, token).expect(200);
            // Mistakes tempt a server to quote what it was sent.
            client.seat(&other, token).expect(401);
            client.join(&other, "late", token).unwrap().expect(409);
            let misplaced = json!({ "ply": token, "column": 4 }).to_string();
            let moves = format!("POST {}/moves", room.path());
            client.ask(&moves, Some(token), &misplaced).unwrap().expect(400);
            server.watch(&room).send(&format!("\"{token}\""));
        }
        shown.push(client.play(&room, 1, 4).unwrap().expect(200).to_string());
        for path in [room.path(), format!("/r/{}", room.id), "/metrics".to_owned()] {
            let reply = client.get(&path);
            assert_eq!(reply.status, 200, "{path}");
            shown.push(reply.text);
        }

        // While it runs, so that SQLite's log is read too.
        let stored = database.contents().into_values().collect::<Vec<_>>().concat();
        assert!(holds(&stored, other.id.as_bytes()), "this is not where rooms are stored");
        drop(socket);
        let logged = server.stop();
        assert!(logged.contains("/api/v1/rooms"), "requests were not logged: {logged}");
        for token in room.tokens.iter().chain(&other.tokens) {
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
