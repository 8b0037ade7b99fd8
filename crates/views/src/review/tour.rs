//! The short walk through a game: one thing to take away, and then two to four moments.

mod no_slip;
mod slips;

use samok_coach::{Finding, Review, ReviewedMove, Takeaway};
use samok_rules::{Game, GameEnd, Line, Player};
use samok_solver::{Query, Stopped};
use samok_text::say::tour::Narrator;

use super::frame::Frame;
use crate::game::GameView;

const MOST_STOPS: usize = 4;
const FEWEST_STOPS: usize = 2;

views! {
    /// One player's walk through a game.
    pub struct Tour {
        /// The one thing to do differently.
        pub takeaway: Frame,
        /// The move that it is about.
        pub ply: u8,
        /// If that is a slip of the player's, the column of the better move that the tour shows.
        pub better: Option<u8>,
        pub stops: Vec<Stop>,
    }

    /// A moment of a tour, stepped through in one or more frames.
    pub struct Stop {
        pub kind: StopKind,
        /// The move that it begins at.
        pub ply: u8,
        pub frames: Vec<Frame>,
    }

    /// Why a tour stops.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum StopKind {
        /// What followed the takeaway's slip in the game,
        Happened,
        /// or could have,
        Allowed,
        /// and what follows the better move.
        Better,
        /// How a game that was given up could have gone on.
        PlayedOn,
        /// Another win of the player's that was let go,
        Spoiled,
        /// or, in a draw, one of the opponent's.
        Escape,
        /// The move that lost the game, before the takeaway's.
        Lost,
        /// The player's turning point, if the takeaway is a plainer slip,
        TurningPoint,
        /// or the opponent's.
        TheirSlip,
        /// A slip in theory.
        Opening,
        /// The winner builds the line that wins.
        Plan,
        /// A block of the player's.
        Block,
        /// How the game ended.
        End,
    }
}

/// Makes one player's tour.
pub(super) struct TourMaker<'a> {
    pub(super) query: &'a Query<'a>,
    pub(super) game: &'a Game,
    pub(super) review: &'a Review,
    pub(super) player: Player,
    pub(super) narrator: Narrator,
}

fn stop(kind: StopKind, ply: usize, frames: Vec<Frame>) -> Stop {
    Stop { kind, ply: ply as u8, frames }
}

impl TourMaker<'_> {
    pub(super) fn tour(&self) -> Result<Tour, Stopped> {
        let told = match self.review.takeaway(self.player) {
            Takeaway::Slip(ply) => self.slip(ply, false)?,
            Takeaway::Spoiled(ply) => self.slip(ply, true)?,
            Takeaway::Conceded(outcome) => Some(self.conceded(outcome)?),
            Takeaway::Outplayed => self.outplayed()?,
            Takeaway::Sound => None,
        };
        let mut tour = told.unwrap_or_else(|| self.sound());
        self.add_other_slips(&mut tour)?;
        self.add_ending(&mut tour)?;
        Ok(tour)
    }

    fn before(&self, judged: &ReviewedMove) -> Game {
        self.game.truncated(judged.ply - 1)
    }

    /// How the game ended, unless that has been seen, and whatever else a tour of two stops takes.
    fn add_ending(&self, tour: &mut Tour) -> Result<(), Stopped> {
        let (review, moves) = (self.review, self.game.to_string());
        let has_won = review.end == Some(GameEnd::Four { winner: self.player });
        if has_won && tour.better.is_none() && tour.stops.len() < MOST_STOPS {
            let plan = self.plan()?;
            tour.stops
                .extend(plan.map(|(ply, start, playout)| self.plan_stop(ply, &start, &playout)));
        }
        if let [Stop { kind: StopKind::Plan, frames, .. }] = &mut tour.stops[..]
            && let [_, .., last] = &frames[..]
            && last.board.moves == moves
        {
            let last = Vec::from_iter(frames.pop());
            tour.stops.push(stop(StopKind::End, self.game.columns().len(), last));
        }
        let is_seen = |stop: &Stop| {
            stop.frames.last().is_some_and(|it| it.board.moves == moves && it.board.end.is_some())
        };
        let is_due = !tour.stops.iter().any(is_seen) && tour.stops.len() < MOST_STOPS;
        if tour.stops.len() + usize::from(is_due) < FEWEST_STOPS {
            let has_opening = tour.stops.iter().any(|it| it.kind == StopKind::Opening);
            let decider = review.decided_at.and_then(|ply| review.at(ply));
            let theory = decider.filter(|it| it.is_theory() && !has_opening);
            let filler = theory.map(|it| self.theory(it)).transpose()?.flatten();
            if let Some(filler) = filler.map(|(stop, _)| stop).or_else(|| self.block()) {
                tour.stops.insert(0, filler);
            }
        }
        if is_due || tour.stops.len() < FEWEST_STOPS {
            let four = self.game.status().winner().map(|it| self.game.position().stones(it));
            let four: Vec<_> = four.into_iter().flat_map(Line::within).take(1).collect();
            let text = self.narrator.ending(review, &four);
            let frame = Frame { text, board: GameView::ended(self.game, review.end) };
            tour.stops.push(stop(StopKind::End, self.game.columns().len(), vec![frame]));
        }
        Ok(())
    }

    /// The player's last block.
    fn block(&self) -> Option<Stop> {
        let is_block = |it: &Finding| matches!(it, Finding::Blocks { .. });
        let mut own = self.review.moves.iter().filter(|it| it.player == self.player);
        let judged = own.rfind(|it| it.findings.iter().any(is_block))?;
        let (game, opponent) = (self.game.truncated(judged.ply), self.player.opponent());
        let line = Line::within(game.position().stones(opponent) | judged.cell.into()).next()?;
        let frame = Frame::new(&game, self.narrator.blocked(self.player, line));
        Some(stop(StopKind::Block, judged.ply, vec![frame.lines(&[line], opponent)]))
    }
}
