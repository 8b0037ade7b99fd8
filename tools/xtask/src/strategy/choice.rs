//! Choosing one move at each turn, of all that the search has proved, so that there is least to hold.
//!
//! Entries are shared between orders of moves, so the best choice at one turn depends on the others.
//! Simulated annealing changes one choice at a time, and counts the whole strategy anew.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use fastrand::Rng;
use samok_rules::Column;

use super::estimates::cost_of_marks;
use super::graph::Graph;
use crate::openings::entries::reply_shares;

/// An entry that this share of games meets costs twice as much as one that hardly any does. The
/// cost grows with the root of the share, since a learner stops long before the rare ones.
const COMMON_SHARE: f64 = 0.04;
const ROUNDS: u32 = 30;
const ROUNDS_PER_SWEEP: u32 = 20;
const LAST_EARLY_PLY: usize = 6;
const CHANGES_PER_ROUND: u32 = 8000;
/// In entries. It falls to nothing.
const FIRST_TEMPERATURE: f64 = 3.0;

struct Chooser<'a> {
    graph: &'a Graph,
    /// The turns, from the most stones to the fewest.
    order: Vec<usize>,
    /// Each turn's defences from which all is proved, and the one that is chosen.
    proved: Vec<Vec<usize>>,
    chosen: Vec<usize>,
    /// The turns after a defence, each with its share of the replies.
    replies: HashMap<usize, Vec<(usize, f64)>>,
    /// The turns of the strategy that was last counted, and how often each is met.
    used: Vec<usize>,
    shares: Vec<f64>,
}

/// Each turn of the strategy, ply by ply, with the defence that its move leads to, unless none is
/// whole. It is the best of one annealing for each seed.
pub(super) fn choose(graph: &Graph, seeds: Range<u64>) -> Option<Vec<(usize, usize)>> {
    let mut chooser = Chooser::new(graph);
    if chooser.proved[Graph::START].is_empty() {
        return None;
    }
    let anneal = |seed| {
        let mut rng = Rng::with_seed(seed);
        for round in (0..ROUNDS).rev() {
            chooser.prepare_unused();
            if round % ROUNDS_PER_SWEEP == 1 {
                chooser.try_other_branches(&mut rng);
            }
            chooser.anneal(&mut rng, FIRST_TEMPERATURE * f64::from(round) / f64::from(ROUNDS));
        }
        let cost = chooser.count();
        (cost, chooser.used.iter().map(|&turn| (turn, chooser.chosen[turn])).collect())
    };
    Some(seeds.map(anneal).min_by(|left, right| left.0.total_cmp(&right.0))?.1)
}

impl<'a> Chooser<'a> {
    fn new(graph: &'a Graph) -> Self {
        let count = graph.turns.len();
        let mut order = Vec::from_iter(0..count);
        order.sort_by_key(|&turn| std::cmp::Reverse(graph.turns[turn].game.columns().len()));
        let mut proved = vec![Vec::new(); count];
        for &turn in &order {
            let is_proved = |&index: &usize| {
                let defence = &graph.defences[index];
                defence.is_explored()
                    && defence.needs().iter().all(|&it| !Vec::is_empty(&proved[it]))
            };
            proved[turn] = graph.turns[turn].moves.iter().copied().filter(is_proved).collect();
        }
        let (chosen, shares) = (vec![0; count], vec![0.0; count]);
        Self { graph, order, proved, chosen, replies: HashMap::new(), used: Vec::new(), shares }
    }

    fn marks(&self, defence: usize) -> f64 {
        cost_of_marks(&self.graph.defences[defence])
    }

    /// Gives each turn outside the strategy the move that would add least to it.
    fn prepare_unused(&mut self) {
        let mut costs = vec![0.0; self.order.len()];
        for &turn in self.order.iter().filter(|&&turn| self.shares[turn] == 0.0) {
            let cost = |&defence: &usize| {
                let turns = self.graph.defences[defence].needs().iter();
                (self.marks(defence) + turns.map(|&next| costs[next]).sum::<f64>(), defence)
            };
            let best =
                self.proved[turn].iter().map(cost).min_by(|left, right| left.0.total_cmp(&right.0));
            if let Some((cost, defence)) = best {
                (costs[turn], self.chosen[turn]) = (1.0 + cost, defence);
            }
        }
    }

