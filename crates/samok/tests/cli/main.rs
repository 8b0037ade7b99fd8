//! The real binary, driven as a user would.

mod coach;
mod computer;
mod export;
mod input;
#[cfg(unix)]
mod matches;
#[cfg(unix)]
mod play;
mod puzzles;
mod reference;
mod serve;
mod serve_rooms;
mod show;
mod solve;
mod strategy;
mod wrong_calls;

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    /// The output of a run that went well, and had nothing to remark.
    #[track_caller]
    fn quiet(self) -> String {
        assert_eq!((self.status, &*self.err), (0, ""));
        self.out
    }

    /// It must have ended with this status and this cause, and without an answer.
    #[track_caller]
    fn fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, &*self.out), (status, ""), "{cause}: {}", self.err);
        assert!(self.err.contains(cause), "no {cause:?} in {}", self.err);
    }
}

/// Reads JSON, a value on each line.
fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| line.parse().unwrap()).collect()
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samok"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // No test may touch the real data folder.
    command.env("SAMOK_DATABASE", "sqlite::memory:");
    command
}

/// Starts samok in English.
fn start(arguments: &[&str]) -> Child {
    command(&["--lang", "en"]).args(arguments).spawn().unwrap()
}

/// Serves in English, on a free port.
fn serve_command() -> Command {
    command(&["--lang", "en", "serve", "--listen", "0"])
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// For a child that would run for ever if the test is failing.
fn wait_or_kill(child: &mut Child) -> ExitStatus {
    let deadline = Instant::now() + Duration::from_secs(30);
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    panic!("samok did not end by itself");
}

fn korean(arguments: &[&str]) -> Run {
    finish(command(&["--lang=ko"]).args(arguments).spawn().unwrap())
}

fn samok(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    finish(child)
}

#[test]
fn help_is_in_the_chosen_language() {
    for (flag, words) in [("--lang=ko", "파일에서"), ("--lang=en", "from a file")] {
        let help = finish(command(&["show", "--help", flag]).spawn().unwrap()).quiet();
        assert!(help.contains(words), "{help}");
    }
}

#[test]
fn korean_help_has_no_english_frame() {
    for arguments in [&["--help"][..], &["serve", "--help"], &["help", "show"]] {
        let help = korean(arguments).out;
        assert!(help.contains("사용법: samok") && help.contains("옵션:"), "{help}");
        for word in ["Usage", "Options", "Commands", "Arguments", "Print", "default", "possible"] {
            assert!(!help.contains(word), "{word} in {help}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_picks_the_language_unless_told() {
    for (locale, flags, words) in [
        ("ko_KR.UTF-8", &[][..], "차례"),
        ("ko_KR.UTF-8", &["--lang", "en"], "to move"),
        ("C", &[], "to move"),
        ("C", &["--lang", "ko"], "차례"),
    ] {
        let child = command(&["show", "4"]).args(flags).env_clear().env("LANG", locale).spawn();
        assert!(finish(child.unwrap()).out.contains(words), "{locale} {flags:?}");
    }
}
