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

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            give_back();
            // Dying of the signal tells the parent what happened.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
