//! The board as an array. [`Cells`] serves only to hold answers.

use anyhow::{Result, ensure};
use samok_rules::{Cell, Cells, Column, Player, Position, Row};

pub(crate) const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    stones: [[Option<Player>; 6]; 7],
    heights: [u8; 7],
    pub(crate) mover: Player,
}

pub(crate) fn shifted(cell: Cell, across: i32, up: i32) -> Option<Cell> {
    let index = |start: usize, step| usize::try_from(start as i32 + step).ok();
    let column = Column::ALL.get(index(cell.column().index(), across)?)?;
    Some(Cell::new(*column, *Row::ALL.get(index(cell.row().index(), up)?)?))
}

pub(crate) fn select(cells: Cells, keep: impl Fn(Cell) -> bool) -> Cells {
    cells.iter().filter(|&cell| keep(cell)).collect()
}

impl Grid {
    pub(crate) fn new(position: Position) -> Self {
        let stones = Column::ALL.map(|x| Row::ALL.map(|y| position.stone_at(Cell::new(x, y))));
        let heights = stones.map(|column| column.iter().flatten().count() as u8);
        Self { stones, heights, mover: Player::ALL[position.ply() % 2] }
    }

    pub(crate) fn waiter(&self) -> Player {
        self.mover.opponent()
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Player> {
        self.stones[cell.column().index()][cell.row().index()]
    }

    pub(crate) fn empty(&self) -> Cells {
        select(Cells::ALL, |cell| self.at(cell).is_none())
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Cell> + use<> {
        let tops = Column::ALL.into_iter().zip(self.heights);
        tops.filter_map(|(column, height)| Some(Cell::new(column, Row::from_number(height + 1)?)))
    }

    pub(crate) fn is_playable(&self, cell: Cell) -> bool {
        usize::from(self.heights[cell.column().index()]) == cell.row().index()
    }

    /// Whether the player would have four through a cell, given a stone there.
    pub(crate) fn fours_at(&self, player: Player, cell: Cell) -> bool {
        let run = |across: i32, up: i32| {
            let (x, y) = (cell.column().index() as i32, cell.row().index() as i32);
            let stone =
                |n: i32| *self.stones.get((x + n * across) as usize)?.get((y + n * up) as usize)?;
            (1..4).take_while(|&n| stone(n) == Some(player)).count()
        };
        STEPS.iter().any(|&(across, up)| run(across, up) + run(-across, -up) >= 3)
    }

    /// The winning cells that the mover would have in line with a new stone in this cell.
    pub(crate) fn threats_made(&self, cell: Cell) -> Cells {
        let (x, y) = (cell.column().index() as i32, cell.row().index() as i32);
        let mut made = Cells::EMPTY;
        for (across, up) in STEPS {
            let at =
                |n: i32| self.stones.get((x + n * across) as usize)?.get((y + n * up) as usize);
            let past_own = |mut n: i32, way: i32| {
                while at(n + way) == Some(&Some(self.mover)) {
                    n += way;
                }
                n + way
            };
            let (ahead, behind) = (past_own(0, 1), past_own(0, -1));
            for (gap, other_end, way) in [(ahead, behind, 1), (behind, ahead, -1)] {
                // The ends are the first cells outside the run that a stone in the gap would join.
                if at(gap) == Some(&None) && past_own(gap, way).abs_diff(other_end) > 4 {
                    made |= shifted(cell, gap * across, gap * up).into_iter().collect();
                }
            }
        }
        made
    }

    pub(crate) fn is_threat(&self, player: Player, cell: Cell) -> bool {
        self.at(cell).is_none() && self.fours_at(player, cell)
    }

    pub(crate) fn wins(&self, player: Player) -> Cells {
        self.moves().filter(|&cell| self.fours_at(player, cell)).collect()
    }

    pub(crate) fn waiting(&self, player: Player) -> Cells {
        select(Cells::ALL, |cell| !self.is_playable(cell) && self.is_threat(player, cell))
    }

    pub(crate) fn can_win(&self) -> bool {
        self.moves().any(|cell| self.fours_at(self.mover, cell))
    }

    pub(crate) fn is_calm(&self) -> bool {
        !self.can_win() && !self.passed().can_win()
    }

    /// The moves that make four or do not allow it.
    pub(crate) fn safe(&self) -> Cells {
        let is_safe = |cell| self.fours_at(self.mover, cell) || !self.after(cell).can_win();
        self.moves().filter(|&cell| is_safe(cell)).collect()
    }

    /// The player's stones that lie in a four.
    pub(crate) fn fours(&self, player: Player) -> Cells {
        select(Cells::ALL, |cell| self.at(cell) == Some(player) && self.fours_at(player, cell))
    }

    /// The grid with a player's stones in these cells, held up or not.
    pub(crate) fn with(mut self, player: Player, cells: Cells) -> Self {
        for cell in cells {
            self.stones[cell.column().index()][cell.row().index()] = Some(player);
        }
        self
    }

    pub(crate) fn after(mut self, cell: Cell) -> Self {
        self.stones[cell.column().index()][cell.row().index()] = Some(self.mover);
        self.heights[cell.column().index()] += 1;
        self.passed()
    }

    pub(crate) fn passed(self) -> Self {
        Self { mover: self.waiter(), ..self }
    }

    pub(crate) fn played(self, cell: Cell) -> Result<Self> {
        ensure!(self.is_playable(cell), "{cell} is not playable");
        Ok(self.after(cell))
    }

    /// Whether the mover makes four within `moves` moves, each but the last a threat.
    pub(crate) fn wins_by_threats(&self, moves: usize) -> bool {
        self.can_win() || moves > 1 && self.moves().any(|cell| self.starts_threats(cell, moves))
    }

    pub(crate) fn starts_threats(&self, cell: Cell, moves: usize) -> bool {
        let next = self.after(cell);
        next.passed().can_win() && next.every_move_loses(|grid| grid.wins_by_threats(moves - 1))
    }

    pub(crate) fn wins_in_two(&self) -> bool {
        self.can_win() || self.moves().any(|cell| self.after(cell).every_move_loses(Self::can_win))
    }

    pub(crate) fn every_move_loses(&self, wins: impl Fn(&Self) -> bool) -> bool {
        self.moves().count() > 0 && !self.can_win() && self.moves().all(|c| wins(&self.after(c)))
    }
}

/// The step between neighbours, if the cells are `count` in a straight line.
pub(crate) fn straight(cells: Cells, count: i32) -> Option<(i32, i32)> {
    let first = cells.first()?;
    STEPS.into_iter().find(|&(across, up)| {
        let line: Option<Cells> = (0..count).map(|n| shifted(first, n * across, n * up)).collect();
        line == Some(cells)
    })
}
