//! The tests share a binary, since each takes time to build.

mod course;
mod exercises;
mod finish;
mod levels;
mod openings;
mod practice;
mod puzzles;
mod round;
mod trainer;
mod worksheet;

use samok_coach::{MarkKind, Marks};
use samok_learn::routine::Pointer;
use samok_rules::{Cell, Cells};
use samok_solver::{Book, Config, Solver};
use samok_text::Language;
use samok_views::game::GameView;

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}

/// A plan's marks, read off a board as a learner reads them.
fn marks_on(board: &GameView) -> Marks {
    let with = |kind| {
        let has = move |cell: &Cell| board.scene.cell(*cell).marks.iter().any(|it| it.kind == kind);
        Cells::ALL.iter().filter(has)
    };
    let mut take: Vec<_> = with(MarkKind::Take).collect();
    take.sort_by_key(|&cell| board.scene.cell(cell).label.clone());
    Marks::new(take, with(MarkKind::Avoid).collect())
}

/// Panics in any language that has no words for the pointer.
fn assert_pointed(pointer: &Pointer, kind: &str) {
    let why = serde_json::to_value(pointer.why).unwrap();
    for language in Language::ALL {
        let id = format!("\nroutine-{kind}-{} =", why.as_str().unwrap());
        assert!(language.catalogue("routine").unwrap().contains(&id), "{language:?} has no {id}");
    }
}
