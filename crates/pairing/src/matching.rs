//! The ways to pair all seats, from the cheapest up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use integer_blossom::min_weight_perfect_matching;

use crate::cost::{Costs, Pair, REPEAT};

pub(crate) fn cheapest(costs: &Costs) -> Vec<Pair> {
    Branch::new(costs, &[], Vec::new()).pairs
}

/// Every way that has no repeat and no second bye, by Murty's method.
pub(crate) fn cheapest_first(costs: &Costs) -> impl Iterator<Item = Vec<Pair>> {
    let mut branches = BinaryHeap::from([Reverse(Branch::new(costs, &[], Vec::new()))]);
    std::iter::from_fn(move || {
        let Reverse(branch) = branches.pop().filter(|it| it.0.cost < REPEAT)?;
        // Each other way of this branch has a first pair in which it differs.
        for kept in branch.kept..branch.pairs.len().saturating_sub(1) {
            let banned = [&branch.banned[..], &[branch.pairs[kept]]].concat();
            branches.push(Reverse(Branch::new(costs, &branch.pairs[..kept], banned)));
        }
        Some(branch.pairs)
    })
}

/// The cheapest of the ways that share the first `kept` of its pairs and have none of the `banned`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    cost: i64,
    pairs: Vec<Pair>,
    kept: usize,
    banned: Vec<Pair>,
}

impl Branch {
    fn new(costs: &Costs, kept: &[Pair], banned: Vec<Pair>) -> Self {
        let cost = |[first, second]: Pair| {
            let is_banned = banned.contains(&[first.min(second), first.max(second)]);
            if is_banned { REPEAT } else { costs.of([first, second]) }
        };
        let free: Vec<usize> =
            (0..costs.seats).filter(|seat| !kept.as_flattened().contains(seat)).collect();
        let mut cells = Vec::with_capacity(free.len() * free.len());
        for &first in &free {
            cells.extend(free.iter().map(|&second| cost([first, second])));
        }
        let mates = min_weight_perfect_matching(&cells, free.len()).into_iter().enumerate();
        let found = mates.filter(|(at, mate)| at < mate).map(|(at, mate)| [free[at], free[mate]]);
        let pairs: Vec<Pair> = kept.iter().copied().chain(found).collect();
        Self { cost: pairs.iter().map(|&pair| cost(pair)).sum(), pairs, kept: kept.len(), banned }
    }
}
