//! What people draw in cells.

use crate::{Symbol, record, tidy};

/// A kind of mark. Of two kinds of stone, the earlier is [`Symbol::X`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Empty,
    Cross,
    Red,
    One,
    Black,
    /// Blank, black or blue.
    B,
    Yellow,
    Blue,
    Green,
    Nought,
    White,
    Two,
}

impl Mark {
    pub(crate) fn of(text: &str) -> Option<Self> {
        if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
            return Self::of(&text.to_ascii_lowercase());
        }
        Some(match without_decimals(text) {
            "" | "." | "_" | "-" | "0" | "-0" | "*" | "·" | "・" | "ㆍ" | "∙" | "•" | "□"
            | "ㅁ" | "➖" | "🔲" | "🔳" | "null" | "none" | "empty" | "blank" | "빈" => {
                Self::Empty
            }
            "x" | "×" | "✕" | "✖" | "❌" => Self::Cross,
            "r" | "red" | "🔴" | "🟥" | "❤" | "빨" | "빨강" => Self::Red,
            "1" | "+1" => Self::One,
            "black" | "●" | "⚫" | "⬛" | "◼" | "■" | "🖤" | "흑" => Self::Black,
            "b" => Self::B,
            "y" | "yellow" | "🟡" | "🟨" | "💛" | "🟠" | "🟧" | "노" | "노랑" => {
                Self::Yellow
            }
            "blue" | "🔵" | "🟦" | "💙" | "파" | "파랑" => Self::Blue,
            "green" | "🟢" | "🟩" | "💚" => Self::Green,
            "o" | "⭕" | "ㅇ" => Self::Nought,
            "w" | "white" | "○" | "◯" | "⚪" | "⬜" | "◻" | "🤍" | "백" => Self::White,
            "2" | "-1" => Self::Two,
            _ => return None,
        })
    }

    /// Whether this is the background of some pictures and a stone in others.
    pub(crate) fn may_be_empty(self) -> bool {
        matches!(self, Self::Black | Self::B | Self::Blue | Self::Nought | Self::White)
    }

    /// Whether this mark of a board is the one that a caption names.
    pub(crate) fn is(self, named: Self) -> bool {
        self == named || (self == Self::B && matches!(named, Self::Black | Self::Blue))
    }

    /// The side that this name means on a board drawn with other marks.
    pub(crate) fn usual_symbol(self) -> Option<Symbol> {
        match self {
            Self::Cross | Self::Red | Self::One => Some(Symbol::X),
            Self::Nought | Self::Yellow | Self::Two => Some(Symbol::O),
            _ => None,
        }
    }
}

/// `1` of `1.`, `1.0` and `1.000e+00`.
fn without_decimals(text: &str) -> &str {
    let text = text.strip_suffix("e+00").filter(|it| !it.is_empty()).unwrap_or(text);
    let Some((whole, decimals)) = text.split_once('.') else { return text };
    let is_number = whole.ends_with(|last: char| last.is_ascii_digit());
    let is_whole = decimals.is_empty() || (is_number && decimals.bytes().all(|byte| byte == b'0'));
    if is_whole { whole } else { text }
}

pub(crate) fn is_mark(text: &str) -> bool {
    Mark::of(text).is_some()
}

/// The cells of one row, or of a whole board on one line, in whatever way they are set apart.
pub(crate) fn split(line: &str) -> Vec<String> {
    let line = line.replace("[ ]", " . ").replace("( )", " . ").replace("array(", "");
    let is_listed = line.contains(']');
    let line = line.replace(['[', ']', '(', ')'], " ");
    if line.matches('|').count() > 2 || (line.contains('|') && !line.contains([',', ';'])) {
        return split_framed(line.trim());
    }
    let line = if is_listed { line.trim_end_matches([' ', ',']) } else { &line };
    let Some(separator) = record::separator(line) else { return split_spaced(line) };
    let mut cells = record::fields(line, separator);
    while cells.len() > 7 && cells.len() != 42 && cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    match cells.iter().filter(|cell| !cell.is_empty()).collect::<Vec<_>>()[..] {
        [whole] if !is_mark(whole) => split_spaced(whole),
        _ => cells,
    }
}

fn split_framed(line: &str) -> Vec<String> {
    let line = line.strip_prefix('|').unwrap_or(line);
    let parts: Vec<_> = line.strip_suffix('|').unwrap_or(line).split('|').collect();
    if parts.len() > 3 {
        return parts.iter().map(|part| part.trim().to_owned()).collect();
    }
    // Inside a frame a space can be an empty cell, and then its place tells the column.
    let by_place = |part: &str| {
        let (margin, step) = match part.chars().count() {
            7 => (0, 1),
            13 => (0, 2),
            15 => (1, 2),
            21 => (1, 3),
            _ => return split_spaced(part),
        };
        let cells = part.chars().skip(margin).step_by(step);
        let cells: Vec<_> = cells.map(|cell| cell.to_string().trim().to_owned()).collect();
        if cells.concat() == part.replace(' ', "") { cells } else { split_spaced(part) }
    };
    parts.into_iter().flat_map(by_place).collect()
}

fn split_spaced(line: &str) -> Vec<String> {
    // `X.` is two cells, where `1.` is a number.
    let is_whole = |word: &str| !word.contains('.') || word.contains(char::is_numeric);
    let cells = |word: &str| match tidy::unquoted(word) {
        word if is_mark(word) && is_whole(word) && !word.is_empty() => vec![word.to_owned()],
        word => word.chars().map(String::from).collect(),
    };
    line.split_whitespace().flat_map(cells).collect()
}
