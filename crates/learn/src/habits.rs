//! What one game adds to each player's habits.

use samok_coach::{Coach, Lesson, ReviewedMove};
use samok_rules::Player;
use samok_solver::{Query, Stopped};
use samok_views::review::Played;
use serde::Deserialize;

views! {
    /// One habit at most for each player: that of the slip that they are told to practise.
    pub struct Habits {
        pub shown: Vec<Habit>,
        pub faults: Vec<Fault>,
    }

    /// The name of the lesson that a player should practise after a slip of their own.
    #[derive(Deserialize)]
    pub struct Fault {
        pub player: Player,
        pub lesson: String,
    }

    /// The faults in the kept game with this id.
    #[derive(Deserialize)]
    pub struct Reviewed {
        pub id: String,
        pub faults: Vec<Fault>,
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
    let slip = |player| review.at(review.practise(player)?.ply).filter(|it| it.player == player);
    let slips = || Player::ALL.into_iter().filter_map(slip);
    Ok(Habits {
        shown: slips().filter_map(habit).collect(),
        faults: slips().filter_map(fault).collect(),
    })
}

fn fault(judged: &ReviewedMove) -> Option<Fault> {
    let lesson = judged.lesson().filter(|_| !judged.is_theory())?;
    Some(Fault { player: judged.player, lesson: lesson.name().to_owned() })
}

fn habit(judged: &ReviewedMove) -> Option<Habit> {
    // Leaving the centre loses only in theory, so it is not held against a person.
    let lesson = judged.habit().filter(|&lesson| lesson != Lesson::Centre)?;
    Some(Habit { player: judged.player, lesson })
}
