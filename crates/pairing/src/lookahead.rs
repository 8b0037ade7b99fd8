//! Finds the cheapest round after which the later ones can still be paired.

use fastrand::Rng;

use crate::cost::{Costs, Pair, REPEAT};
use crate::matching::{cheapest, cheapest_first};
use crate::rehearsal::{Lots, Rehearsal};
use crate::{Entrant, starter_first};

/// In a larger field, each player has half of it still to meet in the last of 20 rounds. By
/// Dirac's theorem, all can then be paired afresh.
const MOST_SEATS: usize = 40;
/// A round is passed over if so many rehearsals fail after it.
const REHEARSALS: usize = 48;
// Work is counted, not timed, so that the same field always gets the same round.
const STEPS_FOR_ANY_ROUND: usize = 60_000;
const STEPS_IN_ALL: usize = 160_000;

/// A round, and how a rehearsal went on from it. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    rounds_short: usize,
    cost: i64,
    flaws: i64,
    pairs: Vec<Pair>,
}

impl Plan {
    /// Whether more rehearsals are of no use, if `rounds_short` cannot be helped.
    fn is_sound(&self, rounds_short: usize) -> bool {
        self.rounds_short <= rounds_short && self.flaws == 0
    }
}

/// The pairs of the next round, each with its starter first.
pub(crate) fn best_round(
    seats: &[Option<&Entrant>],
    costs: &Costs,
    rounds_left: usize,
    seed: u64,
) -> Vec<Pair> {
    let with_starters = |pairs: Vec<Pair>| -> Vec<Pair> {
        let turn = |[first, second]: Pair| match (seats[first], seats[second]) {
            (Some(one), Some(other)) if starter_first(one, other)[0].id != one.id => {
                [second, first]
            }
            _ => [first, second],
        };
        pairs.into_iter().map(turn).collect()
    };
    let cheapest = with_starters(cheapest(costs));
    if seats.len() > MOST_SEATS || rounds_left <= 1 || costs.sum(&cheapest) >= REPEAT {
        return cheapest;
    }
    let now = Rehearsal::new(seats, costs);
    let later_rounds = rounds_left.min(now.most_rounds()).saturating_sub(1);
    let lots = Lots { random: Rng::with_seed(seed), steps: 0 };
    let mut search = Search { costs, now, later_rounds, lots };

    let mut best = search.judge(&cheapest, 0);
    if best.is_sound(0) {
        return best.pairs;
    }
    // Any round at all shows how far one can get, and serves if the work runs out.
    while !best.is_sound(0) && search.lots.steps < STEPS_FOR_ANY_ROUND {
        let pairs = search.now.draw(&mut search.lots).unwrap_or_else(|| cheapest.clone());
        best = best.min(search.rehearse(pairs));
    }
    for pairs in cheapest_first(costs) {
        if costs.sum(&pairs) > best.cost || search.lots.steps >= STEPS_IN_ALL {
            break;
        }
        // About what it takes to find the next cheapest.
        search.lots.steps += seats.len().pow(3) / 8;
        let plan = search.judge(&with_starters(pairs), best.rounds_short);
        if plan.is_sound(best.rounds_short) {
            return plan.pairs;
        }
        best = best.min(plan);
    }
    best.pairs
}

struct Search<'a> {
    costs: &'a Costs,
    now: Rehearsal,
    later_rounds: usize,
    lots: Lots,
}

impl Search<'_> {
    /// The best plan that begins with these pairs. Their starters change only as a last resort.
    fn judge(&mut self, pairs: &[Pair], rounds_short: usize) -> Plan {
        let mut best = self.rehearse(pairs.to_vec());
        for attempt in 1..REHEARSALS {
            if best.is_sound(rounds_short) {
                break;
            }
            let mut pairs = pairs.to_vec();
            if attempt >= REHEARSALS / 2 {
                pairs.iter_mut().for_each(|pair| self.lots.random.shuffle(pair));
            }
            best = best.min(self.rehearse(pairs));
        }
        best
    }

    fn rehearse(&mut self, mut pairs: Vec<Pair>) -> Plan {
        let mut rehearsal = self.now.clone();
        rehearsal.play(&mut pairs);
        self.lots.steps += pairs.len();
        let (mut rounds_short, mut flaws) = (self.later_rounds, 0);
        while rounds_short > 0
            && let Some(more) = rehearsal.play_any(&mut self.lots)
        {
            flaws |= more;
            rounds_short -= 1;
        }
        Plan { rounds_short, cost: self.costs.sum(&pairs) + flaws, flaws, pairs }
    }
}
