//! The routine as a learner meets it: which step gives the move, and which step a move missed.

mod drawing;
mod guide;

use samok_coach::Step;
use samok_rules::Cells;

pub(crate) use self::drawing::{double_threat, winning};
pub(crate) use self::guide::Guide;

views! {
    /// What there is to say of some cells. It ends the name of a message: `routine-told-…` for the
    /// move to play, `routine-missed-…` for one that was not, and `routine-aside-…` for the rest.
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
        /// It comes before a mark that seems to ask for another move.
        Overrules,
        /// It is crossed, but no other is left.
        OnlyCrossed,
        /// It is under a winning cell of the learner's own, but no other is left.
        OnlyUnderOwn,
        /// It makes a waiting threat.
        Builds,
        /// The opponent would make one there.
        Cuts,
        /// The opponent is about to make a double threat there.
        Threatened,
        /// It is the opponent's best answer to a slip.
        Punishes,
    }

    /// A reason, the number of its step in the routine, and the columns that it is about.
    pub struct Pointer {
        pub why: Why,
        pub step: Option<u8>,
        pub columns: Vec<u8>,
    }
}

impl Pointer {
    pub(crate) fn new(why: Why, cells: Cells) -> Self {
        let step = match why {
            Why::Four => Some(Step::Four),
            Why::Block => Some(Step::Block),
            Why::DoubleThreat => Some(Step::DoubleThreat),
            Why::UnderTheirs | Why::Allowing | Why::OnlySafe => Some(Step::StaySafe),
            Why::Take => Some(Step::Take),
            Why::UnderOwn | Why::Crossed => Some(Step::LeaveAlone),
            Why::OnTop | Why::Centre => Some(Step::OnTop),
            Why::First
            | Why::Unplanned
            | Why::Overrules
            | Why::OnlyCrossed
            | Why::OnlyUnderOwn
            | Why::Builds
            | Why::Cuts
            | Why::Threatened
            | Why::Punishes => None,
        };
        let columns = cells.iter().map(|cell| cell.column().number()).collect();
        Self { why, step: step.map(Step::number), columns }
    }
}
