//! Parts of the opening book.
//!
//! An input is tried as it is, with its checksum mended, and as a header and a body to be packed.

#![no_main]

use std::sync::LazyLock;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use samok_fuzz::sealed;
use samok_rules::{Game, Position};
use samok_solver::{Book, Config, Score, Solver};

const HEADER_BYTES: usize = 11;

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
    if let Some((header, body)) = data.split_at_checked(HEADER_BYTES) {
        check(&sealed(&[header, &compress_to_vec(body, 0)].concat()));
    }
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
    if bytes[4] == 1 {
        assert!(book.has_part(&format!("{:02}-{:03}", bytes[5], bytes[6])));
        check_body(bytes);
    }

    // False scores make false answers, but the solver must still come back.
    let solver = Solver::new(Config::new().memory_kib(1).book(book)).unwrap();
    for &position in &PROBES[..3] {
        let _ = solver.query().threads(1).node_limit(1).best_line(position);
    }
}

/// An accepted part of version 1 is what the format describes, and no more.
fn check_body(bytes: &[u8]) {
    let count = u32::from_le_bytes(bytes[7..HEADER_BYTES].try_into().unwrap());
    let body = decompress_to_vec(&bytes[HEADER_BYTES..bytes.len() - 4]).unwrap();
    let (scores, mut rest) = body.split_at(count as usize);
    assert!(scores.iter().all(|&score| Score::from_value(score.cast_signed()).is_some()));
    for place in 0..count {
        let distance = leb128::read::unsigned(&mut rest).unwrap();
        assert!(distance > 0 || place == 0, "one position has two scores");
    }
    assert!(rest.is_empty());
}
