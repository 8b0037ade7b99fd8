//! One side's moves to remember, and the plans that they end in.
//!
//! Its text has a row `MOVES GOAL KEEPING THEN` for each entry, as they are taught. MOVES end with
//! the move to remember, and KEEPING are the columns that keep the GOAL there. THEN is a plan's
//! marks, or else the share of each of the seven replies in thousandths.

use std::fmt;

use samok_coach::{Goal, Marks};
use samok_rules::{Cells, Game, Move, Player, Position};
use samok_views::game::columns;

use super::{canonical, mirrored};

/// A position and the move to play in it. It serves every order of moves, and the mirror image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The likeliest way to the position, and then the move.
    pub game: Game,
    /// What the move keeps.
    pub goal: Goal,
    /// Where each move that keeps it would land.
    pub keeping: Cells,
    /// What follows the move.
    pub then: Then,
}

/// What follows an entry's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// With these marks, the routine reaches the goal.
    Plan(Marks),
    /// More entries. This is how likely each reply is, from the left, in thousandths.
    Replies([u16; 7]),
}

/// The entries of one side. Red's are a whole win: after a reply that has none, the routine wins
/// with no marks. Yellow's cover only the likely replies.
#[derive(Clone, Debug)]
pub struct Repertoire {
    side: Player,
    entries: Vec<Entry>,
    /// Each entry's position with its number, in order.
    index: Vec<(Position, usize)>,
}

impl Entry {
    /// The move to remember.
    pub fn answer(&self) -> Move {
        self.game.moves().last().expect("an entry ends with its move")
    }

    /// The moves before it.
    pub fn question(&self) -> Game {
        self.game.truncated(self.game.columns().len() - 1)
    }

    /// The marks, if it ends in a plan.
    pub fn marks(&self) -> Option<Marks> {
        if let Then::Plan(marks) = self.then { Some(marks) } else { None }
    }

    /// Whether it ends in a plan that is more than the routine.
    pub fn has_marks(&self) -> bool {
        self.marks().is_some_and(|marks| !marks.is_empty())
    }

    /// Whether a move has led to the same board as this one's, or to its mirror image.
    pub fn is_answered_by(&self, after: Position) -> bool {
        canonical(after) == canonical(self.game.position())
    }

    /// Itself if its move leads to that very board, and else its mirror image.
    #[must_use]
    pub fn leading_to(self, after: Position) -> Self {
        if self.game.position() == after { self } else { self.mirrored() }
    }

    fn mirrored(&self) -> Self {
        let then = match self.then {
            Then::Plan(marks) => Then::Plan(marks.mirrored()),
            Then::Replies(mut shares) => {
                shares.reverse();
                Then::Replies(shares)
            }
        };
        Self { game: mirrored(&self.game), keeping: self.keeping.mirrored(), then, ..*self }
    }

    fn read(row: &str) -> Option<Self> {
        let [moves, goal, keeping, then] = row.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let game: Game = moves.parse().ok()?;
        let before = game.moves().last()?.before;
        let keeping = columns(keeping).map(|it| before.landing(it).ok()).collect::<Option<_>>()?;
        let shares = || then.split(',').map(|it| it.parse().ok()).collect::<Option<Vec<_>>>();
        let then = match Marks::from_name(then) {
            Some(marks) => Then::Plan(marks),
            None => Then::Replies(shares()?.try_into().ok()?),
        };
        let goal = [Goal::Win, Goal::Draw].into_iter().find(|it| it.name() == goal)?;
        Some(Self { game, goal, keeping, then })
    }
}

/// Its row.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let keeping: String = self.keeping.iter().map(|it| it.column().to_string()).collect();
        let then = match self.then {
            Then::Plan(marks) => marks.to_string(),
            Then::Replies(shares) => shares.map(|share| share.to_string()).join(","),
        };
        write!(formatter, "{} {} {keeping} {then}", self.game, self.goal.name())
    }
}

impl Repertoire {
    /// The one that comes with samok. Red's is Player 1's whole win.
    pub fn shipped(side: Player) -> Self {
        let text = match side {
            Player::One => include_str!("../../repertoire/red.txt"),
            Player::Two => include_str!("../../repertoire/yellow.txt"),
        };
        Self::read(text).expect("the shipped repertoires are tested")
    }

    /// Reads a text, unless it is empty or has a damaged row.
    pub fn read(text: &str) -> Option<Self> {
        Self::new(text.lines().map(Entry::read).collect::<Option<_>>()?)
    }

    /// The repertoire of whoever moves in these entries, if there are any.
    pub fn new(entries: Vec<Entry>) -> Option<Self> {
        let positions = entries.iter().map(|entry| canonical(entry.answer().before));
        let mut index: Vec<_> = positions.zip(0..).collect();
        tiny_sort::stable::sort(&mut index);
        Some(Self { side: entries.first()?.answer().player, entries, index })
    }

    /// Whom the learner plays.
    pub fn side(&self) -> Player {
        self.side
    }

    /// Line by line, the likeliest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The place among the [`entries`](Self::entries) of the one for a position.
    pub fn number(&self, position: Position) -> Option<usize> {
        let place = self.index.binary_search_by_key(&canonical(position), |&(it, _)| it);
        Some(self.index[place.ok()?].1)
    }

    /// The entry for a position, mirrored if the position is.
    pub fn entry(&self, position: Position) -> Option<Entry> {
        let entry = &self.entries[self.number(position)?];
        Some(if entry.answer().before == position { entry.clone() } else { entry.mirrored() })
    }
}
