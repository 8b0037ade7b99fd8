//! Swiss pairings, as the perfect matching of least cost.

use integer_blossom::min_weight_perfect_matching;

use crate::{Entrant, Round, circle};

// Each kind of cost outweighs the sum of all that stand below it, for up to a thousand players.
const SECOND_BYE: i64 = 1 << 52;
const REPEAT: i64 = 1 << 44;
const THIRD_EXTRA_START: i64 = 1 << 35;
const BYE_ON_ARRIVAL: i64 = 1 << 34;
const SQUARED_GAP: i64 = 1 << 10;
const UNEVEN_START: i64 = 1;

/// The next round of a tournament that has `rounds` in all. `seed` orders those who are alike.
///
/// In order of importance: nobody has a second bye, no pair meets again, nobody gets three starts
/// ahead or behind, a latecomer plays, scores are close with the bye at the bottom, and starts
/// even out. A field that is small for its rounds plays the first rounds of a round robin instead.
pub fn swiss(field: &[Entrant], rounds: usize, seed: u64) -> Round {
    let mut seats: Vec<Option<&Entrant>> = field.iter().map(Some).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut seats);
    seats.resize(field.len().next_multiple_of(2), None);
    let size = seats.len();
    let lowest = field.iter().map(|it| it.half_points).min().unwrap_or(0);
    let cost = |[first, second]: [usize; 2]| match (seats[first], seats[second]) {
        (Some(first), Some(second)) => cost_of_meeting(first, second),
        (first, second) => first.or(second).map_or(0, |alone| cost_of_bye(alone, lowest)),
    };
    if can_dead_end(size, rounds) {
        let is_fresh =
            |&index: &usize| circle::turn(size, index).all(|it| cost(it) < THIRD_EXTRA_START);
        if let Some(index) = (0..circle::rounds_to_meet_all(size)).find(is_fresh) {
            let ids: Vec<_> = seats.iter().map(|seat| seat.map(|it| it.id)).collect();
            return circle::round_robin(&ids, index);
        }
    }
    let costs: Vec<i64> = (0..size * size).map(|at| cost([at / size, at % size])).collect();
    let mates = min_weight_perfect_matching(&costs, size).into_iter().enumerate();

    let mut met = Vec::new();
    let mut byes = Vec::new();
    for (seat, mate) in mates.filter(|(seat, mate)| seat < mate) {
        match [seats[seat], seats[mate]] {
            [Some(first), Some(second)] => met.push(starter_first(first, second)),
            [first, second] => byes.extend(first.or(second).map(|alone| alone.id)),
        }
    }
    met.sort_by_key(|[first, second]| std::cmp::Reverse(first.half_points + second.half_points));
    Round { pairs: met.into_iter().map(|pair| pair.map(|it| it.id)).collect(), byes }
}

/// Whether free choices in early rounds can force a repeat in a late one. The rounds of a circle
/// never do. Short of this, Dirac's theorem and its extreme case promise a way to pair all afresh.
const fn can_dead_end(seats: usize, rounds: usize) -> bool {
    rounds > seats / 2 + seats.is_multiple_of(4) as usize
}

fn cost_of_meeting(first: &Entrant, second: &Entrant) -> i64 {
    let meetings = first.opponents.iter().filter(|&&id| id == second.id).count() as i64;
    let gap = i64::from(first.half_points.abs_diff(second.half_points));
    let [starter, other] = starter_first(first, second);
    let lead = (starter.extra_starts + 1).max(1 - other.extra_starts);
    let starts = match lead {
        ..=1 => 0,
        2 => UNEVEN_START,
        _ => THIRD_EXTRA_START,
    };
    meetings * REPEAT + starts + gap * gap * SQUARED_GAP
}

/// The bye counts as an opponent who stands a point below the last.
fn cost_of_bye(alone: &Entrant, lowest: u32) -> i64 {
    let gap = i64::from(alone.half_points - lowest) + 2;
    let arrival = if alone.opponents.is_empty() { BYE_ON_ARRIVAL } else { 0 };
    i64::from(alone.byes) * SECOND_BYE + arrival + gap * gap * SQUARED_GAP
}

/// Whoever has started less starts, and else whoever is behind.
fn starter_first<'a>(first: &'a Entrant, second: &'a Entrant) -> [&'a Entrant; 2] {
    let claim = |it: &Entrant| (it.extra_starts, it.half_points);
    if claim(first) <= claim(second) { [first, second] } else { [second, first] }
}
