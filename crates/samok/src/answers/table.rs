//! Answers as CSV. A row has the values of the JSON form, so that the two always agree.

use std::io::{self, IsTerminal};

use samok_notation::EMPTY_BOARD;
use serde::Serialize;
use serde_json::Value;

use crate::terminal;

/// Each column's heading, and the JSON pointer to its value.
#[derive(Clone)]
pub(crate) struct Table {
    columns: Vec<(String, String)>,
    is_on_terminal: bool,
}

impl Default for Table {
    fn default() -> Self {
        Self { columns: Vec::new(), is_on_terminal: io::stdout().is_terminal() }
    }
}

impl Table {
    pub(crate) fn add(&mut self, heading: String, pointer: String) {
        self.columns.push((heading, pointer));
    }

    /// Adds a column that is named after its JSON field.
    pub(crate) fn add_field(&mut self, field: &str) {
        self.add(field.to_owned(), format!("/{field}"));
    }

    pub(super) fn header(&self) -> String {
        line(self.columns.iter().map(|(heading, _)| heading.clone()))
    }

    pub(super) fn row(&self, record: &impl Serialize) -> String {
        let record = serde_json::to_value(record).expect("our types have only string keys");
        let row = line(self.columns.iter().map(|(heading, pointer)| {
            match record.pointer(pointer).unwrap_or(&Value::Null) {
                // An empty cell would be read back as a missing value.
                moves if heading == "moves" && moves == "" => EMPTY_BOARD.to_owned(),
                value => cell(value),
            }
        }));
        if self.is_on_terminal { terminal::escape_hidden(&row) } else { row }
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if is_formula(text) => format!("'{text}"),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        number => number.to_string(),
    }
}

/// Whether a spreadsheet would run the text. A signed number, such as a score, is safe.
fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && !text.parse().is_ok_and(f64::is_finite)
}

fn line(cells: impl Iterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("the row is written to memory");
    let bytes = writer.into_inner().expect("the row is written to memory");
    String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned()
}
