//! The loop of every command that takes positions: one answer or one refusal for each.

use samok_rules::Game;
use samok_text::Language;
use serde::Serialize;

use crate::failure::Failure;
use crate::input::{Entry, Source};
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    json: bool,
}

/// What a command says of one game. It serialises to the `--json` form.
pub(crate) trait Answer: Serialize {
    /// Whether the plain form has several lines, and so wants a blank one between answers.
    const IS_PARAGRAPH: bool;

    fn plain(&self, language: Language) -> String;
}

#[derive(Serialize)]
struct Refused<'a> {
    input: &'a str,
    error: &'a str,
}

/// Answers each position as soon as it is read. `answer` may refuse a game, with the reason.
pub(crate) fn for_each<A: Answer>(
    options: &Options,
    language: Language,
    mut answer: impl FnMut(&Game) -> Result<A, String>,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    let mut gap = "";
    for entry in options.source.entries(language)? {
        let Entry { place, text, reading } = entry?;
        if let Some(note) = &reading.note {
            terminal::warn(&format!("{place}: {note}"));
        }
        let output = match reading.game.and_then(|game| answer(&game)) {
            Ok(answer) if options.json => Some(terminal::json(&answer)),
            Ok(answer) => {
                let plain = format!("{gap}{}", answer.plain(language));
                gap = if A::IS_PARAGRAPH { "\n" } else { "" };
                Some(plain)
            }
            Err(error) => {
                outcome = Err(Failure::Refusals);
                terminal::warn(&format!("{place}: {error}"));
                let refused = Refused { input: &text, error: &error };
                options.json.then(|| terminal::json(&refused))
            }
        };
        match output.map_or(Ok(()), |output| terminal::print(&output, language)) {
            Err(Failure::OutputClosed) => break,
            printed => printed?,
        }
        if reading.ends_run {
            break;
        }
    }
    outcome
}
