//! The solver, the coach and the levels. `samok.Solver` and `samok.Computer` wrap this.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use samok_bots::Level;
use samok_coach::{Coach, Planner};
use samok_rules::Column;
use samok_solver::{Book, Config, Query, Solver, Stopped};
use samok_text::{Language, report};
use samok_views::review::Played;

use crate::chunk::Chunk;
use crate::interrupt::on_threads;
use crate::reading::{Given, refuse};

/// Stands for a move that cannot be made. It is below every real score.
pub(crate) const ILLEGAL: i8 = i8::MIN;
/// Most questions take fewer nodes than this, and many less time than starting a thread.
const QUICK_NODES: u64 = 200_000;

/// What a batch asks of each position.
#[pyclass(module = "samok._native", frozen, from_py_object)]
#[derive(Clone, Copy)]
pub(crate) enum Question {
    Score,
    Outcome,
    ColumnScores,
    BestMove,
}

impl Question {
    fn width(self) -> usize {
        if matches!(self, Self::ColumnScores) { Column::ALL.len() } else { 1 }
    }

    fn answer(
        self,
        query: &Query,
        position: samok_rules::Position,
        row: &mut [i8],
    ) -> Result<(), Stopped> {
        match self {
            Self::Score => row[0] = query.score(position)?.value(),
            Self::Outcome => {
                row[0] = query.outcome(position)?.cmp(&samok_solver::Outcome::Draw) as i8
            }
            Self::BestMove => {
                row[0] = query.best_move(position)?.map_or(ILLEGAL, |it| it.index() as i8)
            }
            Self::ColumnScores => {
                let scores = query.columns(position)?;
                row.copy_from_slice(
                    &Column::ALL.map(|it| scores.get(it).map_or(ILLEGAL, |it| it.value())),
                );
            }
        }
        Ok(())
    }
}

