//! The levels that think as people do, and so err as people do.

use samok_rules::{Cells, Column, Direction, Line, Position};

use crate::Level;
use crate::dice::Dice;
use crate::lookahead::{Lookahead, UNBOUNDED};
use crate::sight::Sight;

#[derive(Clone, Copy)]
pub(crate) struct Mind {
    /// How many stones it imagines, its own move included.
    stones: u8,
    /// The chance in 100 that it overlooks a given row line during a move. For a column it is
    /// half of that, and for a diagonal double.
    blindness: u16,
    /// Whether it checks every line for a four that can be made at once.
    is_alert: bool,
    knows_parity: bool,
    /// How far a passing fancy for a column can sway its judgement.
    whim: u16,
}

const MINDS: [Mind; 6] = [
    Mind { stones: 1, blindness: 40, is_alert: false, knows_parity: false, whim: 120 },
    Mind { stones: 2, blindness: 19, is_alert: false, knows_parity: false, whim: 48 },
    Mind { stones: 3, blindness: 10, is_alert: true, knows_parity: false, whim: 36 },
    Mind { stones: 4, blindness: 6, is_alert: true, knows_parity: false, whim: 28 },
    Mind { stones: 5, blindness: 2, is_alert: true, knows_parity: true, whim: 24 },
    Mind { stones: 6, blindness: 1, is_alert: true, knows_parity: true, whim: 12 },
];

impl Mind {
    pub(crate) fn of(level: Level) -> Option<Self> {
        MINDS.get(usize::from(level.number()) - 1).copied()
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
        let lookahead = Lookahead { sight, stones: self.stones, knows_parity: self.knows_parity };

        // The centre is most often best, and a good move found early spares work on the rest.
        let mut moves: Vec<_> = moves.iter().collect();
        moves.sort_by_key(|cell| cell.column().index().abs_diff(Column::D.index()));
        let (mut best, mut highest) = (None, -UNBOUNDED);
        for cell in moves {
            let whim = i32::from(dice.below(self.whim));
            let worth = lookahead.worth(position, mover, cell, highest - whim) + whim;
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
