//! The real binary, driven as a user would.

mod coach;
mod computer;
mod export;
mod http;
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

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

struct Run {
    status: i32,
    out: String,
    err: String,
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

fn samok(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    finish(child)
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["dance"][..], "dance"),
        (&["show", "--jsno"], "--jsno"),
        (&["show", "--lang", "fr"], "fr"),
        (&["show", "44", "--file", "x"], "--file"),
        (&["show", "--file", "no-such-file"], "cannot read no-such-file"),
        (&["show", "--file", "."], "cannot read ."),
        (&["serve", "--listen", "70000"], "70000"),
        (&["serve", "--listen", "127.0.0.1"], "and a port"),
        (&["serve", "--listen", "0", "--database", "rooms.db"], "sqlite:PATH"),
        (&["serve", "--public-url", "samok.example"], "--public-url takes http://"),
        (&["serve", "--public-url", "https://samok.example/game"], "no path"),
        (&["serve", "--client-address-header", "X Real IP"], "X Real IP"),
        (&["serve", "--max-rooms", "0"], "--max-rooms takes a whole number"),
        (&["serve", "--room-days", "1.5"], "1.5"),
        (&["serve", "--log-format", "xml"], "xml"),
    ] {
        let run = samok(arguments, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn help_is_in_the_chosen_language() {
    for (flag, words) in [("--lang=ko", "파일에서"), ("--lang=en", "from a file")] {
        let run = finish(command(&["show", "--help", flag]).spawn().unwrap());
        assert_eq!(run.status, 0);
        assert!(run.out.contains(words), "{}", run.out);
    }
}

#[test]
fn korean_help_has_no_english_frame() {
    for arguments in [&["--help"][..], &["serve", "--help"], &["help", "show"]] {
        let help = finish(command(&["--lang=ko"]).args(arguments).spawn().unwrap()).out;
        assert!(help.contains("사용법: samok") && help.contains("옵션:"), "{help}");
        for word in ["Usage", "Options", "Commands", "Arguments", "Print", "default", "possible"] {
            assert!(!help.contains(word), "{word} in {help}");
        }
    }
}

#[test]
fn a_wrong_call_is_explained_in_korean() {
    for (arguments, cause) in [
        (&["solv"][..], "“solv” 명령은 없습니다. 비슷한 이름: "),
        (&[], "실행할 명령을"),
        (&["show", "--jsno"], "비슷한 이름: --json"),
        (&["move", "44"], "--level <N> 인수가 필요합니다"),
        (&["show", "--file"], "--file <PATH> 인수에 값이 필요합니다"),
        (&["show", "--first", "z"], "“z” 값은 쓸 수 없습니다. 가능한 값: x, o."),
        (&["show", "--json=1"], "“1” 값은 쓸 수 없습니다"),
        (&["show", "--json", "--json"], "한 번만"),
        (&["solve", "--weak", "--line"], "--weak 인수와 --line 인수는"),
        (&["\x1b[2J"], "“\\u001b[2J” 명령"),
    ] {
        let run = finish(command(&["--lang=ko"]).args(arguments).spawn().unwrap());
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments:?}");
        assert!(run.err.contains(cause), "{}", run.err);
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
