//! The routine as a learner meets it: which step gives the move, and which step a move missed.

use samok_coach::{Choice, Mark, MarkKind, Marks, Step, forks};
use samok_rules::{Cell, Cells, Column, Game, Line, Player, Position};
use samok_views::game::wins;
use samok_views::scene::Scene;

views! {
    /// Why a cell is played, or passed over. Each names the messages `routine-told-…` or
    /// `routine-passed-…`, and `routine-missed-…`.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Why {
        Four,
        Block,
        DoubleThreat,
        UnderTheirs,
        Allowing,
        /// Step 4 leaves no other.
        OnlySafe,
        Take,
        UnderOwn,
        Crossed,
        OnTop,
        Centre,
        /// A plan begins with it, and the routine would not have chosen it.
        First,
        /// There is no plan yet, and it keeps the result.
        Unplanned,
    }

    /// A reason, the number of its step in the routine, and the columns that it is about.
    pub struct Pointer {
        pub why: Why,
        pub step: Option<u8>,
        pub columns: Vec<u8>,
    }
}

impl Pointer {
    fn new(why: Why, cells: Cells) -> Self {
        let step = match why {
            Why::Four => Some(Step::Four),
            Why::Block => Some(Step::Block),
            Why::DoubleThreat => Some(Step::DoubleThreat),
            Why::UnderTheirs | Why::Allowing | Why::OnlySafe => Some(Step::StaySafe),
            Why::Take => Some(Step::Take),
            Why::UnderOwn | Why::Crossed => Some(Step::LeaveAlone),
            Why::OnTop | Why::Centre => Some(Step::OnTop),
            Why::First | Why::Unplanned => None,
        };
        let columns = cells.iter().map(|cell| cell.column().number()).collect();
        Self { why, step: step.map(Step::number), columns }
    }
}

/// One turn of a learner who keeps to the routine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guide {
    position: Position,
    learner: Player,
    on_top: Cells,
    pub(crate) marks: Marks,
    choice: Choice,
    /// A move that goes before the routine's, and why.
    given: Option<(Cell, Why)>,
}

impl Guide {
    /// The turn at the end of a game, unless that is over.
    pub(crate) fn new(game: &Game, marks: Marks) -> Option<Self> {
        let on_top = Cells::from_iter(game.moves().last().map(|last| last.cell)).above();
        let (position, learner) = (game.position(), game.status().turn()?);
        Some(Self { position, learner, on_top, marks, choice: marks.choose(game)?, given: None })
    }

    /// With a move that must be played now. The routine gets the credit if it plays just that.
    pub(crate) fn giving(self, column: Column, why: Why) -> Self {
        let is_settled = matches!(self.choice.step, Step::Four | Step::DoubleThreat);
        let is_routine = |cell: &Cell| {
            is_settled
                || self.choice.cells == (*cell).into() && (why == Why::First || self.is_forced())
        };
        let cell = self.position.landing(column).ok().filter(|cell| !is_routine(cell));
        Self { given: cell.map(|cell| (cell, why)), ..self }
    }

    /// The cells to play. Any of them will do.
    pub(crate) fn right(&self) -> Cells {
        self.given.map_or(self.choice.cells, |(cell, _)| cell.into())
    }

    /// Whether the routine and the marks alone would not give the move.
    pub(crate) fn is_given(&self) -> bool {
        self.given.is_some()
    }

    fn unsafe_cells(&self) -> Cells {
        self.choice.under_theirs | self.choice.allowing
    }

    /// Whether the first four steps leave no choice.
    fn is_forced(&self) -> bool {
        let is_only_safe = self.position.playable() - self.unsafe_cells() == self.choice.cells;
        self.choice.step < Step::StaySafe || is_only_safe && self.choice.cells.len() == 1
    }

    /// Why the right cells are played.
    pub(crate) fn told(&self) -> Pointer {
        let why = match (self.given, self.choice.step) {
            (Some((_, why)), _) => why,
            (_, Step::Four) => Why::Four,
            (_, Step::Block) => Why::Block,
            (_, Step::DoubleThreat) => Why::DoubleThreat,
            _ if self.is_forced() && !self.unsafe_cells().is_empty() => Why::OnlySafe,
            (_, Step::Take) => Why::Take,
            (_, Step::OnTop) => Why::OnTop,
            (_, Step::StaySafe | Step::LeaveAlone | Step::Centre) => Why::Centre,
        };
        Pointer::new(why, self.right())
    }

