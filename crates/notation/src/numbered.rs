//! Moves that go on over lines: numbered, or one a line.

use samok_rules::{Cells, Game, Row};

use crate::doubt::{self, Way};
use crate::moves::{self, Token};
use crate::reading::Found;
use crate::{Cause, Form, Options, Reading, TEXT_LIMIT, tidy};

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*"];

/// Moves, and the number before them if there is one.
pub(crate) struct Group<'a> {
    pub(crate) number: Option<usize>,
    pub(crate) moves: Vec<Token<'a>>,
}

/// The groups of a line, if it holds only numbers and things that look like moves.
///
/// `next` is the number that would continue the game above.
pub(crate) fn groups(line: &str, next: usize) -> Option<Vec<Group<'_>>> {
    let has_bare_numbers = has_bare_numbers(line, next);
    let mut groups = vec![Group { number: None, moves: Vec::new() }];
    // `4.4.5.3` is a list with dots.
    let is_dotted = line.trim().chars().all(|character| matches!(character, '0'..='9' | '.'));
    for word in line.split_whitespace().filter(|word| !RESULTS.contains(word)) {
        let (number, rest) = tidy::split_number(word.trim_start_matches(['(', '"']));
        let is_move_number = has_bare_numbers || (!is_dotted && rest.starts_with(['.', ')', '수']));
        let word = match number.parse() {
            Ok(_) if rest.starts_with("..") => rest,
            Ok(number) if is_move_number => {
                groups.push(Group { number: Some(number), moves: Vec::new() });
                rest.trim_start_matches('수')
            }
            _ => word,
        };
        groups.last_mut()?.moves.extend(moves::tokens(word, false));
    }
    groups.retain(|group| group.number.is_some() || !group.moves.is_empty());
    let is_short = |group: &Group| group.moves.len() <= 3;
    let mut tokens = groups.iter().flat_map(|group| &group.moves).peekable();
    let has_moves = tokens.peek().is_some();
    let is_prose = tokens.any(|token| matches!(token, Token::Other(_)));
    // The next number claims its line, so that the moves above are not answered without it.
    let is_next = next > 1 && groups.first().is_some_and(|group| group.number == Some(next));
    (has_moves && (is_next || (!is_prose && groups.iter().all(is_short)))).then_some(groups)
}

/// Whether the line is like `1 d1 2 d2`. Before anything but a cell, a number may be a move.
fn has_bare_numbers(line: &str, next: usize) -> bool {
    let mut words = line.split_whitespace().filter(|word| !RESULTS.contains(word));
    let is_cell = |word: &str| matches!(moves::tokens(word, false)[..], [Token::Cell(..)]);
    let first = words.next().and_then(|first| first.parse().ok());
    [Some(1), Some(next)].contains(&first)
        && words.next().is_some_and(is_cell)
        && words.all(|word| is_cell(word) || tidy::is_number(word))
}

/// Whether one bracket opens before a digit, and none closes.
pub(crate) fn is_open(text: &str) -> bool {
    let inside = text.split_once('[').or(text.split_once('(')).map_or("", |(_, inside)| inside);
    inside.starts_with(char::is_numeric) && !inside.contains([']', ')'])
}

/// A game that may still go on.
#[derive(Default)]
pub(crate) struct MoveList {
    lines: Vec<usize>,
    text: String,
    /// The latest move number, or 0 in a list that has none.
    pub(crate) number: usize,
    /// How many moves follow it.
    latest: usize,
    /// How many moves follow each number, once the first is complete.
    each: Option<usize>,
    has_cells: bool,
    game: Game,
    fault: Option<(usize, Cause)>,
}

impl MoveList {
    /// Whether a line that opens without a number is the rest of a wrapped one.
    pub(crate) fn is_continued_by(&self, groups: &[Group], line: &str) -> bool {
        let is_reply = self.latest < self.each.unwrap_or(2) && groups[0].moves.len() == 1;
        let is_game = line.split_whitespace().next().is_some_and(tidy::is_number);
        self.number > 0 && (groups.len() > 1 || (!is_game && (is_reply || line.contains(".."))))
    }

    /// Whether each line is a cell of the first row, and so could be a game by itself.
    pub(crate) fn could_be_games(&self) -> bool {
        let is_flat = (self.game.position().occupied() - Cells::row(Row::First)).is_empty();
        self.number == 0 && is_flat && self.has_cells
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        self.number == 0 && !self.has_cells && is_open(&self.text) && self.text.len() < TEXT_LIMIT
    }

    pub(crate) fn add(&mut self, line: usize, text: &str, group: &Group, options: Options) {
        if self.lines.last() != Some(&line) && self.text.len() < TEXT_LIMIT {
            self.text.extend([text, "\n"]);
            self.lines.push(line);
        }
        self.has_cells |= matches!(group.moves[..], [Token::Cell(..)]);
        let numbering = self.count(group);
        let played = moves::play(&mut self.game, &group.moves, options);
        let is_word = matches!(played, Err(Cause::Zero { .. } | Cause::NotAMove { .. }));
        // A 0 outranks earlier faults, which counting from 0 may have caused.
        if let Err(cause) = if is_word { played } else { numbering.and(played) }
            && self.fault.as_ref().is_none_or(|(_, old)| cause.ends_run() && !old.ends_run())
        {
            self.fault = Some((line, cause));
        }
    }

    fn count(&mut self, group: &Group) -> Result<(), Cause> {
        if let Some(found) = group.number {
            let number = std::mem::replace(&mut self.number, found);
            let latest = std::mem::take(&mut self.latest);
            let expected = number.saturating_add(1);
            if found != expected {
                return Err(Cause::Numbering { expected, found });
            }
            if number > 0 && (latest == 0 || *self.each.get_or_insert(latest) != latest) {
                return Err(Cause::MovesPerNumber { number });
            }
        }
        self.latest += group.moves.len();
        if self.number > 0 && self.latest > self.each.unwrap_or(2) {
            return Err(Cause::MovesPerNumber { number: self.number });
        }
        Ok(())
    }

    pub(crate) fn finish(self, options: Options) -> Reading {
        let [first, whole] = [self.game.truncated(1), self.game.clone()].map(Found::played);
        let ways = [Way::GamePerLine(Form::Cells), Way::MovePerLine].into_iter();
        let outcome = match &self.fault {
            Some((_, cause)) => Err(cause.clone()),
            None if self.is_cut_short() => Err(Cause::BadJson),
            None if self.number > 0 || self.lines.len() == 1 => Ok(whole),
            None if !self.has_cells => moves::counted(whole, options),
            None if options.is_one_game || !self.could_be_games() => Ok(whole),
            None => Err(doubt::between(ways.zip([Ok(first), Ok(whole)]))),
        };
        let culprit = self.fault.map_or(self.lines[0], |(line, _)| line);
        Reading::new(self.lines[0], &self.text, outcome).blaming(culprit)
    }
}
