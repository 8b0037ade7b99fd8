//! While nothing can be stored a move is refused, the site works, and then play goes on.

use crate::support::{Database, Relay, Room, Server, eventually};

samok_testkit::test_with_postgres! {
    fn the_database_refuses_connections() {
        away_and_back(Relay::cut);
    }

    fn the_database_stops_answering() {
        away_and_back(Relay::silence);
    }
}

fn away_and_back(fault: fn(&Relay)) {
    let database = Database::postgres();
    let relay = Relay::before(&database);
    let server = Server::start(&relay.url);
    let room = server.client().seat_two();
    let mut socket = server.watch(&room);
    server.client().play(&room, 1, 4).unwrap().expect(200);

    fault(&relay);
    a_move_is_refused(&server, &room, 2, &["storage-unavailable"]);
    relay.mend();
    play_goes_on(&server, &room, 2);
    socket.wait_for("/moves", "44");
}

#[test]
#[cfg(target_os = "linux")]
fn the_disk_is_full() {
    let database = Database::sqlite();
    let server = Server::start(&database.url);
    let room = server.client().seat_two();
    let mut socket = server.watch(&room);
    let log_size = || database.file().unwrap().with_extension("db-wal").metadata().unwrap().len();
    // A limit on file size is not the error of a full disk, so either name is right.
    let codes = ["storage-full", "storage-unavailable"];
    // Space for nothing, for a part of a log frame's header, and for a part of its page.
    for (ply, space) in (1..).zip([0, 10, 2000]) {
        server.limit_file_size(Some(log_size() + space));
        a_move_is_refused(&server, &room, ply, &codes);
        server.client().ask("POST /api/v1/rooms", None, "").unwrap().expect(503);
        assert_eq!(server.client().state(&room)["moves"], "4".repeat(ply - 1));
        assert_eq!(server.client().get("/health").status, 503);
        server.limit_file_size(None);
        assert_eq!(server.client().get("/health").status, 200);
        play_goes_on(&server, &room, ply);
        socket.wait_for("/moves", "4".repeat(ply));
    }

    server.limit_file_size(Some(log_size() + 2000));
    a_move_is_refused(&server, &room, 4, &codes);
    server.kill();
    let server = Server::start(&database.url);
    play_goes_on(&server, &room, 4);
    server.stop();
    assert_eq!(database.query("PRAGMA integrity_check"), ["ok"]);
    assert_eq!(database.query("SELECT 'room' FROM samok_documents").len(), 1);
}

/// Tries column 7.
fn a_move_is_refused(server: &Server, room: &Room, ply: usize, codes: &[&str]) {
    let mut client = server.client();
    let refusal = client.play(room, ply, 7).unwrap().expect(503);
    assert!(codes.contains(&refusal["error"].as_str().unwrap()), "{refusal}");
    assert!(!refusal["message"].as_str().unwrap().is_empty());
    for page in ["/", "/en/guide", "/friend"] {
        assert_eq!(client.get(page).status, 200, "{page}");
    }
}

/// Plays column 4, which would be stale if anything were left of the refused move.
fn play_goes_on(server: &Server, room: &Room, ply: usize) {
    let attempt = || server.client().play(room, ply, 4).ok().filter(|reply| reply.status != 503);
    let state = eventually("a move to be taken", attempt).expect(200);
    assert_eq!((&state["moves"], &state["version"]), (&"4".repeat(ply).into(), &(2 + ply).into()));
}
