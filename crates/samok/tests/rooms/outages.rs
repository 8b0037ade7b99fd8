//! While nothing can be stored a move is refused, the site works, and then play goes on.

use rustix::process::Signal;
use samok_testkit::{Database, ROOMS, Relay, Room, Server, wait_for};
use serde_json::json;

use crate::support::{serve, serve_two};

samok_testkit::test_with_postgres! {
    fn one_of_two_servers_is_cut_off() {
        away_and_back(Relay::cut);
    }

    fn one_of_two_servers_hears_nothing() {
        away_and_back(Relay::silence);
    }
}

fn away_and_back(fault: fn(&Relay)) {
    let database = Database::postgres();
    let relay = Relay::before(&database);
    let [near, far] = serve_two([&database.url, &relay.url]);
    let room = near.seat_two();
    let mut socket = far.watch(&room);
    near.take_turn(&room, 1, 4).expect(200);
    socket.until("/moves", "4");

    fault(&relay);
    a_move_is_refused(&far, &room, 2, "storage-unavailable");
    near.take_turn(&room, 2, 4).expect(200);
    relay.mend();
    socket.until("/moves", "44");
    for (ply, server) in [(3, &near), (4, &far)] {
        play_goes_on(server, &room, ply);
        socket.until("/moves", "4".repeat(ply));
    }
    let _host = near.sit(&room, &room.host);
    socket.until("/host/present", true);
}

#[test]
#[cfg(target_os = "linux")]
fn the_disk_is_full() {
    let database = Database::sqlite();
    let server = serve(&database.url);
    let room = server.seat_two();
    let mut socket = server.watch(&room);
    let log_size = || database.file().unwrap().with_extension("db-wal").metadata().unwrap().len();
    // Space for nothing, for a part of a log frame's header, and for a part of its page.
    for (ply, space) in (1..).zip([0, 10, 2000]) {
        limit_file_size(&server, Some(log_size() + space));
        a_move_is_refused(&server, &room, ply, "storage-full");
        server.post(ROOMS, json!({})).refused(503, "storage-full");
        assert_eq!(server.state(&room)["moves"], "4".repeat(ply - 1));
        server.get("/health").refused(503, "storage-full");
        limit_file_size(&server, None);
        assert_eq!(server.get("/health").status, 200);
        play_goes_on(&server, &room, ply);
        socket.until("/moves", "4".repeat(ply));
    }

    limit_file_size(&server, Some(log_size() + 2000));
    a_move_is_refused(&server, &room, 4, "storage-full");
    server.kill();
    let server = serve(&database.url);
    play_goes_on(&server, &room, 4);
    server.stop(Signal::TERM);
    assert_eq!(database.query("PRAGMA integrity_check"), ["ok"]);
    assert_eq!(database.query("SELECT 'room' FROM samok_documents").len(), 1);
}

/// From now on the server can write to no file past this offset.
#[cfg(target_os = "linux")]
fn limit_file_size(server: &Server, bytes: Option<u64>) {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let ours = getrlimit(Resource::Fsize);
    let limit = Rlimit { current: bytes.or(ours.current), ..ours };
    prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
}

/// Tries column 7.
fn a_move_is_refused(server: &Server, room: &Room, ply: usize, code: &str) {
    server.take_turn(room, ply, 7).refused(503, code);
    for page in ["/", "/en/guide", "/friend"] {
        assert_eq!(server.get(page).status, 200, "{page}");
    }
}

/// Plays column 4, which would be stale if anything were left of the refused move.
fn play_goes_on(server: &Server, room: &Room, ply: usize) {
    let attempt = || Some(server.take_turn(room, ply, 4)).filter(|reply| reply.status != 503);
    let state = wait_for("a move to be taken", attempt).expect(200);
    assert_eq!((&state["moves"], &state["version"]), (&"4".repeat(ply).into(), &(2 + ply).into()));
}
