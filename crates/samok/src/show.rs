//! `samok show`: the board, and how the game stands.

use samok_notation::Form;
use samok_rules::{Column, Game, Status};
use samok_text::Language;
use serde::Serialize;

use crate::answers::{self, Answer};
use crate::diagram;
use crate::failure::Failure;
use crate::input::form_parser;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    answers: answers::Options,
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = form_parser())]
    to: Option<Form>,
}

pub(crate) fn run(options: &Options, language: Language) -> Result<(), Failure> {
    let answers = &options.answers;
    match options.to {
        None => answers::for_each(answers, language, |game| Ok(Shown::new(game))),
        Some(form) if form.is_grid() => {
            answers::for_each(answers, language, |game| Ok(Written::<true>::new(game, form)))
        }
        Some(form) => {
            answers::for_each(answers, language, |game| Ok(Written::<false>::new(game, form)))
        }
    }
}

/// A game in the form that `--to` names.
#[derive(Serialize)]
struct Written<const IS_GRID: bool> {
    #[serde(flatten)]
    shown: Shown,
    text: String,
}

impl<const IS_GRID: bool> Written<IS_GRID> {
    fn new(game: &Game, form: Form) -> Self {
        Self { shown: Shown::new(game), text: samok_notation::write(game, form) }
    }
}

impl<const IS_GRID: bool> Answer for Written<IS_GRID> {
    const IS_PARAGRAPH: bool = IS_GRID;

    fn plain(&self, _: Language) -> String {
        self.text.clone()
    }
}

#[derive(Serialize)]
struct Shown {
    moves: String,
    status: String,
    legal: Vec<u8>,
    winning_cells: Vec<String>,
    #[serde(skip)]
    game: Game,
}

impl Shown {
    fn new(game: &Game) -> Self {
        let position = game.position();
        Self {
            moves: game.to_string(),
            status: game.status().to_string(),
            legal: position.legal_columns().map(Column::number).collect(),
            winning_cells: position.cells_in_four().iter().map(|cell| cell.to_string()).collect(),
            game: game.clone(),
        }
    }

    fn verdict(&self, language: Language) -> String {
        let (id, player) = match self.game.status() {
            Status::Turn(player) => ("cli-show-turn", player),
            Status::Won(player) => ("cli-show-won", player),
            Status::Draw => return language.text("cli-show-draw"),
        };
        diagram::about_player(id, &self.game, player, language)
    }
}

impl Answer for Shown {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        format!("{}\n{}", diagram::titled(&self.game), self.verdict(language))
    }
}