#[pyclass(module = "samok._native", frozen)]
pub(crate) struct Engine {
    pub(crate) solver: Solver,
    threads: usize,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: Option<usize>, memory_mib: usize, book: bool) -> PyResult<Self> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.unwrap_or_else(cores);
        let config = Config::new().memory_mib(memory_mib).threads(threads);
        let config = if book { config.book(Book::embedded()) } else { config };
        let solver = Solver::new(config).map_err(no_memory)?;
        Ok(Self { solver, threads })
    }

    /// One row of what [`batch`](Self::batch) gives, with all threads on the one position.
    fn answer(&self, py: Python, question: Question, source: &Bound<PyAny>) -> PyResult<Vec<i8>> {
        let position = Given::read(source)?.game.position();
        self.search(py, |query| {
            let mut row = vec![0; question.width()];
            question.answer(query, position, &mut row).map(|()| row)
        })
    }

    /// The answers as int8, row after row. `on_progress` is told how many are done.
    fn batch<'py>(
        &self,
        py: Python<'py>,
        question: Question,
        chunk: &Chunk,
        on_progress: Py<PyAny>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let positions = &chunk.0;
        let mut answers = vec![0; positions.len() * question.width()];
        let jobs = Mutex::new(positions.iter().zip(answers.chunks_mut(question.width())));
        let next_job = || jobs.lock().expect("taking a job cannot panic").next();
        let done = AtomicUsize::new(0);
        let workers = self.threads.min(positions.len());
        let work = |cancel: &_| {
            let query = self.solver.query().threads(self.threads / workers).cancel_on(cancel);
            while let Some((&position, row)) = next_job() {
                // The book answers without a look at the flag.
                if cancel.load(Ordering::Relaxed) || question.answer(&query, position, row).is_err()
                {
                    break;
                }
                done.fetch_add(1, Ordering::Relaxed);
            }
        };
        let on_tick = |py: Python| on_progress.call1(py, (done.load(Ordering::Relaxed),)).map(drop);
        on_threads(py, workers, work, on_tick)?;
        Ok(PyBytes::new(py, &answers.into_iter().map(i8::cast_unsigned).collect::<Vec<_>>()))
    }

    fn best_line(&self, py: Python, source: &Bound<PyAny>) -> PyResult<Vec<usize>> {
        let position = Given::read(source)?.game.position();
        let line = self.search(py, |query| query.best_line(position))?;
        Ok(line.into_iter().map(Column::index).collect())
    }

    /// As JSON, with columns from 0.
    fn explain(&self, py: Python, source: &Bound<PyAny>, language: &str) -> PyResult<String> {
        let (game, language) = (Given::read(source)?.game, language_of(language)?);
        let said = self.coach(py, |query, coach| coach.explain(query, game.position()))?;
        let mut report = report::position(&game, &said, language);
        report.columns.iter_mut().for_each(|it| it.column -= 1);
        json(&report)
    }

    /// As JSON, with columns from 0.
    fn plan(&self, py: Python, source: &Bound<PyAny>, language: &str) -> PyResult<String> {
        let (game, language) = (Given::read(source)?.game, language_of(language)?);
        let planner = Mutex::new(Planner::default());
        let found = self.search(py, |query| {
            planner.lock().expect("a panic ends the search").find(query, game.position())
        })?;
        let mut report = report::plan(&game, found, language);
        report.plan.iter_mut().flat_map(|it| &mut it.first).for_each(|column| *column -= 1);
        json(&report)
    }

    /// As JSON, with columns from 0.
    fn review(&self, py: Python, source: &Bound<PyAny>, language: &str) -> PyResult<String> {
        let (Given { game, setup }, language) = (Given::read(source)?, language_of(language)?);
        if setup > 0 && setup == game.columns().len() {
            return refuse("a board has no move order, so there is no game to review".to_owned());
        }
        let played = Played { game, start: setup, end: None };
        let mut report = self.coach(py, |query, coach| played.report(query, coach, language))?;
        let of_moves =
            report.moves.iter_mut().flat_map(|it| it.better.iter_mut().chain([&mut it.column]));
        let of_turn = report.turning_point.iter_mut().flat_map(|it| &mut it.better);
        of_moves.chain(of_turn).for_each(|column| *column -= 1);
        json(&report)
    }

    fn level_move(
        &self,
        py: Python,
        source: &Bound<PyAny>,
        level: u8,
        seed: u64,
    ) -> PyResult<usize> {
        let (game, level) = (Given::read(source)?.game, level_of(level)?);
        match self.search(py, |query| samok_bots::choose(query, &game, level, seed))? {
            Some(column) => Ok(column.index()),
            None => refuse(Language::English.text("cli-move-over")),
        }
    }
}

impl Engine {
    /// Tries on this thread for a moment, and then goes on where Ctrl-C can stop it.
    fn search<T: Send>(
        &self,
        py: Python,
        ask: impl Fn(&Query) -> Result<T, Stopped> + Sync,
    ) -> PyResult<T> {
        if let Ok(answer) =
            py.detach(|| ask(&self.solver.query().threads(1).node_limit(QUICK_NODES)))
        {
            return Ok(answer);
        }
        let work = |cancel: &_| ask(&self.solver.query().cancel_on(cancel));
        let answer = on_threads(py, 1, work, |_| Ok(()))?.remove(0);
        Ok(answer.expect("only an exception cancels it"))
    }

    fn coach<T: Send>(
        &self,
        py: Python,
        ask: impl Fn(&Query, &mut Coach) -> Result<T, Stopped> + Sync,
    ) -> PyResult<T> {
        let coach = Mutex::new(Coach::new().map_err(no_memory)?);
        self.search(py, |query| ask(query, &mut coach.lock().expect("a panic ends the search")))
    }
}

fn no_memory(error: samok_solver::MemoryError) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

pub(crate) fn level_of(number: u8) -> PyResult<Level> {
    Level::from_number(number)
        .ok_or_else(|| PyValueError::new_err(format!("there is no level {number}")))
}

pub(crate) fn language_of(tag: &str) -> PyResult<Language> {
    Language::from_tag(tag)
        .ok_or_else(|| PyValueError::new_err(format!("language must be 'en' or 'ko', not {tag:?}")))
}

pub(crate) fn json(report: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(report).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}
