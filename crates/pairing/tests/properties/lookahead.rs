//! The Swiss lookahead, against a search that tries every way.

use fastrand::Rng;
use samok_pairing::{Entrant, Round, swiss};

use crate::{field, record, repeats};

/// Every way to pair an even number of players afresh.
fn fresh_rounds(left: &[&Entrant]) -> Vec<Round> {
    let Some((first, rest)) = left.split_first() else { return vec![Round::default()] };
    let mut rounds = Vec::new();
    for place in (0..rest.len()).filter(|&place| !first.opponents.contains(&rest[place].id)) {
        let mut others = rest.to_vec();
        let pair = [first.id, others.remove(place).id];
        for mut round in fresh_rounds(&others) {
            round.pairs.push(pair);
            rounds.push(round);
        }
    }
    rounds
}

/// Whether `round` can be the first of so many rounds without a repeat.
fn lasts(field: &[Entrant], round: &Round, rounds: usize) -> bool {
    let mut field = field.to_vec();
    record(&mut field, round, 2, |_| 0);
    let next = || fresh_rounds(&field.iter().collect::<Vec<_>>());
    rounds == 1 || next().iter().any(|round| lasts(&field, round, rounds - 1))
}

fn squared_gaps(field: &[Entrant], round: &Round) -> u32 {
    let points = |id| field.iter().find(|it| it.id == id).unwrap().half_points;
    round.pairs.iter().map(|pair| points(pair[0]).abs_diff(points(pair[1])).pow(2)).sum()
}

#[test]
fn a_round_has_the_closest_scores_of_those_that_put_off_a_repeat_the_longest() {
    let mut steered = 0;
    for (size, seed) in [6, 8].into_iter().flat_map(|size| (0..60).map(move |seed| (size, seed))) {
        let (mut field, mut random) = (field(size), Rng::with_seed(seed));
        for rounds_left in (1..size).rev() {
            let round = swiss(&field, rounds_left, seed);
            let fresh = fresh_rounds(&field.iter().collect::<Vec<_>>());
            let is_possible = |&rounds: &usize| fresh.iter().any(|it| lasts(&field, it, rounds));
            if let Some(rounds) = (1..=rounds_left).rev().find(is_possible) {
                assert!(repeats(&field, &round) == 0 && lasts(&field, &round, rounds), "{seed}");
                let gaps = squared_gaps(&field, &round);
                for closer in fresh.iter().filter(|it| squared_gaps(&field, it) < gaps) {
                    assert!(!lasts(&field, closer, rounds), "{size} players, seed {seed}");
                    steered += 1;
                }
            }
            record(&mut field, &round, 2, |_| random.u32(..=4));
            if random.u8(..4) == 0 {
                field.remove(random.usize(..size));
                field.push(Entrant::new(2 * size - rounds_left));
            }
        }
    }
    assert!(steered > 0, "no case needed the lookahead");
}
