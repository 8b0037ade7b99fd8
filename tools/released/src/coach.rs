//! `samok-coach`, as released.

use std::fmt::Debug;
use std::hash::Hash;

use samok_coach::{
    Ending, Exercise, ExplainedColumn, Explanation, Finding, FollowUp, Grade, Lesson, Mistake,
    Practice, Progress, Proof, Review, ReviewedMove, Role, Staircase, Stone, Three,
};
use samok_rules::{ByPlayer, Cell, Cells, Column, Game, Line, Move, Player, Position};
use samok_solver::{Outcome, Query, Score, Stopped};

use crate::checks::Auto;

functions! {
    samok_coach:
    fn explain(query: &Query<'_>, position: Position) -> Result<Explanation, Stopped>;
    fn review(query: &Query<'_>, game: &Game) -> Result<Review, Stopped>;
    fn review_move(query: &Query<'_>, played: Move) -> Result<ReviewedMove, Stopped>;
    fn threats(position: Position) -> Vec<Finding>;
}

// Ending

variants! {
    Ending {
        DoubleThreat { cells: Cells, open_three: bool },
        StackedThreats { lower: Cell, upper: Cell },
        NoSafeMove { cells: Cells },
        SafeMoves { safe: Cells, cells: Cells },
        FollowUp(FollowUp),
        ShortWin { moves: usize, threat: Option<Cell>, line: Vec<Stone> },
        ShortDraw { line: Vec<Stone> },
        NoLineLeft,
        ..
    }
}
implements!(Ending: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Ending:
    fn cells(self: &Ending) -> Cells;
}

// Exercise

variants! {
    Exercise {
        OpenThree,
        RaisedThree,
        Diagonal,
        ..
    }
}
implements!(Exercise: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
const _: &[Exercise] = Exercise::ALL;
functions! {
    Exercise:
    const fn name(self: Exercise) -> &'static str;
    fn from_name(name: &str) -> Option<Exercise>;
    fn progress(self: Exercise, game: &Game) -> Progress;
}

// ExplainedColumn

fields! {
    ExplainedColumn { column: Column, score: Score, findings: Vec<Finding>, .. }
}
implements!(ExplainedColumn: Auto + Clone + Debug + Eq + PartialEq);

// Explanation

fields! {
    Explanation { score: Option<Score>, findings: Vec<Finding>, columns: Vec<ExplainedColumn>, .. }
}
implements!(Explanation: Auto + Clone + Debug + Eq + PartialEq);

// Finding

variants! {
    Finding {
        WinNow { player: Player, cells: Cells },
        MustBlock { player: Player, cell: Cell },
        DoubleThreat { player: Player, cells: Cells },
        WaitingThreat { player: Player, cells: Cells },
        OpenThree { player: Player, cell: Cell, three: Cells, ends: Cells, stops: Cells },
        DiagonalNeeds { player: Player, line: Line, cell: Cell, support: Cells },
        SafeColumns { player: Player, safe: Cells, dangerous: Cells },
        Parity { player: Player, cells: Cells, serves: bool },
        MakesFour { player: Player, cell: Cell, four: Cells },
        UnderThreat { player: Player, cell: Cell },
        LeavesThreat { player: Player, cells: Cells },
        Blocks { player: Player, cell: Cell },
        MakesWaitingThreat { player: Player, cells: Cells },
        SpoilsThreat { player: Player, cell: Cell },
        Centre { player: Player, cell: Cell },
        MissedWin { player: Player, cells: Cells },
        MissedBlock { player: Player, cell: Cell, lost_anyway: bool },
        PlayedUnderThreat { player: Player, cell: Cell },
        OverlookedLine { player: Player, line: Line, cell: Cell },
        MissedCentre { player: Player, cell: Cell },
        Proved(Proof),
        MissedChance(Proof),
        BestPlay { winner: Option<Player>, plies: usize, stones: Vec<Stone>, four: Cells },
        GameOver { winner: Option<Player>, four: Cells },
        ..
    }
}
implements!(Finding: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Finding:
    fn kind(self: &Finding) -> &'static str;
    fn grade(self: &Finding) -> Grade;
    fn player(self: &Finding) -> Option<Player>;
    fn cells(self: &Finding) -> Cells;
    fn lesson(self: &Finding) -> Option<Lesson>;
}

// FollowUp

fields! {
    FollowUp { own: Cells, other: Cells, pairs: Vec<[Cell; 2]>, winning: Cells, four: Cells, .. }
}
implements!(FollowUp: Auto + Clone + Debug + Eq + PartialEq);

// Grade

variants! {
    Grade {
        Proof = 0,
        Line = 1,
        Hint = 2,
    }
}
implements!(Grade: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
functions! {
    Grade:
    const fn name(self: Grade) -> &'static str;
}

// Lesson

variants! {
    Lesson {
        MissedWin,
        Centre,
        DoubleThreat,
        WaitingThreat,
        CheckAbove,
        SafeMoves,
        LateBlock,
        PlayingUnder,
        MissedDiagonal,
        OpenThree,
        Diagonal,
        ..
    }
}
implements!(Lesson: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
functions! {
    Lesson:
    const fn anchor(self: Lesson) -> &'static str;
}

// Mistake

variants! {
    Mistake {
        LateBlock,
        PlayingUnder,
        MissedDiagonal,
        MissedWin,
        Other,
        ..
    }
}
implements!(Mistake: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
const _: &[Mistake] = Mistake::ALL;
functions! {
    Mistake:
    const fn name(self: Mistake) -> &'static str;
}

// Practice

fields! {
    Practice { lesson: Option<Lesson>, ply: usize, .. }
}
implements!(Practice: Auto + Clone + Copy + Debug + Eq + PartialEq);

// Progress

variants! {
    Progress {
        Building,
        Supported(Three),
        Built(Three),
        Converted(Three),
        Overtaken(Three),
        Climbing(Staircase),
        Climbed(Staircase),
        Missed,
        ..
    }
}
implements!(Progress: Auto + Clone + Copy + Debug + Eq + PartialEq);
functions! {
    Progress:
    const fn is_solved(self: Progress) -> bool;
}

// Proof

fields! {
    Proof { player: Player, stones: Vec<Stone>, ending: Ending, .. }
}
implements!(Proof: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Proof:
    fn wins(self: &Proof) -> bool;
    fn is_reply(self: &Proof) -> bool;
    fn kind(self: &Proof) -> &'static str;
}

// Review

fields! {
    Review {
        moves: Vec<ReviewedMove>,
        decided_at: Option<usize>,
        practise: ByPlayer<Option<Practice>>,
        ..
    }
}
implements!(Review: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Review:
    fn count(self: &Review, player: Player, mistake: Mistake) -> usize;
}

// ReviewedMove

fields! {
    ReviewedMove {
        ply: usize,
        player: Player,
        cell: Cell,
        before: Outcome,
        after: Outcome,
        score: Score,
        better: Vec<Column>,
        mistake: Option<Mistake>,
        findings: Vec<Finding>,
        ..
    }
}
implements!(ReviewedMove: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    ReviewedMove:
    fn lesson(self: &ReviewedMove) -> Option<Lesson>;
}

// Role

variants! {
    Role {
        Given,
        Four,
        Block,
        Threat,
        OnlyMove,
        Quiet,
        ..
    }
}
implements!(Role: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);

// Staircase

implements!(Staircase: Auto + Clone + Copy + Debug + Eq + PartialEq);
functions! {
    Staircase:
    const fn player(self: Staircase) -> Player;
    fn supports(self: Staircase) -> usize;
}

fn staircase_steps(it: Staircase) -> impl Iterator<Item = (Cell, usize)> + Send + Sync {
    it.steps()
}

// Stone

fields! {
    Stone { player: Player, cell: Cell, role: Role, .. }
}
implements!(Stone: Auto + Clone + Copy + Debug + Eq + PartialEq);

// Three

implements!(Three: Auto + Clone + Copy + Debug + Eq + PartialEq);
functions! {
    Three:
    const fn player(self: Three) -> Player;
    const fn stones(self: Three) -> Cells;
    const fn ends(self: Three) -> Cells;
}
