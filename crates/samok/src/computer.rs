//! `samok move`: what the computer plays, and the flags that describe it.

use samok_bots::Level;
use samok_notation::EMPTY_BOARD;
use samok_text::Language;
use serde::Serialize;

use crate::answers::{self, Answer};
use crate::engine::{self, number};
use crate::failure::Failure;
use crate::input::Given;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    inputs: answers::Options,
    #[arg(long = "level", value_name = "N", allow_negative_numbers = true)]
    computer_level: String,
    #[arg(long = "seed", value_name = "S", allow_negative_numbers = true)]
    computer_seed: Option<String>,
    #[command(flatten)]
    engine: engine::Options,
}

pub(crate) fn run(options: Options, language: Language) -> Result<(), Failure> {
    let level = level(&options.computer_level, language)?;
    let seed = seed(options.computer_seed.as_deref(), language)?;
    options.engine.answer_or_refuse(options.inputs, language, move |Given { game, .. }, query| {
        let column = samok_bots::choose(query, game, level, seed)
            .map_err(|stopped| stopped.to_string())?
            .ok_or_else(|| language.text("cli-move-over"))?;
        Ok(Chosen { moves: game.to_string(), column: column.number() })
    })
}

pub(crate) fn level(text: &str, language: Language) -> Result<Level, Failure> {
    Ok(Level::ALL[number(text, 1..=Level::ALL.len(), "cli-bad-level", language)? - 1])
}

/// The seed given, or a fresh one that is short enough to copy by hand.
pub(crate) fn seed(text: Option<&str>, language: Language) -> Result<u64, Failure> {
    match text {
        Some(text) => number(text, 0..=u64::MAX, "cli-bad-seed", language),
        None => Ok(fastrand::u64(..1_000_000)),
    }
}

#[derive(Serialize)]
struct Chosen {
    moves: String,
    column: u8,
}

impl Answer for Chosen {
    const IS_PARAGRAPH: bool = false;

    fn plain(&self, _: Language) -> String {
        let moves = if self.moves.is_empty() { EMPTY_BOARD } else { &self.moves };
        format!("{moves} {}", self.column)
    }
}
