//! What one game adds to each player's habits.

use samok_coach::{Coach, Lesson, Review};
use samok_rules::Player;
use samok_solver::{Query, Stopped};

use crate::review::Played;

/// The lessons that a habit can be named after. Each needs words.
pub const HABITS: [Lesson; 8] = [
    Lesson::MissedWin,
    Lesson::LateBlock,
    Lesson::MissedDiagonal,
    Lesson::PlayingUnder,
    Lesson::OpenThree,
    Lesson::DoubleThreat,
    Lesson::WaitingThreat,
    Lesson::SafeMoves,
];

views! {
    /// One mistake at most for each player: for the loser, the turning point.
    pub struct Mistakes {
        pub made: Vec<MadeMistake>,
    }

    /// One of them, by the lesson that would have prevented it.
    pub struct MadeMistake {
        pub player: Player,
        pub mistake: Lesson,
    }
}

/// The slips that the review tells the players to practise.
pub fn mistakes(query: &Query, coach: &mut Coach, played: &Played) -> Result<Mistakes, Stopped> {
    let review = played.review(query, coach)?;
    Ok(Mistakes { made: Player::ALL.into_iter().filter_map(|it| made(&review, it)).collect() })
}

fn made(review: &Review, player: Player) -> Option<MadeMistake> {
    let judged = review.at(review.takeaway(player)?.ply).filter(|it| it.player == player)?;
    let mistake = judged.lesson().filter(|lesson| HABITS.contains(lesson))?;
    Some(MadeMistake { player, mistake })
}