    fn anneal(&mut self, rng: &mut Rng, temperature: f64) {
        let mut cost = self.count();
        for _ in 0..CHANGES_PER_ROUND {
            cost = self.change(rng, temperature, cost, |_| true);
        }
    }

    /// Tries another move at a turn that is open to change, and gives the cost that is left.
    fn change(
        &mut self,
        rng: &mut Rng,
        temperature: f64,
        cost: f64,
        is_open: impl Fn(usize) -> bool,
    ) -> f64 {
        let turn = self.used[rng.usize(..self.used.len())];
        let (old, new) =
            (self.chosen[turn], self.proved[turn][rng.usize(..self.proved[turn].len())]);
        if new == old || !is_open(turn) {
            return cost;
        }
        self.chosen[turn] = new;
        let changed = self.count();
        if changed - cost < -temperature * rng.f64().ln() {
            return changed;
        }
        self.chosen[turn] = old;
        self.count()
    }

    /// A large branch looks worse than it is until its own turns share what they can. So each
    /// other early move has those annealed before it is judged.
    fn try_other_branches(&mut self, rng: &mut Rng) {
        self.count();
        let is_early =
            |turn: &usize| self.graph.turns[*turn].game.columns().len() <= LAST_EARLY_PLY;
        for turn in self.used.iter().copied().filter(is_early).collect::<Vec<_>>() {
            for other in self.proved[turn].clone() {
                let (cost, old) = (self.count(), self.chosen[turn]);
                if other == old || self.shares[turn] == 0.0 {
                    continue;
                }
                let before: HashSet<_> = self.used.iter().copied().collect();
                self.chosen[turn] = other;
                let mut changed = self.count();
                let new = self.used.iter().filter(|turn| !before.contains(turn)).count();
                // Annealing saves less than this.
                if changed - cost < new as f64 / 2.0 {
                    let changes = 5 * CHANGES_PER_ROUND;
                    for left in (0..changes).rev() {
                        let temperature = FIRST_TEMPERATURE * f64::from(left) / f64::from(changes);
                        changed =
                            self.change(rng, temperature, changed, |turn| !before.contains(&turn));
                    }
                }
                if changed >= cost {
                    self.chosen[turn] = old;
                }
            }
        }
    }

    /// Walks the strategy ply by ply, and gives its cost.
    fn count(&mut self) -> f64 {
        self.used.drain(..).for_each(|turn| self.shares[turn] = 0.0);
        self.used.push(Graph::START);
        self.shares[Graph::START] = 1.0;
        let (mut cost, mut place) = (0.0, 0);
        while let Some(&turn) = self.used.get(place) {
            let (defence, share) = (self.chosen[turn], self.shares[turn]);
            cost += (1.0 + self.marks(defence)) * (1.0 + (share / COMMON_SHARE).sqrt());
            place += 1;
            if self.graph.defences[defence].needs().is_empty() {
                continue;
            }
            for &(next, part) in
                &*self.replies.entry(defence).or_insert_with(|| replies(self.graph, defence))
            {
                if self.shares[next] == 0.0 {
                    self.used.push(next);
                }
                self.shares[next] += share * part;
            }
        }
        cost
    }
}

fn replies(graph: &Graph, defence: usize) -> Vec<(usize, f64)> {
    let defence = &graph.defences[defence];
    let shares = reply_shares(&defence.game);
    let reply = |(column, position): (Column, _)| {
        let turn = graph.find(position).filter(|turn| defence.needs().contains(turn))?;
        Some((turn, f64::from(shares[column.index()]) / 1000.0))
    };
    defence.game.position().children().filter_map(reply).collect()
}
