//! Who meets whom in a round of a tournament.
//!
//! ```
//! use samok_pairing::{Entrant, swiss};
//!
//! let field: Vec<Entrant> = (0..5).map(Entrant::new).collect();
//! let round = swiss(&field, 3, 2024);
//! assert_eq!((round.pairs.len(), round.byes.len()), (2, 1));
//! ```
//!
//! **This crate is no part of the stable interface.** It follows the server, and may change in any
//! release.

mod circle;
mod cost;
mod lookahead;
mod matching;
mod rehearsal;
mod replan;
mod swiss;

pub use circle::{round_robin, rounds_to_meet_all};
pub use swiss::swiss;

/// A player, with all that their next pairing depends on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// Any number that no other player has.
    pub id: usize,
    /// Their score, in half points.
    pub half_points: u32,
    /// Whom they have met, once for each pairing.
    pub opponents: Vec<usize>,
    /// How many more games they have started than their opponents have.
    pub extra_starts: i32,
    /// How many rounds they have sat out.
    pub byes: u32,
}

impl Entrant {
    /// A player who has not played yet.
    pub fn new(id: usize) -> Self {
        Self { id, ..Self::default() }
    }

    fn has_met(&self, id: usize) -> bool {
        self.opponents.contains(&id)
    }
}

/// Whoever has started less starts, and else whoever is behind.
fn starter_first<'a>(first: &'a Entrant, second: &'a Entrant) -> [&'a Entrant; 2] {
    let claim = |it: &Entrant| (it.extra_starts, it.half_points);
    if claim(first) <= claim(second) { [first, second] } else { [second, first] }
}

/// The pairings of one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The ids of those who meet. The first of a pair starts.
    pub pairs: Vec<[usize; 2]>,
    /// Who sits out.
    pub byes: Vec<usize>,
}
