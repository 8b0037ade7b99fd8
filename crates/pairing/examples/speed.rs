//! Times the pairing of 256 players, over 20 seeded tournaments of 20 rounds.

use std::time::Instant;

use samok_pairing::{Entrant, swiss};

const PLAYERS: usize = 256;
const ROUNDS: usize = 20;

fn main() {
    let mut times = Vec::new();
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut field: Vec<Entrant> = (0..PLAYERS).map(Entrant::new).collect();
        // Half of the tournaments have two games a pairing, in which the starts cancel out.
        let games = 1 + seed as u32 % 2;
        for _ in 0..ROUNDS {
            let start = Instant::now();
            let round = swiss(&field, ROUNDS, seed);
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
        }
    }
    times.sort_unstable();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{} rounds of {PLAYERS}: median {median:.1?}, worst {worst:.1?}", times.len());
}
