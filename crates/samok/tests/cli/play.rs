//! The terminal game, through a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::tcgetattr;
use samok_bots::{Level, choose_unaided};
use samok_rules::{Game, Player};

const FRAME_END: &str = "\x1b[J";
/// Wrapping on, the cursor shown, and the main screen back.
const GIVEN_BACK: &str = "\x1b[?7h\x1b[?25h\x1b[?1049l";

struct Terminal {
    child: Child,
    keyboard: File,
    device: File,
    settings_before: String,
}

fn settings(device: &File) -> String {
    format!("{:?}", tcgetattr(device).unwrap())
}

impl Terminal {
    fn start(arguments: &[&str]) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&master).unwrap();
        unlockpt(&master).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(open(name, flags, Mode::empty()).unwrap());
        let settings_before = settings(&device);
        let child = crate::command(&["play"])
            .args(arguments)
            .env("TERM", "xterm")
            .stdin(device.try_clone().unwrap())
            .stdout(device.try_clone().unwrap())
            .spawn()
            .unwrap();
        Self { child, keyboard: master.into(), device, settings_before }
    }

    fn read_through(&mut self, end: &str) -> String {
        let mut bytes = Vec::new();
        while !bytes.ends_with(end.as_bytes()) {
            let patience = Timespec { tv_sec: 60, tv_nsec: 0 };
            let ready = poll(&mut [PollFd::new(&self.keyboard, PollFlags::IN)], Some(&patience));
            assert_eq!(ready, Ok(1), "no {end:?} in {:?}", String::from_utf8_lossy(&bytes));
            let mut byte = [0];
            self.keyboard.read_exact(&mut byte).unwrap();
            bytes.extend(byte);
        }
        String::from_utf8(bytes).unwrap()
    }

    /// Types the keys, and returns the text of the first screen that has the words.
    fn press(&mut self, keys: &str, words: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        loop {
            let frame = self.read_through(FRAME_END).replace("\x1b[K", "\n");
            let text: String = frame
                .split('\x1b')
                .filter_map(|part| Some(part.split_once(char::is_alphabetic)?.1))
                .collect();
            if text.contains(words) {
                return text;
            }
        }
    }

    fn end(&mut self, keys: &str) -> ExitStatus {
        assert!(keys.is_empty() || settings(&self.device) != self.settings_before);
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.read_through(GIVEN_BACK);
        let status = self.child.wait().unwrap();
        assert_eq!(settings(&self.device), self.settings_before);
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn stones(screen: &str) -> usize {
    screen.lines().filter(|line| line.contains('|')).flat_map(|row| row.matches(['X', 'O'])).count()
}

#[test]
fn two_play_a_whole_game_and_start_again() {
    let mut terminal = Terminal::start(&["--lang", "en"]);
    terminal.press("", "Player 1 (X) to move");
    terminal.press("\x1b[D\r", "| .  . (X) .  .  .  . |");
    terminal.press("7", "| .  .  X  .  .  . (O)|");
    let won = terminal.press("47576", "Player 1 (X) wins: c1 d1 e1 f1");
    assert!(won.contains("| .  . [X][X][X][X] O |"), "{won}");
    assert!(won.contains("samok review 3747576"), "{won}");
    assert_eq!(terminal.press("1", ""), won);

    assert_eq!(stones(&terminal.press("n", "Player 1 (X) to move")), 0);
    assert_eq!(stones(&terminal.press("44", "ignored")), 1);
    assert_eq!(stones(&terminal.press("n121731317616171", "Column 1 is full")), 14);
    assert!(terminal.end("q").success());
}

#[test]
fn the_computer_plays_its_level_and_seed_to_the_end() {
    let mut terminal =
        Terminal::start(&["--lang=ko", "--level=4", "--seed=9", "--starts=computer"]);
    let mut game = Game::new();
    let mut last = None;
    while let Some(player) = game.status().turn() {
        let column = if player == Player::One {
            choose_unaided(&game, Level::ALL[3], 9).unwrap()
        } else {
            assert_eq!(stones(&terminal.press("", "내 차례")), game.columns().len());
            last = game.position().legal_columns().find(|&column| Some(column) != last);
            write!(terminal.keyboard, "{}", last.unwrap()).unwrap();
            last.unwrap()
        };
        game.play(column).unwrap();
    }
    assert!(terminal.press("", "컴퓨터 (X) 승리").contains(&format!("samok review {game}")));
    assert!(terminal.press("ㅜ", "내 차례").contains("시드 10"));
    assert!(terminal.end("\x03").success());
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::start(&["--lang", "en"]);
        terminal.press("", "to move");
        kill_process(Pid::from_child(&terminal.child), signal).unwrap();
        assert_eq!(terminal.end("").signal(), Some(signal.as_raw()));
    }
}
