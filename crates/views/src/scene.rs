//! What is on the board. The page, the saved picture, the guide and the link preview all draw this.

use samok_coach::{Mark, MarkKind};
use samok_rules::{Cell, Cells, Column, Game, Line, Player, Status};

views! {
    /// The stones and marks of one board.
    pub struct Scene {
        /// From the left.
        pub columns: Vec<SceneColumn>,
        pub lines: Vec<SceneLine>,
    }

    /// A line of four that is drawn across the cells. Each end is a column and a row.
    pub struct SceneLine {
        pub player: Player,
        pub from: (u8, u8),
        pub to: (u8, u8),
    }

    /// One column.
    pub struct SceneColumn {
        /// 1 to 7.
        pub column: u8,
        /// Where a stone would land, unless the column cannot be played.
        pub landing: Option<String>,
        pub full: bool,
        /// It is full while the game goes on, and so wears a lid.
        pub closed: bool,
        /// From the bottom.
        pub cells: Vec<SceneCell>,
    }

    /// One cell, with all that is drawn on it.
    pub struct SceneCell {
        pub name: String,
        pub row: u8,
        pub stone: Option<Player>,
        /// It is part of a finished line.
        pub win: bool,
        /// It holds the last stone played.
        pub last: bool,
        /// It is where a better move would have landed.
        pub better: bool,
        pub marks: Vec<SceneMark>,
        /// A character or two written on it.
        pub label: Option<String>,
    }

    /// A mark on a cell, in a player's colour if it has one.
    pub struct SceneMark {
        pub kind: MarkKind,
        pub player: Option<Player>,
    }
}

impl Scene {
    /// The stones of a game, with no marks.
    pub fn of(game: &Game) -> Self {
        Self::new(game, game.status())
    }

    /// `status` differs from the game's own after a resignation.
    pub(crate) fn new(game: &Game, status: Status) -> Self {
        let position = game.position();
        let (winning, last) = (position.cells_in_four(), game.moves().last().map(|last| last.cell));
        let goes_on = !status.is_over();
        let cell = |cell: Cell| SceneCell {
            name: cell.to_string(),
            row: cell.row().number(),
            stone: position.stone_at(cell),
            win: winning.contains(cell),
            last: last == Some(cell),
            better: false,
            marks: Vec::new(),
            label: None,
        };
        let column = |column: Column| SceneColumn {
            column: column.number(),
            landing: position.landing(column).ok().filter(|_| goes_on).map(|it| it.to_string()),
            full: position.is_full(column),
            closed: position.is_full(column) && goes_on,
            cells: Cells::column(column).iter().map(cell).collect(),
        };
        Self { columns: Column::ALL.map(column).into(), lines: Vec::new() }
    }

    /// What is on one cell.
    pub fn cell(&self, cell: Cell) -> &SceneCell {
        &self.columns[cell.column().index()].cells[cell.row().index()]
    }

    /// Draws a mark, unless the cell has it already.
    pub fn mark(&mut self, Mark { cell, kind, player, label, .. }: Mark) {
        let mark = SceneMark { kind, player };
        let marks = &mut self.cell_mut(cell).marks;
        if !marks.contains(&mark) {
            marks.push(mark);
        }
        if let Some(label) = label {
            self.label(cell, label);
        }
    }

    /// Takes the marks off a cell.
    pub(crate) fn unmark(&mut self, cell: Cell) {
        self.cell_mut(cell).marks.clear();
    }

    /// Draws a line of a player's.
    pub fn line(&mut self, line: Line, player: Player) {
        let cells: Vec<_> = line.cells().iter().collect();
        self.stretch(cells[0], cells[3], player);
    }

    /// Draws the part of a line between two of its cells.
    pub(crate) fn stretch(&mut self, from: Cell, to: Cell, player: Player) {
        let [from, to] = [from, to].map(|cell| (cell.column().number(), cell.row().number()));
        self.lines.push(SceneLine { player, from, to });
    }

    /// Shows where a better move would have landed.
    pub fn better(&mut self, cell: Cell) {
        self.cell_mut(cell).better = true;
    }

    /// Writes on a cell, unless something is written there already.
    pub fn label(&mut self, cell: Cell, label: String) {
        self.cell_mut(cell).label.get_or_insert(label);
    }

    fn cell_mut(&mut self, cell: Cell) -> &mut SceneCell {
        &mut self.columns[cell.column().index()].cells[cell.row().index()]
    }
}
