//! All against all, with people who come and go.

use fastrand::Rng;
use samok_pairing::{Entrant, round_robin, rounds_to_meet_all};

use crate::{field, play, record, repeats};

#[test]
fn in_a_round_robin_all_meet_once_and_start_half_of_their_games() {
    for size in 2..=40 {
        let (mut field, mut random) = (field(size), Rng::with_seed(1));
        let seats: Vec<_> = (0..size).map(Some).collect();
        for index in 0..rounds_to_meet_all(size) {
            let round = round_robin(&field, &seats, index);
            assert_eq!(repeats(&field, &round), 0);
            play(&mut field, &round, &mut random);
        }
        assert!(field.iter().all(|it| it.opponents.len() == size - 1), "{size}");
        assert!(field.iter().all(|it| it.extra_starts.abs() <= 1), "{size}");
    }
}

#[test]
fn of_a_to_d_removing_a_and_b_admitting_e_and_putting_a_back_repeats_no_pair() {
    let [a, b, c, d, e] = [0, 1, 2, 3, 4];
    for played in 1..3 {
        let (mut field, mut random) = (field(4), Rng::with_seed(1));
        let mut seats = [a, b, c, d].map(Some);
        for index in 0..3 {
            if index == played {
                field.remove(b);
                field.push(Entrant::new(e));
                seats = [e, a, c, d].map(Some);
            }
            let round = round_robin(&field, &seats, index);
            assert_eq!(repeats(&field, &round), 0);
            assert_eq!(round.pairs.len(), most_games(&field.iter().collect::<Vec<_>>()));
            record(&mut field, &round, 1, |_| random.u32(..=2));
        }
    }
}

/// The most new pairs that these players can form at once, by trying every way.
fn most_games(left: &[&Entrant]) -> usize {
    let Some((first, rest)) = left.split_first() else { return 0 };
    let with = |place: usize| {
        let mut others = rest.to_vec();
        let is_new = !first.opponents.contains(&others.remove(place).id);
        is_new.then(|| 1 + most_games(&others))
    };
    (0..rest.len()).filter_map(with).fold(most_games(rest), usize::max)
}

#[test]
fn whoever_comes_goes_or_returns_no_pair_repeats_and_a_new_plan_lets_the_most_play() {
    let mut replanned = 0;
    for (size, seed) in (3..=20).flat_map(|size| (0..150 / size).map(move |seed| (size, seed))) {
        let (mut field, mut random) = (field(size), Rng::with_seed(seed as u64));
        let mut seats: Vec<_> = (0..size).map(Some).collect();
        seats.resize(size.next_multiple_of(2), None);
        let mut away = Vec::new();
        for index in 0..rounds_to_meet_all(size) {
            let round = round_robin(&field, &seats, index);
            assert_eq!(repeats(&field, &round), 0, "{size} players, seed {seed}");
            let strangers: Vec<_> = field.iter().map(|it| Entrant::new(it.id)).collect();
            if round != round_robin(&strangers, &seats, index) && size <= 10 {
                assert_eq!(round.pairs.len(), most_games(&field.iter().collect::<Vec<_>>()));
                replanned += 1;
            }
            record(&mut field, &round, 1, |_| random.u32(..=2));
            for _ in 0..random.usize(..4) {
                let seat = random.usize(..seats.len());
                if let Some(id) = seats[seat].take() {
                    away.extend(field.extract_if(.., |it| it.id == id));
                    continue;
                }
                let entrant = match random.choice(0..away.len()) {
                    Some(returning) if random.bool() => away.swap_remove(returning),
                    _ => Entrant::new(field.len() + away.len()),
                };
                seats[seat] = Some(entrant.id);
                field.push(entrant);
                field.sort_by_key(|it| it.id);
            }
        }
    }
    assert!(replanned > 0, "no case left the circle");
}
