//! Writing to the standard streams, without panics and without letting input steer a terminal.

use std::io::{self, ErrorKind, Write};

use samok_text::Language;
use serde::Serialize;

use crate::failure::Failure;

/// Writes our own text and a line end to standard output, at once.
pub(crate) fn print(text: &str, language: Language) -> Result<(), Failure> {
    write(&format!("{text}\n"), language)
}

/// Like [`print()`], for whole lines.
pub(crate) fn write(lines: &str, language: Language) -> Result<(), Failure> {
    io::stdout().write_all(lines.as_bytes()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::Runtime(
            language.format("cli-cannot-write", &[("cause", error.to_string().into())]),
        ),
    })
}

/// Writes one line, which may quote input, to standard error.
pub(crate) fn tell(line: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{}", escape_hidden(line));
}

/// Like [`tell`], under the program's name.
pub(crate) fn warn(message: &str) {
    let _ = try_warn(message);
}

/// Like [`warn`], for a caller who must know that nobody listens.
pub(crate) fn try_warn(message: &str) -> io::Result<()> {
    io::stderr().write_all(format!("samok: {}\n", escape_hidden(message)).as_bytes())
}

/// One line of JSON that is safe to show.
pub(crate) fn json(value: &impl Serialize) -> String {
    escape_hidden(&serde_json::to_string(value).expect("our types have only string keys"))
}

/// Spells out control and invisible characters as `\uXXXX`, which JSON reads back unchanged.
pub(crate) fn escape_hidden(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_invisible = matches!(
            character,
            '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        );
        if is_invisible || character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
