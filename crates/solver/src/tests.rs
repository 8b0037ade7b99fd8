//! The public answers, whatever the settings.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use samok_rules::{Game, Position};

use crate::testing::quiet_position;
use crate::{Config, Outcome, Score, Solver, Stopped};

fn solver(config: Config) -> Solver {
    Solver::new(config).unwrap()
}

fn small() -> Config {
    Config::new().memory_mib(4)
}

fn middle_games() -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(4);
    (12..24).cycle().take(60).map(|ply| quiet_position(&mut rng, ply)).collect()
}

fn position(digits: &str) -> Position {
    digits.parse::<Game>().unwrap().position()
}

/// Any change to the search's order, bounds or keys moves this. Update it only on purpose.
#[test]
fn node_count_signature() {
    for portable in [false, true] {
        let solver = solver(small().portable(portable));
        middle_games().into_iter().for_each(|position| _ = solver.score(position));
        assert_eq!(solver.nodes(), 262_745);
    }
}

#[test]
fn settings_and_mirroring_change_no_score() {
    let scores = |config: Config, mirror: bool| -> Vec<Score> {
        let solver = solver(config);
        let turned = |position: Position| if mirror { position.mirrored() } else { position };
        middle_games().into_iter().map(|position| solver.score(turned(position))).collect()
    };
    let expected = scores(small(), false);
    assert_eq!(scores(small(), true), expected);
    for config in [
        small().portable(true),
        small().threads(2),
        small().threads(5),
        small().memory_kib(16),
        small().memory_kib(16).threads(3),
    ] {
        assert_eq!(scores(config.clone(), false), expected, "{config:?}");
    }
}

#[test]
fn the_smallest_table_works() {
    let (tiny, roomy) = (solver(small().memory_kib(0)), solver(small()));
    for position in middle_games().into_iter().filter(|position| position.ply() >= 21) {
        assert_eq!(tiny.score(position), roomy.score(position));
    }
}

#[test]
fn outcomes_columns_and_lines_agree_with_scores() {
    let (solver, weak) = (solver(small()), solver(small()));
    for start in middle_games().into_iter().filter(|position| position.ply() >= 16) {
        let score = solver.score(start);
        assert_eq!(weak.outcome(start), score.outcome());
        assert_eq!(solver.columns(start).best_score(), Some(score));

        let line = solver.best_line(start);
        assert_eq!(line.len(), score.plies_to_end(start));
        let end = line.into_iter().fold(start, |position, column| {
            assert!(solver.columns(position).best().any(|best| best == column));
            assert_eq!(solver.query().best_move(position), Ok(Some(column)));
            position.after(column).unwrap()
        });
        let mover = start.status().turn().unwrap();
        let winner = match score.outcome() {
            Outcome::Win => Some(mover),
            Outcome::Draw => None,
            Outcome::Loss => Some(mover.opponent()),
        };
        assert!(end.status().is_over());
        assert_eq!(end.status().winner(), winner);
    }
}

#[test]
fn a_finished_game_has_a_score_and_no_moves() {
    let solver = solver(small());
    for (digits, value) in [("1212121", -18), ("111111222222333333544444455555666666777777", 0)] {
        let end = position(digits);
        assert_eq!(solver.score(end).value(), value);
        assert_eq!(solver.score(end).plies_to_end(end), 0);
        assert_eq!(solver.columns(end).best_score(), None);
        assert_eq!(solver.best_line(end), []);
        assert_eq!(solver.query().best_move(end), Ok(None));
    }
}

#[test]
fn a_search_cut_short_gives_no_score_and_can_go_on() {
    let hard = position("4453362716");
    let expected = solver(small()).score(hard);
    for threads in [1, 3] {
        let solver = solver(small().threads(threads));
        let mut stops = 0;
        let score = loop {
            match solver.query().node_limit(10_000).score(hard) {
                Ok(score) => break score,
                Err(reason) => assert_eq!(reason, Stopped::NodeLimit),
            }
            stops += 1;
        };
        assert!(stops > 0);
        assert_eq!(score, expected);
    }
}

#[test]
fn another_thread_can_cancel() {
    for threads in [1, 2] {
        let (solver, cancel) = (solver(small().threads(threads)), AtomicBool::new(false));
        thread::scope(|scope| {
            let search = scope.spawn(|| solver.query().cancel_on(&cancel).columns(Position::new()));
            while solver.nodes() < 20_000 {
                thread::yield_now();
            }
            cancel.store(true, Ordering::Relaxed);
            assert_eq!(search.join().unwrap(), Err(Stopped::Cancelled));
        });
    }
}

#[test]
fn too_much_memory_is_an_error() {
    let error = Solver::new(Config::new().memory_mib(1 << 20)).unwrap_err();
    assert_eq!(error.to_string(), "there is no room for a table of 1048576 MiB");
}
