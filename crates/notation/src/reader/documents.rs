//! Gathering the lines of a JSON document.

use std::mem;

use super::{Open, Reader};
use crate::{Cause, Form, JSON_LIMIT, Reading, TEXT_LIMIT, json};

impl Reader {
    /// Whether the line opens a document. `[Puzzle 3]` and `[4 4 5]` do not.
    pub(super) fn start_json(&mut self, text: &str, plain: &str) -> bool {
        let plain = plain.trim_start();
        if !plain.starts_with(['{', '[']) || !self.options.allows(Form::Json) {
            return false;
        }
        let (line, depth) = (self.line, json::depth(text));
        match self.take_json(line, text.into(), depth) {
            Ok(()) => {}
            Err(_) if plain.starts_with("[[[") => self.refuse(line, text, Cause::Planes, depth),
            Err(_) if plain.starts_with('{') => self.refuse(line, text, Cause::BadJson, 0),
            Err(_) => return false,
        }
        true
    }

    /// Whether the line belongs to the document above it.
    pub(super) fn continue_json(&mut self, next: &str) -> bool {
        let is_inner = next.starts_with([' ', '\t', '"', ']', '}']) || next.ends_with(',');
        match self.open {
            Open::Json(line, ref mut text, depth) => {
                let is_item = text.starts_with('[') && next.starts_with('{');
                let (length, depth) = (text.len(), depth + json::depth(next));
                let (text, is_own) =
                    (mem::take(text) + "\n" + next, is_inner || is_item || length > TEXT_LIMIT);
                self.open = Open::Nothing;
                if text.len() > JSON_LIMIT {
                    self.refuse(line, &text, Cause::TooLong { limit: JSON_LIMIT }, depth);
                } else if is_own && depth > 0 {
                    // Parsing after every line would take square time.
                    self.open = Open::Json(line, text, depth);
                } else if let Err(text) = self.take_json(line, text, depth) {
                    self.refuse(
                        line,
                        if is_own { &text } else { &text[..length] },
                        Cause::BadJson,
                        0,
                    );
                    return is_own;
                }
            }
            Open::Refused(depth @ 1..) => {
                let left = depth + json::depth(next);
                self.open = if left > 0 { Open::Refused(left) } else { Open::Nothing };
            }
            Open::Refused(0) if is_inner => {}
            _ => return false,
        }
        true
    }

    /// Gives the text back if it is malformed.
    fn take_json(&mut self, line: usize, mut text: String, depth: isize) -> Result<(), String> {
        match json::Positions::new(line, &mut text, self.options.to_move) {
            Ok(positions) => {
                self.end_surroundings();
                self.unread = Some(positions);
            }
            Err(error) if error.is_eof() && depth > 0 => self.open = Open::Json(line, text, depth),
            Err(_) => return Err(text),
        }
        Ok(())
    }

    fn refuse(&mut self, line: usize, text: &str, cause: Cause, depth: isize) {
        self.emit(Reading::new(line, text, Err(cause)));
        self.open = Open::Refused(depth);
    }
}
