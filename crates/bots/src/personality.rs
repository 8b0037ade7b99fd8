//! The levels that think as people do, and so err as people do.

use samok_rules::{Cells, Column, Direction, Line, Position};

use crate::Level;
use crate::dice::Dice;
use crate::lookahead::{Lookahead, UNBOUNDED};
use crate::sight::Sight;

#[derive(Clone, Copy)]
pub(crate) struct Personality {
    /// How many plies it searches, its own move included.
    depth: u8,
    /// The chance in 100 that it overlooks a given row line during a move. For a column it is
    /// half of that, and for a diagonal double.
    blindness: u16,
    /// Whether it checks every line for a four that can be made at once.
    is_alert: bool,
    knows_parity: bool,
    /// The most that is added at random to the worth of each move, so that games differ.
    noise: u16,
}

const PERSONALITIES: [Personality; 6] = [
    Personality { depth: 1, blindness: 40, is_alert: false, knows_parity: false, noise: 120 },
    Personality { depth: 2, blindness: 19, is_alert: false, knows_parity: false, noise: 48 },
    Personality { depth: 3, blindness: 10, is_alert: true, knows_parity: false, noise: 36 },
    Personality { depth: 4, blindness: 6, is_alert: true, knows_parity: false, noise: 28 },
    Personality { depth: 5, blindness: 2, is_alert: true, knows_parity: true, noise: 24 },
    Personality { depth: 6, blindness: 1, is_alert: true, knows_parity: true, noise: 12 },
];

impl Personality {
    pub(crate) fn of(level: Level) -> Option<Self> {
        PERSONALITIES.get(usize::from(level.number()) - 1).copied()
    }

    pub(crate) fn choose(self, position: Position, mut dice: Dice) -> Option<Column> {
        let mover = position.status().turn()?;
        let sight = Sight::of(Line::ALL.into_iter().filter(|&line| self.notices(line, &mut dice)));
        let [wins, blocks] = [mover, mover.opponent()].map(|player| {
            let seen = sight.prospects(position.stones(player), position.stones(player.opponent()));
            position.playable()
                & if self.is_alert { position.threats(player) } else { seen.threats }
        });
        if let Some(win) = wins.first() {
            return Some(win.column());
        }
        let moves: Cells = if blocks.is_empty() { position.playable() } else { blocks };
        let lookahead = Lookahead { sight, depth: self.depth, knows_parity: self.knows_parity };

        // The centre is most often best, and a good move found early spares work on the rest.
        let mut moves: Vec<_> = moves.iter().collect();
        tiny_sort::stable::sort_by_key(&mut moves, |cell| {
            cell.column().index().abs_diff(Column::D.index())
        });
        let (mut best, mut highest) = (None, -UNBOUNDED);
        for cell in moves {
            let noise = i32::from(dice.below(self.noise));
            let worth = lookahead.worth(position, mover, cell, highest - noise) + noise;
            if worth > highest {
                (best, highest) = (Some(cell.column()), worth);
            }
        }
        best
    }

    fn notices(self, line: Line, dice: &mut Dice) -> bool {
        let halves = match line.direction() {
            Direction::Vertical => 1,
            Direction::Horizontal => 2,
            Direction::Rising | Direction::Falling => 4,
        };
        dice.below(200) >= self.blindness * halves
    }
}
