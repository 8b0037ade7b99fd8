//! The moments that tell a game: who built which threat, where it turned, and how it was won.

use samok_rules::{Cell, Cells, Column, Line, Move, Player};
use samok_solver::{Outcome, Query, Stopped};

use crate::{Coach, Finding, ReviewedMove};

/// How many moves are searched for key lines, for the turning point or for the winner's plan.
const MOST_SEARCHES: usize = 3;
/// With fewer stones than this, a slip that has no reason to see matters only in theory.
const OPENING_PLIES: usize = 12;
const MOST_MOMENTS: usize = 4;

/// Of the loser's slips, the one that cost the most chances and has a reason to see. If none has
/// such a reason, it is the costliest, and [theory](ReviewedMove::is_theory) only if all are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move's number, from 1.
    pub ply: usize,
    /// The columns of its [alternatives](ReviewedMove::alternatives). Each has a higher exact score.
    pub better: Vec<Column>,
}

/// A move that the story stops at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The move's number, from 1.
    pub ply: usize,
    /// Why the story stops there.
    pub kind: MomentKind,
}

/// Why the story stops at a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum MomentKind {
    /// The winner got three stones of the line that won.
    Threat,
    /// No slip of the loser's has a reason to see, and this move of the winner's shows the win.
    Plan,
    /// It is the [`TurningPoint`].
    TurningPoint,
    /// It is the loser's last slip, or else the last of theirs that changed the result.
    LastChance,
    /// The winner made four.
    Finish,
}

impl MomentKind {
    /// Its name, such as `turning-point`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a finding of the moment's move is what the moment is about.
    pub fn shows(self, finding: &Finding) -> bool {
        let is_the_threat = matches!(finding, Finding::BuildsLine { .. });
        match self {
            Self::Threat => is_the_threat,
            Self::Plan | Self::Finish => finding.is_reason(),
            Self::TurningPoint | Self::LastChance => !is_the_threat,
        }
    }
}

impl ReviewedMove {
    /// Whether it is a slip in the opening, for no reason that can be seen there.
    pub fn is_theory(&self) -> bool {
        self.is_slip() && self.ply < OPENING_PLIES && !self.has_reason()
    }
}

/// The reviewed moves of a game that has a winner.
pub(crate) struct Teller<'a> {
    pub(crate) query: &'a Query<'a>,
    pub(crate) coach: Option<&'a mut Coach>,
    pub(crate) played: &'a [Move],
    pub(crate) moves: &'a mut [ReviewedMove],
    pub(crate) winner: Player,
}

impl Teller<'_> {
    /// The turning point and the moments. The moves gain the findings that those need.
    pub(crate) fn tell(mut self) -> Result<(Option<TurningPoint>, Vec<Moment>), Stopped> {
        let turn = self.turning_point()?;
        let is_shown = turn.is_some_and(|turn| self.moves[turn].has_reason());
        let plan = if is_shown { None } else { self.plan()? };
        let last = self.moves.len().checked_sub(1);
        let finish = last.filter(|&last| self.played[last].after.status().winner().is_some());
        let mut story: Vec<Moment> = Vec::new();
        for (index, kind) in [
            (turn, MomentKind::TurningPoint),
            (finish, MomentKind::Finish),
            (plan, MomentKind::Plan),
            (self.threat(), MomentKind::Threat),
            (turn.and_then(|turn| self.last_chance(turn)), MomentKind::LastChance),
        ] {
            let Some(ply) = index.map(|index| self.moves[index].ply) else { continue };
            if story.len() < MOST_MOMENTS && story.iter().all(|moment| moment.ply != ply) {
                story.insert(story.partition_point(|it| it.ply < ply), Moment { ply, kind });
            }
        }
        let Some(turn) = turn else { return Ok((None, story)) };
        let better = self.moves[turn].alternatives(self.query, self.played[turn].before)?;
        let better = better.into_iter().map(Cell::column).collect();
        Ok((Some(TurningPoint { ply: self.moves[turn].ply, better }), story))
    }

    /// The loser's slips, as indices in the order of the game.
    fn slips(&self) -> Vec<usize> {
        let is_slip = |judged: &ReviewedMove| judged.player != self.winner && judged.is_slip();
        (0..self.moves.len()).filter(|&index| is_slip(&self.moves[index])).collect()
    }

    fn turning_point(&mut self) -> Result<Option<usize>, Stopped> {
        let mut slips = self.slips();
        tiny_sort::stable::sort_by_key(&mut slips, |&index| {
            std::cmp::Reverse((self.moves[index].cost, index))
        });
        let shown = self.first_with_reason(&slips)?;
        Ok(shown.or(slips.into_iter().min_by_key(|&index| self.moves[index].is_theory())))
    }

    /// The winner's first move with a reason, after the opening and after the last change of result.
    fn plan(&mut self) -> Result<Option<usize>, Stopped> {
        let settled = self.moves.iter().rposition(|judged| judged.mistake.is_some());
        let is_winning = |&index: &usize| {
            let judged = &self.moves[index];
            let is_late = judged.ply >= OPENING_PLIES || judged.has_reason();
            let goes_on = !self.played[index].after.status().is_over();
            judged.player == self.winner && judged.after == Outcome::Win && is_late && goes_on
        };
        let winning = (settled.map_or(0, |index| index + 1)..self.moves.len()).filter(is_winning);
        self.first_with_reason(&winning.collect::<Vec<_>>())
    }

    fn first_with_reason(&mut self, indices: &[usize]) -> Result<Option<usize>, Stopped> {
        let mut searches = 0;
        for &index in indices {
            let (played, judged) = (self.played[index], &mut self.moves[index]);
            if judged.has_reason() {
                return Ok(Some(index));
            }
            if let Some(coach) = self.coach.as_deref_mut().filter(|_| searches < MOST_SEARCHES) {
                // A search that the coach does not even begin is not counted.
                searches += usize::from(judged.ply >= Coach::FIRST_PLY);
                if coach.add_key_lines(self.query, played, judged)? {
                    return Ok(Some(index));
                }
            }
        }
        Ok(None)
    }

    /// The move that left the winning line one stone short. It gains the finding that says so.
    fn threat(&mut self) -> Option<usize> {
        let (last, player) = (self.played.last()?, self.winner);
        let built = |line: Line| {
            let three = line.cells() - Cells::from(last.cell);
            Some((self.played.iter().rposition(|played| three.contains(played.cell))?, line))
        };
        let fours = Line::within(last.after.stones(player));
        let (index, line) = fours.filter_map(built).min_by_key(|&(index, _)| index)?;
        self.moves[index].findings.push(Finding::BuildsLine { player, line, cell: last.cell });
        Some(index)
    }

    fn last_chance(&self, turn: usize) -> Option<usize> {
        let decider = self.moves.iter().rposition(|judged| judged.mistake.is_some());
        let slips = self.slips();
        let decider = decider
            .filter(|index| slips.contains(index) && self.moves[*index].after == Outcome::Loss);
        let is_told = |&index: &usize| index != turn && !self.moves[index].is_theory();
        decider.filter(is_told).or(slips
            .last()
            .copied()
            .filter(|&last| last > turn)
            .filter(is_told))
    }
}
