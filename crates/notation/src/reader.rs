//! Grouping lines into positions.

mod documents;
mod grids;

use std::collections::VecDeque;
use std::mem;

use crate::grid::{self, GridRow, HEIGHT};
use crate::line::{self, Single};
use crate::numbered::{self, Numbered};
use crate::table::{self, Header};
use crate::{Cause, Form, LINE_LIMIT, Note, Options, Reading, TEXT_LIMIT, tidy};

/// How many lines of titles and rulers a board may have on each side.
const TITLE_LIMIT: usize = 4;

/// Reads every position in a text.
pub fn read_all(text: &str, options: Options) -> Vec<Reading> {
    let mut reader = Reader::new(options);
    text.replace("\r\n", "\n").split(['\n', '\r']).for_each(|line| reader.push(line));
    reader.finish();
    reader.ready.into()
}

/// Reads a text that should hold exactly one position.
pub fn read_one(text: &str, options: Options) -> Reading {
    if text.len() > TEXT_LIMIT {
        return Reading::new(1, text, Err(Cause::TooLong { limit: TEXT_LIMIT }));
    }
    let mut readings = read_all(text, options);
    if let Some(index) = readings.iter().position(|reading| reading.game.is_err()) {
        return readings.swap_remove(index);
    }
    // Moves above a picture of the same board are one position.
    readings.dedup_by_key(|reading| reading.game.as_ref().ok().map(|game| game.position()));
    match &readings[..] {
        [] => Reading::new(1, text, Err(Cause::NoPosition)),
        [only] => only.clone(),
        [_, second, ..] => Reading::new(second.line, &second.text, Err(Cause::SeveralPositions)),
    }
}

/// Takes lines and gives positions, in order and in constant memory.
///
/// After each [`push`](Self::push), [`pop`](Self::pop) until nothing is left.
#[derive(Default)]
pub struct Reader {
    options: Options,
    line: usize,
    open: Open,
    header: Option<Header>,
    /// Lines that belong to a board if one comes next, with what they mean otherwise.
    titles: VecDeque<Reading>,
    /// How many more lines may belong to the grid above, and whether one may be its ruler.
    captions: usize,
    awaits_ruler: bool,
    /// The line of a possible ruler that could not wait, while a grid may still follow it.
    answered_ruler: Option<usize>,
    /// How many lines running were moves, and could be full rows of a matrix.
    full_rows: usize,
    follows_blank: bool,
    has_ended: bool,
    ready: VecDeque<Reading>,
}

/// A position whose last line may be still to come.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Grid(Vec<GridRow>),
    Numbered(Numbered),
    Json {
        line: usize,
        text: String,
    },
    /// The rest of a JSON document that has been refused.
    BrokenJson,
}

impl Reader {
    /// A reader before its first line.
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Takes the next line, without its line end.
    pub fn push(&mut self, text: &str) {
        self.line += 1;
        if text.len() > LINE_LIMIT {
            self.close();
            return self.emit(Reading::new(
                self.line,
                text,
                Err(Cause::TooLong { limit: LINE_LIMIT }),
            ));
        }
        // Files that were joined keep their byte order marks.
        let text = text.trim_start_matches('\u{feff}');
        if self.continue_json(text) {
            return;
        }
        let plain = tidy::plain(text);
        let plain = tidy::without_comment(&plain);
        if self.take_row(text, plain) {
            return;
        }
        if plain.trim().is_empty() {
            self.follows_blank = true;
            if matches!(&self.open, Open::Grid(rows) if rows.len() >= HEIGHT) {
                self.close();
            }
        } else if !grid::is_border(plain) && !self.take_numbered(text, plain) {
            self.close();
            if !self.start_json(text, plain) {
                self.take_single(self.line, text, plain);
            }
        }
    }

    /// Says that the next line has not arrived yet.
    ///
    /// `1234567` is a game or a grid's ruler, and only the next line tells which. This answers it
    /// as a game; should a grid follow after all, that grid carries a [`Note`].
    pub fn pause(&mut self) {
        let is_digits = |title: &Reading| title.game.is_ok() && title.text.starts_with(['0', '1']);
        if matches!(self.open, Open::Nothing)
            && let Some(line) =
                self.titles.back().filter(|title| is_digits(title)).map(|title| title.line)
        {
            self.release_titles();
            self.answered_ruler = Some(line);
        }
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.close();
        self.release_titles();
    }

