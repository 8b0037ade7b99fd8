//! Removing what keyboards, chat programs and spreadsheets add to text.

const EXCERPT_LIMIT: usize = 60;
/// What a spreadsheet saves for a formula that failed.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

/// The line with ASCII twins for wide characters, quotes and bars, and nothing invisible.
pub(crate) fn plain(line: &str) -> String {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'9' | b';'..=b'~')) {
        return line.to_owned();
    }
    let shifted = |it: char, from: char, to: u8| char::from(to + (it as u32 - from as u32) as u8);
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
    let line: String = line.chars().filter_map(twin).collect();
    with_emoji(&line).unwrap_or(line)
}

/// Chat programs copy an emoji as its shortcode: `:red_circle:`.
fn with_emoji(line: &str) -> Option<String> {
    const DIGITS: [&str; 8] = ["zero", "one", "two", "three", "four", "five", "six", "seven"];
    let colour = |word| {
        let names = ["red", "yellow", "orange", "white", "black", "blue", "green"];
        "🔴🟡🟠⚪⚫🔵🟢".chars().nth(names.iter().position(|&name| name == word)?)
    };
    let emoji = |name| match name {
        "x" => Some('❌'),
        "o" => Some('⭕'),
        _ if name.contains('_') && !name.contains(' ') => name.split('_').find_map(colour),
        _ => ('0'..).zip(DIGITS).find(|&(_, digit)| digit == name).map(|(digit, _)| digit),
    };
    let mut names = line[..line.rfind(':')?].split(':').skip(1);
    let spell = |name| emoji(name).map_or_else(|| name.to_owned(), String::from);
    names.any(|name| emoji(name).is_some()).then(|| line.split(':').map(spell).collect())
}

/// A plain line without a comment, a mail's `>`, or the code around an array.
pub(crate) fn bare(line: &str) -> &str {
    let is_quoted = line.trim_start().starts_with('>');
    let line = without_comment(if is_quoted { line.trim_start_matches(['>', ' ']) } else { line });
    if line.trim_start().starts_with("dtype=") {
        return "";
    }
    // A notebook numbers its output: `Out[3]: array([`.
    let line = line.split_once("]:").filter(|_| line.starts_with("Out[")).map_or(line, |it| it.1);
    let is_call = |code: &str| {
        code.trim_start().starts_with(char::is_alphabetic)
            && code.trim_end().ends_with(['(', '=', ':'])
            && code.chars().all(|letter| letter.is_alphanumeric() || "_.()=: ".contains(letter))
    };
    let start = line.find('[').filter(|&start| is_call(&line[..start]));
    let line = &line[start.unwrap_or(0)..];
    let ends_call = |code: &str| code == ")" || (code.starts_with(',') && code.contains('='));
    let end = line.rfind(']').map(|end| end + 1).filter(|&end| ends_call(line[end..].trim_end()));
    &line[..end.unwrap_or(line.len())]
}

/// The line up to a `#` that starts a word, and none of a line that opens with `// `.
pub(crate) fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with("// ") {
        return "";
    }
    // As a comment, such a cell would take its whole row away in silence.
    let opening_errors = usize::from(CELL_ERRORS.iter().any(|error| line.starts_with(error)));
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let start = line.match_indices('#').map(|(at, _)| at).skip(opening_errors).find(starts_word);
    &line[..start.unwrap_or(line.len())]
}

/// A field without the quotes and spaces around it.
pub(crate) fn unquoted(field: &str) -> &str {
    field.trim_matches(|character: char| character.is_whitespace() || "\"'`".contains(character))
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
