//! A database that is newer or damaged stops the start, and is left as it was.

use std::fs;

use rustix::process::Signal;
use samok_testkit::{Database, Ended, Server};

use crate::support::{command, serve};

const PAGE: usize = 4096;

samok_testkit::on_both_engines!(a_newer_database, a_database_without_its_rooms);

fn a_newer_database(database: &Database) {
    fill(database).stop(Signal::TERM);
    database.query(if database.url.starts_with("sqlite:") {
        "PRAGMA user_version = 1000"
    } else {
        "UPDATE samok_schema SET version = 1000"
    });
    is_refused(database, "newer");
}

fn a_database_without_its_rooms(database: &Database) {
    fill(database).stop(Signal::TERM);
    database.query("ALTER TABLE samok_documents RENAME TO mislaid");
    is_refused(database, "damaged");
}

/// Opening such a file for writing would move the log into it.
#[test]
fn a_damaged_file_whose_server_was_killed() {
    let database = Database::sqlite();
    fill(&database).stop(Signal::TERM);
    // A table of the operator's, so that no page in the log replaces the damaged one.
    let root = database.query(
        "CREATE TABLE notes (note); SELECT '' || rootpage FROM sqlite_schema WHERE name = 'notes'",
    );
    fill(&database).kill();
    let mut bytes = fs::read(database.file().unwrap()).unwrap();
    bytes[(root[0].parse::<usize>().unwrap() - 1) * PAGE..][..PAGE].fill(0xa5);
    fs::write(database.file().unwrap(), bytes).unwrap();
    is_refused(&database, "damaged");
}

fn fill(database: &Database) -> Server {
    let server = serve(&database.url);
    server.take_turn(&server.seat_two(), 1, 4).expect(200);
    server
}

#[track_caller]
fn is_refused(database: &Database, cause: &str) {
    // Any reader makes an empty log, which holds no data.
    let data = || {
        let mut contents = database.contents();
        contents.retain(|name, bytes| !(name.ends_with("-wal") && bytes.is_empty()));
        contents
    };
    let before = data();
    let Ended { status, log, .. } = Server::start(&mut command(&database.url)).unwrap_err();
    assert_eq!(status.code(), Some(1), "{log}");
    assert!(log.contains(cause), "{log}");
    assert!(data() == before, "the database was changed: {log}");
}
