//! Swiss pairings: by score in every round.

use crate::cost::Costs;
use crate::lookahead::best_round;
use crate::{Entrant, Round};

/// The next round, which is one of `rounds_left`. `seed` orders those who are alike.
///
/// In order of importance: nobody has a second bye, no pair meets again, the later rounds can do
/// without both, perfect scores meet in time to leave only one, nobody gets three starts ahead or
/// behind, a sole leader plays, a latecomer plays, scores are close with the bye at the bottom,
/// and starts even out.
pub fn swiss(field: &[Entrant], rounds_left: usize, seed: u64) -> Round {
    let mut seats: Vec<Option<&Entrant>> = field.iter().map(Some).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut seats);
    seats.resize(field.len().next_multiple_of(2), None);
    let top = field.iter().map(|it| it.half_points).max().unwrap_or(0);
    let is_perfect = |it: &Entrant| it.half_points == top && has_full_points(it);

    let mut pairs = best_round(&seats, &Costs::new(&seats, |_| false), rounds_left, seed);
    let rounds = field.iter().map(rounds_played).max().unwrap_or(0) + rounds_left;
    let perfect_now = field.iter().filter(|it| is_perfect(it)).count();
    let perfect_next =
        pairs.iter().filter(|pair| pair.iter().any(|&seat| seats[seat].is_some_and(is_perfect)));
    // Starts and gaps give way only where there are rounds enough for one winner, and none to lose.
    if rounds_to_leave_one(field.len()) <= rounds
        && rounds_to_leave_one(perfect_now) == rounds_left
        && rounds_to_leave_one(perfect_next.count()) == rounds_left
    {
        pairs = best_round(&seats, &Costs::new(&seats, is_perfect), rounds_left, seed);
    }

    let mut met = Vec::new();
    let mut byes = Vec::new();
    for pair in pairs {
        match pair.map(|seat| seats[seat]) {
            [Some(first), Some(second)] => met.push([first, second]),
            [first, second] => byes.extend(first.or(second).map(|alone| alone.id)),
        }
    }
    met.sort_by_key(|[first, second]| std::cmp::Reverse(first.half_points + second.half_points));
    Round { pairs: met.into_iter().map(|pair| pair.map(|it| it.id)).collect(), byes }
}

/// A round is worth two half points with one game a pairing, and four with two.
fn has_full_points(entrant: &Entrant) -> bool {
    [2, 4].map(|worth| worth * rounds_played(entrant)).contains(&(entrant.half_points as usize))
}

fn rounds_played(entrant: &Entrant) -> usize {
    entrant.opponents.len() + entrant.byes as usize
}

/// A round can at best halve the number of perfect scores.
fn rounds_to_leave_one(perfect: usize) -> usize {
    perfect.next_power_of_two().ilog2() as usize
}
