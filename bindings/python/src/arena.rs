//! Seeded positions and matches. `samok.positions` and `samok.evaluate` wrap these.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use samok_arena::{Fault, Limits, Report, Sampler, Schedule, Style};
use samok_rules::{Column, Game};

use crate::engine::{Engine, json, language_of, level_of};
use crate::interrupt::TICK;
use crate::position::Position;
use crate::reading;

pyo3::import_exception!(samok._errors, AgentError);

/// So many distinct positions, or fewer if no more are found.
#[pyfunction]
pub(crate) fn sample(
    py: Python,
    engine: &Engine,
    count: usize,
    seed: u64,
    stones: (u8, u8),
    level: Option<u8>,
    fold_mirrors: bool,
) -> PyResult<Vec<Position>> {
    let level = level.map(level_of).transpose()?;
    let mut sampler = Sampler::new(seed, stones.0..=stones.1, level).folding_mirrors(fold_mirrors);
    let mut positions = Vec::new();
    let goes_on =
        |found: &Vec<_>, sampler: &Sampler| found.len() < count && !sampler.is_exhausted();
    while goes_on(&positions, &sampler) {
        py.detach(|| {
            let start = Instant::now();
            while goes_on(&positions, &sampler) && start.elapsed() < TICK {
                positions.extend(sampler.try_once(&engine.solver).map(Position::from));
            }
        });
        py.check_signals()?;
    }
    Ok(positions)
}

/// The arguments of `samok.evaluate`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Settings {
    levels: Vec<u8>,
    games: usize,
    positions: usize,
    seed: u64,
    timeout: Option<f64>,
    startup: f64,
    language: String,
    site: String,
}

/// Plays a match, and gives its report as JSON and as text.
///
/// `ask` takes a position and the seconds to wait, if there is a limit. It gives
/// `("move", answer)`, `("timeout", seconds)` or `("crash", reason)`.
#[pyfunction]
pub(crate) fn play_match(
    py: Python,
    engine: &Engine,
    settings: Settings,
    ask: Py<PyAny>,
    on_task: Py<PyAny>,
) -> PyResult<(String, String)> {
    let Settings { levels, games, positions, seed, timeout, startup, language, site } = settings;
    let levels = levels.into_iter().map(level_of).collect::<PyResult<_>>()?;
    let (schedule, language) =
        (Schedule { levels, games, positions, seed }, language_of(&language)?);
    let limits = timeout.map(|timeout| {
        let [timeout, startup] = [timeout, startup].map(Duration::from_secs_f64);
        Limits { timeout, startup }
    });
    // What a function has loaded outlasts a fault, so it starts only once.
    let mut has_started = false;
    let agent = |game: &Game| {
        let ask = |wait: Option<Duration>| {
            let question = (Position::from(game.clone()), wait.map(|wait| wait.as_secs_f64()));
            Python::attach(|py| reply(&ask.bind(py).call1(question)?))
        };
        let answer = match limits {
            Some(limits) if !has_started => limits.first_answer(|wait| ask(Some(wait)))?,
            _ => ask(limits.map(|limits| limits.timeout))?,
        };
        has_started |= !matches!(answer, Err(Fault::SlowStart(_) | Fault::Crash(_)));
        Ok(answer)
    };
    let on_task =
        || Python::attach(|py| py.check_signals().and_then(|()| on_task.call0(py).map(drop)));
    let record = py.detach(|| samok_arena::play(&schedule, &engine.solver, agent, on_task))?;
    let style = Style { language, site: &site, first_column: 0 };
    let record = record.map_err(|cause| AgentError::new_err(cause.text(style)))?;
    let report = Report::new(&record, style);
    Ok((json(&report)?, report.lines(language).join("\n")))
}

fn reply(pair: &Bound<PyAny>) -> PyResult<Result<Column, Fault>> {
    let (kind, detail): (String, Bound<PyAny>) = pair.extract()?;
    match kind.as_str() {
        "move" => {
            Ok(reading::column(&detail).ok_or_else(|| Fault::NotAColumn(format!("{detail:?}"))))
        }
        "timeout" => Ok(Err(Fault::Timeout(Duration::from_secs_f64(detail.extract()?)))),
        "crash" => Ok(Err(Fault::Crash(detail.str()?.to_string_lossy().into()))),
        _ => Err(PyValueError::new_err(kind)),
    }
}
