//! Gathering the lines of a JSON document.

use std::mem;

use super::{Open, Reader};
use crate::json::{self, Parsed};
use crate::{Cause, Form, JSON_LIMIT, Reading, TEXT_LIMIT};

/// A document whose last bracket is still to come.
pub(super) struct Document {
    pub(super) line: usize,
    pub(super) text: String,
    depth: isize,
}

impl Reader {
    /// Whether the line opens a document. `[Puzzle 3]` and `[4 4 5]` do not.
    pub(super) fn start_json(&mut self, text: &str, plain: &str) -> bool {
        let opening = plain.trim_start().chars().next();
        if !matches!(opening, Some('{' | '[')) || !self.options.allows(Form::Json) {
            return false;
        }
        let document = Document { line: self.line, text: text.into(), depth: json::depth(text) };
        if self.take_json(document).is_ok() {
            return true;
        }
        if plain.trim_start().starts_with("[[[") {
            self.emit(Reading::new(self.line, text, Err(Cause::Planes)));
            self.open = if plain.contains("]]]") { Open::Nothing } else { Open::Planes };
            return true;
        }
        if opening == Some('{') {
            self.refuse_json(self.line, text, Cause::BadJson);
        }
        opening == Some('{')
    }

    /// Whether the line belongs to the document above it.
    pub(super) fn continue_json(&mut self, next: &str) -> bool {
        let is_inner = next.starts_with([' ', '\t', '"', ']', '}']) || next.ends_with(',');
        match mem::take(&mut self.open) {
            Open::Json(mut document) => {
                let (line, length) = (document.line, document.text.len());
                document.text.extend(["\n", next]);
                document.depth += json::depth(next);
                if document.text.len() > JSON_LIMIT {
                    self.refuse_json(line, &document.text, Cause::TooLong { limit: JSON_LIMIT });
                    return true;
                }
                // Parsing after every line finds where a broken document ends, but takes square time.
                if length > TEXT_LIMIT && document.depth > 0 {
                    self.open = Open::Json(document);
                    return true;
                }
                let Err(text) = self.take_json(document) else { return true };
                let is_own = is_inner || length > TEXT_LIMIT;
                self.refuse_json(
                    line,
                    if is_own { &text } else { &text[..length] },
                    Cause::BadJson,
                );
                is_own
            }
            Open::BrokenJson if is_inner => {
                self.open = Open::BrokenJson;
                true
            }
            Open::Planes if next.trim_start().chars().next().is_none_or(|first| first == '[') => {
                self.open = if next.contains("]]]") { Open::Nothing } else { Open::Planes };
                true
            }
            Open::BrokenJson | Open::Planes => false,
            other => {
                self.open = other;
                false
            }
        }
    }

    /// Gives the text back if it is malformed.
    fn take_json(&mut self, document: Document) -> Result<(), String> {
        let Document { line, text, depth } = &document;
        match json::read(text, self.stated_options()) {
            Parsed::Complete(items) => {
                let are_several = items.len() > 1;
                for (number, item) in (1..).zip(items) {
                    let outcome = self.guess.check(*line, item.outcome);
                    let reading = Reading::new(*line, item.text.as_ref().unwrap_or(text), outcome);
                    let (item, label) = (are_several.then_some(number), item.label);
                    self.emit(Reading { item, label, ..reading });
                }
            }
            Parsed::Unfinished if *depth > 0 || text.len() <= TEXT_LIMIT => {
                self.open = Open::Json(document);
            }
            Parsed::Unfinished | Parsed::Malformed => return Err(document.text),
        }
        Ok(())
    }

    fn refuse_json(&mut self, line: usize, text: &str, cause: Cause) {
        self.emit(Reading::new(line, text, Err(cause)));
        self.open = Open::BrokenJson;
    }
}
