//! Which set of lines to search next, from what the searches so far have shown.
//!
//! More lines never lose a win, and fewer never make one.

use super::KeyLineFinder;
use crate::search::bits::{indices, lowest};

/// A bit for each line, by its rank.
pub(super) type LineSet = u64;

/// How often a set is sought among the same lines. Later attempts seldom find one.
const ATTEMPTS: usize = 3;

/// How far to look.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// No larger set is searched.
    pub(super) largest: usize,
    /// Guessing ends when so many sets have been searched in all.
    pub(super) searches: usize,
}

/// The set that must be searched before anything more can be said.
pub(super) struct Untried(pub(super) LineSet);

/// What the searches of one question have shown.
#[derive(Debug, Default)]
pub(super) struct Known {
    /// For each search that won, the lines that it needed.
    pub(super) needed: Vec<LineSet>,
    /// For each that failed, the lines that the defence feared. A winning set has one of them.
    pub(super) feared: Vec<LineSet>,
}

fn set_of(ranks: &[usize]) -> LineSet {
    ranks.iter().fold(0, |set, rank| set | 1 << rank)
}

fn is_few(set: LineSet) -> bool {
    set.count_ones() as usize <= KeyLineFinder::MOST_LINES
}

impl Known {
    /// A few of the first `count` lines that win, and of which none can be left out.
    ///
    /// It reasons afresh after each search, and takes the same steps as far as it had come.
    pub(super) fn key_lines(&self, count: usize, reach: Reach) -> Result<Option<LineSet>, Untried> {
        let mut order: Vec<usize> = (0..count.min(reach.largest)).collect();
        for attempt in 0..ATTEMPTS {
            let Some(ranks) = self.earliest(&order)? else { break };
            if is_few(set_of(&ranks)) {
                return Ok(Some(set_of(&ranks)));
            }
            // Doing without one of these lines leads to another set.
            order.retain(|&rank| rank != ranks[attempt]);
        }
        let Some(set) = self.guess(count, reach)? else { return Ok(None) };
        Ok(self.earliest(&indices(set).collect::<Vec<_>>())?.map(|ranks| set_of(&ranks)))
    }

    fn wins(&self, set: LineSet) -> Option<bool> {
        if self.needed.iter().any(|needed| needed & !set == 0) {
            return Some(true);
        }
        self.feared.iter().any(|feared| feared & set == 0).then_some(false)
    }

    /// A winning set from as early in `order` as can be, the latest line first. It is cut short
    /// once it has too many lines. There is none if even all the lines do not win.
    fn earliest(&self, mut order: &[usize]) -> Result<Option<Vec<usize>>, Untried> {
        let mut kept = Vec::new();
        while kept.len() <= KeyLineFinder::MOST_LINES {
            let Some(length) = self.shortest_start(set_of(&kept), order)? else { return Ok(None) };
            // The last line of the shortest start that wins cannot be left out.
            let Some((&last, earlier)) = order[..length].split_last() else { break };
            kept.push(last);
            order = earlier;
        }
        Ok(Some(kept))
    }

    /// How many lines from the start of `order` it takes to win, with those `kept`.
    fn shortest_start(&self, kept: LineSet, order: &[usize]) -> Result<Option<usize>, Untried> {
        let with = |length: usize| kept | set_of(&order[..length]);
        let first = |wanted: fn(Option<bool>) -> bool| {
            (0..=order.len()).find(|&length| wanted(self.wins(with(length))))
        };
        let Some(low) = first(|wins| wins != Some(false)) else { return Ok(None) };
        match first(|wins| wins == Some(true)) {
            Some(high) if high == low => Ok(Some(low)),
            Some(high) => Err(Untried(with(low.midpoint(high)))),
            // Small sets are the quickest to search, so the first win is approached from below.
            None => Err(Untried(with(order.len().min(low + low / 5)))),
        }
    }

    /// A few lines that win, found by trying the best-ranked sets that no defence so far stops.
    fn guess(&self, count: usize, reach: Reach) -> Result<Option<LineSet>, Untried> {
        let found = self.needed.iter().copied().find(|&set| is_few(set));
        if found.is_some() || self.needed.len() + self.feared.len() >= reach.searches {
            return Ok(found);
        }
        let unstopped = (0..=count).find_map(|length| self.unstopped(0, (1 << length) - 1));
        unstopped.map_or(Ok(None), |set| Err(Untried(set)))
    }

    /// A few lines, those `chosen` and some of those `allowed`, of which each defence feared one.
    fn unstopped(&self, chosen: LineSet, mut allowed: LineSet) -> Option<LineSet> {
        let defences = self.feared.iter().filter(|&feared| feared & chosen == 0);
        let ways = defences.map(|feared| feared & allowed);
        let is_last = chosen.count_ones() as usize == KeyLineFinder::MOST_LINES - 1;
        if is_last && let Some(common) = ways.clone().reduce(|common, ways| common & ways) {
            return (common != 0).then_some(chosen | lowest(common));
        }
        let Some(fewest) = ways.min_by_key(|ways| ways.count_ones()) else { return Some(chosen) };
        indices(fewest).find_map(|rank| {
            allowed ^= 1 << rank;
            self.unstopped(chosen | 1 << rank, allowed)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answer in a game that is won by holding one of `wins`, if no search tells any more.
    fn key_lines(wins: &[LineSet], count: usize, reach: Reach) -> Option<LineSet> {
        let mut known = Known::default();
        loop {
            match known.key_lines(count, reach) {
                Ok(answer) => return answer,
                Err(Untried(set)) if wins.iter().any(|win| win & !set == 0) => {
                    known.needed.push(set)
                }
                Err(Untried(set)) => known.feared.push(!set),
            }
        }
    }

    #[test]
    fn it_takes_the_earliest_few_lines_that_win() {
        let reach = Reach { largest: 10, searches: 0 };
        assert_eq!(key_lines(&[0b10_0000_0000, 0b1_0101], 10, reach), Some(0b1_0101));
        assert_eq!(key_lines(&[0b11_1111, 0b1_0000_0011], 10, reach), Some(0b1_0000_0011));
        assert_eq!(key_lines(&[0b11_1111], 10, reach), None);
    }

    #[test]
    fn guessing_reaches_lines_beyond_the_largest_set() {
        let guessing = |searches| key_lines(&[0b100_0010], 8, Reach { largest: 4, searches });
        assert_eq!((guessing(0), guessing(100)), (None, Some(0b100_0010)));
    }
}