    /// Why steps 4 and 6 dropped a cell, if they did.
    fn dropped(&self, cell: Cell) -> Option<Why> {
        let Choice { under_theirs, allowing, under_own, crossed, .. } = self.choice;
        let reasons = [
            (under_theirs, Why::UnderTheirs),
            (allowing, Why::Allowing),
            (under_own, Why::UnderOwn),
            (crossed, Why::Crossed),
        ];
        reasons.into_iter().find(|(cells, _)| cells.contains(cell)).map(|(_, why)| why)
    }

    /// The cell that a learner would have expected, if the routine passes it over.
    fn passed_cell(&self) -> Option<(Cell, Why)> {
        let numbered = self.marks.take().filter(|&cell| self.position.playable().contains(cell));
        let central =
            Column::CENTRE_FIRST.into_iter().filter_map(|it| self.position.landing(it).ok());
        let expected = numbered.chain(self.on_top).chain(central).next()?;
        Some((expected, self.dropped(expected).filter(|_| !self.is_given())?))
    }

    /// Why that cell is passed over.
    pub(crate) fn passed(&self) -> Option<Pointer> {
        self.passed_cell().map(|(cell, why)| Pointer::new(why, cell.into()))
    }

    /// The step that a move missed, for one that is not right.
    pub(crate) fn missed(&self, cell: Cell) -> Pointer {
        let counts =
            |why: &Why| !self.is_given() || matches!(why, Why::UnderTheirs | Why::Allowing);
        self.dropped(cell)
            .filter(counts)
            .map_or_else(|| self.told(), |it| Pointer::new(it, cell.into()))
    }

    /// Draws the right cells, with what the reasons for them speak of.
    pub(crate) fn draw_told(&self, scene: &mut Scene) {
        let Self { position, learner, .. } = *self;
        self.right().iter().for_each(|cell| scene.better(cell));
        let opponent = learner.opponent();
        match (self.told().why, self.passed_cell()) {
            (Why::Four, _) => winning(scene, position, learner, self.right()),
            (Why::Block, _) => winning(scene, position, opponent, self.right()),
            (Why::DoubleThreat, _) => double_threat(scene, position, learner, self.right()),
            (_, Some((cell, Why::UnderTheirs))) => {
                winning(scene, position, opponent, Cells::from(cell).above());
            }
            (_, Some((cell, Why::UnderOwn))) => {
                winning(scene, position, learner, Cells::from(cell).above());
            }
            _ => {}
        }
    }

    /// Draws the right cells on the board after a move that is not, with what that overlooked.
    pub(crate) fn draw_missed(&self, scene: &mut Scene, cell: Cell) {
        let Self { position, learner, .. } = *self;
        let (opponent, after) =
            (learner.opponent(), position.after(cell.column()).unwrap_or(position));
        self.right().iter().for_each(|cell| scene.better(cell));
        let (above, fork) = (Cells::from(cell).above(), Cells::from_iter(forks(after).own.first()));
        match self.missed(cell).why {
            Why::Four => winning(scene, after, learner, self.right()),
            Why::Block | Why::UnderTheirs => winning(scene, after, opponent, wins(after, opponent)),
            Why::DoubleThreat => double_threat(scene, position, learner, self.right()),
            Why::Allowing => {
                fork.iter()
                    .for_each(|it| scene.mark(Mark::new(it, MarkKind::Ghost, Some(opponent))));
                double_threat(scene, after, opponent, fork);
            }
            Why::UnderOwn => winning(scene, after, learner, above),
            Why::Crossed => scene.mark(Mark::new(cell, MarkKind::Avoid, None)),
            Why::OnlySafe | Why::Take | Why::OnTop | Why::Centre | Why::First | Why::Unplanned => {}
        }
    }
}

/// Draws a player's winning `cells` with their lines.
pub(crate) fn winning(scene: &mut Scene, position: Position, player: Player, cells: Cells) {
    for cell in cells {
        let is_playable = position.playable().contains(cell);
        let kind = if is_playable { MarkKind::Threat } else { MarkKind::Waiting };
        scene.mark(Mark::new(cell, kind, Some(player)));
        Line::within(position.stones(player) | cell.into()).for_each(|it| scene.line(it, player));
    }
}

/// The winning cells that the mover's stone in the first of `cells` would leave too many of.
fn double_threat(scene: &mut Scene, position: Position, mover: Player, cells: Cells) {
    if let Some(after) = cells.first().and_then(|cell| position.after(cell.column()).ok()) {
        let open = wins(after, mover);
        winning(scene, after, mover, open | (open.above() & after.threats(mover)));
    }
}
