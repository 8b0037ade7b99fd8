//! The routine, which needs no solver. `samok.routine` wraps this.

use pyo3::prelude::*;
use samok_coach::{Marks, Step};
use samok_rules::{Cell, Cells};

use crate::reading::{Given, refuse};

/// The columns that the routine plays, from 0, with the number and the name of its step.
#[pyfunction]
pub(crate) fn routine(
    source: &Bound<PyAny>,
    take: Vec<String>,
    avoid: Vec<String>,
) -> PyResult<(Vec<usize>, u8, &'static str)> {
    let Given { game, setup } = Given::read(source)?;
    if take.len() > Marks::MOST {
        return refuse(format!("a plan numbers at most {} cells, not {}", Marks::MOST, take.len()));
    }
    let marks = Marks::new(cells(&take)?, Cells::from_iter(cells(&avoid)?));
    let Some(choice) = marks.choose(&game) else { return refuse("the game is over".to_owned()) };
    if choice.step >= Step::OnTop && setup > 0 && setup == game.columns().len() {
        return refuse(
            "step 7 needs the last stone, which a board does not show: give the moves".to_owned(),
        );
    }
    let columns = choice.cells.iter().map(|cell| cell.column().index()).collect();
    Ok((columns, choice.step.number(), choice.step.name()))
}

fn cells(names: &[String]) -> PyResult<Vec<Cell>> {
    let cell = |name: &String| match Cell::from_name(name.trim()) {
        Some(cell) => Ok(cell),
        None => refuse(format!("{name:?} is not a cell from a1 to g6")),
    };
    names.iter().map(cell).collect()
}
