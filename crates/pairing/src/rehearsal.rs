//! Pairs the later rounds by lot, to see whether they can be paired at all.

use fastrand::Rng;

use crate::Entrant;
use crate::cost::{BYE_FOR_LEADER_LATER, Costs, Pair, REPEAT, THIRD_EXTRA_START_LATER};

/// A draw that has not succeeded after so many steps hardly ever will.
const STEPS_A_DRAW: usize = 100;

/// A set of seats, one bit each.
type Seats = u64;

/// The state of a tournament, whose leaders are taken to stay in the lead.
#[derive(Clone)]
pub(crate) struct Rehearsal {
    unmet: Vec<Seats>,
    /// `None` for the empty seat.
    extra_starts: Vec<Option<i32>>,
    leaders: Seats,
}

/// Chance, and a count of the work that was done with it.
pub(crate) struct Lots {
    pub(crate) random: Rng,
    pub(crate) steps: usize,
}

impl Rehearsal {
    pub(crate) fn new(seats: &[Option<&Entrant>], costs: &Costs) -> Self {
        let unmet = |seat| those(seats.len(), |other| costs.of([seat, other]) < REPEAT);
        let score = |seat: usize| seats[seat].map(|it| it.half_points);
        let top = (0..seats.len()).filter_map(score).max();
        Self {
            unmet: (0..seats.len()).map(unmet).collect(),
            extra_starts: seats.iter().map(|seat| seat.map(|it| it.extra_starts)).collect(),
            leaders: those(seats.len(), |seat| score(seat) == top),
        }
    }

    /// No more rounds than these can be free of repeats.
    pub(crate) fn most_rounds(&self) -> usize {
        self.unmet.iter().map(|it| it.count_ones() as usize).min().unwrap_or(0)
    }

    /// Plays a round, and turns each pair so that whoever has started less comes first.
    pub(crate) fn play(&mut self, pairs: &mut [Pair]) {
        for pair in pairs {
            pair.sort_by_key(|&seat| self.extra_starts[seat]);
            let [first, second] = *pair;
            self.unmet[first] &= !(1 << second);
            self.unmet[second] &= !(1 << first);
            if let [Some(starter), Some(other)] = pair.map(|seat| self.extra_starts[seat]) {
                self.extra_starts[first] = Some(starter + 1);
                self.extra_starts[second] = Some(other - 1);
            }
        }
    }

    /// Plays a round drawn by lot, and gives its flaws, as one bit of cost for each kind.
    pub(crate) fn play_any(&mut self, lots: &mut Lots) -> Option<i64> {
        let spared = self.spared();
        let mut pairs = self.draw(lots)?;
        self.play(&mut pairs);
        let third_extra_start = self.extra_starts.iter().flatten().any(|starts| starts.abs() > 2);
        let bye_for_leader = spared & !self.due_a_bye() != 0;
        Some(
            i64::from(third_extra_start) * THIRD_EXTRA_START_LATER
                + i64::from(bye_for_leader) * BYE_FOR_LEADER_LATER,
        )
    }

    /// A round with no repeat, and if it can be with no flaw.
    pub(crate) fn draw(&self, lots: &mut Lots) -> Option<Vec<Pair>> {
        let with = |has: fn(i32) -> bool| {
            those(self.unmet.len(), |seat| self.extra_starts[seat].is_some_and(has))
        };
        let mut fair = self.unmet.clone();
        for alike in [with(|starts| starts >= 2), with(|starts| starts <= -2)] {
            members(alike).for_each(|seat| fair[seat] &= !alike);
        }
        if let Some(empty) = self.empty() {
            fair[empty] &= !self.spared();
            members(self.spared()).for_each(|seat| fair[seat] &= !(1 << empty));
        }
        let all = those(self.unmet.len(), |_| true);
        let mut pair_all = |options| lots.pair(options, all, lots.steps + STEPS_A_DRAW);
        pair_all(&fair).or_else(|| pair_all(&self.unmet))
    }

    /// The leaders are the last to get a bye.
    fn spared(&self) -> Seats {
        let due = self.due_a_bye();
        if due & !self.leaders == 0 { 0 } else { due & self.leaders }
    }

    fn due_a_bye(&self) -> Seats {
        self.empty().map_or(0, |empty| self.unmet[empty])
    }

    fn empty(&self) -> Option<usize> {
        self.extra_starts.iter().position(Option::is_none)
    }
}

impl Lots {
    /// Pairs the `free` seats, beginning with the one that has the fewest `options`.
    fn pair(&mut self, options: &[Seats], free: Seats, last_step: usize) -> Option<Vec<Pair>> {
        let Some(seat) = members(free).min_by_key(|&seat| (options[seat] & free).count_ones())
        else {
            return Some(Vec::with_capacity(options.len() / 2));
        };
        let mut untried = options[seat] & free;
        while untried != 0 && self.steps < last_step {
            self.steps += 1;
            let mate = members(untried).nth(self.random.u32(..untried.count_ones()) as usize)?;
            untried &= !(1 << mate);
            if let Some(mut pairs) = self.pair(options, free & !(1 << seat | 1 << mate), last_step)
            {
                pairs.push(if self.random.bool() { [seat, mate] } else { [mate, seat] });
                return Some(pairs);
            }
        }
        None
    }
}

fn those(seats: usize, belongs: impl Fn(usize) -> bool) -> Seats {
    (0..seats).map(|seat| Seats::from(belongs(seat)) << seat).sum()
}

fn members(mut set: Seats) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let seat = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(seat)
    })
}
