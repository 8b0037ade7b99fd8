//! The parts of a tour that are about a slip: what it lost, and what the better move does.

use samok_coach::{Cause, Diagnosis, MomentKind, Playout, Remedy, ReviewedMove, Way};
use samok_rules::{GameEnd, Line, Move};
use samok_solver::{Outcome, Stopped};

use super::{MOST_STOPS, Stop, StopKind, Tour, TourMaker, stop};
use crate::review::Frame;

impl TourMaker<'_> {
    pub(super) fn slip(&self, ply: usize, as_spoiled: bool) -> Result<Option<Tour>, Stopped> {
        let Some(judged) = self.review.at(ply) else { return Ok(None) };
        let found = Diagnosis::of(self.query, self.review, self.played(judged), as_spoiled)?;
        Ok(found.map(|diagnosis| {
            let text = self.narrator.slip(self.review, judged, &diagnosis);
            let frames = self.consequence(judged, &diagnosis);
            let is_real = frames.last().is_some_and(|it| it.board.moves == self.game.to_string());
            let mut stops = vec![
                stop(if is_real { StopKind::Happened } else { StopKind::Allowed }, ply, frames),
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
        let (cause, player) = (diagnosis.cause, judged.player);
        let winner = if cause.is_missed() { player } else { player.opponent() };
        let is_sudden = matches!(cause, Cause::Allowed(way) if !way.is_slow());
        let frame = Frame::new(&self.before(judged), text);
        let frame = frame
            .ghost(diagnosis.answer.filter(|_| is_sudden), winner)
            .lines(&diagnosis.lines, winner);
        frame.played(judged.cell).better(cause.is_missed().then_some(diagnosis.better))
    }

    fn consequence(&self, judged: &ReviewedMove, diagnosis: &Diagnosis) -> Vec<Frame> {
        let before = self.before(judged);
        let Diagnosis { cause, won, lines, .. } = diagnosis;
        if !cause.is_missed() && won.winner().is_some() {
            return Frame::beats(&before, won, 0, self.narrator);
        } else if !cause.is_missed() {
            let frame = Frame::after(&before, won, 0, 2, self.narrator.long_win(judged.player));
            return vec![frame.lines(lines, judged.player.opponent())];
        }
        let escape =
            Playout::of(before.position(), [judged.cell].into_iter().chain(diagnosis.answer));
        let frame =
            Frame::after(&before, &escape, 0, escape.stones.len(), self.narrator.escape(judged));
        let is_cut = |line: &&Line| diagnosis.answer.is_some_and(|it| line.cells().contains(it));
        let cut: Vec<_> = lines.iter().filter(is_cut).copied().collect();
        vec![frame.lines(&cut, judged.player)]
    }

    /// The better move, and then what it leads to.
    fn remedy(&self, judged: &ReviewedMove, diagnosis: &Diagnosis) -> Vec<Frame> {
        let (before, instead) = (self.before(judged), &diagnosis.instead);
        let is_theirs =
            matches!(diagnosis.remedy, Remedy::Blocks | Remedy::KeepsOff | Remedy::Cuts);
        let owner = if is_theirs { judged.player.opponent() } else { judged.player };
        let first = Frame::after(&before, instead, 1, 1, self.narrator.remedy(judged, diagnosis));
        let mut frames = vec![first.lines(&diagnosis.remedy_lines, owner).better(diagnosis.better)];
        let count = instead.stones.len();
        if instead.winner().is_some() {
            frames.extend(Frame::beats(&before, instead, 1, self.narrator));
        } else if count > 1 {
            let (opponent, text) =
                (judged.player.opponent(), self.narrator.tried_again(judged.player));
            let blocked = before.position().stones(opponent)
                | instead.stones[1..].iter().map(|it| it.cell).collect();
            let blocked: Vec<_> = Line::within(blocked).take(1).collect();
            frames.push(Frame::after(&before, instead, 1, count, text).lines(&blocked, opponent));
        }
        frames
    }

    /// The other slips that mattered, as far as there is room, in the order of the game.
    pub(super) fn add_other_slips(&self, tour: &mut Tour) -> Result<(), Stopped> {
        let review = self.review;
        let told = review.at(tour.ply.into()).filter(|_| tour.better.is_some());
        let turn = review.moment(MomentKind::TurningPoint);
        let is_own = turn.is_some_and(|it| it.player == self.player);
        let decider = review.decided_at.and_then(|ply| review.at(ply));
        let decider = decider.filter(|it| it.player == self.player && it.after == Outcome::Loss);
        let decider = told.and_then(|told| review.lost_by(told)).or(decider);
        let is_drawn = review.end == Some(GameEnd::FullBoard);
        let (first, mut plies) = (tour.stops.len(), Vec::from_iter(told.map(|it| it.ply)));
        for (kind, judged) in [
            (StopKind::Spoiled, review.spoiled(self.player)),
            (StopKind::Lost, decider.filter(|_| told.is_some())),
            (if is_own { StopKind::TurningPoint } else { StopKind::TheirSlip }, turn),
            (StopKind::Escape, review.spoiled(self.player.opponent()).filter(|_| is_drawn)),
        ] {
            let is_due = |it: &&ReviewedMove| {
                // Of the opening's theory, only the move that lost the game is shown.
                let is_wanted = !it.is_theory() || kind == StopKind::Lost;
                is_wanted && !plies.contains(&it.ply) && tour.stops.len() < MOST_STOPS
            };
            let Some(judged) = judged.filter(is_due) else { continue };
            let found = match judged.is_theory() {
                true => self.theory(judged)?.map(|(stop, _)| stop),
                false => self.other_slip(kind, judged)?,
            };
            let Some(found) = found else { continue };
            plies.push(judged.ply);
            let place = tour.stops[first..].partition_point(|it| usize::from(it.ply) < judged.ply);
            tour.stops.insert(first + place, found);
        }
        Ok(())
    }

    fn other_slip(&self, kind: StopKind, judged: &ReviewedMove) -> Result<Option<Stop>, Stopped> {
        let is_spoiled = matches!(kind, StopKind::Spoiled | StopKind::Escape);
        let found = Diagnosis::of(self.query, self.review, self.played(judged), is_spoiled)?;
        Ok(found.map(|diagnosis| {
            let text = self.narrator.cause(judged, &diagnosis);
            let mut frames = vec![self.cause(judged, &diagnosis, text)];
            // A long sequence is for the takeaway alone.
            if judged.player == self.player && !diagnosis.instead.way().is_some_and(Way::is_slow) {
                let said = usize::from(diagnosis.cause.is_missed());
                frames.extend(self.remedy(judged, &diagnosis).into_iter().skip(said));
            }
            stop(kind, judged.ply, frames)
        }))
    }

    fn played(&self, judged: &ReviewedMove) -> Move {
        self.game.moves().nth(judged.ply - 1).expect("the review is of this game")
    }
}
