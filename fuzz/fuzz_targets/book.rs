//! Parts of the opening book.
//!
//! An input is tried as it is, and with its checksum mended.

#![no_main]

use std::sync::LazyLock;

use samok_fuzz::sealed;
use samok_rules::{Game, Position};
use samok_solver::{Book, Config, Solver};

/// The first three plies, which a fuzzed part may then contradict.
static SOUND: LazyLock<Book> = LazyLock::new(|| {
    let mut book = Book::new();
    book.insert(include_bytes!("../../crates/solver/book/00-000.book")).unwrap();
    book.insert(include_bytes!("../../crates/solver/book/01-000.book")).unwrap();
    book.insert(include_bytes!("../../crates/solver/book/02-000.book")).unwrap();
    book
});

static PROBES: LazyLock<[Position; 6]> = LazyLock::new(|| {
    ["", "1", "4", "44", "17", "445"].map(|moves| moves.parse::<Game>().unwrap().position())
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(data);
    check(&sealed(&data[..data.len().saturating_sub(4)]));
});

fn check(bytes: &[u8]) {
    let mut book = SOUND.clone();
    let is_accepted = book.insert(bytes).is_ok();
    for &position in PROBES.iter() {
        let is_replaced = is_accepted && position.ply() == usize::from(bytes[5]) && bytes[6] == 0;
        assert!(is_replaced || book.get(position) == SOUND.get(position));
    }
    if !is_accepted {
        assert_eq!(format!("{book:?}"), format!("{:?}", *SOUND));
        return;
    }

    // False scores make false answers, but the solver must still come back.
    let solver = Solver::new(Config::new().memory_kib(1).book(book)).unwrap();
    for &position in &PROBES[..3] {
        let _ = solver.query().threads(1).node_limit(1).best_line(position);
    }
}
