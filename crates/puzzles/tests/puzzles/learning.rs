//! All that a page does with a set.

use std::collections::HashSet;

use samok_puzzles::{JudgeError, PuzzleId, PuzzleSet, Rating, SetError, Theme, Verdict, due_day};
use samok_rules::{Column, Game};

use crate::shipped;

const VERSION_1: &[u8] = include_bytes!("../fixtures/set-1.bin");

#[test]
fn version_1_opens_whole() {
    let set = PuzzleSet::from_bytes(VERSION_1).unwrap();
    let lines = set.puzzles().iter().map(|puzzle| {
        let (theme, accepted) =
            (puzzle.theme().name(), Vec::from_iter(puzzle.solution().accepted()));
        format!("{} {} {theme} {} {accepted:?}", puzzle.id(), puzzle.game(), puzzle.rating())
    });
    assert_eq!(
        Vec::from_iter(lines),
        [
            "1w80820g41 121212 win-now 600 [A]",
            "1w40820g41 12121 block 700 [A]",
            "04108a2g41 4455 double-threat 1000 [C, F]"
        ]
    );
}

#[test]
fn damage_is_refused() {
    for length in 0..VERSION_1.len() {
        assert!(PuzzleSet::from_bytes(&VERSION_1[..length]).is_err());
    }
    for bit in 0..VERSION_1.len() * 8 {
        let mut bytes = VERSION_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let expected = match bit / 8 {
            0..4 => SetError::NotASet,
            4 => SetError::UnknownVersion(bytes[4]),
            _ => SetError::Damaged,
        };
        assert_eq!(PuzzleSet::from_bytes(&bytes), Err(expected));
    }
}

#[test]
fn nonsense_under_a_right_checksum_is_refused() {
    let read = |count: u32, body: &[u8]| {
        let mut bytes = [&b"SMKP\x01"[..], &count.to_le_bytes(), body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        PuzzleSet::from_bytes(&bytes).map(|set| set.puzzles().len())
    };
    assert_eq!(read(1, &[0x01, 0xf4, 0x40, 0x10]), Ok(1));
    for (fault, count, body) in [
        ("too few", u32::MAX, &[0x01, 0xf4, 0x40, 0x10][..]),
        ("left over", 1, &[0x01, 0xf4, 0x40, 0x10, 0x00]),
        ("no such theme", 1, &[0xf1, 0xf4, 0x40, 0x10]),
        ("no such column", 1, &[0x01, 0xf4, 0x90, 0x10]),
        ("a full column", 1, &[0x01, 0xf4, 0x11, 0x11, 0x11, 0x01, 0x00]),
        ("a move twice", 1, &[0x01, 0xf4, 0x40, 0x90, 0x10]),
        ("three moves", 1, &[0x01, 0xf4, 0x40, 0x90, 0xa0, 0x30]),
        ("six steps", 1, &[0x01, 0xf4, 0x40, 0x11, 0x11, 0x22, 0x22, 0x77, 0x70]),
    ] {
        assert_eq!(read(count, body), Err(SetError::Damaged), "{fault}");
    }
}

#[test]
fn moves_are_judged_along_either_branch() {
    use Column::{A, B, C, F, G};
    let set = PuzzleSet::from_bytes(VERSION_1).unwrap();
    let puzzle = &set.puzzles()[2];
    for (moves, game, verdict, accepted) in [
        (&[][..], "4455", Verdict::Open, &[C, F][..]),
        (&[C], "445532", Verdict::Open, &[F]),
        (&[C, F], "4455326", Verdict::Solved, &[]),
        (&[F, G], "4455637", Verdict::Solved, &[]),
        (&[A], "44551", Verdict::Wrong, &[C, F]),
        (&[F, B], "4455632", Verdict::Wrong, &[G]),
    ] {
        let attempt = puzzle.judge(moves).unwrap();
        assert_eq!(attempt.game.to_string(), game);
        assert_eq!((attempt.verdict, &*attempt.accepted), (verdict, accepted));
    }
    assert_eq!(puzzle.judge(&[A, C]), Err(JudgeError::Ended));
    assert_eq!(puzzle.judge(&[C, F, A]), Err(JudgeError::Ended));

    let set = shipped();
    let puzzle = set.puzzles().iter().find(|it| it.game().position().is_full(C)).unwrap();
    assert!(matches!(puzzle.judge(&[C]), Err(JudgeError::Illegal(_))));
}

#[test]
fn an_id_is_of_the_position_and_is_read_as_people_type_it() {
    let id = |moves: &str| PuzzleId::of(moves.parse::<Game>().unwrap().position());
    assert_eq!(id("4453"), id("5344"));
    assert_ne!(id("4453"), id("4435"));
    let set = shipped();
    for puzzle in set.puzzles().iter().step_by(100) {
        let typed = format!(" {} ", puzzle.id()).to_uppercase().replace('0', "O").replace('1', "l");
        assert_eq!(set.get(PuzzleId::from_text(&typed).unwrap()), Some(puzzle));
    }
    assert_eq!(set.get(id("4")), None);
    for text in ["", "012345678", "0123456789a", "012345678u", "사목사1"] {
        assert_eq!(PuzzleId::from_text(text), None);
    }
}

#[test]
fn the_choice_is_near_varied_and_repeatable() {
    let set = shipped();
    let choose = |seed| set.choose(None, Rating::near(1000), |_| false, seed).unwrap();
    let chosen: Vec<_> = (0..100).map(choose).collect();
    assert!(chosen.iter().all(|puzzle| puzzle.rating().abs_diff(1000) <= 100));
    assert!(HashSet::<_>::from_iter(chosen.iter().map(|puzzle| puzzle.id())).len() >= 70);
    assert!(HashSet::<_>::from_iter(chosen.iter().map(|puzzle| puzzle.theme())).len() >= 6);
    assert_eq!(choose(3), chosen[3]);
}

#[test]
fn a_solved_puzzle_returns_only_when_its_theme_has_no_other() {
    let (set, theme) = (shipped(), Some(Theme::ForcingChain));
    let hardest = set.puzzles().iter().rfind(|puzzle| Some(puzzle.theme()) == theme).unwrap();
    assert_eq!(set.choose(theme, Rating::near(100), |id| id != hardest.id(), 1), Some(hardest));
    assert_eq!(set.choose(theme, Rating::near(100), |_| true, 1).map(|it| it.theme()), theme);
    let small = PuzzleSet::from_bytes(VERSION_1).unwrap();
    assert_eq!(small.choose(theme, Rating::near(100), |_| false, 1), None);
}

#[test]
fn each_day_of_a_year_has_its_own_longer_puzzle() {
    let set = shipped();
    let days = (-100..266).map(|number| set.daily(number).unwrap());
    let longer = days.filter(|puzzle| puzzle.solution().length() > 1);
    assert_eq!(HashSet::<_>::from_iter(longer.map(|puzzle| puzzle.id())).len(), 366);
}

#[test]
fn a_failure_returns_at_growing_intervals_until_it_is_learnt() {
    let due = Vec::from_iter((0..=5).map(|streak| due_day(100, streak)));
    assert_eq!(due, [Some(101), Some(103), Some(107), Some(116), Some(135), None]);
}
