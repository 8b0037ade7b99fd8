//! Making the book, one self-contained part at a time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use samok_rules::Position;

use super::address::{self, Address, PartId};
use super::format;
use crate::Score;

/// The last ply that the format can hold.
pub const LAST_PLY: usize = address::LAST_PLY;
/// A game that ends within so many more stones is left out, since the search finds that at once.
const QUICK_PLIES: usize = 13;
/// Neighbours in a part share much of their search, so a thread takes a run of them.
const RUN: usize = 32;

/// The positions that one part may hold: unfinished, and one of each mirrored pair.
pub struct Slice {
    id: PartId,
    positions: Vec<(Address, Position)>,
}

/// Every slice up to a ply. Early plies come first, since they are played most.
pub fn slices(last_ply: usize) -> Vec<Slice> {
    let mut parts = BTreeMap::<PartId, Vec<_>>::new();
    let mut level = vec![Position::new()];
    for ply in 0..=last_ply.min(LAST_PLY) {
        if ply > 0 {
            level = next_level(&level);
        }
        for &position in &level {
            let address = address::locate(position).expect("the ply is in range");
            parts.entry(address.part).or_default().push((address, position));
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

    /// The bytes of its part. They depend on nothing but the exact scores.
    pub fn make_part(&self, threads: usize, score: &(dyn Fn(Position) -> Score + Sync)) -> Vec<u8> {
        let next = AtomicUsize::new(0);
        let work = || {
            let runs =
                std::iter::from_fn(|| self.positions.chunks(RUN).nth(next.fetch_add(1, Relaxed)));
            let entry = |&(address, position): &(Address, Position)| {
                let score = score(position);
                (score.plies_to_end(position) > QUICK_PLIES).then_some((address, score))
            };
            runs.flatten().filter_map(entry).collect::<Vec<_>>()
        };
        let mut entries: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker finishes"))
                .collect()
        });
        entries.sort_unstable();
        format::write(self.id, &entries)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Book, Config, Solver};

    #[test]
    fn slices_count_mirrored_pairs_once() {
        let counts: Vec<_> = slices(4).iter().map(|slice| slice.positions.len()).collect();
        assert_eq!(counts, [1, 4, 25, 121, 568]);
    }

    #[test]
    fn a_part_holds_just_the_long_games_however_it_is_made() {
        let mut slice = slices(9).swap_remove(90);
        slice.positions.truncate(70);
        let solver = Solver::new(Config::new()).unwrap();
        let bytes = slice.make_part(1, &|position| solver.score(position));
        assert_eq!(slice.make_part(3, &|position| solver.score(position)), bytes);

        let mut book = Book::new();
        book.insert(&bytes).unwrap();
        for position in slice.positions() {
            let score = solver.score(position);
            assert_eq!(book.get(position), (score.plies_to_end(position) > 13).then_some(score));
        }
        let count = slice.positions().filter_map(|position| book.get(position)).count();
        assert!((1..70).contains(&count), "{count}");
    }
}
