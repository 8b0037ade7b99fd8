//! All against all, by the circle method: one seat stays, and the others turn around it.

use crate::replan::replan;
use crate::{Entrant, Round};

/// How many rounds it takes until each of these players has met every other.
pub const fn rounds_to_meet_all(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// Round `index`, from 0, among the players of `field`, whose ids are in `seats`.
///
/// No pair ever meets again. While the circle's remaining rounds hold no such pair, they are
/// followed: whoever faces an empty seat sits out, and each player starts every other game, as
/// nearly as can be. Otherwise they are planned anew, so that as many as possible play.
pub fn round_robin(field: &[Entrant], seats: &[Option<usize>], index: usize) -> Round {
    let rounds = rounds_to_meet_all(seats.len()).max(index + 1);
    let has_met =
        |[first, second]: [usize; 2]| field.iter().any(|it| it.id == first && it.has_met(second));
    if (index..rounds).flat_map(|index| circle_round(seats, index).pairs).any(has_met) {
        replan(field, rounds - index)
    } else {
        circle_round(seats, index)
    }
}

fn circle_round(seats: &[Option<usize>], index: usize) -> Round {
    let mut round = Round::default();
    for pair in turn(seats.len(), index) {
        match pair.map(|seat| seats.get(seat).copied().flatten()) {
            [Some(first), Some(second)] => round.pairs.push([first, second]),
            [first, second] => round.byes.extend(first.or(second)),
        }
    }
    round
}

/// The seats that face each other. With an odd number of seats, the one past the end is empty.
fn turn(seats: usize, index: usize) -> impl Iterator<Item = [usize; 2]> {
    let turning = rounds_to_meet_all(seats);
    (0..seats.div_ceil(2)).map(move |step| {
        let ahead = (index + step) % turning;
        let (behind, parity) = match step {
            0 => (turning, index),
            _ => ((index + turning - step) % turning, step),
        };
        if parity % 2 == 0 { [behind, ahead] } else { [ahead, behind] }
    })
}
