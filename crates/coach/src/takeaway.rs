//! The one thing that a player can take from a reviewed game.

use samok_rules::{Column, EndedBy, GameEnd, Player};
use samok_solver::Outcome;

use crate::{Ending, Finding, Lesson, MomentKind, Review, ReviewedMove};

/// What a review is about, for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeaway {
    /// The slip with this ply.
    Slip(usize),
    /// The move with this ply let go the win that the player was set.
    Spoiled(usize),
    /// The player resigned or ran out of time, with this result still to be had. If that is a loss,
    /// nothing on the board showed it yet.
    Conceded(Outcome),
    /// The player lost with no slip but theory, so there is the winner's plan to learn.
    Outplayed,
    /// The player did not lose, and made no mistake but theory.
    Sound,
}

/// What a player should practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    /// The lesson of the course, unless the coach has none to give.
    pub lesson: Option<Lesson>,
    /// The move that shows it best.
    pub ply: usize,
}

/// The result that a loser who resigned or ran out of time still had, after these moves.
pub(crate) fn conceded(moves: &[ReviewedMove], end: GameEnd) -> Option<Outcome> {
    let last = moves.last().filter(|_| matches!(end.by(), EndedBy::Resignation | EndedBy::Time))?;
    Some(if end.winner() == Some(last.player) { -last.after } else { last.after })
}

impl Finding {
    /// Whether it is an overlooked four or a win by threats, which a beginner can see.
    pub(crate) fn is_plain(&self) -> bool {
        let ending = self.proof().map(|proof| &proof.ending);
        matches!(
            self,
            Self::MissedWin { .. } | Self::MissedBlock { .. } | Self::PlayedUnderThreat { .. }
        ) || matches!(ending, Some(Ending::DoubleThreat { .. } | Ending::StackedThreats { .. }))
    }
}

impl Review {
    /// What the review is about for a player.
    pub fn takeaway(&self, player: Player) -> Takeaway {
        let lost = self.end.filter(|end| end.winner() == Some(player.opponent()));
        let turn = self.plainest_slip().filter(|it| !it.is_theory());
        let has_plan = self.moment(MomentKind::Plan).is_some();
        match (lost.and_then(|end| conceded(&self.moves, end)), self.set_win_spoiled(player)) {
            (Some(Outcome::Win), _) => Takeaway::Conceded(Outcome::Win),
            (_, Some(spoiled)) => Takeaway::Spoiled(spoiled.ply),
            (Some(Outcome::Draw), _) => Takeaway::Conceded(Outcome::Draw),
            (Some(Outcome::Loss), _) if turn.is_none() && !has_plan => {
                Takeaway::Conceded(Outcome::Loss)
            }
            _ => match turn.filter(|it| it.player == player) {
                Some(turn) => Takeaway::Slip(turn.ply),
                None if lost.is_some_and(|end| has_plan || end.by() == EndedBy::Four) => {
                    Takeaway::Outplayed
                }
                None => {
                    self.own_mistake(player).map_or(Takeaway::Sound, |it| Takeaway::Slip(it.ply))
                }
            },
        }
    }

    /// The one move for a player to learn from: the win that they were set and spoiled, the
    /// slip that they lost by or, if they lost without a slip, the winner's plan. For anyone else it is a
    /// mistake that is not [theory](ReviewedMove::is_theory), if they made one.
    pub fn practise(&self, player: Player) -> Option<Practice> {
        let of = |judged: &ReviewedMove| Practice { lesson: judged.lesson(), ply: judged.ply };
        let turn = self.plainest_slip().filter(|judged| judged.player == player);
        let plan = self.moment(MomentKind::Plan).filter(|judged| judged.player != player);
        let better = self.turning_point.as_ref().and_then(|turn| turn.better.first());
        let left_centre = turn.is_some_and(ReviewedMove::is_theory) && better == Some(&Column::D);
        let lesson = (turn.and_then(ReviewedMove::lesson))
            .or(left_centre.then_some(Lesson::Centre))
            .or(plan.and_then(ReviewedMove::lesson));
        let lost_by = turn.or(plan).map(|judged| Practice { lesson, ply: judged.ply });
        self.set_win_spoiled(player)
            .map(of)
            .or(lost_by)
            .or_else(|| self.own_mistake(player).map(of))
    }

    /// The nearest of the wins that a player let go, but for theory. Of equals it is the latest.
    pub fn spoiled(&self, player: Player) -> Option<&ReviewedMove> {
        let spoils = self.mistakes(player).filter(|it| it.before == Outcome::Win);
        // A score counts the stones to spare, so adding those played gives how near the win was.
        spoils.max_by_key(|it| 2 * i32::from(it.best.value()) + it.ply as i32)
    }

    /// For a move in a lost position, the move that lost it, unless that came before those reviewed.
    pub fn lost_by(&self, judged: &ReviewedMove) -> Option<&ReviewedMove> {
        let earlier = self.moves.iter().rfind(|it| it.ply < judged.ply && it.mistake.is_some());
        earlier.filter(|_| judged.before == Outcome::Loss)
    }

    /// The move of a moment of the story.
    pub fn moment(&self, kind: MomentKind) -> Option<&ReviewedMove> {
        self.at(self.story.iter().find(|moment| moment.kind == kind)?.ply)
    }

    /// The turning point, if it is plain and the loser never recovered from it. Otherwise a plain
    /// slip from which they did not recover comes first, since a beginner can see why that lost.
    fn plainest_slip(&self) -> Option<&ReviewedMove> {
        let turn = self.moment(MomentKind::TurningPoint)?;
        let is_fatal = |it: &&ReviewedMove| {
            let is_plain = it.findings.first().is_some_and(Finding::is_plain);
            is_plain && it.player == turn.player && it.is_slip() && Some(it.ply) >= self.decided_at
        };
        Some(self.moves.iter().filter(is_fatal).max_by_key(|it| it.cost).unwrap_or(turn))
    }

    /// The first mistake of a player who played on from a position that they were winning.
    fn set_win_spoiled(&self, player: Player) -> Option<&ReviewedMove> {
        let first = self.moves.first().filter(|first| first.ply > 1)?;
        let start = if first.player == player { first.before } else { -first.before };
        self.moves.iter().find(|it| it.mistake.is_some()).filter(|_| start == Outcome::Win)
    }

    fn mistakes(&self, player: Player) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves
            .iter()
            .filter(move |it| it.player == player && it.mistake.is_some() && !it.is_theory())
    }

    /// After a draw the win that was spoiled, and else the most basic. Of equals it is the latest.
    fn own_mistake(&self, player: Player) -> Option<&ReviewedMove> {
        let rank = |it: &&ReviewedMove| {
            Lesson::HABITS.iter().take_while(|&&habit| Some(habit) != it.habit()).count()
        };
        let spoiled = self.spoiled(player).filter(|_| self.end == Some(GameEnd::FullBoard));
        spoiled.or_else(|| self.mistakes(player).rev().min_by_key(rank))
    }
}
