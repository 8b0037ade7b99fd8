//! A database that is newer or damaged stops the start, and is left as it was.

use std::fs;

use crate::support::{Database, Server};

const PAGE: usize = 4096;

on_each_engine!(a_newer_database, a_database_without_its_rooms);

fn a_newer_database(database: &Database) {
    fill(database).stop();
    database.query(if database.url.starts_with("sqlite:") {
        "PRAGMA user_version = 1000"
    } else {
        "UPDATE samok_schema SET version = 1000"
    });
    is_refused(database, "newer");
}

fn a_database_without_its_rooms(database: &Database) {
    fill(database).stop();
    database.query("ALTER TABLE samok_documents RENAME TO mislaid");
    is_refused(database, "damaged");
}

#[test]
fn a_damaged_file() {
    let database = Database::sqlite();
    fill(&database).stop();
    let sound = fs::read(database.file().unwrap()).unwrap();
    let mut damaged = vec![b"milk, eggs, rice\n".repeat(100), sound[..sound.len() - PAGE].to_vec()];
    damaged.extend((0..sound.len()).step_by(PAGE).map(|start| {
        let mut bytes = sound.clone();
        bytes[start..start + PAGE].fill(0xa5);
        bytes
    }));
    for bytes in damaged {
        fs::write(database.file().unwrap(), bytes).unwrap();
        is_refused(&database, "damaged");
    }
}

/// Opening such a file for writing would move the log into it.
#[test]
fn a_damaged_file_whose_server_was_killed() {
    let database = Database::sqlite();
    fill(&database).stop();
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
    let server = Server::start(&database.url);
    let mut client = server.client();
    let room = client.seat_two();
    client.play(&room, 1, 4).unwrap().expect(200);
    server
}

#[track_caller]
fn is_refused(database: &Database, cause: &str) {
    // Any reader makes SQLite's shared index and an empty log, which hold no data.
    let data = || {
        let mut contents = database.contents();
        contents.retain(|name, bytes| {
            !(name.ends_with("-shm") || name.ends_with("-wal") && bytes.is_empty())
        });
        contents
    };
    let before = data();
    let Err((status, said)) = Server::try_start(Server::command(&database.url)) else {
        panic!("it started on a {cause} database");
    };
    assert_eq!(status.code(), Some(1), "{said}");
    assert!(said.contains(cause), "{said}");
    assert!(data() == before, "the database was changed: {said}");
}
