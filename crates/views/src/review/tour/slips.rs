//! The parts of a tour that are about a slip: what it lost, and what the better move does.

use samok_coach::{Diagnosis, MomentKind, Playout, Remedy, ReviewedMove};
use samok_rules::{Line, Move};
use samok_solver::Stopped;

use super::{MOST_STOPS, Stop, StopKind, Tour, TourMaker, stop};
use crate::review::Frame;

impl TourMaker<'_> {
    pub(super) fn slip(&self, ply: usize, as_spoiled: bool) -> Result<Option<Tour>, Stopped> {
        let Some(judged) = self.review.at(ply) else { return Ok(None) };
        let found = Diagnosis::of(self.query, self.played(judged), judged, as_spoiled)?;
        Ok(found.map(|diagnosis| {
            let text = self.narrator.slip(self.review, judged, &diagnosis);
            let mut stops = vec![
                stop(StopKind::Played, ply, self.consequence(judged, &diagnosis)),
                stop(StopKind::Better, ply, self.remedy(judged, &diagnosis)),
            ];
            if diagnosis.cause.is_missed() {
                stops.reverse();
            }
            Tour {
                takeaway: self.cause(judged, &diagnosis, text).better(diagnosis.better),
                ply: ply as u8,
                better: Some(diagnosis.better.column().number()),
                stops,
            }
        }))
    }

    /// The position before a slip, with the lines of the win that was at stake.
    fn cause(&self, judged: &ReviewedMove, diagnosis: &Diagnosis, text: String) -> Frame {
        let winner = diagnosis.won.winner().unwrap_or(judged.player);
        let frame = Frame::new(&self.before(judged), text).lines(&diagnosis.lines, winner);
        frame.played(judged.cell).better(diagnosis.cause.is_missed().then_some(diagnosis.better))
    }

    fn consequence(&self, judged: &ReviewedMove, diagnosis: &Diagnosis) -> Vec<Frame> {
        let before = self.before(judged);
        if !diagnosis.cause.is_missed() {
            return Frame::beats(&before, &diagnosis.won, 0, self.narrator);
        }
        let escape =
            Playout::of(before.position(), [judged.cell].into_iter().chain(diagnosis.answer));
        let frame =
            Frame::after(&before, &escape, 0, escape.stones.len(), self.narrator.escape(judged));
        let is_cut = |line: &&Line| diagnosis.answer.is_some_and(|it| line.cells().contains(it));
        let cut: Vec<_> = diagnosis.lines.iter().filter(is_cut).copied().collect();
        vec![frame.lines(&cut, judged.player)]
    }

    /// The better move, and then what it leads to.
    fn remedy(&self, judged: &ReviewedMove, diagnosis: &Diagnosis) -> Vec<Frame> {
        let (before, instead) = (self.before(judged), &diagnosis.instead);
        let is_theirs =
            matches!(diagnosis.remedy, Remedy::Blocks | Remedy::KeepsOff | Remedy::Cuts);
        let owner = if is_theirs { judged.player.opponent() } else { judged.player };
        let first = Frame::after(&before, instead, 0, 1, self.narrator.remedy(judged, diagnosis));
        let mut frames = vec![first.lines(&diagnosis.remedy_lines, owner).better(diagnosis.better)];
        let count = instead.stones.len();
        if instead.winner().is_some() {
            frames.extend(Frame::beats(&before, instead, 1, self.narrator));
        } else if count > 1 {
            frames.push(Frame::after(
                &before,
                instead,
                1,
                count,
                self.narrator.tried_again(judged.player),
            ));
        }
        frames
    }

    /// The other moves that changed the result, as far as there is room, in the order of the game.
    pub(super) fn add_other_slips(&self, tour: &mut Tour) -> Result<(), Stopped> {
        let (review, opponent) = (self.review, self.player.opponent());
        let told = review.at(tour.ply.into()).filter(|_| tour.better.is_some());
        let turn = review.moment(MomentKind::TurningPoint).filter(|it| it.player == opponent);
        let mut others: Vec<Stop> = Vec::new();
        for (kind, judged) in [
            (StopKind::Spoiled, review.spoiled(self.player)),
            (StopKind::Lost, told.and_then(|told| review.lost_by(told))),
            (StopKind::TurningPoint, turn),
            (StopKind::Escape, review.spoiled(opponent)),
        ] {
            let is_new = |it: &&ReviewedMove| {
                told.is_none_or(|told| told.ply != it.ply)
                    && others.iter().all(|stop| usize::from(stop.ply) != it.ply)
            };
            let has_room = tour.stops.len() + others.len() < MOST_STOPS;
            let Some(judged) = judged.filter(|it| has_room && !it.is_theory()).filter(is_new)
            else {
                continue;
            };
            let is_spoiled = matches!(kind, StopKind::Spoiled | StopKind::Escape);
            let Some(diagnosis) =
                Diagnosis::of(self.query, self.played(judged), judged, is_spoiled)?
            else {
                continue;
            };
            let mut frames =
                vec![self.cause(judged, &diagnosis, self.narrator.cause(judged, &diagnosis))];
            if judged.player == self.player {
                // A long sequence is for the takeaway alone.
                let is_short = diagnosis.instead.way().is_none_or(|way| !way.is_slow());
                let shown = if is_short { usize::MAX } else { 1 };
                let said = usize::from(diagnosis.cause.is_missed());
                frames.extend(self.remedy(judged, &diagnosis).into_iter().take(shown).skip(said));
            }
            others.insert(
                others.partition_point(|it| usize::from(it.ply) < judged.ply),
                stop(kind, judged.ply, frames),
            );
        }
        tour.stops.extend(others);
        Ok(())
    }

    fn played(&self, judged: &ReviewedMove) -> Move {
        self.game.moves().nth(judged.ply - 1).expect("the review is of this game")
    }
}
