//! Addresses, the format, and the book that is embedded.

use std::collections::{BTreeMap, HashMap};

use samok_rules::{Game, Position};

use super::{Book, BookError, address, format};
use crate::testing::quiet_position;
use crate::{Config, Score, Solver};

/// A part for twelve stones. It pins the format, which the embedded parts could change along with.
const PART: &[u8] = include_bytes!("fixture.book");

fn position(digits: &str) -> Position {
    digits.parse::<Game>().unwrap().position()
}

fn book_of(part: &[u8]) -> Book {
    let mut book = Book::new();
    book.insert(part).unwrap();
    book
}

/// A book that gives one position this score, whether it is true or not.
fn claiming(position: Position, value: i8) -> Book {
    let address = address::locate(position).unwrap();
    book_of(&format::write(address.part, &[(address, Score::from_value(value).unwrap())]))
}

#[test]
fn an_address_belongs_to_one_position_and_its_mirror_image() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut by_stones = HashMap::new();
    for ply in (0..address::LAST_PLY).cycle().take(20_000) {
        let parent = quiet_position(&mut rng, ply);
        let mut parts = Vec::new();
        for (_, child) in parent.children() {
            let address = address::locate(child).unwrap();
            assert_eq!(address::locate(child.mirrored()), Some(address));
            let owner = child.min(child.mirrored());
            assert_eq!(*by_stones.entry((address.shape, address.own)).or_insert(owner), owner);
            parts.push(address.part);
        }
        assert!(parts.iter().all(|&part| part == parts[0]), "{parent:?}");
    }
}

#[test]
fn a_stored_part_has_the_true_scores() {
    let (book, solver) = (book_of(PART), Solver::new(Config::new()).unwrap());
    let mut rng = fastrand::Rng::with_seed(9);
    let positions = std::iter::repeat_with(|| quiet_position(&mut rng, 12));
    let mut held = 0;
    for position in positions.filter(|&one| book.has_part(&Book::part_name(one).unwrap())).take(40)
    {
        let score = solver.score(position);
        assert_eq!(book.get(position), (score.plies_to_end(position) > 13).then_some(score));
        held += usize::from(book.get(position).is_some());
    }
    assert!((10..40).contains(&held), "{held}");
}

#[test]
fn what_is_written_is_read_and_nothing_else() {
    let mut rng = fastrand::Rng::with_seed(10);
    let mut parts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for ply in [0, 3, 7, 8, 11, 12, 14].into_iter().cycle().take(8000) {
        let position = quiet_position(&mut rng, ply);
        let address = address::locate(position).unwrap();
        // A game that ends within two stones has no place in a part.
        let threats = position.threats(position.status().turn().unwrap().opponent());
        let has_place = (threats & position.playable()).len() < 2;
        let score = Score::from_value(rng.i8(-18..=24)).filter(|_| has_place);
        parts.entry(address.part).or_default().insert(address, (position, score));
    }
    for (id, positions) in parts {
        let entries =
            positions.iter().filter_map(|(&address, &(_, score))| Some((address, score?)));
        let book = book_of(&format::write(id, &entries.collect::<Vec<_>>()));
        for (position, score) in positions.into_values() {
            assert_eq!(book.get(position), score, "{position:?}");
        }
    }
}

#[test]
fn damage_is_refused_and_changes_nothing() {
    let mut book = Book::new();
    for length in 0..PART.len() {
        assert!(book.insert(&PART[..length]).is_err());
    }
    for bit in 0..8 * PART.len() {
        let mut bytes = PART.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let expected = match bit / 8 {
            0..4 => BookError::NotABook,
            4 => BookError::UnknownVersion(bytes[4]),
            _ => BookError::Damaged,
        };
        assert_eq!(book.insert(&bytes), Err(expected));
    }
    assert_eq!(format!("{book:?}"), "Book(0 parts)");
}

#[test]
fn nonsense_with_a_true_checksum_is_refused_or_read_without_a_panic() {
    let mut rng = fastrand::Rng::with_seed(11);
    let addresses: Vec<_> =
        (0..20).filter_map(|_| address::locate(quiet_position(&mut rng, 12))).collect();
    let mut opened = 0;
    for _ in 0..500 {
        let mut content = PART[4..PART.len() - 4].to_vec();
        let at = rng.usize(1..content.len());
        content[at] = rng.u8(..);
        if let Ok((id, part)) = format::read(&format::seal(content)) {
            addresses
                .iter()
                .for_each(|&address| _ = part.get(address::Address { part: id, ..address }));
            opened += 1;
        }
    }
    assert!((1..500).contains(&opened), "{opened}");
}

#[test]
fn a_block_cannot_begin_with_more_stones_than_its_part_has() {
    let part = address::locate(position("444444562336")).unwrap().part;
    assert_eq!(super::walk::shapes(part, 7_u32.pow(7) - 1).next(), None);
}

#[test]
fn a_solver_takes_the_books_word() {
    let book = claiming(position("4444"), 7);
    let solver = Solver::new(Config::new().memory_kib(1).book(book)).unwrap();
    assert_eq!((solver.score(position("4444")).value(), solver.nodes()), (7, 0));
}

#[test]
fn a_score_that_no_move_has_does_not_stall_the_best_line() {
    // Whatever Player 2 does, Player 1 soon makes four. So no move draws.
    let mut game: Game = "7146466345725".parse().unwrap();
    let book = claiming(game.position(), 0);
    let solver = Solver::new(Config::new().memory_kib(1).book(book)).unwrap();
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
            assert_eq!(format::read(bytes).unwrap().0.name(), name);
            bytes_in_all += bytes.len();
        }
        assert!((1..=5_000_000).contains(&bytes_in_all));
    }

    #[test]
    fn a_score_is_the_best_of_its_columns() {
        let solver = Solver::new(Config::new().book(Book::embedded())).unwrap();
        let mut rng = fastrand::Rng::with_seed(6);
        for ply in (0..=12).cycle().take(260) {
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
        let positions = (7..=12).cycle().take(1000).map(|ply| quiet_position(&mut rng, ply));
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
