//! Grouping lines into positions.

mod captions;
mod documents;
mod grids;
mod move_lines;
mod singles;
pub(crate) mod survey;

use std::collections::VecDeque;
use std::mem;

use crate::doubt::Facts;
use crate::grid::{self, GridRow, HEIGHT, WIDTH};
use crate::numbered::MoveList;
use crate::reading::Found;
use crate::table::Header;
use crate::{
    Cause, Form, JSON_LIMIT, LINE_LIMIT, Options, Reading, json, label, moves, tidy, turn,
};

/// How many lines of titles and rulers a board may have on each side.
const TITLE_LIMIT: usize = 4;

/// Takes lines and gives positions, in order and in constant memory.
///
/// After each [`push`](Self::push), [`pop`](Self::pop) until nothing is left. An input that can be
/// read twice should get its reader from a [`Survey`](crate::Survey).
#[derive(Default)]
pub struct Reader {
    options: Options,
    line: usize,
    open: Open,
    header: Option<Header>,
    /// How many fields the line had that looked like a header, but named no position.
    unknown_header: Option<usize>,
    /// What the answers so far have ruled out, and the first line to do so. A survey answers none.
    ruled_out: Option<(Facts, Option<usize>)>,
    /// Lines that belong to a board if one comes next, with what they mean otherwise.
    titles: VecDeque<Reading>,
    captioned: Option<captions::Captioned>,
    /// The line of a possible ruler that could not wait, while a grid may still follow it.
    answered_ruler: Option<usize>,
    has_ended: bool,
    ready: VecDeque<Reading>,
    /// The positions that come after those that are ready.
    unread: Option<json::Positions>,
}

/// A position whose last line may be still to come.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Grid(Vec<GridRow>),
    Moves(MoveList),
    /// A table's row from this line on, inside a quoted field.
    Record(usize, String),
    /// A document from this line on, inside so many brackets.
    Json(usize, String, isize),
    /// The rest of a refused document, inside so many brackets. At 0 they cannot be trusted.
    Refused(isize),
}

impl Reader {
    /// A reader before its first line.
    pub fn new(options: Options) -> Self {
        Self { options, ruled_out: Some((0, None)), ..Self::default() }
    }

    /// The most bytes that a line may have which opens so. JSON often comes on one line.
    pub fn line_limit(opening: &str) -> usize {
        let opening = opening.trim_start_matches('\u{feff}').trim_start();
        if opening.starts_with(['[', '{', '"']) { JSON_LIMIT } else { LINE_LIMIT }
    }

    /// Takes the next line, without its line end.
    pub fn push(&mut self, text: &str) {
        while self.read_item() {}
        self.line += 1;
        if self.take_solvers_line(text) {
            return;
        }
        let limit = Self::line_limit(text);
        // Files that were joined keep their byte order marks.
        let (length, text) = (text.len(), text.trim_start_matches('\u{feff}'));
        if length <= limit && self.continue_json(text) {
            return;
        }
        if length > LINE_LIMIT {
            self.close();
            if length > limit || !self.start_json(text, text) {
                let limit = if length > limit { limit } else { LINE_LIMIT };
                self.emit(Reading::new(self.line, text, Err(Cause::TooLong { limit })));
            }
        } else if !self.take_table_line(text) {
            self.take_line(text);
        }
    }

    /// A short cut for digits and a plain label, where no grid or table can claim them.
    fn take_solvers_line(&mut self, text: &str) -> bool {
        let (digits, rest) = tidy::split_number(text);
        let is_short = digits.len() <= WIDTH;
        let is_label = |it: &str| label::is_score(it) || (!is_short && label::is_word(it));
        let is_plain = matches!((&self.open, &self.header), (Open::Nothing, None))
            && matches!(self.options.form, None | Some(Form::Digits))
            && !(self.options.is_one_game || (is_short && self.captioned.is_some()))
            && match rest.strip_prefix([' ', '\t']) {
                Some(label) => !digits.is_empty() && text.len() <= LINE_LIMIT && is_label(label),
                None => rest.is_empty() && digits.len() != WIDTH && !"123456".starts_with(digits),
            };
        let game = is_plain.then(|| moves::read_digits(digits, self.options)).flatten();
        let Some(game) = game else { return false };
        let reading = Reading::new(self.line, text, Ok(Found::played(game)));
        let label = if rest.is_empty() { None } else { label::after_moves(&reading) };
        self.emit(Reading { label, ..reading });
        true
    }

