//! Whose turn a caption or a field says it is.

use crate::marks::Mark;
use crate::tidy;

/// Words that may stand between a colour and the word for its turn.
const FILLERS: [&str; 11] =
    ["s", "is", "the", "player", "플레이어", "의", "이", "가", "둘", "돌", "돌이"];

/// Whether a field of this name holds the side to move.
pub(crate) fn is_field(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace(['_', '-', ' '], "");
    let name = name.replace("player", "").replace("side", "");
    ["current", "next", "tomove", "toplay", "turn", "currentturn", "차례"].contains(&name.as_str())
}

/// The side in such a field.
pub(crate) fn of_field(value: &str) -> Option<Mark> {
    // A Korean colour has several endings, and its particle joined on.
    let stem =
        value.matches(['빨', '노', '파', '흑', '백']).next().filter(|it| value.starts_with(it));
    Mark::of(stem.unwrap_or(value.trim())).filter(|&mark| mark != Mark::Empty)
}

/// The side that a line such as “Yellow to move”, “Turn: O” or “노랑 차례” names.
pub(crate) fn stated(line: &str) -> Option<Mark> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let line = line.to_ascii_lowercase().replace("차례", " to move ");
    let words = words(&line);
    let has_player = words.contains(&"player");
    (0..words.len()).find_map(|at| {
        let (before, after, takes_number) = match (&words[..at], &words[at..]) {
            ([.., "last" | "previous" | "지난"], _) => return None,
            (before, ["to", "move" | "play", after @ ..]) => (before, after, true),
            // “Turn 2” counts moves.
            (before, ["turn" | "next" | "current", after @ ..]) => (before, after, has_player),
            _ => return None,
        };
        let is_telling = |word: &&&str| !FILLERS.contains(word);
        let nearest = [before.iter().rev().find(is_telling), after.iter().find(is_telling)];
        let names = nearest.into_iter().flatten();
        names.filter(|word| takes_number || !tidy::is_number(word)).find_map(|word| of_field(word))
    })
}

/// Runs of one script, and each emoji by itself.
fn words(line: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let is_alike = |next: char| next.is_alphanumeric() && next.is_ascii() == first.is_ascii();
        let run = rest.find(|next| !is_alike(next)).unwrap_or(rest.len());
        let length = run.max(first.len_utf8());
        let word;
        (word, rest) = rest.split_at(length);
        if first.is_alphanumeric() || !first.is_ascii() {
            words.push(word);
        }
    }
    words
}
