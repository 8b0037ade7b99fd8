//! Lines that stand by themselves: a position, a table's header or row, or a grid's title.

use super::Reader;
use crate::grid::{self, HEIGHT, WIDTH};
use crate::line::{self, Single};
use crate::table::{self, Header};
use crate::{Form, Note, Reading, label, tidy, turn};

impl Reader {
    pub(super) fn take_single(&mut self, number: usize, text: &str, plain: &str) {
        // A spreadsheet's own line, which names its separator.
        if plain.trim().len() <= "sep=;".len() && plain.starts_with("sep=") {
            return;
        }
        let ruler = grid::ruler_width(plain);
        let fits = |width: &mut usize| ruler == Some(WIDTH) || ruler == Some(*width);
        if self.awaited_ruler.take_if(fits).is_some() {
            return;
        }
        let (single, label) = self.read_single(text, plain);
        let (Single::Record(outcome) | Single::Position(outcome) | Single::MaybeTitle(outcome)) =
            &single;
        let outcome = self.guess.check(number, outcome.clone());
        let reading = Reading { label, ..Reading::new(number, text, outcome) };
        if reading.game.is_err()
            && self.options.allows(Form::Csv)
            && let Some(header) = Header::parse(plain)
        {
            let may_be_game = header.names_cells();
            self.header = Some(header);
            return if may_be_game { self.hold_title(reading) } else { self.titles.clear() };
        }
        // “2 to move” is no game beside a grid.
        let is_title = matches!(single, Single::MaybeTitle(_));
        let may_state_turn = is_title || plain.starts_with("1 ") || plain.starts_with("2 ");
        let turn = if may_state_turn { turn::stated(plain) } else { None };
        if let Some(turn) = turn {
            self.take_turn(turn);
        }
        if ruler.is_some() && self.options.allows(Form::Grid) {
            // Only one ruler stands above a grid.
            if self
                .titles
                .iter()
                .any(|title| grid::ruler_width(&tidy::plain(&title.text)).is_some())
            {
                self.release_titles();
            }
            self.hold_title(reading);
        } else if !is_title && turn.is_none() {
            if matches!(single, Single::Record(_)) {
                self.titles.retain(|title| title.game.is_ok());
            }
            let note = (self.full_rows == HEIGHT).then_some(Note::CouldBeMatrix);
            self.emit(Reading { note: note.or(reading.note.clone()), ..reading });
        } else if self.captions > 0 {
            self.captions -= 1;
        } else {
            self.hold_title(reading);
        }
    }

    /// What the line is, and its label.
    fn read_single(&mut self, text: &str, plain: &str) -> (Single, Option<String>) {
        let options = self.stated_options();
        if let Some(header) = &self.header
            && let Some(row) = header.read(&tidy::plain(text), options)
        {
            return (Single::Record(row), label::if_wanted(|| header.label(text)));
        }
        let may_have_score = options.allows(Form::Csv) || options.allows(Form::Digits);
        if may_have_score && let Some(row) = label::read_scored(plain, self.has_scores, options) {
            self.has_scores = true;
            return (Single::Record(row), label::if_wanted(|| table::bare_label(text)));
        }
        let single = line::read(plain, options);
        let label = label::if_wanted(|| match &single {
            Single::Record(outcome) => outcome.as_ref().ok().and_then(|_| table::bare_label(text)),
            Single::Position(outcome) | Single::MaybeTitle(outcome) => {
                label::after_moves(text, outcome)
            }
        });
        (single, label)
    }
}
