//! Judging an input whole, before any of it is answered.

use std::mem;

use samok_rules::Game;

use crate::doubt::{self, Way};
use crate::grid::WIDEST_ROW;
use crate::moves::{counted, is_lone_digit};
use crate::reading::Found;
use crate::{Cause, Form, Options, Reader, Reading, TEXT_LIMIT, board::CELLS, tidy};

/// A first pass over an input that can be read twice, in constant memory.
///
/// What one position proves, such as who began, then holds for those before it too.
pub struct Survey {
    reader: Reader,
    count: usize,
    follows_game: bool,
    refusal: Option<Reading>,
    /// The first lines and their games, while each position is a single digit.
    digits: Option<Vec<(usize, Game)>>,
}

impl Survey {
    /// A survey before its first line.
    pub fn new(options: Options) -> Self {
        let digits = (options.form.is_none() && !options.is_one_game).then(Vec::new);
        let reader = Reader { options, ..Reader::default() };
        Self { reader, count: 0, follows_game: false, refusal: None, digits }
    }

    /// Takes the next line, without its line end. Returns whether more are wanted.
    pub fn push(&mut self, text: &str) -> bool {
        // A long game proves nothing, so of several in a row only the first is played.
        let are_columns = text.bytes().fold(true, |all, it| all & matches!(it, b'1'..=b'7'));
        let is_game = are_columns && (WIDEST_ROW + 1..CELLS).contains(&text.len());
        if mem::replace(&mut self.follows_game, is_game) && is_game {
            (self.reader.line, self.count) = (self.reader.line + 1, self.count + 1);
            return self.refusal.is_none();
        }
        self.reader.push(text);
        self.take_readings()
    }

    /// A reader for the second pass and how many positions it will give, or the one refusal
    /// that holds for the whole input.
    pub fn finish(mut self) -> Result<(Reader, usize), Box<Reading>> {
        self.reader.finish();
        self.take_readings();
        let options = self.reader.options;
        let refusal = self.refusal.or_else(|| could_be_one_game(&self.digits?, options));
        refusal.map_or(Ok((Reader::new(options), self.count)), |it| Err(it.into()))
    }

    fn take_readings(&mut self) -> bool {
        while let Some(reading) = self.reader.pop() {
            self.count += 1;
            let is_digit = |text| is_lone_digit(tidy::bare(&tidy::plain(text)));
            match (&mut self.digits, &reading.game) {
                _ if reading.ends_run() => self.refusal = Some(reading),
                (Some(_), Ok(_)) if !is_digit(&reading.text) || self.reader.header.is_some() => {
                    self.digits = None
                }
                (Some(all), Ok(game)) if all.len() < CELLS => {
                    all.push((reading.line, game.clone()))
                }
                _ => {}
            }
        }
        self.refusal.is_none()
    }
}

/// Nobody asks twice about one opening move, so such lines may well be the moves of a game.
fn could_be_one_game(lines: &[(usize, Game)], options: Options) -> Option<Reading> {
    let is_repeat = |at: usize| lines[..at].iter().any(|earlier| earlier.1 == lines[at].1);
    let (line, first) = lines.first().filter(|_| (0..lines.len()).any(is_repeat))?;
    let mut game = Game::new();
    lines.iter().all(|(_, one)| game.play(one.columns()[0]).is_ok());
    let (each, whole) = (Ok(Found::played(first.clone())), counted(Found::played(game), options));
    let doubt = doubt::between([(Way::GamePerLine(Form::Digits), each), (Way::MovePerLine, whole)]);
    Some(Reading::new(*line, &first.to_string(), Err(doubt)))
}

/// Reads every position in a text, which is judged whole.
pub fn read_all(text: &str, options: Options) -> Vec<Reading> {
    let text = text.replace("\r\n", "\n");
    let lines = || text.split(['\n', '\r']);
    let mut survey = Survey::new(options);
    lines().all(|line| survey.push(line));
    let mut reader = match survey.finish() {
        Ok((reader, _)) => reader,
        Err(refusal) => return vec![*refusal],
    };
    lines().for_each(|line| reader.push(line));
    reader.finish();
    std::iter::from_fn(|| reader.pop()).collect()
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
    // Moves beside a picture of the same board are one position.
    let position = |reading: &Reading| reading.game.as_ref().ok().map(Game::position);
    let other = readings.iter().find(|it| position(it) != position(&readings[0]));
    if let Some(second) = other {
        return Reading::new(second.line, &second.text, Err(Cause::SeveralPositions));
    }
    let played = readings.into_iter().min_by_key(|reading| reading.setup);
    played.unwrap_or_else(|| Reading::new(1, text, Err(Cause::NoPosition)))
}
