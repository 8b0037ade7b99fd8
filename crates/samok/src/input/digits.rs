//! One line as a string of column digits, with an optional label.

use samok_rules::{Game, GameError};
use samok_text::Language;

use super::Reading;
use crate::terminal::escape_hidden;

/// The word for a game with no move.
pub(crate) const EMPTY_BOARD: &str = "start";

/// What the line means, unless it is blank or a comment.
pub(super) fn read(line: &str, language: Language) -> Option<Reading> {
    let line: String =
        line.chars().map(narrowed).take_while(|&character| character != '#').collect();
    let words: Vec<&str> = line.split_whitespace().collect();
    let (moves, note) = match words[..] {
        [] => return None,
        _ if are_spaced_moves(&words) => (words.concat(), None),
        [first, ..] if first.eq_ignore_ascii_case(EMPTY_BOARD) => (String::new(), None),
        [first, second, ..] if is_digit(first) && is_digit(second) => {
            let arguments = [("first", first.into()), ("second", second.into())];
            (first.to_owned(), Some(language.format("cli-note-label", &arguments)))
        }
        [first, ..] => (first.to_owned(), None),
    };
    if let Some(index) = zero_among(&moves) {
        let reason = language.format("cli-zero", &[("ply", (index + 1).into())]);
        return Some(Reading { ends_run: true, ..Reading::refused(reason) });
    }
    let game = moves.parse::<Game>().map_err(|error| describe(error, language));
    Some(Reading { note: note.filter(|_| game.is_ok()), game, ends_run: false })
}

/// Two digits could be a move and its score; three or more are moves.
pub(super) fn are_spaced_moves(words: &[impl AsRef<str>]) -> bool {
    words.len() >= 3 && words.iter().all(|word| is_digit(word.as_ref()))
}

fn is_digit(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9'])
}

/// The index of the first 0, if the word is all digits.
fn zero_among(moves: &str) -> Option<usize> {
    moves.find('0').filter(|_| moves.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The ASCII twin of a full-width character, as a Korean IME may type it.
fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    }
}

fn describe(error: GameError, language: Language) -> String {
    let (id, ply, detail) = match error {
        GameError::NoSuchColumn { ply, found } if found.is_ascii_digit() => {
            ("cli-no-such-column", ply, ("column", found.to_string().into()))
        }
        GameError::NoSuchColumn { ply, found } => {
            ("cli-not-a-digit", ply, ("found", escape_hidden(&found.to_string()).into()))
        }
        GameError::ColumnFull { ply, column } => {
            ("cli-column-full", ply, ("column", column.number().into()))
        }
        GameError::GameOver { ply } => ("cli-game-over", ply, ("last", (ply - 1).into())),
    };
    language.format(id, &[("ply", ply.into()), detail])
}
