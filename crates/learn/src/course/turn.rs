//! One turn of a lesson: which moves are right, and what there is to say of each.

use samok_coach::{Mark, MarkKind, forks};
use samok_rules::{Cell, Cells, Game, Line, Player, Position};
use samok_views::game::{GameView, names, wins};

use super::drawing::{self, Layer, cells};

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
    }

    /// One sentence about the learner's last move.
    pub struct StepRemark {
        pub kind: StepRemarkKind,
        pub cell: String,
        pub cells: Vec<String>,
        pub count: usize,
    }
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
}

impl Turn {
    /// The turn at the end of a game, unless that is over.
    pub(super) fn new(aim: Aim, game: &Game) -> Option<Self> {
        let (position, learner) = (game.position(), game.status().turn()?);
        let aim = if wins(position, learner).is_empty() { aim } else { Aim::Four };
        Some(Self { aim, position, learner, last: game.moves().last().map(|it| it.cell) })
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
            Aim::Drop(name) => cells(name),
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
            Aim::Keep(results) => {
                let best = if self.ask() == Ask::Win { b'W' } else { b'D' };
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
            Ask::Win => Waits,
            Ask::Draw => Draws,
        };
        let (mut board, opponent) = (GameView::of(game), self.learner.opponent());
        // A defence shows what it guarded against, and not what else the stone happens to do.
        if kind == Blocked {
            let cut = Line::within(self.position.stones(opponent) | cell.into());
            cut.for_each(|line| board.scene.line(line, opponent));
        } else if kind == Safe {
            let position = game.position();
            drawing::threats(&mut board.scene, position, opponent, position.threats(opponent));
        } else {
            Layer::Threats.draw(&mut board.scene, game);
        }
        (remark(kind, cell, made), board)
    }

    /// What a wrong move allows, or else why it misses the aim. `game` ends with that move.
    pub(super) fn refute(self, cell: Cell, game: &Game) -> (StepRemark, GameView) {
        use StepRemarkKind::*;
        let (after, learner, opponent) = (game.position(), self.learner, self.learner.opponent());
        let mut board = GameView::of(game);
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
            (Aim::Keep(results), ..) if results.as_bytes()[cell.column().index()] == b'D' => {
                missed(OnlyDraws)
            }
            (Aim::Keep(_) | Aim::Block | Aim::Safe | Aim::StopFork, ..) => missed(Loses),
            (Aim::FollowUp | Aim::Pair(_), ..) => missed(OffPlan),
            (Aim::Fork | Aim::Wait, ..) => missed(NoThreat),
        };
        if matches!(said.kind, Loses | OnlyDraws | OffPlan | NoFour) {
            Layer::Threats.draw(&mut board.scene, game);
        }
        (said, board)
    }
}
