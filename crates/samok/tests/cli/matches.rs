//! `samok match`, against agents that are shell commands.

use std::fs::File;
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::fs::{Mode, OFlags, fcntl_setfl, open};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{Run, command, finish, korean, samok, start, wait_or_kill};

const SMALL: [&str; 6] = ["--level", "1", "--games", "2", "--positions", "0"];

fn level(number: u8) -> String {
    format!("'{}' move --level {number} --seed 1", env!("CARGO_BIN_EXE_samok"))
}

fn report(agent: &str, flags: &[&str]) -> Value {
    samok(&[&["match", "--json", "--agent", agent], flags].concat(), "").quiet().parse().unwrap()
}

fn run(agent: &str, flags: &[&str]) -> Run {
    samok(&[&["match", "--agent", agent], flags].concat(), "")
}

/// An agent that runs this for each question. `$moves` is the question, and `$n` counts them.
fn answering(answer: &str) -> String {
    format!("n=0; while read -r moves; do n=$((n + 1)); {answer}; done")
}

/// Plays the leftmost open column of `$moves`.
const LEFTMOST: &str = "for c in 1 2 3 4 5 6 7; do \
    case $moves in *$c*$c*$c*$c*$c*$c*) ;; *) echo $c; break; esac; done";

/// An agent that plays, but first runs this at the third question after each start.
fn at_third(mishap: &str) -> String {
    answering(&format!("if [ $n = 3 ]; then {mishap}; fi; {LEFTMOST}"))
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
fn an_agent_that_plays_forfeits_each_failure_with_its_cause() {
    for (agent, cause, text) in [
        (at_third("echo 0; continue"), "illegal", "It answered “0”, and not a column from 1 to 7."),
        (at_third("echo 4.0; continue"), "illegal", "It answered “4.0”"),
        (at_third("echo banana; continue"), "illegal", "It answered “banana”"),
        (answering("echo 1"), "illegal", "It chose column 1, which is full."),
        (at_third("echo 'no model' >&2; exit 3"), "crash", "It died: no model (exit status: 3)"),
        (at_third("echo 'error 2'; exit 1"), "crash", "It died: error 2; exit status: 1"),
        (at_third("exit"), "crash", "It died: exit status: 0"),
        (at_third("kill -KILL $$"), "crash", "SIGKILL"),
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
fn an_agent_that_never_moves_gets_no_score() {
    for (agent, cause) in [
        ("no-such-program", "no-such-program"),
        ("sh no-such-script", "no-such-script"),
        ("true", "It died: exit status: 0"),
        ("read -r _; echo 'no model' >&2; exit 3", "It died: no model (exit status: 3)"),
        ("kill -KILL $$", "SIGKILL"),
        ("echo 'usage: bot MODEL'", "It answered “usage: bot MODEL”"),
        (&answering("echo 0"), "It answered “0”, and not a column from 1 to 7."),
        (&answering("echo 'error 2'; exit 1"), "It died: error 2; exit status: 1"),
        ("cat", "not a column"),
    ] {
        for flags in [&["--json"][..], &["--level=1", "--games=1", "--positions=0"]] {
            let run = run(agent, flags);
            run.fails(1, "no score: the agent never made a move.");
            run.fails(1, cause);
        }
    }
}

/// The pauses keep an answer from being there early, so only the count can tell.
#[test]
fn an_agent_that_is_out_of_step_gets_no_score() {
    let slow = answering(&format!("sleep 0.02; {LEFTMOST}"));
    let dying = at_third("exit 1").replace("do n=", "do sleep 0.02; n=");
    let lagging = answering(&format!("echo ${{last:-4}}; last=$({LEFTMOST})"));
    for (agent, cause) in [
        (format!("echo loading; sleep 0.2; {slow}"), "“loading”"),
        (format!("echo 'GPUs: 1'; {slow}"), "“GPUs: 1”"),
        (format!("echo 1; {slow}"), "more lines"),
        (format!("echo 1; {dying}"), "more lines"),
        ("echo 1; read -r _; exit 1".to_owned(), "“1”"),
        (at_third("echo thinking; sleep 0.2"), "“thinking”"),
        (at_third("echo 'depth 3'; sleep 0.2"), "“depth 3”"),
        (slow.replace("sleep", "[ $n = 3 ] && echo 3; sleep"), "more lines"),
        (dying.replace("sleep", "[ $n = 1 ] && echo 3; sleep"), "more lines"),
        (answering("echo 4; sleep 0.02; echo 4"), "“4”"),
        (format!("{}; echo 4", level(1)), "“4”"),
        (format!("{}; echo bye", level(1)), "“bye”"),
        ("yes 4".to_owned(), "“4”"),
        ("yes 'depth 3'".to_owned(), "“depth 3”"),
        ("yes 4 | tr '\\n' ' '".to_owned(), "4 4 …”"),
        (lagging, "for the position before"),
    ] {
        let run = run(&agent, &SMALL);
        run.fails(1, "no score: the agent is out of step.");
        run.fails(1, cause);
    }
}

#[test]
fn an_agent_in_step_may_talk_on_standard_error_or_miss_the_end_of_its_input() {
    let plain = report(&answering(LEFTMOST), &SMALL);
    assert_eq!(plain["forfeits"], json!([]));
    for agent in [
        format!("echo 'GPUs: 1' >&2; {}", at_third("echo 'depth 3' >&2; echo")),
        at_third("printf 'after some thought: '"),
        format!("while :; do read -r moves; {LEFTMOST}; done"),
        format!("{}; sleep 600", answering(LEFTMOST)),
    ] {
        assert_eq!(report(&agent, &SMALL), plain, "{agent}");
    }
}

#[test]
fn each_start_has_its_own_time() {
    let agent = at_third("exit 1");
    let flags = ["--level=7", "--games=2", "--positions=0", "--timeout=2", "--startup=60"];
    let report = report(&format!("sleep 2.1; {agent}"), &flags);
    let causes = report["forfeits"].as_array().unwrap().iter().map(|it| &it["cause"]);
    assert_eq!(Vec::from_iter(causes), ["crash", "crash"]);
}

#[test]
fn the_time_for_a_start_is_no_time_to_think() {
    let agent = answering("echo 'still thinking' >&2; sleep 0.5; echo 4");
    let run = run(&agent, &["--level=1", "--games=1", "--positions=0", "--timeout=0.01"]);
    run.fails(1, "never made a move. It did not answer within 0.01 s.");
    run.fails(1, "last words on standard error were “still thinking”");
}

#[test]
fn an_agent_that_plays_and_then_hangs_forfeits() {
    let report =
        report(&at_third("sleep 600"), &["--level=7", "--games=1", "--positions=0", "--timeout=2"]);
    assert_eq!(
        (&report["losses"], &report["forfeits"][0]["cause"]),
        (&json!(1), &json!("timeout"))
    );
}

#[test]
fn an_agent_that_only_hangs_gets_no_score_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, agent) = hanging_agent(folder.path());
    let pipe = open(pipe, OFlags::RDONLY | OFlags::NONBLOCK, Mode::empty()).unwrap();
    run(&agent, &["--timeout=0.1", "--startup=0.2"])
        .fails(1, "never made a move. It did not start and answer within 0.3 s.");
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
    let out = plain("en", &at_third(r"printf '\033[2J\n'; continue"));
    assert!(out.contains("Illegal answers: 1.") && out.contains(r"“\u001b[2J”"), "{out}");
}

#[test]
fn the_cause_of_no_score_is_in_the_users_language_and_steers_no_terminal() {
    let fails = |agent, cause| korean(&["match", "--agent", agent]).fails(1, cause);
    fails(
        r"printf '\033[2J' >&2",
        r"한 수도 두지 못해 점수를 내지 않습니다. 실행이 멈췄습니다: \u001b[2J",
    );
    fails(r"printf '\033[2J\n4\n'", r"그중 하나는 “\u001b[2J”입니다");
}
