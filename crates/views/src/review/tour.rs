//! The short walk through a game: one thing to take away, and then two to four moments.

use samok_coach::{
    BeatKind, Diagnosis, Finding, MomentKind, Playout, Remedy, Review, ReviewedMove, Takeaway,
};
use samok_rules::{Cell, Column, EndedBy, Game, GameEnd, Line, Move, Player};
use samok_solver::{Outcome, Query, Stopped};
use samok_text::say::tour::Guide;

use super::frame::Frame;
use crate::game::GameView;

const MOST_STOPS: usize = 4;
const FEWEST_STOPS: usize = 2;
/// With fewer stones, perfect play takes long to find and longer to follow.
const FIRST_PLAYED_OUT: usize = 8;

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
        /// What follows the takeaway's slip,
        Played,
        /// and the better move.
        Better,
        /// How a game that was given up could have gone on.
        PlayedOn,
        /// Another win of the player's that was let go,
        Spoiled,
        /// or one of the opponent's.
        Escape,
        /// The move that lost the game, before the takeaway's.
        Lost,
        /// The opponent's turning point.
        TurningPoint,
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
pub(super) struct Planner<'a> {
    pub(super) query: &'a Query<'a>,
    pub(super) game: &'a Game,
    pub(super) review: &'a Review,
    pub(super) player: Player,
    pub(super) guide: Guide,
}

fn stop(kind: StopKind, ply: usize, frames: Vec<Frame>) -> Stop {
    Stop { kind, ply: ply as u8, frames }
}

