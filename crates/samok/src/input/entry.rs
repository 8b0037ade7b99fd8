//! One input, with its refusal or note put into words.

use samok_notation::{Cause, Note, Options};
use samok_rules::Game;
use samok_text::Language;

use crate::terminal::escape_hidden;

/// One input, read.
pub(crate) struct Entry {
    /// Where it stood, in words: "line 3".
    pub(crate) place: String,
    pub(crate) text: String,
    pub(crate) label: Option<String>,
    pub(crate) reading: Reading,
}

/// What an input means.
pub(crate) struct Reading {
    /// The position, or why the input is refused.
    pub(crate) given: Result<Given, String>,
    /// Said when the input could have meant something else.
    pub(crate) note: Option<Remark>,
    /// Whether this refusal casts doubt on the other inputs too.
    pub(crate) ends_run: bool,
}

/// A game, of which the first `setup` moves only build a board and were never played.
#[derive(Clone)]
pub(crate) struct Given {
    pub(crate) game: Game,
    pub(crate) setup: usize,
}

/// A line for standard error.
pub(crate) struct Remark {
    pub(crate) text: String,
    /// Set if it may hold for every row of a table. Such a topic is raised once a run.
    pub(crate) topic: Option<Topic>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    GuessedOpener,
    StatedOpener,
    ColumnsFromZero,
    MadeUpOrder,
}

impl Given {
    /// Whether there are stones, and no move that was really played.
    pub(crate) fn is_board(&self) -> bool {
        self.setup > 0 && self.setup >= self.game.columns().len()
    }
}

impl Entry {
    pub(super) fn new(
        place: String,
        read: samok_notation::Reading,
        options: Options,
        language: Language,
    ) -> Self {
        let with_hint = |text: String, hint: Option<&str>| match hint {
            Some(id) => language.format(id, &[("text", text.into())]),
            None => text,
        };
        let place = match read.item {
            Some(item) => language
                .format("cli-place-item", &[("place", place.into()), ("number", item.into())]),
            None => place,
        };
        let note = read.note.map(|note| {
            let (hint, topic) = match note {
                Note::CouldBeMatrix => (Some("cli-hint-grid"), None),
                Note::Guessed { .. } => (Some("cli-hint-first"), Some(Topic::GuessedOpener)),
                Note::Stated { .. } => (None, Some(Topic::StatedOpener)),
                Note::MayCountFromZero => {
                    (Some("cli-hint-from-zero"), Some(Topic::ColumnsFromZero))
                }
                _ => (None, None),
            };
            Remark { text: with_hint(language.notation_note(&note), hint), topic }
        });
        let ends_run = read.game.as_ref().is_err_and(|error| error.cause.ends_run());
        let given = read.game.map(|game| Given { game, setup: read.setup }).map_err(|error| {
            let text = escape_hidden(&language.notation_cause(&error.cause));
            with_hint(text, flag_hint(&error.cause, options))
        });
        Self {
            place,
            text: read.text,
            label: read.label,
            reading: Reading { given, note, ends_run },
        }
    }
}

/// The message that names the flag behind a refusal, or the flag that mends it.
fn flag_hint(cause: &Cause, options: Options) -> Option<&'static str> {
    match cause {
        Cause::Zero { .. } => Some("cli-hint-zero"),
        Cause::NoSuchColumn { found, .. } if options.zero_based && found == "7" => {
            Some("cli-hint-zero-based")
        }
        Cause::OtherSideBegan => Some("cli-hint-first"),
        Cause::WrongGuess { .. } => Some("cli-hint-wrong-guess"),
        _ => None,
    }
}
