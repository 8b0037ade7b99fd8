//! One turn of a lesson: which moves are right, and what there is to say of each.

use samok_coach::{Mark, MarkKind, Marks, forks};
use samok_rules::{Cell, Cells, Game, Line, Player, Position};
use samok_views::game::{GameView, names, wins};

use super::drawing::{self, Layer, cells};
use crate::routine::Guide;

/// What the learner is to do in one turn. Whoever can make four is always to do that.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// Drop a stone into this cell.
    Drop(&'static str),
    Four,
    Block,
    /// Take the playable cell that the most lines cross.
    Centre,
    /// Force four with the move after.
    Fork,
    StopFork,
    /// Keep out from under the opponent's winning cells.
    Safe,
    /// Make a waiting threat.
    Wait,
    /// Answer on top of the last stone.
    FollowUp,
    /// The same, but answer a stone in one of these two cells with the other.
    Pair(&'static str),
    /// Keep the result. Each column's is `W`, `D` or `L`, or `-` if it is full.
    Keep(&'static str),
    /// The same, where one cell alone keeps it and a plan would number that.
    Take(&'static str),
    /// Point at this cell, which alone gives the result away and which a plan would cross.
    Avoid(&'static str),
    /// Keep to the routine, with these cells numbered and these crossed.
    Routine(&'static str, &'static str),
}

views! {
    /// What a turn asks for. Each names a message `course-ask-…`.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Ask {
        Drop,
        Four,
        Block,
        Centre,
        Fork,
        StopFork,
        Safe,
        Wait,
        FollowUp,
        Pair,
        Win,
        Draw,
        TakeToWin,
        TakeToHold,
        Avoid,
        Routine,
        /// The same, for several turns.
        PlayOut,
    }

    /// What a move did. Each names a message `course-said-…`.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum StepRemarkKind {
        // For a wrong move. `cell` is the opponent's answer where there is one, and else the move.
        LeavesThreat,
        PlaysUnder,
        /// With `cells` to win in.
        AllowsFork,
        SpoilsThreat,
        OneThreat,
        Elsewhere,
        NoFour,
        /// `count` lines cross the cell.
        FewerLines,
        NoThreat,
        OffPlan,
        Loses,
        OnlyDraws,
        /// It would keep the result, so it is not the cell to avoid.
        Harmless,
        /// The step has a pointer to say why.
        OffRoutine,
        // For the last right move.
        Dropped,
        Four,
        Blocked,
        MostLines,
        Stopped,
        Safe,
        /// `cells` are the new winning cells.
        Waits,
        Answered,
        Wins,
        Draws,
        /// It lies on a line of the opponent's that would have had three stones.
        Cuts,
        /// It opens `cells`, which a line of the learner's needs,
        OpensOwn,
        /// or one of the opponent's.
        OpensTheirs,
        /// The step has a pointer to say why.
        Followed,
    }

    /// One sentence about the learner's last move.
    pub struct StepRemark {
        pub kind: StepRemarkKind,
        pub cell: String,
        pub cells: Vec<String>,
        pub count: usize,
    }
}

impl Aim {
    pub(super) fn marks(self) -> Option<Marks> {
        let Self::Routine(take, avoid) = self else { return None };
        Some(Marks::new(take.split(' ').filter_map(Cell::from_name), cells(avoid)))
    }
}

/// A player's lines through a cell that have two stones of theirs, and none of the opponent's.
fn pairs_through(position: Position, player: Player, cell: Cell) -> impl Iterator<Item = Line> {
    let count = move |line: &Line, player| (line.cells() & position.stones(player)).len();
    Line::through(cell)
        .filter(move |it| count(it, player) == 2 && count(it, player.opponent()) == 0)
}

fn lines_through(cell: Cell) -> usize {
    Line::through(cell).count()
}

fn remark(kind: StepRemarkKind, cell: Cell, cells: Cells) -> StepRemark {
    StepRemark { kind, cell: cell.to_string(), cells: names(cells), count: lines_through(cell) }
}

/// One turn of the learner's.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    aim: Aim,
    position: Position,
    learner: Player,
    last: Option<Cell>,
    /// If the aim is to keep to the routine.
    pub(super) guide: Option<Guide>,
}

impl Turn {
    /// The turn at the end of a game, unless that is over.
    pub(super) fn new(aim: Aim, game: &Game) -> Option<Self> {
        let (position, learner) = (game.position(), game.status().turn()?);
        let guide = aim.marks().and_then(|marks| Guide::new(game, marks));
        let aim =
            if guide.is_some() || wins(position, learner).is_empty() { aim } else { Aim::Four };
        Some(Self { aim, position, learner, last: game.moves().last().map(|it| it.cell), guide })
    }

    /// The most central of the right moves.
    pub(super) fn answer(self) -> Option<Cell> {
        self.right().iter().max_by_key(|&cell| lines_through(cell))
    }

    pub(super) fn ask(self) -> Ask {
        match self.aim {
            Aim::Drop(_) => Ask::Drop,
            Aim::Four => Ask::Four,
            Aim::Block => Ask::Block,
            Aim::Centre => Ask::Centre,
            Aim::Fork => Ask::Fork,
            Aim::StopFork => Ask::StopFork,
            Aim::Safe => Ask::Safe,
            Aim::Wait => Ask::Wait,
            Aim::Pair(pair) if self.last.is_some_and(|it| cells(pair).contains(it)) => Ask::Pair,
            Aim::FollowUp | Aim::Pair(_) => Ask::FollowUp,
            Aim::Keep(results) if results.contains('W') => Ask::Win,
            Aim::Keep(_) => Ask::Draw,
            Aim::Take(results) if results.contains('W') => Ask::TakeToWin,
            Aim::Take(_) => Ask::TakeToHold,
            Aim::Avoid(_) => Ask::Avoid,
            Aim::Routine(..) => Ask::Routine,
        }
    }

    fn after(self, cell: Cell) -> Position {
        self.position.after(cell.column()).unwrap_or(self.position)
    }

    fn new_waiting(self, cell: Cell) -> Cells {
        let after = self.after(cell);
        after.threats(self.learner) - self.position.threats(self.learner) - after.playable()
    }

    pub(super) fn right(self) -> Cells {
        let Self { position, learner, .. } = self;
        let (playable, last) = (position.playable(), Cells::from_iter(self.last));
        let those =
            |suits: &dyn Fn(Cell) -> bool| playable.iter().filter(|&it| suits(it)).collect();
        match self.aim {
            Aim::Drop(name) | Aim::Avoid(name) => cells(name),
            Aim::Routine(..) => self.guide.map_or(Cells::EMPTY, |guide| guide.right()),
            Aim::Four => wins(position, learner),
            Aim::Block => wins(position, learner.opponent()),
            Aim::Centre => {
                let most = playable.iter().map(lines_through).max();
                those(&|cell| Some(lines_through(cell)) == most)
            }
            Aim::Fork => forks(position).own,
            Aim::StopFork => forks(position).holding,
            Aim::Safe => playable.safe_against(position.threats(learner.opponent())),
            Aim::Wait => those(&|cell| !self.new_waiting(cell).is_empty()),
            Aim::Pair(pair) if self.ask() == Ask::Pair => cells(pair) - last,
            Aim::FollowUp | Aim::Pair(_) => last.above(),
            Aim::Keep(results) | Aim::Take(results) => {
                let best = if results.contains('W') { b'W' } else { b'D' };
                those(&|cell| results.as_bytes()[cell.column().index()] == best)
            }
        }
    }

    /// What the last right move did. `game` ends with that move.
    pub(super) fn praise(self, cell: Cell, game: &Game) -> (StepRemark, GameView) {
        use StepRemarkKind::*;
        let made = self.new_waiting(cell);
        let kind = match self.ask() {
            Ask::Drop => Dropped,
            Ask::Four | Ask::Fork => Four,
            Ask::Block => Blocked,
            Ask::Centre => MostLines,
            Ask::StopFork => Stopped,
            Ask::Safe => Safe,
            Ask::FollowUp | Ask::Pair => Answered,
            Ask::Wait => Waits,
            Ask::Win if made.is_empty() => Wins,
            Ask::Win | Ask::TakeToWin => Waits,
            Ask::TakeToHold => Cuts,
            Ask::Avoid => return self.crossed(cell, game),
            Ask::Routine | Ask::PlayOut if game.status().winner().is_some() => Four,
            Ask::Routine | Ask::PlayOut => Followed,
            Ask::Draw => Draws,
        };
        let (mut board, opponent) = (GameView::of(game), self.learner.opponent());
        // A defence shows what it guarded against, and not what else the stone happens to do.
        if kind == Blocked {
            let cut = Line::within(self.position.stones(opponent) | cell.into());
            cut.for_each(|line| board.scene.line(line, opponent));
        } else if kind == Cuts {
            pairs_through(self.position, opponent, cell)
                .for_each(|it| board.scene.line(it, opponent));
        } else if kind == Safe {
            let position = game.position();
            drawing::threats(&mut board.scene, position, opponent, position.threats(opponent));
        } else {
            Layer::Threats.draw(&mut board.scene, game);
        }
        (remark(kind, cell, made), board)
    }

    /// The board before the move, with its cell crossed and the line that needs the cell above.
    fn crossed(self, cell: Cell, game: &Game) -> (StepRemark, GameView) {
        let cross = Mark::new(cell, MarkKind::Avoid, None);
        let mut board = GameView::marked(&game.truncated(self.position.ply()), [cross]);
        let above = cell.above().unwrap_or(cell);
        let lines = |player| pairs_through(self.position, player, above);
        let (kind, owner) = match lines(self.learner).next() {
            Some(_) => (StepRemarkKind::OpensOwn, self.learner),
            None => (StepRemarkKind::OpensTheirs, self.learner.opponent()),
        };
        lines(owner).for_each(|line| board.scene.line(line, owner));
        board.scene.label(above, above.to_string());
        (remark(kind, cell, above.into()), board)
    }

    /// What a wrong move allows, or else why it misses the aim. `game` ends with that move.
    pub(super) fn refute(self, cell: Cell, game: &Game) -> (StepRemark, GameView) {
        use StepRemarkKind::*;
        let (after, learner, opponent) = (game.position(), self.learner, self.learner.opponent());
        let mut board = GameView::of(game);
        if let Some(guide) = self.guide {
            guide.marks.drawn(after).for_each(|mark| board.scene.mark(mark));
            guide.draw_missed(&mut board.scene, cell);
            return (remark(OffRoutine, cell, Cells::EMPTY), board);
        }
        let mut threats = |kind, player, at: Cell| {
            drawing::threats(&mut board.scene, after, player, at.into());
            remark(kind, at, Cells::EMPTY)
        };
        let (theirs, own) = (wins(after, opponent), wins(after, learner));
        let is_above = |at: Cell| cell.above() == Some(at);
        let missed = |kind| remark(kind, cell, Cells::EMPTY);
        let fork =
            forks(after).own.first().map(|at| (at, Self { position: after, ..self }.after(at)));
        let said = match (self.aim, theirs.first(), fork, own.first()) {
            (Aim::Avoid(_), ..) => missed(Harmless),
            (_, Some(at), ..) if is_above(at) => threats(PlaysUnder, opponent, at),
            (_, Some(at), ..) => threats(LeavesThreat, opponent, at),
            (Aim::Drop(_), ..) => missed(Elsewhere),
            (Aim::Four, ..) => missed(NoFour),
            (Aim::Centre, ..) => missed(FewerLines),
            (_, _, Some((at, forked)), _) if !wins(forked, opponent).is_empty() => {
                let open = wins(forked, opponent);
                let winning = open | (open.above() & forked.threats(opponent));
                board.scene.mark(Mark::new(at, MarkKind::Ghost, Some(opponent)).labelled(at));
                drawing::threats(&mut board.scene, forked, opponent, winning);
                remark(AllowsFork, at, winning)
            }
            (.., Some(at)) if is_above(at) && self.position.threats(learner).contains(at) => {
                threats(SpoilsThreat, learner, at)
            }
            (Aim::Fork | Aim::Wait, .., Some(at)) => threats(OneThreat, learner, at),
            (Aim::Keep(results) | Aim::Take(results), ..)
                if results.as_bytes()[cell.column().index()] == b'D' =>
            {
                missed(OnlyDraws)
            }
            (Aim::Keep(_) | Aim::Take(_) | Aim::Block | Aim::Safe | Aim::StopFork, ..) => {
                missed(Loses)
            }
            (Aim::FollowUp | Aim::Pair(_) | Aim::Routine(..), ..) => missed(OffPlan),
            (Aim::Fork | Aim::Wait, ..) => missed(NoThreat),
        };
        if matches!(said.kind, Loses | OnlyDraws | OffPlan | NoFour) {
            Layer::Threats.draw(&mut board.scene, game);
        }
        (said, board)
    }
}