    fn take_line(&mut self, text: &str) {
        let whole = tidy::plain(text);
        let plain = tidy::bare(&whole);
        match self.parse_row(text, plain) {
            Some((row, true)) => self.take_row(row, true),
            _ if plain.trim().is_empty() => self.take_empty_line(&whole),
            _ if grid::is_border(plain) || self.take_moves(text, plain) => {}
            Some((row, false)) => self.take_row(row, false),
            None => {
                self.close();
                if !self.start_json(text, plain) {
                    self.take_single(self.line, text, plain);
                }
            }
        }
    }

    /// Takes a blank line or a comment.
    fn take_empty_line(&mut self, comment: &str) {
        let is_complete = match &self.open {
            Open::Grid(rows) => rows.len() >= HEIGHT || grids::are_loose(rows),
            Open::Moves(list) => {
                list.number == 0 && !self.options.is_one_game && comment.trim().is_empty()
            }
            _ => false,
        };
        if is_complete {
            self.close();
        }
        if let Some(turn) = turn::stated(comment) {
            return self.take_turn(turn);
        }
        self.give_turn_to_grid_above();
        self.captioned.iter_mut().for_each(|grid| grid.is_apart = true);
    }

    /// Says that the next line has not arrived yet.
    ///
    /// `1234567` is a game or a grid's ruler, and only the next line tells which. This answers it
    /// as a game, and a grid waits no longer for a caption that says whose turn it is. If a later
    /// line shows that to be wrong, it is refused as [`Cause::Misread`].
    pub fn pause(&mut self) {
        let is_awaited = match &self.open {
            Open::Grid(rows) => grids::are_loose(rows),
            Open::Moves(list) => list.could_be_games() && !self.options.is_one_game,
            _ => false,
        };
        if is_awaited {
            self.close();
        }
        self.release_grid();
        let is_game = |it: &&Reading| it.text.starts_with(['0', '1']) && ruler(it).is_some();
        if let (Open::Nothing, Some(title)) = (&self.open, self.titles.back().filter(is_game))
            && (title.game.is_ok() || ruler(title) != Some(WIDTH))
        {
            self.answered_ruler = Some(title.line);
            self.release_titles();
        }
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.close();
        self.end_surroundings();
    }

    /// The next position that is complete. None comes after a refusal that [ends the run](Cause::ends_run).
    pub fn pop(&mut self) -> Option<Reading> {
        while self.ready.is_empty() && self.read_item() {}
        self.ready.pop_front()
    }

    fn read_item(&mut self) -> bool {
        let item = self.unread.as_mut().and_then(|positions| positions.next(self.options));
        self.unread.take_if(|_| item.is_none() || self.has_ended);
        item.map(|item| self.enqueue(item)).is_some()
    }

    fn emit(&mut self, reading: Reading) {
        self.end_surroundings();
        self.enqueue(reading);
    }

    /// Answers all that waited to see whether a grid would claim it, or a caption come.
    fn end_surroundings(&mut self) {
        self.give_turn_to_grid_above();
        self.release_grid();
        self.release_titles();
        (self.captioned, self.options.to_move, self.answered_ruler) = (None, None, None);
    }

    fn enqueue(&mut self, mut reading: Reading) {
        self.release_grid();
        self.options.known |= reading.shows;
        if let Some((facts, first)) = &mut self.ruled_out {
            if let Some(line) = first.filter(|_| *facts & reading.shows != 0) {
                reading = Reading::new(reading.line, &reading.text, Err(Cause::Misread { line }));
            }
            *facts |= reading.rules_out;
            *first = first.or((*facts != 0).then_some(reading.line));
        }
        if !self.has_ended {
            self.has_ended = reading.ends_run();
            self.ready.push_back(reading);
        }
    }

    fn release_titles(&mut self) {
        while let Some(title) = self.titles.pop_front() {
            self.enqueue(title);
        }
    }

    fn close(&mut self) {
        match mem::take(&mut self.open) {
            Open::Nothing | Open::Refused(_) => {}
            Open::Grid(rows) => self.close_grid(rows),
            Open::Moves(list) => self.emit(list.finish(self.options)),
            Open::Record(line, text) => self.emit(Reading::new(line, &text, Err(Cause::OpenQuote))),
            Open::Json(line, text, _) => self.emit(Reading::new(line, &text, Err(Cause::BadJson))),
        }
    }
}

/// How many columns a title names, if it could be a grid's ruler.
fn ruler(title: &Reading) -> Option<usize> {
    grid::ruler_width(&tidy::plain(&title.text))
}
