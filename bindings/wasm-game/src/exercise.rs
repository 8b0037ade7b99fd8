//! An exercise as the guide draws it.

use samok_coach::{Exercise, Progress, Staircase, Three};
use samok_rules::{Cells, Game, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How far the learner has come. At most one of `three` and `staircase` is set.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ExerciseView {
    solved: bool,
    /// The game was won with the shape itself.
    completed: bool,
    three: Option<ThreeView>,
    staircase: Option<StaircaseView>,
}

/// A three with its empty ends. `counter` holds where the other player, if to move, wins at once.
#[derive(Serialize, Tsify)]
struct ThreeView {
    #[tsify(type = "1 | 2")]
    player: u8,
    playable: Vec<String>,
    waiting: Vec<String>,
    counter: Vec<String>,
}

/// A diagonal from the left, and how many cells lie under it.
#[derive(Serialize, Tsify)]
struct StaircaseView {
    #[tsify(type = "1 | 2")]
    player: u8,
    steps: Vec<StepView>,
    supports: usize,
}

/// One cell of a diagonal, and how many more stones its column needs.
#[derive(Serialize, Tsify)]
struct StepView {
    cell: String,
    column: u8,
    row: u8,
    needed: usize,
}

impl ThreeView {
    fn of(three: Three, position: Position) -> Self {
        let names = |cells: Cells| cells.iter().map(|cell| cell.to_string()).collect();
        let playable = position.playable();
        let opponent = three.player().opponent();
        let to_move = position.status().turn() == Some(opponent);
        let counter = if to_move { position.threats(opponent) & playable } else { Cells::EMPTY };
        Self {
            player: three.player().number(),
            playable: names(three.ends() & playable),
            waiting: names(three.ends() - playable - position.occupied()),
            counter: names(counter),
        }
    }
}

impl StaircaseView {
    fn of(staircase: Staircase) -> Self {
        let steps = staircase.steps().map(|(cell, needed)| StepView {
            cell: cell.to_string(),
            column: cell.column().number(),
            row: cell.row().number(),
            needed,
        });
        Self {
            player: staircase.player().number(),
            steps: steps.collect(),
            supports: staircase.supports(),
        }
    }
}

/// Judges these digits as a try at the named exercise. Throws if either is unknown or illegal.
#[wasm_bindgen]
pub fn exercise(name: &str, moves: &str) -> Result<Ts<ExerciseView>, JsError> {
    let exercise = Exercise::from_name(name).ok_or_else(|| JsError::new("no such exercise"))?;
    let game: Game = moves.parse()?;
    let progress = exercise.progress(&game);
    let (three, staircase) = match progress {
        Progress::Supported(three) | Progress::Built(three) => {
            (Some(ThreeView::of(three, game.position())), None)
        }
        Progress::Climbing(staircase) | Progress::Climbed(staircase) => {
            (None, Some(StaircaseView::of(staircase)))
        }
        _ => (None, None),
    };
    let completed = matches!(progress, Progress::Converted(_) | Progress::Climbed(_));
    Ok(ExerciseView { solved: progress.is_solved(), completed, three, staircase }.into_ts()?)
}
