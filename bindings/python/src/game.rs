//! `samok.Game`.

use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::picture;
use crate::position::Position;
use crate::reading::Given;

/// A game that is played move by move. It starts from whatever a Position can be made of.
#[pyclass(module = "samok", eq)]
pub(crate) struct Game(pub(crate) Given);

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.0.game == other.0.game
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (source = Ok(Given::default())), text_signature = "(source='')")]
    fn new(#[pyo3(from_py_with = Given::argument)] source: PyResult<Given>) -> PyResult<Self> {
        source.map(Self)
    }

    /// The game of these columns, counted from 0.
    #[staticmethod]
    fn from_columns(columns: &Bound<PyAny>) -> PyResult<Self> {
        Given::from_columns(columns).map(Self)
    }

    /// Its moves, as digits from 1.
    #[getter]
    fn moves(&self) -> String {
        self.0.game.to_string()
    }

    /// Its moves, as columns from 0.
    #[getter]
    fn history(&self) -> Vec<usize> {
        self.position().history()
    }

    /// The position after the last move.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.clone())
    }

    /// Each position in order, from where play began to the last.
    #[getter]
    fn positions(&self) -> Vec<Position> {
        let Given { game, setup } = &self.0;
        let after = |plies| Position(Given { game: game.truncated(plies), setup: *setup });
        (*setup..=game.columns().len()).map(after).collect()
    }

    /// Plays a column, from 0. An illegal move raises PositionError and changes nothing.
    fn play(&mut self, column: &Bound<PyAny>) -> PyResult<()> {
        self.0.play(column)
    }

    fn __repr__(&self) -> String {
        format!("Game('{}')", self.0.text())
    }

    fn __str__(&self) -> String {
        self.position().__str__()
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.text(),))
    }
}
