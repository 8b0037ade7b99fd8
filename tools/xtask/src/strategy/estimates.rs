//! How many entries each node would take, with a guess for what is unexplored.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::graph::{Defence, Graph, Planning};

/// What a mark costs, in entries.
const MARK: f64 = 0.03;
/// A guess at a defence is off by about this share.
const GUESS_ERROR: f64 = 0.8;
/// Guesses also err together, and more search would shrink even what is explored.
const COMMON_ERROR: f64 = 0.15;
const EXPLORED_ERROR: f64 = 0.25;

/// What a defence's plan costs, in entries.
pub(super) fn cost_of_marks(defence: &Defence) -> f64 {
    MARK * defence.marks().map_or(0, |marks| marks.len()) as f64
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    pub(super) entries: f64,
    /// The part of them that is guessed.
    pub(super) guessed: f64,
    variance: f64,
}

impl Estimate {
    /// The square of its likely error.
    pub(super) fn doubt(self) -> f64 {
        self.variance + (COMMON_ERROR * self.guessed + EXPLORED_ERROR * self.entries).powi(2)
    }
}

/// What became of the defences with as many stones and the same score.
#[derive(Clone, Copy, Default)]
struct Experience {
    tried: f64,
    failed: f64,
    /// The count and the total size of those that failed: for lack of budget, and for certain.
    sizes: [(f64, f64); 2],
}

#[derive(Default)]
pub(super) struct Estimates {
    pub(super) turns: Vec<Estimate>,
    pub(super) defences: Vec<Estimate>,
    /// Each turn's best defence.
    pub(super) best: Vec<usize>,
    /// The turns, from the fewest stones to the most.
    pub(super) order: Vec<usize>,
    /// The best whole strategy so far, as turns with their defences. Until there is one, the
    /// strategy with the best estimate stands in.
    pub(super) whole: Option<Vec<(usize, usize)>>,
    /// How many of its defences lead to each turn, and which defences it has.
    uses: Vec<u32>,
    pub(super) is_used: Vec<bool>,
    experience: HashMap<(usize, i8), Experience>,
}

impl Estimates {
    /// Guesses and shares costs by the last update, so updates settle one after another.
    pub(super) fn update(&mut self, graph: &Graph) {
        let (turns, defences) = (graph.turns.len(), graph.defences.len());
        self.order.extend(self.order.len()..turns);
        self.order.sort_by_cached_key(|&turn| graph.turns[turn].game.columns().len());
        self.turns.resize(turns, Estimate::default());
        self.best.resize(turns, 0);
        self.uses.resize(turns, 0);
        self.defences.resize(defences, Estimate::default());
        self.is_used.resize(defences, false);
        for place in (0..turns).rev() {
            let turn = self.order[place];
            let moves = &graph.turns[turn].moves;
            for &defence in moves {
                self.defences[defence] = self.estimate(graph, defence);
            }
            let key = |it: &&usize| (self.defences[**it].entries.to_bits(), Reverse(**it));
            self.best[turn] = *moves.iter().min_by_key(key).expect("Red has a winning move");
            let best = self.defences[self.best[turn]];
            self.turns[turn] = Estimate { entries: 1.0 + best.entries, ..best };
        }
        self.count_uses(graph);
        self.gather_experience(graph);
    }

    fn estimate(&self, graph: &Graph, index: usize) -> Estimate {
        let defence = &graph.defences[index];
        if !defence.is_explored() {
            let entries = self.guess(defence);
            return Estimate {
                entries,
                guessed: entries,
                variance: (GUESS_ERROR * entries).powi(2),
            };
        }
        let entries = cost_of_marks(defence);
        let mut sum = Estimate { entries, ..Estimate::default() };
        for &turn in defence.needs() {
            // The defences that reach a turn by other orders of moves share its cost. One that joins
            // them adds nothing, unless it takes their place.
            let uses = self.uses[turn];
            let sharing =
                f64::from(if self.is_used[index] { uses.max(1) } else { (uses + 1).pow(2) });
            sum.entries += self.turns[turn].entries / sharing;
            sum.guessed += self.turns[turn].guessed / sharing;
            sum.variance += self.turns[turn].variance / sharing.powi(2);
        }
        sum
    }

    fn guess(&self, defence: &Defence) -> f64 {
        let seen =
            self.experience.get(&(defence.ply(), defence.score)).copied().unwrap_or_default();
        // Until there is experience: early and slow wins are large.
        let (ply, score) = (defence.ply() as f64, f64::from(defence.score));
        let usual = 1.0 + 1500.0 * 0.66_f64.powf(ply) / score.powf(1.2);
        let (count, total) = seen.sizes[usize::from(defence.plan == Planning::Impossible)];
        let size = (total + 2.0 * usual) / (count + 2.0);
        let fails = (seen.failed + 1.0) / (seen.tried + 2.0);
        if defence.plan == Planning::Open(0) { 2.0 * MARK + fails * size } else { size }
    }

    fn count_uses(&mut self, graph: &Graph) {
        self.uses.fill(0);
        self.is_used.fill(false);
        self.uses[Graph::START] = 1;
        let estimated = || self.order.iter().map(|&turn| (turn, self.best[turn])).collect();
        for (turn, defence) in self.whole.clone().unwrap_or_else(estimated) {
            if self.uses[turn] > 0 && !std::mem::replace(&mut self.is_used[defence], true) {
                graph.defences[defence].needs().iter().for_each(|&next| self.uses[next] += 1);
            }
        }
    }

    fn gather_experience(&mut self, graph: &Graph) {
        self.experience.clear();
        let all = graph.defences.iter().zip(&self.defences);
        for (defence, estimate) in all.filter(|(it, _)| it.plan != Planning::Open(0)) {
            let seen = self.experience.entry((defence.ply(), defence.score)).or_default();
            seen.tried += 1.0;
            seen.failed += f64::from(defence.marks().is_none());
            if !defence.needs().is_empty() {
                // A size counts for as much as is known of it.
                let weight = (1.0 - estimate.guessed / estimate.entries).powi(2);
                let (count, total) =
                    &mut seen.sizes[usize::from(defence.plan == Planning::Impossible)];
                (*count, *total) = (*count + weight, *total + weight * estimate.entries);
            }
        }
    }
}
