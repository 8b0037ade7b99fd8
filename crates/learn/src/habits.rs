//! What one game adds to each player's habits.

use samok_coach::{Coach, Lesson, Review};
use samok_rules::Player;
use samok_solver::{Query, Stopped};
use samok_views::review::Played;

views! {
    /// One habit at most for each player: for the loser, that of the turning point.
    pub struct Habits {
        pub shown: Vec<Habit>,
    }

    /// A player's slip, counted by the guide's lesson that would have prevented it.
    pub struct Habit {
        pub player: Player,
        pub lesson: Lesson,
    }
}

/// The habits in the slips that the review tells the players to practise.
pub fn habits(query: &Query, coach: &mut Coach, played: &Played) -> Result<Habits, Stopped> {
    let review = played.review(query, coach)?;
    Ok(Habits { shown: Player::ALL.into_iter().filter_map(|it| habit(&review, it)).collect() })
}

fn habit(review: &Review, player: Player) -> Option<Habit> {
    let judged = review.at(review.practise(player)?.ply).filter(|it| it.player == player)?;
    // Leaving the centre loses only in theory, so it is not held against a person.
    let lesson = judged.habit().filter(|&lesson| lesson != Lesson::Centre)?;
    Some(Habit { player, lesson })
}
