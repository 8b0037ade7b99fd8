//! The aims of a Swiss round, as a cost for each two seats. An empty seat stands for the bye.

use std::collections::HashMap;

use crate::{Entrant, starter_first};

// Each kind of cost outweighs all below it that a round can hold, for 256 players and 20 rounds.
const SECOND_BYE: i64 = 1 << 55;
pub(crate) const REPEAT: i64 = 1 << 48;
const KEPT_APART: i64 = 1 << 41;
const THIRD_EXTRA_START: i64 = 1 << 33;
pub(crate) const THIRD_EXTRA_START_LATER: i64 = 1 << 32;
const BYE_FOR_LEADER: i64 = 1 << 31;
pub(crate) const BYE_FOR_LEADER_LATER: i64 = 1 << 30;
const BYE_ON_ARRIVAL: i64 = 1 << 29;
const SQUARED_GAP: i64 = 1 << 9;
/// Two leaders who are both two starts ahead could not meet without a third.
const UNEVEN_START_AT_TOP: i64 = 3;
const UNEVEN_START: i64 = 1;

/// Two seats that face each other.
pub(crate) type Pair = [usize; 2];

pub(crate) struct Costs {
    pub(crate) seats: usize,
    /// A seat against itself counts as a repeat.
    cells: Vec<i64>,
}

impl Costs {
    /// Those for whom `must_meet` holds are to be paired among themselves.
    pub(crate) fn new(seats: &[Option<&Entrant>], must_meet: impl Fn(&Entrant) -> bool) -> Self {
        let scores = || seats.iter().flatten().map(|it| it.half_points);
        let lowest = scores().min().unwrap_or(0);
        let top = scores().max().unwrap_or(0);
        let leads = |it: &Entrant| scores().filter(|&score| score >= it.half_points).count() == 1;
        let must_meet: Vec<bool> = seats.iter().map(|seat| seat.is_some_and(&must_meet)).collect();
        let repeats = repeats(seats);
        let cost = |[first, second]: Pair| {
            let repeats = repeats[first][second];
            let apart = i64::from(must_meet[first] != must_meet[second]) * KEPT_APART;
            match (seats[first], seats[second]) {
                (Some(first), Some(second)) => {
                    repeats * REPEAT + apart + cost_of_meeting(first, second, top)
                }
                (first, second) => first.or(second).map_or(0, |alone| {
                    repeats * SECOND_BYE + apart + cost_of_bye(alone, lowest, leads(alone))
                }),
            }
        };
        let size = seats.len();
        let mut cells = vec![REPEAT; size * size];
        for first in 0..size {
            for second in 0..first {
                let cost = cost([first, second]);
                cells[first * size + second] = cost;
                cells[second * size + first] = cost;
            }
        }
        Self { seats: size, cells }
    }

    pub(crate) fn of(&self, [first, second]: Pair) -> i64 {
        self.cells[first * self.seats + second]
    }

    pub(crate) fn sum(&self, pairs: &[Pair]) -> i64 {
        pairs.iter().map(|&pair| self.of(pair)).sum()
    }
}

/// How often each two seats have met, counted afresh each time that all have met all.
fn repeats(seats: &[Option<&Entrant>]) -> Vec<Vec<i64>> {
    let players = || seats.iter().enumerate().filter_map(|(seat, it)| Some((seat, (*it)?)));
    let seat_of: HashMap<usize, usize> = players().map(|(seat, it)| (it.id, seat)).collect();
    let empty = seats.iter().position(Option::is_none);
    let mut counts = vec![vec![0; seats.len()]; seats.len()];
    for (seat, player) in players() {
        for &other in player.opponents.iter().filter_map(|id| seat_of.get(id)) {
            counts[seat][other] += 1;
        }
        if let Some(empty) = empty {
            counts[seat][empty] = player.byes.into();
            counts[empty][seat] = player.byes.into();
        }
    }
    let below_diagonal = counts.iter().enumerate().flat_map(|(seat, row)| &row[..seat]);
    let least = below_diagonal.copied().min().unwrap_or(0);
    counts.iter_mut().flatten().for_each(|count| *count -= least);
    counts
}

fn cost_of_meeting(first: &Entrant, second: &Entrant, top: u32) -> i64 {
    let gap = i64::from(first.half_points.abs_diff(second.half_points));
    let [starter, other] = starter_first(first, second);
    let lead = (starter.extra_starts + 1).max(1 - other.extra_starts);
    let starts = match lead {
        ..=1 => 0,
        2 if first.half_points.max(second.half_points) == top => UNEVEN_START_AT_TOP,
        2 => UNEVEN_START,
        _ => THIRD_EXTRA_START,
    };
    starts + gap * gap * SQUARED_GAP
}

/// The bye counts as an opponent who stands a point below the last.
fn cost_of_bye(alone: &Entrant, lowest: u32, is_sole_leader: bool) -> i64 {
    let gap = i64::from(alone.half_points - lowest) + 2;
    let arrival = if alone.opponents.is_empty() { BYE_ON_ARRIVAL } else { 0 };
    i64::from(is_sole_leader) * BYE_FOR_LEADER + arrival + gap * gap * SQUARED_GAP
}
