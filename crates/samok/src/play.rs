//! `samok play`: a game in the terminal.

mod keys;
mod screen;
mod table;
mod view;

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event;
use samok_rules::Player;
use samok_solver::{Book, Config, Solver};
use samok_text::Language;

use crate::computer;
use crate::failure::Failure;
use keys::Action;
use screen::Screen;
use table::{Opponent, Table};

/// How often the keys are read while the computer thinks.
const TICK: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(long = "level", value_name = "N", allow_negative_numbers = true)]
    computer_level: Option<String>,
    #[arg(long, value_name = "WHO", ignore_case = true, requires = "computer_level")]
    starts: Option<Starter>,
    #[arg(long = "seed", value_name = "S", allow_negative_numbers = true)]
    #[arg(requires = "computer_level")]
    computer_seed: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Starter {
    You,
    Computer,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let opponent = match &options.computer_level {
        Some(level) => Some(Opponent {
            level: computer::level(level, language)?,
            seed: computer::seed(options.computer_seed.as_deref(), language)?,
            side: if options.starts == Some(Starter::Computer) { Player::One } else { Player::Two },
        }),
        None => None,
    };
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Failure::WrongCall(language.text("cli-play-no-terminal")));
    }
    let solver = Solver::new(Config::new().book(Book::embedded()))
        .map_err(|error| Failure::Runtime(error.to_string()))?;
    play(Table::new(opponent), &solver, language).map_err(|error| {
        Failure::Runtime(language.format("cli-play-failed", &[("cause", error.to_string().into())]))
    })
}

fn play(mut table: Table, solver: &Solver, language: Language) -> io::Result<()> {
    let screen = Screen::open()?;
    loop {
        let draw = || screen.draw(&view::lines(&table, language));
        draw()?;
        let action = match table.thinker() {
            Some(opponent) => think(&table, opponent, solver, draw)?,
            None => keys::action(&event::read()?),
        };
        match action {
            Some(Action::Quit) => return Ok(()),
            Some(action) => table.act(action, Instant::now()),
            None => {}
        }
    }
}

/// Waits for the computer's move. New game and quit cut it short, and other keys are dropped.
fn think(
    table: &Table,
    Opponent { level, seed, .. }: Opponent,
    solver: &Solver,
    draw: impl Fn() -> io::Result<()>,
) -> io::Result<Option<Action>> {
    let cancel = &AtomicBool::new(false);
    let (sender, moves) = mpsc::channel();
    let wait = || loop {
        match moves.recv_timeout(TICK) {
            Ok(column) => return Ok(Some(Action::Reply(column))),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {}
        }
        while event::poll(Duration::ZERO)? {
            match keys::action(&event::read()?) {
                action @ Some(Action::NewGame | Action::Quit) => return Ok(action),
                _ => draw()?,
            }
        }
    };
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, move || {
            let query = solver.query().cancel_on(cancel);
            if let Ok(Some(column)) = samok_bots::choose(&query, &table.game, level, seed) {
                sender.send(column).expect("the receiver outlives this thread");
            }
        })?;
        let action = wait();
        cancel.store(true, Ordering::Relaxed);
        action
    })
}
