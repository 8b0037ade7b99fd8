//! The flags of `samok serve` that concern rooms: the database, limits and the log.

use std::fs;
use std::net::TcpListener;

use serde_json::Value;

use crate::http::Served;
use crate::{command, finish, samok};

const ROOMS: &str = "/api/v1/rooms";

fn create(served: &Served, body: &str) -> [String; 2] {
    let created: Value = serde_json::from_slice(&served.post(ROOMS, body).body).unwrap();
    ["id", "token"].map(|field| created[field].as_str().unwrap().to_owned())
}

#[cfg(target_os = "linux")]
fn with_data_folder(folder: &std::path::Path) -> std::process::Command {
    let mut command = Served::command();
    command.env_remove("SAMOK_DATABASE").env("XDG_DATA_HOME", folder);
    command
}

#[test]
#[cfg(target_os = "linux")]
fn by_default_rooms_outlive_the_server_in_the_data_folder_and_nothing_is_logged() {
    let folder = tempfile::tempdir().unwrap();
    let served = Served::run(&mut with_data_folder(folder.path()));
    let file = folder.path().join("samok/rooms.db");
    assert!(file.exists() && served.greeting.contains(file.to_str().unwrap()));
    let [id, _] = create(&served, "");
    assert_eq!(served.log(), "");

    let served = Served::run(&mut with_data_folder(folder.path()));
    assert_eq!(served.ask(&format!("GET {ROOMS}/{id}"), None).status, 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_data_folder_that_cannot_be_written_costs_only_the_rooms() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let served = Served::run(&mut with_data_folder(not_a_folder.path()));
    assert_eq!(served.ask("GET /", None).status, 200);
    assert_eq!(served.post(ROOMS, "").status, 503);
    assert!(served.log().contains("playing a friend by link is off"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_damaged_default_database_stops_the_start_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, content) = (folder.path().join("samok/rooms.db"), "no database\n".repeat(500));
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, &content).unwrap();
    let run = finish(with_data_folder(folder.path()).spawn().unwrap());
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(run.err.contains("damaged") && run.err.contains(file.to_str().unwrap()), "{}", run.err);
    assert_eq!(fs::read_to_string(file).unwrap(), content);
}

#[test]
fn a_named_database_that_cannot_be_opened_stops_the_start_in_either_language() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let url = format!("sqlite:{}/rooms.db", not_a_folder.path().display());
    for (language, words) in [("en", "cannot open the database"), ("ko", "열 수 없습니다")] {
        let arguments = ["serve", "--lang", language, "--listen", "0", "--database", &url];
        let run = finish(command(&arguments).spawn().unwrap());
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(run.err.contains(words) && run.err.contains("rooms.db"), "{}", run.err);
    }
}

#[test]
fn a_database_password_is_never_shown() {
    let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://me:hunter2@{}/samok", hangs_up.local_addr().unwrap());
    std::thread::spawn(move || hangs_up.incoming().for_each(drop));
    for (url, flag, status) in [
        (url.clone(), "--log-level=debug", 1),
        (url.clone(), "--help", 0),
        (url.replace("hunter2", "hunter2/x"), "--log-level=debug", 2),
        (url.replace("postgres", "mysql"), "--log-level=debug", 2),
    ] {
        let run = finish(Served::command().arg(flag).env("SAMOK_DATABASE", url).spawn().unwrap());
        assert_eq!(run.status, status, "{}", run.err);
        assert!(!(run.out + &run.err).contains("hunter2"));
    }
}

#[test]
fn the_fullest_log_is_json_and_holds_no_secret_or_name() {
    let served = Served::run(Served::command().args(["--log-format=json", "--log-level=debug"]));
    let [id, token] = create(&served, r#"{"name": "Marker"}"#);
    served.ask(&format!("GET {ROOMS}/{id}/seat"), Some(&format!("Authorization: Bearer {token}")));
    served.ask(&format!("GET /r/{id}?Marker"), None);
    served.ask("GET /Marker", None);
    served.post(ROOMS, r#"{"player": "Marker"}"#);

    let log = served.log();
    assert!([&*id, &token, "Marker"].iter().all(|secret| !log.contains(secret)), "{log}");
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let statuses: Vec<_> = lines.filter_map(|line| line["status"].as_u64()).collect();
    assert_eq!(statuses, [201, 200, 200, 404, 400]);
}

#[test]
fn limits_come_from_flags_or_variables_and_the_per_client_ones_can_be_lifted() {
    let statuses = |command| {
        let served = Served::run(command);
        [(); 3].map(|()| served.post(ROOMS, "").status)
    };
    let limited = || {
        let mut command = Served::command();
        command.args(["--client-rooms", "1"]).env("SAMOK_MAX_ROOMS", "2");
        command
    };
    let [mut plain, mut by_flag, mut by_variable] = [(); 3].map(|()| limited());
    assert_eq!(statuses(&mut plain), [201, 429, 429]);
    assert_eq!(statuses(by_flag.arg("--no-rate-limit")), [201, 201, 503]);
    assert_eq!(statuses(by_variable.env("SAMOK_NO_RATE_LIMIT", "1")), [201, 201, 503]);
}

#[test]
fn the_public_url_is_in_the_greeting_and_in_link_previews() {
    let served = Served::run(Served::command().args(["--public-url", "https://samok.example/"]));
    assert!(served.greeting.contains("Invitations lead to https://samok.example"));
    let [id, _] = create(&served, "");
    let page = served.ask(&format!("GET /r/{id}"), None);
    assert!(page.text().contains(&format!("\"https://samok.example/r/{id}\"")));
}

#[test]
fn the_manual_lists_every_flag_with_its_variable() {
    let manual = include_str!("../../../../docs/hosting.md");
    let help = samok(&["serve", "--help"], "").out;
    let variables: Vec<_> = help.split("[env: ").skip(1).collect();
    assert!(variables.len() > 10);
    for variable in variables.iter().map(|rest| rest.split(['=', ']']).next().unwrap()) {
        let flag = variable.replace("SAMOK_", "--").replace('_', "-").to_lowercase();
        assert!(help.contains(&flag) && manual.contains(&format!("`{flag}")), "{flag}");
    }
}
