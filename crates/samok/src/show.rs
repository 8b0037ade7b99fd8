//! `samok show`: the board, and how the game stands.

use samok_notation::Form;
use samok_rules::{Column, Status};
use samok_text::Language;
use serde::Serialize;

use crate::answers::{self, Answer};
use crate::diagram;
use crate::failure::Failure;
use crate::input::{Given, form_parser};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    answers: answers::Options,
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = form_parser())]
    to: Option<Form>,
}

pub(crate) fn run(Options { answers, to }: Options, language: Language) -> Result<(), Failure> {
    match to {
        None => answers::for_each(answers, language, |given| Ok(Shown::new(given))),
        Some(form) if form.is_grid() => {
            answers::for_each(answers, language, move |given| Ok(Written::<true>::new(given, form)))
        }
        Some(form) => answers::for_each(answers, language, move |given| {
            Ok(Written::<false>::new(given, form))
        }),
    }
}

/// A game in the form that `--to` names.
#[derive(Serialize)]
struct Written<const IS_GRID: bool> {
    #[serde(flatten)]
    shown: Shown,
    text: String,
    #[serde(skip)]
    form: Form,
}

impl<const IS_GRID: bool> Written<IS_GRID> {
    fn new(given: &Given, form: Form) -> Self {
        let mut text = samok_notation::write(&given.game, form);
        if form == Form::Link && given.setup > 0 {
            text += &format!("&setup={}", given.setup);
        }
        Self { shown: Shown::new(given), text, form }
    }
}

impl<const IS_GRID: bool> Answer for Written<IS_GRID> {
    const IS_PARAGRAPH: bool = IS_GRID;

    fn plain(&self, _: Language) -> String {
        self.text.clone()
    }

    /// Digits are how programs name a position, and a link says by itself what was set up.
    fn shows_moves(&self) -> bool {
        matches!(
            self.form,
            Form::List | Form::Korean | Form::Letters | Form::Cells | Form::Numbered
        )
    }
}

#[derive(Serialize)]
struct Shown {
    moves: String,
    status: samok_rules::Status,
    legal: Vec<u8>,
    winning_cells: Vec<String>,
    #[serde(skip)]
    given: Given,
}

impl Shown {
    fn new(given @ Given { game, .. }: &Given) -> Self {
        let position = game.position();
        Self {
            moves: game.to_string(),
            status: game.status(),
            legal: position.legal_columns().map(Column::number).collect(),
            winning_cells: position.cells_in_four().iter().map(|cell| cell.to_string()).collect(),
            given: given.clone(),
        }
    }

    fn verdict(&self, language: Language) -> String {
        let (id, player) = match self.given.game.status() {
            Status::Turn(player) => ("cli-show-turn", player),
            Status::Won(player) => ("cli-show-won", player),
            Status::Draw => return language.text("cli-show-draw"),
        };
        diagram::about_player(id, &self.given.game, player, language)
    }
}

impl Answer for Shown {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        format!("{}\n{}", diagram::titled(&self.given), self.verdict(language))
    }

    fn shows_moves(&self) -> bool {
        true
    }
}
