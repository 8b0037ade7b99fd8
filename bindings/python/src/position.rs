//! `samok.Position`.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::PyType;
use samok_notation::Form;
use samok_rules::{Column, Game, Player, Status};

use crate::layout::Layout;
use crate::picture;
use crate::reading::Given;

/// The stones on the board. It never changes, and equals any position with the same stones.
///
/// `source` is a string of moves as on the site ("4453", with columns from 1), a Game, or a board
/// of shape (6, 7): the top row first, 0 for empty, 1 for who began and 2 for the other.
#[pyclass(module = "samok", frozen, eq, hash)]
pub(crate) struct Position(pub(crate) Given);

impl From<Game> for Position {
    fn from(game: Game) -> Self {
        Self(Given { game, setup: 0 })
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.stones() == other.stones()
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stones().hash(state);
    }
}

impl Position {
    pub(crate) fn stones(&self) -> samok_rules::Position {
        self.0.game.position()
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (source = Ok(Given::default())), text_signature = "(source='')")]
    fn new(#[pyo3(from_py_with = Given::argument)] source: PyResult<Given>) -> PyResult<Self> {
        source.map(Self)
    }

    /// The position after these columns, counted from 0.
    #[staticmethod]
    fn from_columns(columns: &Bound<PyAny>) -> PyResult<Self> {
        Given::from_columns(columns).map(Self)
    }

    /// Moves that reach it, as digits from 1. For a board they are made up.
    #[getter]
    fn moves(&self) -> String {
        self.0.game.to_string()
    }

    /// The same moves, as columns from 0.
    #[getter]
    pub(crate) fn history(&self) -> Vec<usize> {
        self.0.game.columns().iter().map(|column| column.index()).collect()
    }

    /// A new int8 array of shape (6, 7): the top row first, 0 for empty, 1 and 2 for the players.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Layout::Board.array(py, self.stones())
    }

    /// How many stones it has.
    #[getter]
    fn ply(&self) -> usize {
        self.stones().ply()
    }

    /// Who is to move: 1, 2, or None once the game is over.
    #[getter]
    fn player(&self) -> Option<u8> {
        self.stones().status().turn().map(Player::number)
    }

    /// Who has four in a row: 1, 2 or None.
    #[getter]
    fn winner(&self) -> Option<u8> {
        self.stones().status().winner().map(Player::number)
    }

    /// Whether somebody has won, or the board is full.
    #[getter]
    fn is_over(&self) -> bool {
        self.stones().status().is_over()
    }

    /// The columns that can be played, from 0. There are none once the game is over.
    #[getter]
    fn legal_columns(&self) -> Vec<usize> {
        self.stones().legal_columns().map(Column::index).collect()
    }

    /// The position after a move in this column, from 0.
    fn after(&self, column: &Bound<PyAny>) -> PyResult<Self> {
        let mut given = self.0.clone();
        given.play(column)?;
        Ok(Self(given))
    }

    /// The position with left and right swapped.
    fn mirrored(&self) -> Self {
        let columns = self.0.game.columns().iter().map(|column| column.mirrored());
        let game = Game::from_columns(columns).expect("a game's mirror image is legal");
        Self(Given { game, ..self.0 })
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0.game)
    }

    pub(crate) fn __str__(&self) -> String {
        let stone = |player| if player == Player::One { 'X' } else { 'O' };
        let status = match self.stones().status() {
            Status::Turn(player) => format!("{} to move", stone(player)),
            Status::Won(player) => format!("{} has won", stone(player)),
            Status::Draw => "A draw".to_owned(),
        };
        format!("{}\n{status}", samok_notation::write(&self.0.game, Form::Grid))
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.text(),))
    }
}
