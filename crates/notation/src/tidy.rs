//! Removing what keyboards, chat programs and spreadsheets add to text.

const EXCERPT_LIMIT: usize = 60;

/// The line with ASCII twins for wide characters, quotes and bars, and nothing invisible.
pub(crate) fn plain(line: &str) -> String {
    let shifted = |character: char, from: char, to: u8| {
        char::from(to + (u32::from(character) - u32::from(from)) as u8)
    };
    let twin = |character| match character {
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{2060}' | '\u{1a}' => None,
        '\u{200b}'..='\u{200f}' => None,
        '！'..='～' => Some(shifted(character, '！', b'!')),
        '①'..='⑨' => Some(shifted(character, '①', b'1')),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '–' | '—' => Some('-'),
        '│' | '┃' | '║' | '¦' => Some('|'),
        '、' => Some(','),
        _ if character != '\t' && character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    line.chars().filter_map(twin).collect()
}

/// The line up to a `#` that starts a word, and none of a line that opens with `// `.
pub(crate) fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with("// ") {
        return "";
    }
    let starts_word =
        |&index: &usize| line[..index].chars().next_back().is_none_or(char::is_whitespace);
    let start = line.match_indices('#').map(|(index, _)| index).find(starts_word);
    &line[..start.unwrap_or(line.len())]
}

/// A field without the quotes and spaces around it.
pub(crate) fn unquoted(field: &str) -> &str {
    field.trim_matches(|character: char| character.is_whitespace() || "\"'`".contains(character))
}

/// The separator of a spreadsheet's row.
pub(crate) fn separator(line: &str) -> Option<char> {
    ['\t', ';', ',', '|'].into_iter().find(|&separator| line.contains(separator))
}

/// The fields of a spreadsheet's row, in which quotes protect a separator.
pub(crate) fn fields(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_field = |character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    };
    line.split(ends_field).map(unquoted).collect()
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_digit(word: &str) -> bool {
    word.len() == 1 && is_number(word)
}

/// The digits that open the text, and the rest.
pub(crate) fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The start of a text, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LIMIT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
