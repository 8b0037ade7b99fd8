//! JSON documents: boards, matrices, lists of moves, and arrays of any of them.

mod objects;
mod syntax;
mod values;

use std::mem;
use std::ops::Range;

use serde_json::Result;

use crate::marks::{self, Mark, is_mark};
use crate::reading::Outcome;
use crate::{Options, Reading, TEXT_LIMIT, moves, tidy};
use syntax::Json;
pub(crate) use syntax::depth;
use values::{is_board, read_board, read_moves};

/// The positions in the documents of one text. They are read one by one, so that only the text
/// takes memory.
pub(crate) struct Positions {
    line: usize,
    text: String,
    turn: Option<Mark>,
    documents: Range<usize>,
    /// What is left of the collection that is being read.
    items: Range<usize>,
    count: usize,
}

impl Positions {
    /// Takes the text, unless it is at fault.
    pub(crate) fn new(line: usize, text: &mut String, turn: Option<Mark>) -> Result<Self> {
        let strict = syntax::check(text).is_err().then(|| syntax::strict(text));
        strict.as_deref().map_or(Ok(()), syntax::check)?;
        let text = strict.unwrap_or_else(|| mem::take(text));
        Ok(Self { line, documents: 0..text.len(), text, turn, items: 0..0, count: 0 })
    }

    pub(crate) fn next(&mut self, options: Options) -> Option<Reading> {
        let mut value = Json::take(&self.text, &mut self.items);
        if value.is_none() {
            let document = Json::take(&self.text, &mut self.documents)?;
            let games = objects::games(document).unwrap_or(document);
            self.items = if is_collection(games) { games.inside(&self.text) } else { 0..0 };
            value = Json::take(&self.text, &mut self.items).or(Some(document));
        }
        self.count += 1;
        let has_more = |rest: &Range<usize>| !self.text[rest.clone()].trim_start().is_empty();
        let are_several = self.count > 1 || has_more(&self.items) || has_more(&self.documents);
        let (value, item) = (value?, are_several.then_some(self.count));
        let outcome = read_position(value, Options { to_move: self.turn, ..options });
        let label = objects::label(value);
        Some(Reading { item, label, ..Reading::new(self.line, value.0, outcome) })
    }
}

/// Whether the items are whole positions, rather than the moves or the rows of one.
fn is_collection(array: Json) -> bool {
    let is_run = |text: &str| text.len() > 1 && tidy::is_number(text) && !text.contains('0');
    let is_plain = |item: Json| item.is('{') || (item.is('"') && is_run(&item.text()));
    let count = array.items().count();
    let is_whole = |item: &Json| match item.0.as_bytes()[0] {
        _ if item.0.len() > TEXT_LIMIT => true,
        b'{' => true,
        // Two numbers may be a row and a column.
        b'[' if item.items().nth(2).is_none() => false,
        b'[' if is_board(*item) => !values::is_plane(*item),
        b'[' => item.items().any(|step| is_move_and_no_mark(&step.text())),
        b'"' => {
            let game = item.text();
            let is_several = is_run(&game) || moves::tokens(&game, true).len() > 1;
            game.contains("pos=") || (is_several && is_move_and_no_mark(&game))
        }
        _ => item.0.len() > 2 && tidy::is_number(item.0) && count > 2,
    };
    array.is('[')
        && (array.items().all(is_plain) || 2 * array.items().filter(is_whole).count() > count)
}

fn is_move_and_no_mark(text: &str) -> bool {
    moves::form_of(text).is_some() && !marks::split(text).iter().all(|cell| is_mark(cell))
}

fn read_position(value: Json, options: Options) -> Outcome {
    match value {
        _ if value.is('{') => objects::read(value, 0, options),
        _ if is_board(values::short(value)?) => read_board(value, options),
        _ => read_moves(value, options),
    }
}
