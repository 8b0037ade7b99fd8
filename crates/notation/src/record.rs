//! A row of a spreadsheet, and its fields.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

thread_local! {
    /// Setting up a CSV reader takes longer than solving most positions.
    static READER: RefCell<(char, Reader)> = RefCell::default();
}

/// The separator of a spreadsheet's row.
pub(crate) fn separator(line: &str) -> Option<char> {
    ['\t', ';', ',', '|'].into_iter().find(|&separator| line.contains(separator))
}

/// The fields of a spreadsheet's row, without the spaces and quotes around them.
pub(crate) fn fields(line: &str, separator: char) -> Vec<String> {
    split(line, separator).0.iter().map(|field| crate::tidy::unquoted(field).to_owned()).collect()
}

/// The fields as written, and whether the next line would be part of a quoted one.
pub(crate) fn split(line: &str, separator: char) -> (Vec<Cow<'_, str>>, bool) {
    if !line.contains('"') {
        return (line.split(separator).map(Cow::from).collect(), false);
    }
    // People type a space after the comma, which would hide the quote. A doubled quote is text.
    let (typed, opening) = (format!("{separator} \""), format!("{separator}\""));
    let parts = line.trim_start_matches(' ').split("\"\"").map(|it| it.replace(&typed, &opening));
    let row = parts.collect::<Vec<_>>().join("\"\"") + "\n";
    READER.with_borrow_mut(|(known, reader)| {
        if std::mem::replace(known, separator) != separator {
            *reader = ReaderBuilder::new().delimiter(separator as u8).build();
        }
        reader.reset();
        let (mut rest, mut field, mut fields) = (row.as_bytes(), vec![0; row.len()], Vec::new());
        loop {
            let (result, read, length) = reader.read_field(rest, &mut field);
            fields.push(String::from_utf8_lossy(&field[..length]).into_owned().into());
            match result {
                ReadFieldResult::Field { record_end: false } => rest = &rest[read..],
                _ => return (fields, result == ReadFieldResult::InputEmpty),
            }
        }
    })
}
