//! The rest of an all-against-all whose circle no longer fits, because people came and went.

use fastrand::Rng;
use integer_blossom::max_weight_matching;

use crate::{Entrant, Round, starter_first};

const PLANS: usize = 64;
/// One more game in a round outweighs all preferences among games.
const GAME: i32 = 1 << 16;

/// The first round of the best of some plans: that with the fewest byes, spread most evenly.
pub(crate) fn replan(field: &[Entrant], rounds_left: usize) -> Round {
    let mut random = Rng::with_seed(0);
    let plan = |_| {
        let mut field = field.to_vec();
        let round = play_round(&mut field, &mut random);
        let uneven_starts: i32 = field.iter().map(|it| it.extra_starts.pow(2)).sum();
        for _ in 1..rounds_left {
            play_round(&mut field, &mut random);
        }
        let byes = |power| field.iter().map(|it| it.byes.pow(power)).sum::<u32>();
        ((byes(1), byes(2), uneven_starts), round)
    };
    (0..PLANS).map(plan).min_by_key(|&(flaws, _)| flaws).unwrap_or_default().1
}

/// Pairs as many as can meet someone new, and notes it in their histories.
fn play_round(field: &mut [Entrant], random: &mut Rng) -> Round {
    let size = field.len();
    let is_new = |one: &Entrant, other: &Entrant| one.id != other.id && !one.has_met(other.id);
    // Whoever has many still to meet, or has sat out often, should play now.
    let claim = |one: &Entrant| {
        field.iter().filter(|other| is_new(one, other)).count() as i32 + one.byes as i32
    };
    let claims: Vec<i32> = field.iter().map(claim).collect();
    let mut weights = vec![0; size * size];
    for (one, other) in (0..size).flat_map(|one| (0..one).map(move |other| (one, other))) {
        if is_new(&field[one], &field[other]) {
            let weight = GAME + 4 * (claims[one] + claims[other]) + random.i32(0..16);
            weights[one * size + other] = weight;
            weights[other * size + one] = weight;
        }
    }
    let mut round = Round::default();
    for (one, mate) in max_weight_matching(&weights, size).into_iter().enumerate() {
        match mate {
            Some(other) if one < other => {
                let pair = starter_first(&field[one], &field[other]).map(|it| it.id);
                for (at, opponent) in [(one, field[other].id), (other, field[one].id)] {
                    field[at].opponents.push(opponent);
                    field[at].extra_starts += if opponent == pair[1] { 1 } else { -1 };
                }
                round.pairs.push(pair);
            }
            Some(_) => {}
            None => {
                field[one].byes += 1;
                round.byes.push(field[one].id);
            }
        }
    }
    round
}
