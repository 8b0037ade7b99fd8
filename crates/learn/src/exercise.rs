//! One of the guide's exercises, as the learner builds its shape.

use samok_coach::{ClosedThree, Exercise, Mark, MarkKind, Progress, Staircase, Three};
use samok_rules::{Cells, Game, Player};
use samok_views::game::{GameView, names};

views! {
    /// How far the learner has come.
    pub struct ExerciseView {
        pub solved: bool,
        pub board: GameView,
        /// The sentences to say, in order.
        pub remarks: Vec<Remark>,
        /// For a diagonal: its cells from the left, and how many cells lie under them.
        pub steps: Vec<DiagonalStep>,
        pub supports: usize,
    }

    /// One sentence, about a player and some cells.
    pub struct Remark {
        pub kind: RemarkKind,
        pub player: Player,
        pub cells: Vec<String>,
    }

    /// Each names a message of the exercises. `Hint` and `Won` have one for each exercise.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum RemarkKind {
        Hint,
        Won,
        BothEnds,
        Outrun,
        OtherEnd,
        CanWin,
        MustBlock,
        BothWait,
        OneWaits,
        TryUnder,
        Counter,
        Supported,
        BothBlocked,
        AtEdge,
        EndTaken,
        EndsTaken,
        OneEnd,
        AgainInside,
        AgainClear,
        Plan,
        NoPlan,
        EndedWon,
        EndedStraight,
        EndedElsewhere,
        EndedDraw,
    }

    /// One cell of a diagonal, and how many more stones its column needs.
    pub struct DiagonalStep {
        pub column: u8,
        pub row: u8,
        pub needed: usize,
    }
}

/// Judges a game as a try at an exercise.
pub fn exercise(exercise: Exercise, game: &Game) -> ExerciseView {
    let progress = exercise.progress(game);
    let mut view = ExerciseView {
        solved: progress.is_solved(),
        board: GameView::of(game),
        remarks: Vec::new(),
        steps: Vec::new(),
        supports: 0,
    };
    let (winner, is_diagonal) = (game.status().winner(), exercise == Exercise::Diagonal);
    let kind = match progress {
        Progress::Built(three) => {
            view.remark_on_ends(&Ends::of(three, game), game);
            return view;
        }
        Progress::Supported(three) => {
            view.draw_ends(&Ends::of(three, game));
            RemarkKind::Supported
        }
        Progress::Climbing(staircase) => {
            view.draw_diagonal(staircase, false);
            view.say(RemarkKind::Plan, staircase.player(), Cells::EMPTY);
            return view;
        }
        Progress::Climbed(staircase) => {
            view.draw_diagonal(staircase, true);
            RemarkKind::Won
        }
        Progress::Converted(_) => RemarkKind::Won,
        Progress::Building if is_diagonal && game.position().ply() > 0 => RemarkKind::NoPlan,
        Progress::Building => RemarkKind::Hint,
        Progress::Closed(three) => {
            view.remark_on_closed(three, game);
            return view;
        }
        Progress::Overtaken(_) | Progress::Missed if winner.is_none() => RemarkKind::EndedDraw,
        Progress::Overtaken(_) => RemarkKind::EndedElsewhere,
        Progress::Missed if is_diagonal => RemarkKind::EndedStraight,
        Progress::Missed => RemarkKind::EndedWon,
    };
    view.say(kind, winner.unwrap_or(Player::One), Cells::EMPTY);
    view
}

/// The empty ends of a player's three.
struct Ends {
    player: Player,
    playable: Cells,
    waiting: Cells,
    /// Where the other player, if to move, wins at once.
    counter: Cells,
}

impl Ends {
    fn of(three: Three, game: &Game) -> Self {
        let (player, position) = (three.player(), game.position());
        let playable = position.playable();
        let is_to_move = game.status().turn() == Some(player);
        let counter = position.threats(player.opponent()) & playable;
        Self {
            player,
            playable: three.ends() & playable,
            waiting: three.ends() - playable - position.occupied(),
            counter: if is_to_move { Cells::EMPTY } else { counter },
        }
    }
}

