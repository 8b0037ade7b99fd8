//! One turn by the routine: its move, and the reasons to give for it.

use samok_coach::{Choice, Marks, Step, forks};
use samok_rules::{Cell, Cells, Column, Game, Player, Position};

use super::{Pointer, Why};

/// One turn of a learner who keeps to the routine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guide {
    pub(super) position: Position,
    pub(super) learner: Player,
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

    /// What steps 4 and 6 dropped, and why.
    fn drops(&self) -> [(Why, Cells); 4] {
        let Choice { under_theirs, allowing, under_own, crossed, .. } = self.choice;
        [
            (Why::UnderTheirs, under_theirs),
            (Why::Allowing, allowing),
            (Why::UnderOwn, under_own),
            (Why::Crossed, crossed),
        ]
    }

    fn numbered(&self) -> Cells {
        self.marks.take().collect::<Cells>() & self.position.playable()
    }

    /// Of the dropped cells, those that a learner would have expected before the right ones.
    pub(super) fn passed(&self) -> Vec<(Why, Cells)> {
        let from_centre = |cell: Cell| cell.column().index().abs_diff(Column::D.index());
        let chosen = self.right().first().map(from_centre);
        let nearer: Cells =
            Cells::ALL.iter().filter(|&it| Some(from_centre(it)) < chosen).collect();
        let told = self.told().why;
        let expected = [
            (self.numbered(), true),
            (self.on_top, told != Why::Take),
            (nearer, told == Why::Centre),
            (Cells::ALL, told == Why::OnlySafe),
        ];
        let expected = expected.into_iter().filter(|&(_, counts)| counts && !self.is_given());
        let expected = expected.fold(Cells::EMPTY, |all, (cells, _)| all | cells);
        let threatened = Cells::from_iter(forks(self.position).threatened.first());
        let passed = self.drops().into_iter().map(|(why, cells)| (why, cells & expected));
        // One threat says more than the list of cells that fail to meet it.
        let name_threat = |(why, cells): (Why, Cells)| {
            let is_one = why == Why::Allowing && !threatened.is_empty();
            if is_one { (Why::Threatened, threatened) } else { (why, cells) }
        };
        passed.filter(|(_, cells)| !cells.is_empty()).map(name_threat).collect()
    }

    /// The waiting threats that a player's stone in the right cell would add.
    pub(super) fn gains(&self, player: Player) -> Cells {
        let (position, stone) = (self.position, Cells::from_iter(self.right().first()));
        let made = (position.stones(player) | stone).completing_four() - position.threats(player);
        made - position.occupied() - position.playable() - stone.above()
    }

    /// What a move does on the board, for one that only the plan asks for.
    pub(super) fn purpose(&self) -> Option<(Why, Player)> {
        let is_planned = self.is_given() || self.choice.step == Step::Take;
        let purposes = [(Why::Builds, self.learner), (Why::Cuts, self.learner.opponent())];
        purposes.into_iter().find(|&(_, player)| is_planned && !self.gains(player).is_empty())
    }

    /// Why the right move goes against a mark, if it does: a number in `cells`, or a cross.
    fn overrules(&self, cells: Cells) -> Option<Pointer> {
        let is_crossed = !(self.marks.avoid() & self.right()).is_empty();
        let is_numbered = !((self.numbered() & cells) - self.right()).is_empty();
        let why = if self.is_given() || self.is_forced() {
            (is_crossed || is_numbered).then_some(Why::Overrules)
        } else {
            is_crossed.then_some(Why::OnlyCrossed)
        };
        why.map(|why| Pointer::new(why, self.right()))
    }

    /// What else there is to say of the right move: why not another, and what it does.
    pub(crate) fn asides(&self) -> Vec<Pointer> {
        let passed = self.passed().into_iter().map(|(why, cells)| Pointer::new(why, cells));
        let overrules = self.overrules(Cells::ALL).filter(|_| self.told().why != Why::OnlySafe);
        let purpose = self.purpose().map(|(why, _)| Pointer::new(why, self.right()));
        let spoils = !(self.position.threats(self.learner).below() & self.right()).is_empty();
        let spoils = spoils && matches!(self.told().why, Why::OnTop | Why::Centre);
        let spoils = spoils.then(|| Pointer::new(Why::OnlyUnderOwn, self.right()));
        passed.chain(purpose).chain(overrules).chain(spoils).collect()
    }

    /// For a move that is not right, but that a mark seemed to ask for.
    pub(crate) fn misled(&self, cell: Cell) -> Option<Pointer> {
        let is_unsafe_number = (self.numbered() & self.unsafe_cells()).contains(cell);
        self.overrules(cell.into())
            .or(is_unsafe_number.then(|| Pointer::new(Why::Overrules, self.right())))
    }

    /// The step that a move missed, for one that is not right.
    pub(crate) fn missed(&self, cell: Cell) -> Pointer {
        let counts =
            |why: &Why| !self.is_given() || matches!(why, Why::UnderTheirs | Why::Allowing);
        let dropped = self.drops().into_iter().filter(|(_, cells)| cells.contains(cell));
        let why = dropped.map(|(why, _)| why).find(counts);
        why.map_or_else(|| self.told(), |why| Pointer::new(why, cell.into()))
    }
}
