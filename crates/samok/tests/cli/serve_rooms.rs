//! The flags of `samok serve` that concern rooms: the database, limits and the log.

use std::fs;
use std::net::TcpListener;

use samok_testkit::{ROOMS, Server, text};
use serde_json::{Value, json};

use crate::{command, finish, samok, serve_command};

#[cfg(target_os = "linux")]
fn with_data_folder(folder: &std::path::Path) -> std::process::Command {
    let mut command = serve_command();
    command.env_remove("SAMOK_DATABASE").env("XDG_DATA_HOME", folder);
    command
}

#[test]
#[cfg(target_os = "linux")]
fn by_default_rooms_outlive_the_server_in_the_data_folder_and_nothing_is_logged() {
    let folder = tempfile::tempdir().unwrap();
    let served = Server::start(&mut with_data_folder(folder.path())).unwrap();
    let file = folder.path().join("samok/rooms.db");
    assert!(file.exists() && served.greeting.contains(file.to_str().unwrap()));
    let id = served.create().id;
    assert_eq!(served.kill().log, "");

    let served = Server::start(&mut with_data_folder(folder.path())).unwrap();
    assert_eq!(served.get(&format!("{ROOMS}/{id}")).status, 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_data_folder_that_cannot_be_written_costs_only_the_rooms() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let served = Server::start(&mut with_data_folder(not_a_folder.path())).unwrap();
    assert_eq!(served.get("/").status, 200);
    assert_eq!(served.post(ROOMS, json!({})).status, 503);
    assert!(served.kill().log.contains("playing a friend by link is off"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_damaged_default_database_stops_the_start_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, content) = (folder.path().join("samok/rooms.db"), "no database\n".repeat(500));
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, &content).unwrap();
    let run = finish(with_data_folder(folder.path()).spawn().unwrap());
    run.fails(1, "damaged");
    run.fails(1, file.to_str().unwrap());
    assert_eq!(fs::read_to_string(file).unwrap(), content);
}

#[test]
fn a_named_database_that_cannot_be_opened_stops_the_start_in_either_language() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let url = format!("sqlite:{}/rooms.db", not_a_folder.path().display());
    for (language, words) in [("en", "cannot open the database"), ("ko", "열 수 없습니다")] {
        let arguments = ["serve", "--lang", language, "--listen", "0", "--database", &url];
        let run = finish(command(&arguments).spawn().unwrap());
        run.fails(1, words);
        run.fails(1, "rooms.db");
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
        let run = finish(serve_command().arg(flag).env("SAMOK_DATABASE", url).spawn().unwrap());
        assert_eq!(run.status, status, "{}", run.err);
        assert!(!(run.out + &run.err).contains("hunter2"));
    }
}

#[test]
fn the_fullest_log_is_json_and_holds_no_secret_or_name() {
    let served =
        Server::start(serve_command().args(["--log-format=json", "--log-level=debug"])).unwrap();
    let created = served.post(ROOMS, json!({ "name": "Marker" })).expect(201);
    let [id, token] = ["id", "token"].map(|field| text(&created[field]));
    served.ask_as(&token, &format!("GET {ROOMS}/{id}/seat"), json!({}));
    served.get(&format!("/r/{id}?Marker"));
    served.get("/Marker");
    served.post(ROOMS, json!({ "player": "Marker" }));

    let log = served.kill().log;
    assert!([&*id, &token, "Marker"].iter().all(|secret| !log.contains(secret)), "{log}");
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let statuses: Vec<_> = lines.filter_map(|line| line["status"].as_u64()).collect();
    assert_eq!(statuses, [201, 200, 200, 404, 400]);
}

#[test]
fn limits_come_from_flags_or_variables_and_the_per_client_ones_can_be_lifted() {
    let statuses = |command| {
        let served = Server::start(command).unwrap();
        [(); 3].map(|()| served.post(ROOMS, json!({})).status)
    };
    let limited = || {
        let mut command = serve_command();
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
    let served =
        Server::start(serve_command().args(["--public-url", "https://samok.example/"])).unwrap();
    assert!(served.greeting.contains("Invitations lead to https://samok.example"));
    let id = served.create().id;
    let page = served.get(&format!("/r/{id}"));
    assert!(page.body.contains(&format!("\"https://samok.example/r/{id}\"")));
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