impl ExerciseView {
    fn say(&mut self, kind: RemarkKind, player: Player, cells: Cells) {
        self.remarks.push(Remark { kind, player, cells: names(cells) });
    }

    fn draw_ends(&mut self, ends: &Ends) {
        for (cells, kind, owner) in [
            (ends.playable, MarkKind::Threat, ends.player),
            (ends.waiting, MarkKind::Waiting, ends.player),
            (ends.counter, MarkKind::Threat, ends.player.opponent()),
        ] {
            for cell in cells {
                self.board.scene.mark(Mark::new(cell, kind, Some(owner)).labelled(cell));
            }
        }
    }

    fn remark_on_ends(&mut self, ends: &Ends, game: &Game) {
        self.draw_ends(ends);
        let Ends { player, playable, waiting, counter } = *ends;
        let is_to_move = game.status().turn() == Some(player);
        match (playable.len(), is_to_move, counter.is_empty()) {
            (0, ..) => {}
            (1, true, _) if waiting.is_empty() => self.say(RemarkKind::OtherEnd, player, playable),
            (_, true, _) => self.say(RemarkKind::CanWin, player, playable),
            (1, false, false) => self.say(RemarkKind::CanWin, player.opponent(), counter),
            (_, false, false) => self.say(RemarkKind::Outrun, player, counter),
            (1, false, true) => self.say(RemarkKind::MustBlock, player, playable),
            (_, false, true) => self.say(RemarkKind::BothEnds, player, playable),
        }
        match waiting.len() {
            0 => {}
            1 => self.say(RemarkKind::OneWaits, player, waiting),
            _ => self.say(RemarkKind::BothWait, player, waiting),
        }
        // With no end to play yet, the learner needs another next step.
        match (playable.is_empty(), waiting.is_empty(), counter.is_empty()) {
            (false, ..) => {}
            (true, true, _) => self.say(RemarkKind::BothBlocked, player, Cells::EMPTY),
            (true, false, false) => self.say(RemarkKind::Counter, player, counter),
            (true, false, true) => self.say(RemarkKind::TryUnder, player, Cells::EMPTY),
        }
    }

    /// Says what closes the three, and how to begin again: its row has no room for another.
    fn remark_on_closed(&mut self, three: ClosedThree, game: &Game) {
        let (player, blockers) = (three.player(), three.blockers());
        let [edge, open] = [three.at_edge(), three.open_end()].map(Cells::from_iter);
        for cell in edge | blockers {
            self.board.scene.mark(Mark::new(cell, MarkKind::Focus, None).labelled(cell));
        }
        let playable = open & game.position().playable();
        self.draw_ends(&Ends { player, playable, waiting: open - playable, counter: Cells::EMPTY });
        let taken = if blockers.len() == 1 { RemarkKind::EndTaken } else { RemarkKind::EndsTaken };
        for (kind, cells) in
            [(RemarkKind::AtEdge, edge), (taken, blockers), (RemarkKind::OneEnd, open)]
        {
            if !cells.is_empty() {
                self.say(kind, player, cells);
            }
        }
        let again = if edge.is_empty() { RemarkKind::AgainClear } else { RemarkKind::AgainInside };
        self.say(again, player, Cells::EMPTY);
    }

    fn draw_diagonal(&mut self, staircase: Staircase, is_whole: bool) {
        self.supports = staircase.supports();
        for (cell, needed) in staircase.steps() {
            let (column, row) = (cell.column().number(), cell.row().number());
            self.steps.push(DiagonalStep { column, row, needed });
            let focus = Mark::new(cell, MarkKind::Focus, None);
            self.board.scene.mark(match needed {
                0 if is_whole => focus.labelled(row),
                0 => focus,
                _ => Mark::new(cell, MarkKind::Ghost, Some(staircase.player()))
                    .labelled(format_args!("+{needed}")),
            });
        }
    }
}
