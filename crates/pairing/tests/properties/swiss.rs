//! Swiss tournaments with results by chance.

use fastrand::Rng;
use samok_pairing::{Entrant, rounds_to_meet_all, swiss};

use crate::{field, play, repeats};

#[test]
fn from_2_to_256_players_nobody_meets_or_sits_out_twice_and_starts_stay_within_two() {
    for size in 2..=256 {
        let (mut field, mut random) = (field(size), Rng::with_seed(size as u64));
        let rounds = random.usize(3..=7).min(rounds_to_meet_all(size));
        for rounds_left in (1..=rounds).rev() {
            let round = swiss(&field, rounds_left, size as u64);
            assert_eq!(repeats(&field, &round), 0, "{size} players");
            play(&mut field, &round, &mut random);
            assert!(field.iter().all(|it| it.byes <= 1 && it.extra_starts.abs() <= 2), "{size}");
        }
    }
}

#[test]
fn a_small_field_never_runs_into_a_forced_repeat() {
    for (size, seed) in (2..=20).flat_map(|size| (0..20).map(move |seed| (size, seed))) {
        for rounds in 1..=rounds_to_meet_all(size) {
            let (mut field, mut random) = (field(size), Rng::with_seed(seed));
            for rounds_left in (1..=rounds).rev() {
                let round = swiss(&field, rounds_left, seed);
                assert_eq!(repeats(&field, &round), 0, "{size} players, {rounds} rounds");
                play(&mut field, &round, &mut random);
                assert!(field.iter().all(|it| it.byes <= 1));
                let lead = field.iter().map(|it| it.extra_starts.abs()).max().unwrap();
                assert!(lead <= 2, "{size} players, {rounds} rounds, seed {seed}: {lead}");
            }
        }
    }
}

#[test]
fn with_more_rounds_than_opponents_repeats_and_byes_are_spread_evenly() {
    for size in 2..=7 {
        let (mut field, mut random) = (field(size), Rng::with_seed(1));
        for index in 0..2 * rounds_to_meet_all(size) {
            let round = swiss(&field, 20 - index, 1);
            play(&mut field, &round, &mut random);
        }
        for entrant in &field {
            let mut met = entrant.opponents.clone();
            met.sort_unstable();
            let others = (0..size).filter(|&id| id != entrant.id);
            assert_eq!(met, others.flat_map(|id| [id, id]).collect::<Vec<_>>());
        }
    }
}

/// The fewest repeats that any way to pair these players has, by trying every way.
fn fewest_repeats(left: &[&Entrant]) -> usize {
    let Some((first, rest)) = left.split_first() else { return 0 };
    let with = |place: usize| {
        let mut others = rest.to_vec();
        usize::from(first.opponents.contains(&others.remove(place).id)) + fewest_repeats(&others)
    };
    (0..rest.len()).map(with).min().unwrap()
}

#[test]
fn after_people_come_and_go_a_repeat_is_made_only_where_none_can_be_avoided() {
    let mut forced = 0;
    for seed in 0..300 {
        let (mut field, mut random) = (field(6), Rng::with_seed(seed));
        for number in 0..6 {
            let round = swiss(&field, 6 - number, seed);
            let fewest = fewest_repeats(&field.iter().collect::<Vec<_>>());
            assert_eq!(repeats(&field, &round) > 0, fewest > 0, "seed {seed}");
            forced += fewest;
            play(&mut field, &round, &mut random);
            if random.u8(..4) == 0 {
                field.remove(random.usize(..field.len()));
                field.push(Entrant::new(6 + number));
            }
        }
    }
    assert!(forced > 0, "no case had a forced repeat");
}

#[test]
fn winners_meet_winners_and_the_bye_goes_to_the_bottom_but_not_to_a_latecomer() {
    for seed in 0..50 {
        let mut field = field(16);
        for [first, second] in swiss(&field, 4, seed).pairs {
            field[first].half_points = 4;
            field[first].opponents.push(second);
            field[second].opponents.push(first);
        }
        let points = |id: usize| field[id].half_points;
        assert!(swiss(&field, 3, seed).pairs.iter().all(|it| points(it[0]) == points(it[1])));

        let joined = [&field[..], &[Entrant::new(16)]].concat();
        let [bye] = swiss(&joined, 3, seed).byes[..] else { panic!("one sits out") };
        assert!(bye != 16 && points(bye) == 0);
    }
}

#[test]
fn the_seed_alone_decides_the_first_round() {
    assert_eq!(swiss(&field(30), 3, 1), swiss(&field(30), 3, 1));
    assert_ne!(swiss(&field(30), 3, 1), swiss(&field(30), 3, 2));
}