impl Planner<'_> {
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

    fn played(&self, judged: &ReviewedMove) -> Move {
        self.game.moves().nth(judged.ply - 1).expect("the review is of this game")
    }

    fn before(&self, judged: &ReviewedMove) -> Game {
        self.game.truncated(judged.ply - 1)
    }

    fn slip(&self, ply: usize, as_spoiled: bool) -> Result<Option<Tour>, Stopped> {
        let Some(judged) = self.review.at(ply) else { return Ok(None) };
        let found = Diagnosis::of(self.query, self.played(judged), judged, as_spoiled)?;
        Ok(found.map(|diagnosis| {
            let text = self.guide.slip(self.review, judged, &diagnosis);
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
            return Frame::beats(&before, &diagnosis.won, 0, self.guide);
        }
        let escape =
            Playout::of(before.position(), [judged.cell].into_iter().chain(diagnosis.answer));
        let frame =
            Frame::after(&before, &escape, 0, escape.stones.len(), self.guide.escape(judged));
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
        let first = Frame::after(&before, instead, 0, 1, self.guide.remedy(judged, diagnosis));
        let mut frames = vec![first.lines(&diagnosis.remedy_lines, owner).better(diagnosis.better)];
        let count = instead.stones.len();
        if instead.winner().is_some() {
            frames.extend(Frame::beats(&before, instead, 1, self.guide));
        } else if count > 1 {
            frames.push(Frame::after(
                &before,
                instead,
                1,
                count,
                self.guide.tried_again(judged.player),
            ));
        }
        frames
    }

    fn conceded(&self, outcome: Outcome) -> Result<Tour, Stopped> {
        let (position, count) = (self.game.position(), self.game.columns().len());
        let has_move = outcome != Outcome::Loss && self.game.status().turn() == Some(self.player);
        let best = if has_move { self.query.best_move(position)? } else { None };
        let best = best.and_then(|column| position.landing(column).ok());
        let mut playout = Playout::of(position, best);
        let mut stops = Vec::new();
        if outcome != Outcome::Loss && count >= FIRST_PLAYED_OUT {
            playout = playout.perfected(self.query)?;
            let frames = Frame::beats(self.game, &playout, 0, self.guide);
            stops.push(stop(StopKind::PlayedOn, count, frames));
        }
        let by = self.review.end.map_or(EndedBy::Resignation, GameEnd::by);
        let text = self.guide.conceded(self.player, by, outcome, best.is_some());
        let takeaway =
            Frame::new(self.game, text).lines(&playout.lines(), self.player).better(best);
        Ok(Tour { takeaway, ply: count as u8, better: None, stops })
    }

    /// The winner's plan, as the game itself shows it.
    fn outplayed(&self) -> Result<Option<Tour>, Stopped> {
        let winner = self.player.opponent();
        let Some((ply, start, playout)) = self.plan()? else { return Ok(None) };
        let (beats, lines) = (playout.beats(), playout.lines());
        let turn = self.review.moment(MomentKind::TurningPoint);
        let (opening, left_centre) = turn.map(|it| self.theory(it)).transpose()?.flatten().unzip();
        let text = self.guide.outplayed(self.player, left_centre, playout.ending(), &lines);
        // The plan is plainest once its line has three stones.
        let shown = beats.iter().find(|it| it.kind == BeatKind::Builds);
        let shown = shown.or(beats.iter().nth_back(1)).map_or(0, |beat| beat.stones);
        let shown = shown.min(self.game.columns().len() + 1 - ply);
        let takeaway = Frame::after(&start, &playout, shown, shown, text).lines(&lines, winner);
        let mut stops = Vec::from_iter(opening);
        stops.push(self.plan_stop(ply, &start, &playout));
        Ok(Some(Tour { takeaway, ply: (ply + shown - 1) as u8, better: None, stops }))
    }

    /// The game from the second stone of the line that won, with perfect play to finish it: that
    /// stone's ply, the game before it, and the rest.
    fn plan(&self) -> Result<Option<(usize, Game, Playout)>, Stopped> {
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

    fn plan_stop(&self, ply: usize, start: &Game, playout: &Playout) -> Stop {
        let (winner, lines) = (playout.winner().unwrap_or(self.player), playout.lines());
        let begins = lines.first().filter(|line| line.cells().contains(playout.stones[0].cell));
        let begins = begins.filter(|_| playout.stones.len() > 3).map(|&line| {
            Frame::after(start, playout, 0, 1, self.guide.begins(winner, line))
                .lines(&[line], winner)
        });
        let beats = Frame::beats(start, playout, usize::from(begins.is_some()), self.guide);
        stop(StopKind::Plan, ply, begins.into_iter().chain(beats).collect())
    }

    /// The stop at a slip in theory, and whether a better move lay nearer the centre.
    fn theory(&self, judged: &ReviewedMove) -> Result<Option<(Stop, bool)>, Stopped> {
        let before = self.before(judged);
        let better = judged.alternatives(self.query, before.position())?;
        let off_centre = |cell: Cell| cell.column().number().abs_diff(Column::D.number());
        Ok(better.into_iter().min_by_key(|&cell| off_centre(cell)).map(|better| {
            let left_centre = off_centre(better) < off_centre(judged.cell);
            let frame = Frame::new(&before, self.guide.theory(judged, left_centre));
            let frames = vec![frame.played(judged.cell).better(better)];
            (stop(StopKind::Opening, judged.ply, frames), left_centre)
        }))
    }

    fn sound(&self) -> Tour {
        let is_only = |it: &Finding| matches!(it, Finding::OnlyMove { .. });
        let mut own = self.review.moves.iter().filter(|it| it.player == self.player);
        let praised = own.rfind(|it| it.findings.iter().any(is_only));
        let ply = praised.map_or(self.game.columns().len(), |it| it.ply);
        let text = self.guide.sound(self.review, self.player, praised.is_some());
        let takeaway =
            Frame::new(&self.game.truncated(ply), text).better(praised.map(|it| it.cell));
        Tour { takeaway, ply: ply as u8, better: None, stops: Vec::new() }
    }

    /// The other moves that changed the result, as far as there is room, in the order of the game.
    fn add_other_slips(&self, tour: &mut Tour) -> Result<(), Stopped> {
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
                vec![self.cause(judged, &diagnosis, self.guide.cause(judged, &diagnosis))];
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
            tour.stops.splice(..0, filler.map(|(stop, _)| stop).or_else(|| self.block()));
        }
        if is_due || tour.stops.len() < FEWEST_STOPS {
            let four = self.game.status().winner().map(|it| self.game.position().stones(it));
            let four: Vec<_> = four.into_iter().flat_map(Line::within).take(1).collect();
            let text = self.guide.ending(review, &four);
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
        let frame = Frame::new(&game, self.guide.blocked(self.player, line));
        Some(stop(StopKind::Block, judged.ply, vec![frame.lines(&[line], opponent)]))
    }
}
