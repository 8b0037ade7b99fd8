//! Gathering the lines of a JSON document.

use std::mem;

use super::{Open, Reader};
use crate::json::{self, Parsed};
use crate::{Cause, Form, Reading, TEXT_LIMIT};

impl Reader {
    /// Whether the line opens a document. `[Puzzle 3]` and `[4 4 5]` do not.
    pub(super) fn start_json(&mut self, text: &str, plain: &str) -> bool {
        let opening = plain.trim_start().chars().next();
        if !matches!(opening, Some('{' | '[')) || !self.options.allows(Form::Json) {
            return false;
        }
        let is_taken = self.take_json(self.line, text.to_owned()).is_ok();
        if !is_taken && opening == Some('{') {
            self.refuse_json(self.line, text, Cause::BadJson);
        }
        is_taken || opening == Some('{')
    }

    /// Whether the line belongs to the document above it.
    pub(super) fn continue_json(&mut self, next: &str) -> bool {
        let is_inner = next.starts_with([' ', '\t', '"', ']', '}']) || next.ends_with(',');
        match mem::take(&mut self.open) {
            Open::Json { line, text } => {
                let text = format!("{text}\n{next}");
                if text.len() > TEXT_LIMIT {
                    self.refuse_json(line, &text, Cause::TooLong { limit: TEXT_LIMIT });
                    return true;
                }
                let Err(text) = self.take_json(line, text) else { return true };
                let own = if is_inner { &text } else { &text[..text.len() - next.len()] };
                self.refuse_json(line, own, Cause::BadJson);
                self.continue_json(next)
            }
            Open::BrokenJson if is_inner => {
                self.open = Open::BrokenJson;
                true
            }
            Open::BrokenJson => false,
            other => {
                self.open = other;
                false
            }
        }
    }

    /// Gives the text back if it is malformed.
    fn take_json(&mut self, line: usize, text: String) -> Result<(), String> {
        match json::read(&text, self.options) {
            Parsed::Complete(outcomes) => {
                outcomes
                    .into_iter()
                    .for_each(|outcome| self.emit(Reading::new(line, &text, outcome)));
            }
            Parsed::Unfinished => self.open = Open::Json { line, text },
            Parsed::Malformed => return Err(text),
        }
        Ok(())
    }

    fn refuse_json(&mut self, line: usize, text: &str, cause: Cause) {
        self.emit(Reading::new(line, text, Err(cause)));
        self.open = Open::BrokenJson;
    }
}
