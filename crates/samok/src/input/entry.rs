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
    pub(crate) reading: Reading,
}

/// What an input means.
pub(crate) struct Reading {
    /// The game, or why the input is refused.
    pub(crate) game: Result<Game, String>,
    /// Said when the input could have meant something else.
    pub(crate) note: Option<String>,
    /// Whether this refusal casts doubt on the other inputs too.
    pub(crate) ends_run: bool,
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
        let note = read.note.map(|note| {
            let hint = (note == Note::CouldBeMatrix).then_some("cli-hint-grid");
            with_hint(language.notation_note(&note), hint)
        });
        let ends_run = read.game.as_ref().is_err_and(|error| error.cause.ends_run());
        let game = read.game.map_err(|error| {
            let text = escape_hidden(&language.notation_cause(&error.cause));
            with_hint(text, flag_hint(&error.cause, options))
        });
        Self { place, text: read.text, reading: Reading { game, note, ends_run } }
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
        _ => None,
    }
}
