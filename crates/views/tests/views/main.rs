//! What the pages are told to draw and to say.

mod boards;
mod hints;
mod names;
mod reasons;
mod reviews;
mod tours;

use samok_coach::{Coach, MarkKind};
use samok_rules::{Cell, Game, GameEnd};
use samok_solver::{Book, Config, Solver};
use samok_text::Language;
use samok_views::game::GameView;
use samok_views::review::{self, Played, ReviewView};
use samok_views::tried::{TriedMove, try_move};

fn game(digits: &str) -> Game {
    digits.parse().unwrap()
}

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}

fn coach() -> Coach {
    Coach::new().unwrap()
}

fn reviewed(moves: &str, end: Option<GameEnd>) -> ReviewView {
    let played = Played { game: game(moves), start: 0, end };
    review::review(&solver().query(), &mut coach(), &played, Language::English).unwrap()
}

fn tried(moves: &str) -> TriedMove {
    try_move(&solver().query(), &mut coach(), &game(moves), Language::English).unwrap().unwrap()
}

fn marks_on(view: &GameView, cell: &str) -> Vec<MarkKind> {
    view.scene.cell(Cell::from_name(cell).unwrap()).marks.iter().map(|mark| mark.kind).collect()
}

/// Unfinished random games of at least `least` moves.
fn random_games(least: usize) -> impl Iterator<Item = Game> {
    let mut dice = fastrand::Rng::with_seed(10);
    let random = move || {
        let mut game = Game::new();
        for _ in 0..dice.usize(least..least + 14) {
            let legal: Vec<_> = game.position().legal_columns().collect();
            game.play(dice.choice(legal)?).ok()?;
        }
        Some(game).filter(|game| !game.status().is_over())
    };
    std::iter::repeat_with(random).flatten()
}

/// Panics in any language that lacks the message.
fn assert_worded(catalogue: &str, id: &str) {
    for language in Language::ALL {
        let source = language.catalogue(catalogue).unwrap();
        assert!(source.contains(&format!("\n{id} =")), "{language:?} has no {id}");
    }
}
