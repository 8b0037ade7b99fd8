//! `samok-puzzles`, as released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use samok_puzzles::{
    Attempt, Branch, Day, JudgeError, Puzzle, PuzzleId, PuzzleSet, Rating, Repetition, SetError,
    Step, Theme, Verdict,
};
use samok_rules::{Column, Game, GameError, Player, Position};

use crate::checks::Auto;

static _SHIPPED_SET: &&[u8] = &samok_puzzles::SHIPPED_SET;

// Attempt

fields! {
    Attempt { game: Game, verdict: Verdict, accepted: Vec<Column>, .. }
}
implements!(Attempt: Auto + Clone + Debug + Eq + PartialEq);

// Branch

implements!(Branch: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Branch:
    const fn column(self: &Branch) -> Column;
    fn then(self: &Branch) -> Option<(Column, &Step)>;
}

// Day

implements!(Day: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
functions! {
    Day:
    const fn from_number(number: i32) -> Day;
    const fn number(self: Day) -> i32;
}

// JudgeError

variants! {
    JudgeError {
        Illegal(GameError),
        Ended,
        ..
    }
}
implements!(JudgeError: Auto + Clone + Debug + Display + Eq + Error + From<GameError> + PartialEq);

// Puzzle

implements!(Puzzle: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Puzzle:
    fn id(self: &Puzzle) -> PuzzleId;
    const fn game(self: &Puzzle) -> &Game;
    fn learner(self: &Puzzle) -> Player;
    const fn theme(self: &Puzzle) -> Theme;
    const fn rating(self: &Puzzle) -> u16;
    const fn solution(self: &Puzzle) -> &Step;
    fn judge(self: &Puzzle, moves: &[Column]) -> Result<Attempt, JudgeError>;
}

// PuzzleId

implements!(PuzzleId: Auto + Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq);
implements!(PuzzleId: PartialOrd);
functions! {
    PuzzleId:
    fn of(position: Position) -> PuzzleId;
    fn from_text(text: &str) -> Option<PuzzleId>;
}

// PuzzleSet

implements!(PuzzleSet: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    PuzzleSet:
    fn daily(self: &PuzzleSet, day: Day) -> Option<&Puzzle>;
    fn from_bytes(bytes: &[u8]) -> Result<PuzzleSet, SetError>;
    fn puzzles(self: &PuzzleSet) -> &[Puzzle];
    fn get(self: &PuzzleSet, id: PuzzleId) -> Option<&Puzzle>;
}

fn puzzle_set_choose(
    it: &PuzzleSet,
    theme: Option<Theme>,
    rating: Rating,
    solved: impl Fn(PuzzleId) -> bool,
    seed: u64,
) -> Option<&Puzzle> {
    it.choose(theme, rating, solved, seed)
}

// Rating

implements!(Rating: Auto + Clone + Copy + Debug + Default + PartialEq);
functions! {
    Rating:
    fn from_parts(value: f64, deviation: f64, volatility: f64) -> Option<Rating>;
    fn after(self: Rating, puzzle_rating: u16, solved: bool) -> Rating;
    const fn value(self: Rating) -> f64;
    const fn deviation(self: Rating) -> f64;
    const fn volatility(self: Rating) -> f64;
}

// Repetition

implements!(Repetition: Auto + Clone + Copy + Debug + Eq + PartialEq);
functions! {
    Repetition:
    fn failed(today: Day) -> Repetition;
    const fn from_parts(successes: u8, due: Day) -> Repetition;
    fn solved(self: Repetition, today: Day) -> Option<Repetition>;
    const fn successes(self: Repetition) -> u8;
    const fn due(self: Repetition) -> Day;
    fn is_due(self: Repetition, today: Day) -> bool;
}

// SetError

variants! {
    SetError {
        NotASet,
        UnknownVersion(u8),
        Damaged,
        ..
    }
}
implements!(SetError: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// Step

implements!(Step: Auto + Clone + Debug + Eq + PartialEq);
functions! {
    Step:
    fn branches(self: &Step) -> &[Branch];
    fn length(self: &Step) -> usize;
}

fn step_accepted(it: &Step) -> impl Iterator<Item = Column> + Send + Sync {
    it.accepted()
}

// Theme

variants! {
    Theme {
        WinNow,
        Block,
        Diagonal,
        DontPlayUnder,
        DoubleThreat,
        StackedThreats,
        ForcingChain,
        WaitingThreat,
        SafeMoves,
        HoldDraw,
        ..
    }
}
implements!(Theme: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
const _: &[Theme] = Theme::ALL;
functions! {
    Theme:
    const fn name(self: Theme) -> &'static str;
    fn from_name(name: &str) -> Option<Theme>;
    const fn lesson(self: Theme) -> &'static str;
}

// Verdict

variants! {
    Verdict {
        Open = 0,
        Solved = 1,
        Wrong = 2,
    }
}
implements!(Verdict: Auto + Clone + Copy + Debug + Eq + PartialEq);
