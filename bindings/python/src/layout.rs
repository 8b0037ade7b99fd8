//! Where each kind of array keeps the stones. Reading and writing share one description.

use std::cmp::Ordering;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use samok_notation::{Cause, game_from_stones};
use samok_rules::{ByPlayer, Cell, Cells, Column, Game, Player, Row};

use crate::arrays;
use crate::position::Position;
use crate::reading::{Given, refuse, refuse_board};

const ROWS: usize = Row::ALL.len();
const COLUMNS: usize = Column::ALL.len();

/// A way to put a position in an array.
#[pyclass(module = "samok._native", frozen, from_py_object)]
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// Our own and Kaggle's: 1 for who began, and 2 for the other.
    Board,
    /// pgx's and PettingZoo's two planes, as the player to move sees them.
    MoversPlanes,
    /// The same, as whoever began sees them.
    FirstPlayersPlanes,
    /// The same, as the other sees them.
    SecondPlayersPlanes,
    /// OpenSpiel's three planes: who began, the other, and the empty cells.
    Tensor,
    /// The same, but the opponent of the player to move comes first.
    EgocentricTensor,
}

#[pymethods]
impl Layout {
    /// Of the array for one position.
    #[getter(shape)]
    fn shape_tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.shape())
    }

    /// The position in an array of the layout's shape.
    fn read(&self, array: &Bound<PyAny>) -> PyResult<Position> {
        self.given(array).map(Position)
    }

    /// A new int8 array.
    #[pyo3(name = "write")]
    fn write_source<'py>(&self, source: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.array(source.py(), Given::read(source)?.game.position())
    }
}

impl Layout {
    pub(crate) fn shape(self) -> &'static [usize] {
        match self {
            Self::Board => &[ROWS, COLUMNS],
            Self::Tensor | Self::EgocentricTensor => &[3, ROWS, COLUMNS],
            _ => &[ROWS, COLUMNS, 2],
        }
    }

    pub(crate) fn size(self) -> usize {
        self.shape().iter().product()
    }

    /// How many sets of cells it has: each side's stones, and perhaps the empty cells.
    fn planes(self) -> usize {
        if matches!(self, Self::Tensor | Self::EgocentricTensor) { 3 } else { 2 }
    }

    /// Calls `visit` with each cell of a plane, its index, and the value that stands for it there.
    #[inline(always)]
    fn for_each_cell(self, plane: usize, mut visit: impl FnMut(Cell, usize, u8)) {
        let (start, step, is_top_first, mark) = match self {
            Self::Board => (0, 1, true, 1 + plane as u8),
            Self::Tensor | Self::EgocentricTensor => (plane * ROWS * COLUMNS, 1, false, 1),
            _ => (plane, 2, true, 1),
        };
        for row in Row::ALL {
            let line = if is_top_first { ROWS - 1 - row.index() } else { row.index() };
            for column in Column::ALL {
                let index = start + step * (line * COLUMNS + column.index());
                visit(Cell::new(column, row), index, mark);
            }
        }
    }

    /// Whose stones the first plane has, on a board of so many.
    fn first_player(self, stones: usize) -> Player {
        let mover = Player::ALL[stones % 2];
        match self {
            Self::Board | Self::FirstPlayersPlanes | Self::Tensor => Player::One,
            Self::SecondPlayersPlanes => Player::Two,
            Self::MoversPlanes => mover,
            Self::EgocentricTensor => mover.opponent(),
        }
    }

    /// `marks` has the layout's size, and is all 0.
    pub(crate) fn write(self, position: samok_rules::Position, marks: &mut [u8]) {
        let first = self.first_player(position.ply());
        let planes =
            [position.stones(first), position.stones(first.opponent()), !position.occupied()];
        for (plane, cells) in planes.into_iter().enumerate().take(self.planes()) {
            self.for_each_cell(plane, |cell, index, mark| {
                marks[index] |= mark * u8::from(!(cells & cell.into()).is_empty());
            });
        }
    }

    pub(crate) fn array(
        self,
        py: Python,
        position: samok_rules::Position,
    ) -> PyResult<Bound<PyAny>> {
        let mut marks = vec![0; self.size()];
        self.write(position, &mut marks);
        arrays::from_marks(py, &marks, self.shape())
    }

    pub(crate) fn given(self, array: &Bound<PyAny>) -> PyResult<Given> {
        let game =
            self.game(&arrays::marks(array)?, |index| array.call_method1("item", (index,)))?;
        Ok(Given { setup: game.columns().len(), game })
    }

    /// A game that reaches the stones in `marks`. `value_at` gives what the array itself holds.
    pub(crate) fn game<'py>(
        self,
        marks: &[u8],
        value_at: impl Fn(usize) -> PyResult<Bound<'py, PyAny>>,
    ) -> PyResult<Game> {
        let most = if self == Self::Board { 2 } else { 1 };
        if marks.iter().fold(0, |highest, &mark| mark.max(highest)) > most {
            let index = marks.iter().take_while(|&&mark| mark <= most).count();
            return refuse(self.bad_value(index, &value_at(index)?));
        }
        let stones = self.stones(marks).or_else(|cause| refuse(cause.to_owned()))?;
        game_from_stones(stones).or_else(|cause| match cause {
            Cause::Floating { .. } if game_from_stones(upside_down(stones)).is_ok() => {
                let first = if self.planes() == 3 { "bottom" } else { "top" };
                refuse(format!("the board looks upside down. Write the {first} row first"))
            }
            cause => refuse_board(&cause),
        })
    }

    fn stones(self, marks: &[u8]) -> Result<ByPlayer<Cells>, &'static str> {
        let plane = |plane| {
            let mut bits = 0;
            self.for_each_cell(plane, |cell, index, mark| {
                bits |= Cells::from(cell).bits() * u64::from(marks[index] == mark);
            });
            Cells::from_bits(bits)
        };
        let (first, second) = (plane(0), plane(1));
        if self.planes() == 3 && plane(2) != !(first | second) {
            return Err("the third plane must mark the empty cells, and only those");
        }
        let lead = first.len().cmp(&second.len());
        if let (Self::MoversPlanes, Ordering::Greater) | (Self::EgocentricTensor, Ordering::Less) =
            (self, lead)
        {
            return Err("this is not what the player to move sees: they have more stones");
        }
        if !(first & second).is_empty() {
            return Err("both planes have a stone in one cell");
        }
        let owner = self.first_player((first | second).len());
        Ok(ByPlayer::from_fn(|player| if player == owner { first } else { second }))
    }

    fn bad_value(self, index: usize, value: &Bound<PyAny>) -> String {
        match (self, value.extract::<f64>()) {
            (Self::Board, Ok(value)) => {
                let (line, column) = (index / COLUMNS, index % COLUMNS);
                format!("the cell [{line}, {column}] holds {value}, and not 0, 1 or 2")
            }
            (Self::Board, Err(_)) => "a board's cells must be the numbers 0, 1 and 2".to_owned(),
            _ => "a plane must hold only 0 and 1".to_owned(),
        }
    }
}

fn upside_down(stones: ByPlayer<Cells>) -> ByPlayer<Cells> {
    let flipped = |cell: Cell| Cell::new(cell.column(), Row::ALL[ROWS - 1 - cell.row().index()]);
    ByPlayer::from_fn(|player| stones[player].iter().map(flipped).collect())
}
