//! One input, with its refusal put into words.

use samok_notation::{Cause, Form, Options, Reading, Symbol, Way};
use samok_rules::Game;
use samok_text::Language;

use crate::terminal::escape_hidden;

/// One input, read.
pub(crate) struct Entry {
    pub(crate) place: Place,
    pub(crate) text: String,
    pub(crate) label: Option<String>,
    /// The position, or why the input is refused.
    pub(crate) given: Result<Given, String>,
    /// Whether this refusal casts doubt on the other inputs too.
    pub(super) ends_run: bool,
}

/// Where an input stood. Each number counts from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(super) is_argument: bool,
    pub(super) number: usize,
    pub(super) item: Option<usize>,
}

/// A game, of which the first `setup` moves only build a board and were never played.
#[derive(Clone)]
pub(crate) struct Given {
    pub(crate) game: Game,
    pub(crate) setup: usize,
}

impl Given {
    /// Whether there are stones, and no move that was really played.
    pub(crate) fn is_board(&self) -> bool {
        self.setup > 0 && self.setup >= self.game.columns().len()
    }
}

impl Place {
    pub(crate) fn words(self, language: Language) -> String {
        let id = if self.is_argument { "cli-place-argument" } else { "cli-place-line" };
        let place = language.format(id, &[("number", self.number.into())]);
        let Some(item) = self.item else { return place };
        language.format("cli-place-item", &[("place", place.into()), ("number", item.into())])
    }
}

impl Entry {
    pub(super) fn new(read: Reading, options: Options, language: Language) -> Self {
        let ends_run = read.ends_run();
        let number = read.game.as_ref().map_or_else(|error| error.line, |_| read.line);
        let given = read.game.map(|game| Given { game, setup: read.setup });
        Self {
            place: Place { is_argument: false, number, item: read.item },
            text: read.text,
            label: read.label,
            given: given.map_err(|error| escape_hidden(&refusal(&error.cause, options, language))),
            ends_run,
        }
    }

    /// What is refused before it gets to the notation's reader.
    pub(super) fn refused(number: usize, cause: String) -> Self {
        let place = Place { is_argument: false, number, item: None };
        Self { place, text: String::new(), label: None, given: Err(cause), ends_run: false }
    }
}

/// The cause, with the flag that is behind it or the flag that mends it.
fn refusal(cause: &Cause, options: Options, language: Language) -> String {
    let hint = match cause {
        Cause::Doubt(alternatives) => {
            return language.notation_doubt(alternatives, |way| Some(remedy(way, language)));
        }
        Cause::Zero { .. } => "cli-hint-zero",
        Cause::NoSuchColumn { found, .. } if options.zero_based && found == "7" => {
            "cli-hint-zero-based"
        }
        Cause::OtherSideBegan | Cause::WrongTurn { .. } => "cli-hint-first",
        Cause::Misread { .. } => "cli-hint-misread",
        _ => return language.notation_cause(cause),
    };
    language.format(hint, &[("text", language.notation_cause(cause).into())])
}

/// How to ask for one way of reading.
fn remedy(way: &Way, language: Language) -> String {
    match way {
        Way::CountsFrom(0) => "--zero-based".into(),
        Way::CountsFrom(_) => "--one-based".into(),
        Way::Labelled | Way::GamePerLine(Form::Digits) => "--from digits".into(),
        Way::AllMoves => "--from list".into(),
        Way::MovePerLine => "--one-game".into(),
        Way::FullBoard => "--from matrix".into(),
        Way::Began(Symbol::X, _) => "--first x".into(),
        Way::Began(Symbol::O, _) => "--first o".into(),
        Way::Layout(layout) => format!("--layout {}", <&str>::from(layout)),
        Way::GamePerLine(_) => language.text("cli-remedy-blank-lines"),
        Way::IdFirst | Way::CellsFrom(_) => language.text("cli-remedy-header"),
    }
}
