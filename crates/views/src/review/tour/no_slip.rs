//! The tours of a game that no slip of the player's decided.

use samok_coach::{Beat, BeatKind, Finding, MomentKind, Playout, ReviewedMove};
use samok_rules::{Cell, Column, EndedBy, Game, GameEnd};
use samok_solver::{Outcome, Stopped};

use super::{Stop, StopKind, Tour, TourMaker, stop};
use crate::review::Frame;

/// With fewer stones, perfect play takes long to find and longer to follow.
const FIRST_PLAYED_OUT: usize = 8;

impl TourMaker<'_> {
    pub(super) fn conceded(&self, outcome: Outcome) -> Result<Tour, Stopped> {
        let (position, count) = (self.game.position(), self.game.columns().len());
        let has_move = outcome != Outcome::Loss && self.game.status().turn() == Some(self.player);
        let best = if has_move { self.query.best_move(position)? } else { None };
        let best = best.and_then(|column| position.landing(column).ok());
        let mut playout = Playout::of(position, best);
        let mut stops = Vec::new();
        if outcome != Outcome::Loss && count >= FIRST_PLAYED_OUT {
            playout = playout.perfected(self.query)?;
            let frames = Frame::beats(self.game, &playout, 0, self.narrator);
            stops.push(stop(StopKind::PlayedOn, count, frames));
        }
        let by = self.review.end.map_or(EndedBy::Resignation, GameEnd::by);
        let text = self.narrator.conceded(self.player, by, outcome, best.is_some());
        let takeaway =
            Frame::new(self.game, text).lines(&playout.lines(), self.player).better(best);
        Ok(Tour { takeaway, ply: count as u8, better: None, stops })
    }

    /// The winner's plan, as the game itself shows it.
    pub(super) fn outplayed(&self) -> Result<Option<Tour>, Stopped> {
        let winner = self.player.opponent();
        let Some((ply, start, playout)) = self.plan()? else { return Ok(None) };
        // The plan is plainest once its line has three stones.
        let beats = playout.beats();
        let built = beats.iter().find(|it| it.kind == BeatKind::Builds);
        let built = built.filter(|_| playout.ending() == BeatKind::MustPlayUnder);
        let Some(Beat { stones, lines, .. }) = built.or(beats.iter().nth_back(1)).or(beats.last())
        else {
            return Ok(None);
        };
        let turn = self.review.moment(MomentKind::TurningPoint);
        let (opening, left_centre) = turn.map(|it| self.theory(it)).transpose()?.flatten().unzip();
        let ending = self.game.status().is_over().then(|| playout.ending());
        let text = self.narrator.outplayed(self.player, left_centre, ending, lines);
        let shown = (self.game.columns().len() + 1 - ply).min(*stones);
        let takeaway = Frame::after(&start, &playout, shown, shown, text).lines(lines, winner);
        let mut stops = Vec::from_iter(opening);
        stops.push(self.plan_stop(ply, &start, &playout));
        Ok(Some(Tour { takeaway, ply: (ply + shown - 1) as u8, better: None, stops }))
    }

    /// The game from the second stone of the line that won, with perfect play to finish it: that
    /// stone's ply, the game before it, and the rest.
    pub(super) fn plan(&self) -> Result<Option<(usize, Game, Playout)>, Stopped> {
        let cells = || self.game.moves().map(|played| played.cell);
        let whole = Playout::of(Game::new().position(), cells()).perfected(self.query)?;
        let Some(&line) = whole.lines().first() else { return Ok(None) };
        let on_line = (0..).zip(&whole.stones).filter(|(_, it)| line.cells().contains(it.cell));
        let second = on_line.map(|(index, _)| index).nth(1).unwrap_or(0);
        let first_reviewed = self.review.moves.first().map_or(0, |first| first.ply - 1);
        let from = second.clamp(first_reviewed, self.game.columns().len() - 1);
        let start = self.game.truncated(from);
        let playout = Playout::of(start.position(), whole.stones[from..].iter().map(|it| it.cell));
        Ok(Some((from + 1, start, playout)))
    }

    pub(super) fn plan_stop(&self, ply: usize, start: &Game, playout: &Playout) -> Stop {
        let (winner, lines) = (playout.winner().unwrap_or(self.player), playout.lines());
        let begins = lines.first().filter(|line| line.cells().contains(playout.stones[0].cell));
        let begins = begins.filter(|_| playout.stones.len() > 3).map(|&line| {
            Frame::after(start, playout, 0, 1, self.narrator.begins(winner, line))
                .lines(&[line], winner)
        });
        let beats = Frame::beats(start, playout, usize::from(begins.is_some()), self.narrator);
        stop(StopKind::Plan, ply, begins.into_iter().chain(beats).collect())
    }

    /// The stop at a slip in theory, and whether a better move lay nearer the centre.
    pub(super) fn theory(&self, judged: &ReviewedMove) -> Result<Option<(Stop, bool)>, Stopped> {
        let before = self.before(judged);
        let better = judged.alternatives(self.query, before.position())?;
        let off_centre = |cell: Cell| cell.column().number().abs_diff(Column::D.number());
        Ok(better.into_iter().min_by_key(|&cell| off_centre(cell)).map(|better| {
            let left_centre = off_centre(better) < off_centre(judged.cell);
            let frame = Frame::new(&before, self.narrator.theory(judged, left_centre));
            let frames = vec![frame.played(judged.cell).better(better)];
            (stop(StopKind::Opening, judged.ply, frames), left_centre)
        }))
    }

    pub(super) fn sound(&self) -> Tour {
        let is_only = |it: &Finding| matches!(it, Finding::OnlyMove { .. });
        let mut own = self.review.moves.iter().filter(|it| it.player == self.player);
        let praised = own.rfind(|it| it.findings.iter().any(is_only));
        let ply = praised.map_or(self.game.columns().len(), |it| it.ply);
        let text = self.narrator.sound(self.review, self.player, praised.is_some());
        let takeaway =
            Frame::new(&self.game.truncated(ply), text).better(praised.map(|it| it.cell));
        Tour { takeaway, ply: ply as u8, better: None, stops: Vec::new() }
    }
}
