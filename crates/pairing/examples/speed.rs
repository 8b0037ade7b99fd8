//! Times Swiss pairings over seeded tournaments: of 256 players, and of fields so small that the
//! later rounds must be kept possible.

use std::time::{Duration, Instant};

use samok_pairing::{Entrant, rounds_to_meet_all, swiss};

const MOST_ROUNDS: usize = 20;

fn main() {
    for (name, sizes) in [("256", 256..=256), ("4 to 20", 4..=20), ("21 to 40", 21..=40)] {
        let mut times: Vec<Duration> =
            sizes.flat_map(|size| (0..20).flat_map(move |seed| time_rounds(size, seed))).collect();
        times.sort_unstable();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{} rounds of {name}: median {median:.1?}, worst {worst:.1?}", times.len());
    }
}

/// Plays as many rounds as can be without a repeat.
fn time_rounds(players: usize, seed: u64) -> Vec<Duration> {
    let mut times = Vec::new();
    let mut random = fastrand::Rng::with_seed(seed);
    let mut field: Vec<Entrant> = (0..players).map(Entrant::new).collect();
    // Half of the tournaments have two games a pairing, in which the starts cancel out.
    let games = 1 + seed as u32 % 2;
    for rounds_left in (1..=rounds_to_meet_all(players).min(MOST_ROUNDS)).rev() {
        let start = Instant::now();
        let round = swiss(&field, rounds_left, seed);
        times.push(start.elapsed());
        for [first, second] in round.pairs {
            let won = random.u32(..=2 * games);
            for (id, other, won, starts) in
                [(first, second, won, 1), (second, first, 2 * games - won, -1)]
            {
                field[id].half_points += won;
                field[id].opponents.push(other);
                field[id].extra_starts += if games == 1 { starts } else { 0 };
            }
        }
        for id in round.byes {
            field[id].half_points += 2 * games;
            field[id].byes += 1;
        }
    }
    times
}
