//! Addresses, the format, and the book that is embedded.

use std::collections::HashMap;

use samok_rules::{Game, Position};

use super::format::{self, Entries};
use super::{Book, BookError, address};
use crate::testing::quiet_position;
use crate::{Config, Score, Solver};

/// Version 1 of the part for one stone. Every later release must read it.
const FIXTURE: &[u8] = include_bytes!("fixture-v1.book");

fn position(digits: &str) -> Position {
    digits.parse::<Game>().unwrap().position()
}

#[test]
fn an_address_belongs_to_one_position_and_its_mirror_image() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut owners = HashMap::new();
    for ply in (0..address::LAST_PLY).cycle().take(20_000) {
        let parent = quiet_position(&mut rng, ply);
        let mut parts = Vec::new();
        for (_, child) in parent.children() {
            let address = address::locate(child).unwrap();
            assert_eq!(address::locate(child.mirrored()), Some(address));
            let owner = child.min(child.mirrored());
            assert_eq!(*owners.entry((address.0.name(), address.1)).or_insert(owner), owner);
            parts.push(address.0);
        }
        assert!(parts.iter().all(|&part| part == parts[0]), "{parent:?}");
    }
}

#[test]
fn version_1_reads_and_is_what_is_written() {
    let mut book = Book::new();
    book.insert(FIXTURE).unwrap();
    let scores =
        ["1", "2", "3", "4", "5", "6", "7"].map(|digit| book.get(position(digit)).unwrap().value());
    assert_eq!(scores, [2, 1, 0, -1, 0, 1, 2]);
    assert!(book.has_part(&Book::part_name(position("4")).unwrap()));
    assert_eq!(book.get(position("44")), None);

    let (id, entries) = format::decode(FIXTURE).unwrap();
    assert_eq!(format::decode(&format::encode(id, &entries)), Ok((id, entries)));
}

#[test]
fn damage_is_refused_and_changes_nothing() {
    let mut book = Book::new();
    for length in 0..FIXTURE.len() {
        assert!(book.insert(&FIXTURE[..length]).is_err());
    }
    for bit in 0..8 * FIXTURE.len() {
        let mut bytes = FIXTURE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let expected = match bit / 8 {
            0..4 => BookError::NotABook,
            4 => BookError::UnknownVersion(bytes[4]),
            _ => BookError::Damaged,
        };
        assert_eq!(book.insert(&bytes), Err(expected));
    }
    assert_eq!(book.get(position("4")), None);
}

#[test]
fn two_scores_for_one_position_are_refused() {
    let (id, key) = address::locate(position("44")).unwrap();
    let scores = [1, -1].map(|value| Score::from_value(value).unwrap()).to_vec();
    let part = format::encode(id, &Entries { keys: vec![key, key], scores });
    assert_eq!(Book::new().insert(&part), Err(BookError::Damaged));
}

#[test]
fn a_solver_takes_the_books_word() {
    let (id, key) = address::locate(position("4444")).unwrap();
    let planted = Score::from_value(7).unwrap();
    let mut solver = Solver::new(Config::new().memory_kib(1)).unwrap();
    let entries = Entries { keys: vec![key], scores: vec![planted] };
    solver.book_mut().insert(&format::encode(id, &entries)).unwrap();
    assert_eq!((solver.score(position("4444")), solver.nodes()), (planted, 0));
}

#[test]
fn a_score_that_no_move_has_does_not_stall_the_best_line() {
    // Player 2 cannot stop both ends of this three, so no move draws.
    let mut game: Game = "44553".parse().unwrap();
    let (id, key) = address::locate(game.position()).unwrap();
    let entries = Entries { keys: vec![key], scores: vec![Score::DRAW] };
    let mut solver = Solver::new(Config::new().memory_kib(1)).unwrap();
    solver.book_mut().insert(&format::encode(id, &entries)).unwrap();
    for column in solver.best_line(game.position()) {
        game.play(column).unwrap();
    }
    assert!(game.status().is_over());
}

#[cfg(feature = "embedded-book")]
mod embedded {
    use super::*;

    #[test]
    fn every_part_is_whole_and_rightly_named() {
        let mut bytes_in_all = 0;
        for (name, bytes) in Book::embedded_parts() {
            assert_eq!(format::decode(bytes).unwrap().0.name(), name);
            bytes_in_all += bytes.len();
        }
        assert!((1..=4_000_000).contains(&bytes_in_all));
    }

    #[test]
    fn a_score_is_the_best_of_its_columns() {
        let solver = Solver::new(Config::new().book(Book::embedded())).unwrap();
        let mut rng = fastrand::Rng::with_seed(6);
        for ply in (0..=10).cycle().take(220) {
            let position = quiet_position(&mut rng, ply);
            assert_eq!(
                solver.columns(position).best_score(),
                Some(solver.score(position)),
                "{position:?}"
            );
        }
    }

    #[test]
    fn the_search_agrees_with_it() {
        let (book, solver) = (Book::embedded(), Solver::new(Config::new()).unwrap());
        let mut rng = fastrand::Rng::with_seed(7);
        let positions = (7..=11).cycle().take(1000).map(|ply| quiet_position(&mut rng, ply));
        let entries: Vec<_> = positions
            .filter_map(|position| Some((position, book.get(position)?)))
            .take(25)
            .collect();
        assert_eq!(entries.len(), 25);
        for (position, score) in entries {
            assert_eq!(solver.score(position), score, "{position:?}");
        }
    }
}
