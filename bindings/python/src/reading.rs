//! Python's values as games. What could mean two things is refused.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use samok_notation::{Cause, Options, read_digits, read_one};
use samok_rules::{Column, Game, GameError};
use samok_text::Language;

use crate::arrays;
use crate::layout::Layout;

pyo3::import_exception!(samok._errors, PositionError);

/// A game, of which the first `setup` moves only build a board and were never played.
#[derive(Clone, Default)]
pub(crate) struct Given {
    pub(crate) game: Game,
    pub(crate) setup: usize,
}

impl Given {
    /// Reads a position, a game, a string or a board.
    pub(crate) fn read(source: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(text) = source.cast::<PyString>() {
            Self::from_text(&text.to_string_lossy())
        } else if let Ok(position) = source.cast::<crate::position::Position>() {
            Ok(position.get().0.clone())
        } else if let Ok(game) = source.cast::<crate::game::Game>() {
            Ok(game.try_borrow()?.0.clone())
        } else {
            Self::from_board(source)
        }
    }

    /// A refusal is passed on as a value, since PyO3 would add a note of its own to an error.
    pub(crate) fn argument(source: &Bound<PyAny>) -> PyResult<PyResult<Self>> {
        Ok(Self::read(source))
    }

    pub(crate) fn from_columns(columns: &Bound<PyAny>) -> PyResult<Self> {
        let mut given = Self::default();
        columns.try_iter()?.try_for_each(|column| given.play(&column?))?;
        Ok(given)
    }

    pub(crate) fn play(&mut self, number: &Bound<PyAny>) -> PyResult<()> {
        let ply = self.game.columns().len() + 1;
        let Some(column) = column(number) else {
            return refuse(format!("move {ply}: {number:?} is not a column from 0 to 6"));
        };
        match self.game.play(column) {
            Ok(_) => Ok(()),
            Err(GameError::ColumnFull { .. }) => {
                refuse(format!("move {ply}: column {} is full", column.index()))
            }
            Err(error) => refuse(error.to_string()),
        }
    }

    /// Text that reads back as this, the setup included.
    pub(crate) fn text(&self) -> String {
        match self.setup {
            0 => self.game.to_string(),
            setup => format!("?pos={}&setup={setup}", self.game),
        }
    }

    fn from_text(text: &str) -> PyResult<Self> {
        if let Some(game) = read_digits(text, Options::default()) {
            return Ok(Self { game, setup: 0 });
        }
        let mut options = Options::default();
        options.is_one_game = true;
        let reading = read_one(text, options);
        match reading.game {
            Ok(game) => Ok(Self { game, setup: reading.setup }),
            Err(error) => refuse_for(&error.cause),
        }
    }

    fn from_board(source: &Bound<PyAny>) -> PyResult<Self> {
        let (array, shape) = arrays::array(source)?;
        match shape[..] {
            [6, 7] => Layout::Board.given(&array),
            [] => refuse(format!(
                "a position is a string of moves such as \"4453\", or a board, and not {}. \
                 If these are moves from a file, read them as text (dtype=str)",
                source.get_type().name()?
            )),
            _ => refuse(format!(
                "a board has the shape (6, 7), not {}. For a list of columns or another \
                 library's observation, use Position.from_columns or a from_* converter",
                array.getattr("shape")?
            )),
        }
    }
}

/// The column of a whole number from 0, be it Python's, NumPy's or a tensor's.
pub(crate) fn column(number: &Bound<PyAny>) -> Option<Column> {
    let index: usize = number.extract().ok().filter(|_| !number.is_instance_of::<PyBool>())?;
    Column::ALL.get(index).copied()
}

pub(crate) fn refuse_board<T>(cause: &Cause) -> PyResult<T> {
    match cause {
        Cause::OtherSideBegan => {
            refuse("2 has more stones than 1, but 1 must be who began".to_owned())
        }
        _ => refuse_for(cause),
    }
}

fn refuse_for<T>(cause: &Cause) -> PyResult<T> {
    let text = Language::English.notation_cause(cause);
    refuse(match cause {
        Cause::Zero { .. } => format!("{text} in a string. Position.from_columns counts from 0"),
        Cause::ColumnFull { .. } => format!("{text} (in a string, columns count from 1)"),
        _ => text,
    })
}

pub(crate) fn refuse<T>(cause: String) -> PyResult<T> {
    Err(PositionError::new_err(cause))
}
