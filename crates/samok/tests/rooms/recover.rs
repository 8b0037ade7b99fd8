//! `samok recover` gives a host their tournament back, while its server runs.

use std::process::Command;

use samok_testkit::{Database, text};
use serde_json::json;

use crate::support::serve;

samok_testkit::on_both_engines!(its_link_makes_one_device_the_only_host);

/// The exit code, and all that was printed.
fn recover(code: &str, database: &Database) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samok"));
    command.args(["--lang", "en", "recover", code, "--database", &database.url]);
    let output = command.args(["--public-url", "https://samok.example"]).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn its_link_makes_one_device_the_only_host(database: &Database) {
    let server = serve(&database.url);
    let created = server.post("/api/v1/events", json!({ "rounds": 1 })).expect(201);
    let (code, lost) = (text(&created["code"]), text(&created["token"]));
    let ask = |token: &str, method: &str, rest: &str| {
        server.ask_as(token, &format!("{method} /api/v1/events/{code}{rest}"), json!({}))
    };

    let (status, said) = recover(&code.to_lowercase(), database);
    assert_eq!(status, Some(0), "{said}");
    let link = said.lines().next().unwrap();
    let secret = link.strip_prefix(&format!("https://samok.example/c/{code}#host=")).unwrap();
    ask(&lost, "GET", "").expect(200);
    let found = text(&ask(secret, "POST", "/hosts").expect(201)["token"]);
    assert_eq!(ask(&found, "GET", "").expect(200)["hosting"]["first"], true);
    ask(&lost, "GET", "").refused(401, "no-seat");
    ask(secret, "POST", "/hosts").refused(401, "no-seat");

    for (code, status) in [("AAAAAA", 1), ("no code", 2)] {
        let (found, said) = recover(code, database);
        assert!(found == Some(status) && said.contains(code), "{found:?} {said}");
    }
}

#[test]
fn a_mistyped_database_is_named_and_not_made() {
    let database = Database::sqlite();
    let (status, said) = recover("AAAAAA", &database);
    assert!(status == Some(1) && said.contains("rooms.db"), "{said}");
    assert!(database.contents().is_empty());
}
