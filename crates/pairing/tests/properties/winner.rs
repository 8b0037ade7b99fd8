//! Swiss tournaments in which the stronger player always wins.

use samok_pairing::{rounds_to_meet_all, swiss};

use crate::{field, record, repeats};

fn fewest_rounds(size: usize) -> usize {
    size.next_power_of_two().ilog2() as usize
}

/// Checks that one perfect score is left, and that a sole leader is the last to get a bye.
fn check(size: usize, rounds: usize, games: u32, seed: u64) {
    let case = format!("{size} players, {rounds} rounds, {games} games, seed {seed}");
    let mut field = field(size);
    for rounds_left in (1..=rounds).rev() {
        let round = swiss(&field, rounds_left, seed);
        assert_eq!(repeats(&field, &round), 0, "{case}");
        for &bye in &round.byes {
            let others = || field.iter().filter(|it| it.id != bye);
            let leads = others().all(|it| it.half_points < field[bye].half_points);
            assert!(!leads || others().all(|it| it.byes > 0), "{case}");
        }
        record(&mut field, &round, games, |[first, second]| 2 * games * u32::from(first < second));
    }
    let perfect = field.iter().filter(|it| it.half_points == 2 * games * rounds as u32);
    assert_eq!(perfect.count(), 1, "{case}");
    assert!(field.iter().all(|it| it.byes <= 1), "{case}");
    // With no round to spare, two perfect scores may have to meet at the price of a start.
    let is_tight = rounds == fewest_rounds(size);
    assert!(is_tight || field.iter().all(|it| it.extra_starts.abs() <= 2), "{case}");
}

#[test]
fn six_rounds_find_one_winner_among_nine_or_ten() {
    for (size, seed) in (9..=10).flat_map(|size| (0..200).map(move |seed| (size, seed))) {
        (1..=2).for_each(|games| check(size, 6, games, seed));
    }
}

#[test]
fn any_number_of_rounds_that_is_enough_finds_one_winner_in_a_small_field() {
    for size in 2..=42 {
        for rounds in fewest_rounds(size)..=rounds_to_meet_all(size).min(20) {
            for seed in 0..if size <= 12 { 20 } else { 1 } {
                (1..=2).for_each(|games| check(size, rounds, games, seed));
            }
        }
    }
}

#[test]
fn the_fewest_rounds_that_are_enough_find_one_winner_in_a_large_field() {
    for size in 43..=256 {
        // Each kind of pairing gets both odd and even fields.
        check(size, fewest_rounds(size), 1 + size as u32 / 2 % 2, size as u64);
    }
}
