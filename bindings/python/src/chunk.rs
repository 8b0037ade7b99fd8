//! Some rows of a batch, checked, with no Python object for each.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PySlice};
use samok_rules::Position;

use crate::arrays;
use crate::layout::Layout;
use crate::reading::{Given, PositionError};

/// So many rows of an array are copied at once, and they stay in the processor's cache.
const BLOCK: usize = 512;

/// Positions in order. `start` is the row of the first in its batch, for a refusal to name.
#[pyclass(module = "samok._native", frozen)]
pub(crate) struct Chunk(pub(crate) Vec<Position>);

#[pymethods]
impl Chunk {
    /// Takes up to `count` positions in any form.
    #[staticmethod]
    fn from_rows(rows: Bound<PyIterator>, count: usize, start: usize) -> PyResult<Self> {
        let py = rows.py();
        let read = |(row, source): (usize, PyResult<Bound<PyAny>>)| {
            if row % BLOCK == 0 {
                py.check_signals()?;
            }
            // The iterator itself may refuse, if the rows come from a converter.
            let given = source.and_then(|source| Given::read(&source));
            given.map(|given| given.game.position()).map_err(|error| in_row(py, error, row))
        };
        (start..start + count).zip(rows).map(read).collect::<PyResult<_>>().map(Self)
    }

    /// Reads an array whose rows have the layouts' shape. `choices` is the index of each row's.
    #[staticmethod]
    fn from_array(
        array: &Bound<PyAny>,
        layouts: Vec<Layout>,
        choices: &[u8],
        start: usize,
    ) -> PyResult<Self> {
        let (py, size) = (array.py(), layouts[0].size());
        let mut positions = Vec::with_capacity(choices.len());
        for choices in choices.chunks(BLOCK) {
            py.check_signals()?;
            let first = positions.len() as isize;
            let block = array.get_item(PySlice::new(py, first, first + BLOCK as isize, 1))?;
            let marks = arrays::marks(&block)?;
            for (row, (marks, &choice)) in marks.chunks_exact(size).zip(choices).enumerate() {
                let value_at = |index| block.call_method1("item", (row * size + index,));
                let game = layouts[usize::from(choice)].game(marks, value_at);
                let game = game.map_err(|error| in_row(py, error, start + positions.len()))?;
                positions.push(game.position());
            }
        }
        Ok(Self(positions))
    }

    /// A new int8 array with a row for each position.
    fn write<'py>(&self, py: Python<'py>, layout: Layout) -> PyResult<Bound<'py, PyAny>> {
        let mut marks = vec![0; self.0.len() * layout.size()];
        for (&position, row) in self.0.iter().zip(marks.chunks_exact_mut(layout.size())) {
            layout.write(position, row);
        }
        arrays::from_marks(py, &marks, &[&[self.0.len()], layout.shape()].concat())
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }
}

fn in_row(py: Python, error: PyErr, row: usize) -> PyErr {
    match error.value(py).getattr("cause") {
        Ok(cause) if error.is_instance_of::<PositionError>(py) => {
            PositionError::new_err((cause.unbind(), row))
        }
        _ => error,
    }
}
