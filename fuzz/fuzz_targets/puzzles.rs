//! The puzzle set. An input is tried as it is, and with its checksum mended.

#![no_main]

use samok_fuzz::{assert_legal, sealed};
use samok_puzzles::{Puzzle, PuzzleId, PuzzleSet, Rating, Step, Theme, Verdict};
use samok_rules::Column;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(data);
    check(&sealed(&data[..data.len().saturating_sub(4)]));
    if let Some(id) = str::from_utf8(data).ok().and_then(PuzzleId::from_text) {
        assert_eq!(PuzzleId::from_text(&id.to_string()), Some(id));
    }
});

fn check(bytes: &[u8]) {
    let Ok(set) = PuzzleSet::from_bytes(bytes) else { return };
    assert_eq!(written(&set), bytes, "a set has one spelling, and nothing in it is skipped");
    for puzzle in set.puzzles() {
        assert_legal(puzzle.game());
        assert_eq!(puzzle.game().status().turn(), Some(puzzle.learner()));
        assert!(puzzle.solution().length() <= 5);
        check_answers(puzzle, puzzle.solution(), &[]);

        let id = PuzzleId::from_text(&puzzle.id().to_string()).unwrap();
        assert_eq!(set.get(id).unwrap().game().position(), puzzle.game().position());
        let rating = Rating::default().after(puzzle.rating(), true);
        assert!((100.0..=4000.0).contains(&rating.value()));
    }
    let chosen = set.choose(None, Rating::default(), |_| false, 0);
    assert_eq!(chosen.is_none(), set.puzzles().is_empty());
    assert!(set.daily(-1).is_none_or(|daily| daily.solution().length() > 1));
}

/// Every line of the solution can be played to its end, and no other move is right.
fn check_answers(puzzle: &Puzzle, step: &Step, before: &[Column]) {
    for column in Column::ALL {
        let moves = [before, &[column]].concat();
        let verdict = puzzle.judge(&moves).map(|attempt| attempt.verdict);
        match step.branches().iter().find(|it| it.column() == column).map(|it| it.then()) {
            None => assert!(matches!(verdict, Ok(Verdict::Wrong) | Err(_))),
            Some(None) => assert_eq!(verdict, Ok(Verdict::Solved)),
            Some(Some((_, next))) => {
                assert_eq!(verdict, Ok(Verdict::Open));
                check_answers(puzzle, next, &moves);
            }
        }
    }
}

/// A second writer of the format, from its description and the public interface.
fn written(set: &PuzzleSet) -> Vec<u8> {
    let mut nibbles = Vec::new();
    for puzzle in set.puzzles() {
        let theme = Theme::ALL.iter().position(|&theme| theme == puzzle.theme()).unwrap();
        let [high, low] = puzzle.rating().to_be_bytes();
        nibbles.extend([theme as u8, high, low / 16, low % 16]);
        nibbles.extend(puzzle.game().columns().iter().map(|column| column.number()));
        nibbles.push(0);
        nibbles.extend(written_step(puzzle.solution()));
    }
    let mut bytes = b"SMKP\x01".to_vec();
    bytes.extend((set.puzzles().len() as u32).to_le_bytes());
    bytes.extend(nibbles.chunks(2).map(|pair| pair[0] * 16 + pair.get(1).unwrap_or(&0)));
    sealed(&bytes)
}

fn written_step(step: &Step) -> Vec<u8> {
    let mut nibbles = Vec::new();
    for branch in step.branches() {
        nibbles.push(branch.column().number());
        match branch.then() {
            None => nibbles.push(0),
            Some((reply, next)) => {
                nibbles.extend([vec![reply.number()], written_step(next)].concat())
            }
        }
    }
    nibbles[0] += 8 * (step.branches().len() as u8 - 1);
    nibbles
}
