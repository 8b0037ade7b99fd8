//! Answers as CSV. A row has the values of the JSON form, so that the two always agree.

use samok_notation::EMPTY_BOARD;
use samok_text::spreadsheet;
use serde::Serialize;
use serde_json::Value;

/// Each column's heading, and the JSON pointer to its value.
#[derive(Clone, Default)]
pub(crate) struct Table {
    columns: Vec<(String, String)>,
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
        spreadsheet::row(self.columns.iter().map(|(heading, _)| heading))
    }

    pub(super) fn row(&self, record: &impl Serialize) -> String {
        let record = serde_json::to_value(record).expect("our types have only string keys");
        spreadsheet::row(self.columns.iter().map(|(heading, pointer)| {
            match record.pointer(pointer).unwrap_or(&Value::Null) {
                // An empty cell would be read back as a missing value.
                moves if heading == "moves" && moves == "" => EMPTY_BOARD.to_owned(),
                value => cell(value),
            }
        }))
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        number => number.to_string(),
    }
}
