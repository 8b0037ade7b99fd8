//! `samok match`, against agents that are shell commands.

use std::fs::File;
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::fs::{Mode, OFlags, fcntl_setfl, open};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{command, finish, samok, start, wait_or_kill};

const SMALL: [&str; 6] = ["--level", "1", "--games", "2", "--positions", "0"];

fn level(number: u8) -> String {
    format!("'{}' move --level {number} --seed 1", env!("CARGO_BIN_EXE_samok"))
}

fn report(agent: &str, flags: &[&str]) -> Value {
    samok(&[&["match", "--json", "--agent", agent], flags].concat(), "").quiet().parse().unwrap()
}

/// A named pipe, and an agent that hangs while a process of its own holds that pipe open.
/// If the process is not ended, it writes to the pipe at last.
fn hanging_agent(folder: &Path) -> (PathBuf, String) {
    let pipe = folder.join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let agent = format!("(sleep 30; echo survived) > '{}' & wait", pipe.display());
    (pipe, agent)
}

#[test]
fn samok_move_is_an_agent_and_a_seed_repeats_the_match() {
    let flags = ["--level", "1,3", "--games", "6", "--positions", "12", "--seed", "5"];
    let perfect = report(&level(7), &flags);
    for (field, value) in [("losses", 0), ("games", 12), ("distinct", 12), ("unasked", 0)] {
        assert_eq!(perfect[field], value, "{field}");
    }
    assert_eq!((&perfect["kept"], &perfect["forfeits"]), (&json!(1.0), &json!([])));

    let weak = report(&level(1), &flags);
    assert!(weak["kept"].as_f64() < Some(0.9) && weak["wins"].as_u64() < perfect["wins"].as_u64());
    assert_eq!(weak, report(&level(1), &flags));
}

#[test]
fn a_worst_game_is_a_link_that_review_reads() {
    let flags = ["--level=6", "--games=2", "--positions=0", "--site=https://school.example/3반"];
    let worst = &report(&level(1), &flags)["worst"][0];
    let link = worst["link"].as_str().unwrap();
    assert!(link.starts_with("https://school.example/3%EB%B0%98/en/review?pos="), "{link}");
    let review: Value = serde_json::from_str(&samok(&["review", "--json", link], "").out).unwrap();
    assert_eq!((&review["game"], &review["moves"][0]["ply"]), (&worst["moves"], &json!(5)));
}

#[test]
fn an_answer_is_the_last_word_however_the_line_ends() {
    let dressed = format!(
        r#"{} | while read -r _ column; do printf 'I play\t%s \r\n\n' "$column"; done"#,
        level(2)
    );
    assert_eq!(report(&dressed, &SMALL), report(&level(2), &SMALL));
}

#[test]
fn each_way_to_fail_forfeits_with_its_cause() {
    let answering = |answer: &str| format!("while read -r _; do {answer}; done");
    for (agent, cause, text) in [
        (answering("echo 0"), "illegal", "It answered “0”, and not a column from 1 to 7."),
        (answering("echo 4.0"), "illegal", "It answered “4.0”"),
        (answering("echo banana"), "illegal", "It answered “banana”"),
        (answering("echo 1"), "illegal", "It chose column 1, which is full."),
        ("yes 4 | tr '\\n' ' '".to_owned(), "illegal", "4 4 …”"),
        ("yes 'depth 3'".to_owned(), "illegal", "It wrote “depth 3” without being asked"),
        (
            format!("echo 'GPUs: 1'; {}", answering("sleep 0.1; echo 4")),
            "illegal",
            "“GPUs: 1” without",
        ),
        ("echo 'no model' >&2; exit 3".to_owned(), "crash", "It died: no model (exit status: 3)"),
        ("read -r _; echo 4".to_owned(), "crash", "It died: exit status: 0"),
        ("kill -KILL $$".to_owned(), "crash", "SIGKILL"),
    ] {
        let report = report(&agent, &["--level=1", "--games=20", "--positions=0"]);
        let forfeits = report["forfeits"].as_array().unwrap();
        let is_it =
            |it: &Value| it["cause"] == cause && it["text"].as_str().unwrap().contains(text);
        assert!(forfeits.iter().any(is_it), "{agent}: {forfeits:?}");
        assert!(report["losses"].as_u64() >= Some(forfeits.len() as u64));
    }
}

#[test]
fn an_answer_that_is_left_over_at_the_end_is_reported() {
    let agent = &format!("{}; echo 4", level(1));
    let run = samok(&["match", "--agent", agent, "--level=7", "--games=1", "--positions=0"], "");
    assert!(run.err.contains("out of step"), "{}{}", run.err, run.out);
}

#[test]
fn an_agent_that_hangs_forfeits_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, agent) = hanging_agent(folder.path());
    let pipe = open(pipe, OFlags::RDONLY | OFlags::NONBLOCK, Mode::empty()).unwrap();
    let report = report(&agent, &["--level=1", "--games=5", "--timeout=0.3"]);
    assert_eq!((&report["losses"], &report["unasked"]), (&json!(5), &json!(302)));
    assert_eq!(report["forfeits"][0]["cause"], "timeout");
    fcntl_setfl(&pipe, OFlags::empty()).unwrap();
    assert_eq!(read_to_string(File::from(pipe)).unwrap(), "");
}

#[test]
fn ctrl_c_ends_the_agent_too() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, agent) = hanging_agent(folder.path());
    let mut child = start(&["match", "--agent", &agent, "--timeout=600"]);
    // This waits until the agent runs.
    let pipe = File::open(pipe).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(wait_or_kill(&mut child).code(), None);
    assert_eq!(read_to_string(pipe).unwrap(), "");
}

#[test]
fn the_plain_report_is_in_the_users_language_and_steers_no_terminal() {
    let plain = |language, agent: &str| {
        let mut samok = command(&["match", "--lang", language, "--agent", agent]);
        finish(samok.args(SMALL).spawn().unwrap()).out
    };
    assert!(plain("ko", &level(7)).starts_with("2판(서로 다른 게임 2판), 시드 1. 2승 0무 0패"));
    let out = plain("en", r"printf '\033[2J\n'");
    assert!(out.contains("Illegal answers: 2.") && out.contains(r"“\u001b[2J”"), "{out}");
}
