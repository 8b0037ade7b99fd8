//! Whole tournaments with seeded results, for every size of field.

mod lookahead;
mod round_robin;
mod swiss;
mod winner;

use fastrand::Rng;
use samok_pairing::{Entrant, Round};

fn field(size: usize) -> Vec<Entrant> {
    (0..size).map(Entrant::new).collect()
}

/// Plays a round of one game a pairing, with no needless bye. The starter wins most games.
fn play(field: &mut [Entrant], round: &Round, random: &mut Rng) {
    assert_eq!(round.byes.len(), field.len() % 2);
    record(field, round, 1, |_| random.choice([2, 2, 2, 1, 0, 0]).unwrap());
}

/// Checks that everyone has one place in the round, and plays it. `won` gives the starter's score.
fn record(
    field: &mut [Entrant],
    round: &Round,
    games: u32,
    mut won: impl FnMut([usize; 2]) -> u32,
) {
    let mut placed: Vec<usize> = round.pairs.iter().flatten().chain(&round.byes).copied().collect();
    placed.sort_unstable();
    assert_eq!(placed, field.iter().map(|it| it.id).collect::<Vec<_>>());

    let mut note = |id, opponent: Option<usize>, half_points, starts| {
        let entrant = field.iter_mut().find(|it| it.id == id).unwrap();
        entrant.half_points += half_points;
        entrant.extra_starts += if games == 1 { starts } else { 0 };
        entrant.opponents.extend(opponent);
        entrant.byes += u32::from(opponent.is_none());
    };
    for &[first, second] in &round.pairs {
        let won = won([first, second]);
        note(first, Some(second), won, 1);
        note(second, Some(first), 2 * games - won, -1);
    }
    round.byes.iter().for_each(|&id| note(id, None, 2 * games, 0));
}

fn repeats(field: &[Entrant], round: &Round) -> usize {
    let has_met = |&&[first, second]: &&[usize; 2]| {
        field.iter().any(|it| it.id == first && it.opponents.contains(&second))
    };
    round.pairs.iter().filter(has_met).count()
}
