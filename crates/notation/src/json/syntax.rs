//! JSON values as spans of their text. A tree of them could take a hundred times its memory.

use std::borrow::Cow;
use std::ops::Range;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

/// One value of a text that has passed [`check`].
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub(super) &'a str);

impl<'a> Json<'a> {
    /// Takes the first value off a part of the text.
    pub(super) fn take(text: &'a str, part: &mut Range<usize>) -> Option<Self> {
        let rest = text[part.clone()].trim_start_matches([',', ':', ' ', '\t', '\n', '\r']);
        let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        part.start = part.end - rest.len() + values.byte_offset();
        Some(Self(&rest[..values.byte_offset()]))
    }

    /// The part of `text` that is between this value's brackets.
    pub(super) fn inside(self, text: &str) -> Range<usize> {
        let start = self.0.as_ptr().addr() - text.as_ptr().addr();
        start + 1..start + self.0.len() - 1
    }

    fn children(self, bracket: char) -> impl Iterator<Item = Self> {
        let mut part = if self.is(bracket) { self.inside(self.0) } else { 0..0 };
        std::iter::from_fn(move || Self::take(self.0, &mut part))
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        self.children('[')
    }

    /// The fields that have a value.
    pub(super) fn fields(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> {
        let mut children = self.children('{');
        let fields = std::iter::from_fn(move || Some((children.next()?.text(), children.next()?)));
        fields.filter(|(_, value)| value.0 != "null")
    }

    /// The field with the earliest of these names, in either case.
    pub(super) fn field(self, names: &[&str]) -> Option<Self> {
        let rank = |key: &str| names.iter().position(|name| name.eq_ignore_ascii_case(key));
        let named = self.fields().filter_map(|(key, value)| Some((rank(&key)?, value)));
        named.min_by_key(|(rank, _)| *rank).map(|(_, value)| value)
    }

    /// What a string says, or else the value as written.
    pub(super) fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(it) if it.contains('\\') => serde_json::from_str(self.0).unwrap_or(it.into()),
            text => text.unwrap_or(self.0).into(),
        }
    }

    /// Whether it is an object, an array or a string, as `{`, `[` or `"` asks.
    pub(super) fn is(self, opening: char) -> bool {
        self.0.starts_with(opening)
    }
}

pub(super) fn check(text: &str) -> serde_json::Result<()> {
    Deserializer::from_str(text).into_iter::<IgnoredAny>().try_for_each(|value| value.map(drop))
}

/// The pieces of a line that end in a quote, and whether each is outside the strings.
fn pieces(line: &str) -> impl Iterator<Item = (&str, bool)> {
    line.split_inclusive('"').scan(true, |is_outside, piece| {
        let escapes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        Some((piece, std::mem::replace(is_outside, *is_outside == (escapes % 2 == 1))))
    })
}

/// How many more brackets a line opens than it closes.
pub(crate) fn depth(line: &str) -> isize {
    let outside = pieces(line).filter(|(_, is_outside)| *is_outside).flat_map(|it| it.0.bytes());
    outside.map(|it| isize::from(b"[{".contains(&it)) - isize::from(b"]}".contains(&it))).sum()
}

/// JSON from what Python prints and people type: other quotes, comments, `NaN`, a last comma.
pub(super) fn strict(text: &str) -> String {
    let text = if text.contains('"') { text.into() } else { Cow::from(text.replace('\'', "\"")) };
    let lines = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//"));
    let mut strict = String::with_capacity(text.len());
    for (piece, is_outside) in lines.flat_map(pieces) {
        if !is_outside {
            strict += piece;
            continue;
        }
        let nothings = ["-Infinity", "Infinity", "NaN", "None"];
        let piece = nothings.iter().fold(piece.to_owned(), |it, word| it.replace(word, "null"));
        for character in piece.chars() {
            if matches!(character, ']' | '}')
                && let Some(before) = strict.trim_end().strip_suffix(',')
            {
                strict.truncate(before.len());
            }
            // Python writes `True` and `False`.
            strict.push(character.to_ascii_lowercase());
        }
    }
    strict
}
