//! Making the book, one self-contained part at a time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use samok_rules::Position;

use super::address::{self, PartId};
use super::format::{self, Entries};
use crate::{Config, Score, Solver};

/// The last ply that the format can hold.
pub const LAST_PLY: usize = address::LAST_PLY;
/// Neighbours in a part share much of their search, so a thread takes a run of them.
const RUN: usize = 32;

/// The positions that one part may hold: unfinished, and one of each mirrored pair.
pub struct Slice {
    id: PartId,
    positions: Vec<(u64, Position)>,
}

/// Every slice up to a ply. Early plies come first: they are played most, and what their search
/// leaves in a large table is most of what the next ply needs.
pub fn slices(last_ply: usize) -> Vec<Slice> {
    let mut parts = BTreeMap::<PartId, Vec<_>>::new();
    let mut level = vec![Position::new()];
    for ply in 0..=last_ply.min(LAST_PLY) {
        if ply > 0 {
            level = next_level(&level);
        }
        for &position in &level {
            let (id, key) = address::locate(position).expect("the ply is in range");
            parts.entry(id).or_default().push((key, position));
        }
    }
    parts.values_mut().for_each(|positions| positions.sort_unstable());
    parts.into_iter().map(|(id, positions)| Slice { id, positions }).collect()
}

fn next_level(level: &[Position]) -> Vec<Position> {
    let mut next: Vec<_> = level
        .iter()
        .flat_map(|position| position.children())
        .filter(|(_, child)| !child.status().is_over())
        .map(|(_, child)| child.min(child.mirrored()))
        .collect();
    next.sort_unstable();
    next.dedup();
    next
}

impl Slice {
    /// The name of its part.
    pub fn name(&self) -> String {
        self.id.name()
    }

    /// Its positions.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.positions.iter().map(|&(_, position)| position)
    }

    /// The bytes of the part that holds each position that a fresh solver cannot score within
    /// `effort` nodes. They do not depend on `solver`'s state or on the number of threads.
    pub fn make_part(
        &self,
        solver: &Solver,
        effort: u64,
        threads: usize,
        on_progress: &(dyn Fn(usize) + Sync),
    ) -> Vec<u8> {
        let next = AtomicUsize::new(0);
        let work = || {
            // A KiB holds 64 entries, and no search stores more entries than it has nodes.
            let config = Config::new().memory_kib(effort as usize / 32);
            let mut fresh = Solver::new(config).expect("a small table fits");
            let mut found = Vec::new();
            while let Some(run) = self.positions.chunks(RUN).nth(next.fetch_add(1, Relaxed)) {
                for &(key, position) in run {
                    fresh.clear();
                    if fresh.query().node_limit(effort).score(position).is_err() {
                        let score = solver.query().threads(1).score(position);
                        found.push((key, score.expect("a query without limits never stops")));
                    }
                }
                on_progress(run.len());
            }
            found
        };
        let mut found: Vec<(u64, Score)> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker finishes"))
                .collect()
        });
        found.sort_unstable();
        let (keys, scores) = found.into_iter().unzip();
        format::encode(self.id, &Entries { keys, scores })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Book;

    #[test]
    fn slices_count_mirrored_pairs_once() {
        let counts: Vec<_> = slices(4).iter().map(|slice| slice.positions.len()).collect();
        assert_eq!(counts, [1, 4, 25, 121, 568]);
    }

    #[test]
    fn a_part_holds_just_the_costly_positions_however_it_is_made() {
        let mut slice = slices(9).swap_remove(90);
        slice.positions.truncate(70);
        let solver = Solver::new(Config::new()).unwrap();
        let bytes = slice.make_part(&solver, 2048, 1, &|_| ());
        assert_eq!(slice.make_part(&solver, 2048, 3, &|_| ()), bytes);

        let mut book = Book::new();
        book.insert(&bytes).unwrap();
        let stored = slice.positions().filter_map(|position| Some((position, book.get(position)?)));
        let count =
            stored.inspect(|&(position, score)| assert_eq!(solver.score(position), score)).count();
        assert!((1..70).contains(&count), "{count}");
    }
}