    /// The next position that is complete. None comes after a refusal that [ends the run](Cause::ends_run).
    pub fn pop(&mut self) -> Option<Reading> {
        self.ready.pop_front()
    }

    fn emit(&mut self, reading: Reading) {
        self.release_titles();
        (self.captions, self.awaits_ruler, self.answered_ruler) = (0, false, None);
        self.enqueue(reading);
    }

    fn enqueue(&mut self, reading: Reading) {
        if !self.has_ended {
            self.has_ended = reading.game.as_ref().is_err_and(|error| error.cause.ends_run());
            self.ready.push_back(reading);
        }
    }

    fn release_titles(&mut self) {
        mem::take(&mut self.titles).into_iter().for_each(|title| self.enqueue(title));
    }

    fn hold_title(&mut self, title: Reading) {
        self.titles.push_back(title);
        if self.titles.len() > TITLE_LIMIT
            && let Some(oldest) = self.titles.pop_front()
        {
            self.enqueue(oldest);
        }
    }

    fn close(&mut self) {
        match mem::take(&mut self.open) {
            Open::Nothing | Open::BrokenJson => {}
            Open::Grid(rows) => self.close_grid(rows),
            Open::Numbered(game) => self.emit(game.finish()),
            Open::Json { line, text } => self.emit(Reading::new(line, &text, Err(Cause::BadJson))),
        }
    }

    fn take_single(&mut self, number: usize, text: &str, plain: &str) {
        // A spreadsheet's own line, which names its separator.
        if plain.trim().len() <= "sep=;".len() && plain.starts_with("sep=") {
            return;
        }
        let is_ruler = grid::is_ruler(plain);
        if is_ruler && mem::take(&mut self.awaits_ruler) {
            return;
        }
        let row = self.header.as_ref().and_then(|header| header.read(plain, self.options));
        let is_record = row.is_some() || table::read_board(plain, self.options).is_some();
        let single = row.map_or_else(|| line::read(plain, self.options), Single::Position);
        let (Single::Position(outcome) | Single::MaybeTitle(outcome)) = &single;
        let reading = Reading::new(number, text, outcome.clone());
        if reading.game.is_err()
            && self.options.allows(Form::Csv)
            && let Some(header) = Header::parse(plain)
        {
            // The names of all cells may instead be a game with a wrong move.
            let may_be_game = matches!(header, Header::Cells { .. });
            self.header = Some(header);
            return if may_be_game { self.hold_title(reading) } else { self.titles.clear() };
        }
        match single {
            _ if is_ruler && self.options.allows(Form::Grid) => {
                // Only one ruler stands above a grid.
                if self.titles.iter().any(|title| grid::is_ruler(&tidy::plain(&title.text))) {
                    self.release_titles();
                }
                self.hold_title(reading);
            }
            Single::MaybeTitle(_) if self.captions > 0 => self.captions -= 1,
            Single::MaybeTitle(_) => self.hold_title(reading),
            Single::Position(_) => {
                if is_record {
                    self.titles.retain(|title| title.game.is_ok());
                }
                let note = (self.full_rows == HEIGHT).then_some(Note::CouldBeMatrix);
                self.emit(Reading { note: reading.note.clone().or(note), ..reading });
            }
        }
    }

    fn take_numbered(&mut self, text: &str, plain: &str) -> bool {
        let is_allowed = self.options.allows(Form::Numbered);
        let Some(groups) = numbered::groups(plain).filter(|_| is_allowed) else { return false };
        let is_open = matches!(self.open, Open::Numbered(_));
        let goes_on =
            matches!(&self.open, Open::Numbered(game) if game.is_continued_by(&groups, plain));
        let opens_with_digits = plain.split_whitespace().next().is_some_and(tidy::is_number);
        if groups[0].number.is_none() && (!goes_on || (opens_with_digits && groups.len() == 1)) {
            return false;
        }
        if !is_open {
            self.close();
        }
        for group in groups {
            if matches!(&self.open, Open::Numbered(game) if game.is_restarted_by(&group)) {
                self.close();
            }
            let mut game = match mem::take(&mut self.open) {
                Open::Numbered(game) => game,
                _ => Numbered::new(self.line),
            };
            game.add(self.line, text, &group, self.options);
            self.open = Open::Numbered(game);
        }
        true
    }
}
