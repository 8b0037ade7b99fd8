//! A row of a spreadsheet, and its fields.

use crate::tidy::unquoted;

/// The separator of a spreadsheet's row.
pub(crate) fn separator(line: &str) -> Option<char> {
    ['\t', ';', ',', '|'].into_iter().find(|&separator| line.contains(separator))
}

/// The fields of a spreadsheet's row.
pub(crate) fn fields(line: &str, separator: char) -> Vec<String> {
    split(line, separator, unquoted)
}

/// The same fields, with the apostrophes and quotes that are part of their text.
pub(crate) fn exact_fields(line: &str, separator: char) -> Vec<String> {
    split(line, separator, str::trim)
}

fn split(line: &str, separator: char, trim: fn(&str) -> &str) -> Vec<String> {
    let tidy = |field| trim(field).to_owned();
    // Setting up a CSV reader takes longer than solving most positions.
    if !line.contains('"') {
        return line.split(separator).map(tidy).collect();
    }
    records(line, separator).first().map_or_else(Vec::new, |row| row.iter().map(tidy).collect())
}

/// Whether the next line would be part of a quoted field.
pub(crate) fn ends_inside_quotes(row: &str, separator: char) -> bool {
    row.matches('"').count() % 2 == 1 && records(&format!("{row}\nnext"), separator).len() == 1
}

fn records(text: &str, separator: char) -> Vec<csv::StringRecord> {
    // People type a space after the comma, which would hide the quote. A doubled quote is text.
    let (typed, opening) = (format!("{separator} \""), format!("{separator}\""));
    let parts = text.trim_start_matches(' ').split("\"\"");
    let text = parts.map(|part| part.replace(&typed, &opening)).collect::<Vec<_>>().join("\"\"");
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator as u8);
    reader.from_reader(text.as_bytes()).into_records().flatten().collect()
}
