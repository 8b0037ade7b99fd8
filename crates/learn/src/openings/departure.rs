//! Where Red left the strategy in a game that was played.

use samok_coach::Marks;
use samok_rules::{Game, Move};

use super::{Repertoire, Studied, Studies};

views! {
    /// What Red's move differed from.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum DepartureKind {
        /// An entry's move, though it wins too.
        Other,
        /// An entry's move, and it gave the win away.
        Wrong,
        /// What the routine plays with the plan in force.
        Plan,
    }

    /// The first of Red's moves that is not the strategy's.
    pub struct Departure {
        pub kind: DepartureKind,
        /// The move's number, from 1, and the column that the strategy plays instead.
        pub ply: usize,
        pub column: u8,
        /// The moves up to the last entry that was met, and whether that is learnt.
        pub moves: String,
        pub is_learnt: bool,
        /// What to store so that its line comes back tomorrow, unless it does so by then anyway.
        pub added: Option<Studied>,
    }
}

impl Repertoire {
    /// None if Red kept to the strategy as long as the game lasted.
    pub fn departure(&self, game: &Game, studies: &Studies) -> Option<Departure> {
        let (memory, mut plan, mut last) = (self.memory(studies), None, None);
        let own = game.moves().filter(|played| played.player == self.side());
        for Move { before, after, cell, .. } in own {
            let so_far = game.truncated(before.ply());
            let (kind, right) = match self.entry(before).filter(|_| plan.is_none()) {
                Some(entry) => {
                    last = self.number(before).map(|number| (number, so_far));
                    if entry.is_answered_by(after) {
                        plan = entry.leading_to(after).marks();
                        continue;
                    }
                    let keeps = entry.keeping.contains(cell);
                    (
                        if keeps { DepartureKind::Other } else { DepartureKind::Wrong },
                        entry.answer().cell,
                    )
                }
                None => {
                    let cells = plan.get_or_insert(Marks::NONE).choose(&so_far)?.cells;
                    if cells.contains(cell) {
                        continue;
                    }
                    (DepartureKind::Plan, cells.first()?)
                }
            };
            let (number, moves) = last?;
            let missed = memory.missed(number);
            return Some(Departure {
                kind,
                ply: after.ply(),
                column: right.column().number(),
                moves: moves.to_string(),
                is_learnt: memory.is_learnt(number),
                added: (memory.stage(number) != missed.stage).then_some(missed),
            });
        }
        None
    }
}
