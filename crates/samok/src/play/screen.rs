//! Borrowing the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// It changes only while standard output is locked, so no drawing follows the giving back.
static IS_BORROWED: AtomicBool = AtomicBool::new(false);

pub(super) struct Screen(());

impl Screen {
    pub(super) fn open() -> io::Result<Self> {
        let mut out = io::stdout().lock();
        #[cfg(unix)]
        give_back_on_signals()?;
        // Before the message, which would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));

        terminal::enable_raw_mode()?;
        IS_BORROWED.store(true, Ordering::Relaxed);
        let screen = Self(());
        execute!(out, EnterAlternateScreen, Clear(ClearType::All), Hide, DisableLineWrap)?;
        Ok(screen)
    }

    pub(super) fn draw(&self, lines: &[String]) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if IS_BORROWED.load(Ordering::Relaxed) {
            for (row, line) in (0..).zip(lines) {
                queue!(out, MoveTo(0, row), Print(" "), Print(line))?;
                queue!(out, Clear(ClearType::UntilNewLine))?;
            }
            queue!(out, Clear(ClearType::FromCursorDown))?;
        }
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    let mut out = io::stdout().lock();
    if IS_BORROWED.swap(false, Ordering::Relaxed) {
        // These fail only if the terminal is gone.
        let _ = execute!(out, EnableLineWrap, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    crate::signals::before_dying(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM], give_back)
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::File;
    use std::io::{BufRead, BufReader};
    use std::process::Command;

    use rustix::fs::{Mode, OFlags, open};
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
    use rustix::termios::tcgetattr;

    use super::*;

    const CHILD: &str = "SAMOK_TEST_PANIC";

    /// Runs itself again on a pseudo-terminal, since no input makes the game panic.
    #[test]
    fn a_panic_is_reported_on_the_terminal_as_it_was() {
        if std::env::var_os(CHILD).is_some() {
            let _screen = Screen::open().unwrap();
            panic!("on purpose");
        }
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let device = open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        let settings = || format!("{:?}", tcgetattr(&device).unwrap());
        let (before, stream) = (settings(), || device.try_clone().unwrap());
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["a_panic_is_reported", "--nocapture"]).env(CHILD, "1");
        child.env("RUST_BACKTRACE", "0").stdin(stream()).stdout(stream()).stderr(stream());
        assert!(!child.status().unwrap().success());
        assert_eq!(settings(), before);

        let mut lines = BufReader::new(File::from(master)).lines().map(Result::unwrap);
        let early: String = lines.by_ref().take_while(|line| !line.contains("panicked")).collect();
        assert!(early.contains("\x1b[?1049l"), "still on the alternate screen: {early:?}");
        assert_eq!(lines.next().unwrap(), "on purpose");
    }
}
