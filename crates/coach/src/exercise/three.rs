//! Three in a row with both ends empty, and the threes that fall short of it.

use samok_rules::{Cell, Cells, Column, Game, Player, Position, Row};

use super::Progress;

/// Three stones of one player, side by side in a row, with a cell beyond each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Three {
    player: Player,
    stones: Cells,
    ends: Cells,
}

impl Three {
    /// Whose stones they are.
    pub const fn player(self) -> Player {
        self.player
    }

    /// The three stones.
    pub const fn stones(self) -> Cells {
        self.stones
    }

    /// The two cells that would each make it four.
    pub const fn ends(self) -> Cells {
        self.ends
    }

    /// The three in a row whose ends are both empty. A row has no room for two.
    fn open_in(position: Position, row: Row) -> Option<Self> {
        Column::ALL.windows(5).find_map(|columns| {
            let cell = |index: usize| Cell::new(columns[index], row);
            let player = position.stone_at(cell(1))?;
            let stones = Cells::from_iter([1, 2, 3].map(cell));
            let ends = Cells::from_iter([0, 4].map(cell));
            let open = (stones - position.stones(player)).is_empty()
                && (ends & position.occupied()).is_empty();
            open.then_some(Self { player, stones, ends })
        })
    }
}

/// Three stones of one player, side by side in a row, with the edge or the opponent at an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClosedThree {
    player: Player,
    stones: Cells,
    blockers: Cells,
    open_end: Option<Cell>,
}

impl ClosedThree {
    /// Whose stones they are.
    pub const fn player(self) -> Player {
        self.player
    }

    /// The three stones.
    pub const fn stones(self) -> Cells {
        self.stones
    }

    /// The one of them that lies against the board's edge, if any does.
    pub fn at_edge(self) -> Option<Cell> {
        self.stones.iter().find(|cell| matches!(cell.column().number(), 1 | 7))
    }

    /// The opponent's stones at its ends.
    pub const fn blockers(self) -> Cells {
        self.blockers
    }

    /// The end that is still empty, if one is.
    pub const fn open_end(self) -> Option<Cell> {
        self.open_end
    }

    fn find(position: Position, row: Row) -> Option<Self> {
        let cell = |number| Some(Cell::new(Column::from_number(number)?, row));
        (2..=6).find_map(|middle| {
            let player = position.stone_at(cell(middle)?)?;
            let stones: Cells = (middle - 1..=middle + 1).filter_map(cell).collect();
            let ends: Cells = [middle - 2, middle + 2].into_iter().filter_map(cell).collect();
            let empty = ends - position.occupied();
            let blockers = ends & position.stones(player.opponent());
            let is_three = (stones | ends) & position.stones(player) == stones;
            let three = Self { player, stones, blockers, open_end: empty.first() };
            (is_three && empty.len() < 2).then_some(three)
        })
    }
}

pub(super) fn progress(game: &Game, row: Row) -> Progress {
    let built_in = |position: Position| {
        let three = Three::open_in(position, row)?;
        let waits = !(three.ends - position.playable()).is_empty();
        (!position.status().is_over() && (row == Row::First || waits)).then_some(three)
    };
    let built = game.moves().filter_map(|played| built_in(played.after)).last();
    let position = game.position();
    match (built, game.status().is_over()) {
        (Some(three), false) => Progress::Built(three),
        (Some(three), true) if (three.ends & position.stones(three.player)).is_empty() => {
            Progress::Overtaken(three)
        }
        (Some(three), true) => Progress::Converted(three),
        (None, false) => (Three::open_in(position, row).map(Progress::Supported))
            .or(ClosedThree::find(position, row).map(Progress::Closed))
            .unwrap_or(Progress::Building),
        (None, true) => Progress::Missed,
    }
}
