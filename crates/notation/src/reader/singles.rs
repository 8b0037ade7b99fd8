//! Lines that stand by themselves: a position, a table's header or row, or a grid's title.

use std::mem;

use super::{Open, Reader, TITLE_LIMIT, ruler};
use crate::line::{self, Single};
use crate::table::Header;
use crate::{Cause, Form, Reading, TEXT_LIMIT, label, numbered, record, tidy, turn};

impl Reader {
    /// Whether the line is part of a row of the table above, or a header such as `#id,moves`.
    pub(super) fn take_table_line(&mut self, next: &str) -> bool {
        let names = next.strip_prefix('#').filter(|names| !names.starts_with(' '));
        if names.is_some_and(|names| self.take_header(names)) {
            return true;
        }
        let Some(header) = &self.header else { return false };
        let (line, text) = match &mut self.open {
            Open::Record(line, text) => (*line, mem::take(text) + "\n" + next),
            _ => (self.line, next.to_owned()),
        };
        let is_broken = line < self.line;
        let is_open = (is_broken && !next.contains('"')) || header.ends_inside_quotes(&text);
        // `1. d1, d2` has fields too, but its first is a numbered move.
        let (first, due) = (next.split(header.separator).next(), self.next_move_number());
        let number = first.and_then(|first| numbered::groups(first, due)?[0].number);
        let is_numbered = !is_broken && number.is_some_and(|it| it == 1 || it == due);
        let row =
            if is_open || is_numbered { None } else { header.read(line, &text, self.options) };
        if is_broken {
            self.open = Open::Nothing;
        } else if is_open || row.is_some() {
            self.close();
        }
        match row {
            Some(row) if row.game.is_err() && self.take_header(&text) => {}
            Some(row) => self.emit(row),
            None if is_open && text.len() <= TEXT_LIMIT => self.open = Open::Record(line, text),
            None if is_broken => self.emit(Reading::new(line, &text, Err(Cause::OpenQuote))),
            None => return false,
        }
        true
    }

    fn take_header(&mut self, text: &str) -> bool {
        let header = Header::parse(&tidy::plain(text)).filter(|_| self.options.allows(Form::Csv));
        let Some(header) = header else { return false };
        self.close();
        self.titles.retain(|title| title.game.is_ok());
        self.header = Some(header);
        true
    }

    pub(super) fn take_single(&mut self, number: usize, text: &str, plain: &str) {
        // A spreadsheet's own line names its separator.
        if plain.strip_prefix("sep=").is_some_and(|it| it.len() < 2) || self.take_footer(plain) {
            return;
        }
        let (single, mut outcome) = line::read(plain, self.options);
        let width = record::separator(plain).map(|separator| plain.split(separator).count());
        if outcome.is_err() && self.take_header(plain) {
            return;
        } else if outcome.is_err() && single == Single::MaybeTitle && !plain.contains(", ") {
            self.unknown_header = width;
        } else if width.is_some() && width == self.unknown_header && single != Single::Record {
            // Its ids would pass for moves.
            outcome = Err(Cause::UnknownHeader);
        }
        let mut reading = Reading::new(number, text, outcome);
        if single != Single::Record {
            reading.label = label::after_moves(&reading);
        }
        // “2 to move” is no game beside a grid.
        let is_title = single == Single::MaybeTitle;
        let may_state_turn = is_title || plain.starts_with("1 ") || plain.starts_with("2 ");
        let turn = may_state_turn.then(|| turn::stated(plain)).flatten();
        turn.into_iter().for_each(|turn| self.take_turn(turn));
        if ruler(&reading).is_some() && self.options.allows(Form::Grid) {
            // Only one ruler stands above a grid.
            if self.titles.iter().any(|title| ruler(title).is_some()) {
                self.release_titles();
            }
        } else if !is_title && turn.is_none() {
            self.titles.retain(|title| title.game.is_ok() || single != Single::Record);
            return self.emit(reading);
        } else if let Some(grid) = self.captioned.as_mut().filter(|it| it.captions < TITLE_LIMIT) {
            return grid.captions += 1;
        }
        self.titles.push_back(reading);
        if self.titles.len() > TITLE_LIMIT
            && let Some(oldest) = self.titles.pop_front()
        {
            self.enqueue(oldest);
        }
    }
}
