//! The reasons that take a search of their own: key lines, and best play up to a reason.

use samok_rules::{Cell, Game, GameEnd, Line, Move, Player, Position};
use samok_solver::{KeyLineFinder, MemoryError, Outcome, Query, Stopped};

use crate::{
    Explanation, Finding, FurtherOn, KeyLines, Plan, Planner, Review, ReviewedMove, explain, review,
};
use crate::{Goal, prover};

/// The nodes for the key lines of the position asked about, and for those of one further on.
const BUDGET: u64 = 200_000;
const FURTHER_BUDGET: u64 = 60_000;
/// A review's story rests on a few moves, so each is worth a longer search.
const REVIEW_BUDGET: u64 = 500_000;
/// With fewer stones, a search on the smaller budget seldom ends.
const FIRST_FURTHER_PLY: usize = 12;
/// How many of the moves that would have kept a win are searched for key lines.
const MOST_BETTER_MOVES: usize = 2;

/// A coach that also searches for key lines and plans. [`explain`] and [`review`] are quicker, and do not.
///
/// What it says depends on the question alone. After [`Stopped`], asking again goes on from there.
///
/// ```
/// use samok_coach::{Coach, Finding};
/// use samok_rules::Game;
/// use samok_solver::{Config, Solver};
///
/// let solver = Solver::new(Config::new().memory_mib(16))?;
/// let position = "44444146666613".parse::<Game>()?.position();
/// let said = Coach::new()?.explain(&solver.query(), position)?;
/// assert!(matches!(&said.findings[0], Finding::KeyLines(key) if key.lines.len() == 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Coach {
    finder: KeyLineFinder,
    pub(crate) planner: Planner,
}

impl Coach {
    /// With fewer stones a search seldom ends within its budget, so none is begun.
    pub(crate) const FIRST_PLY: usize = 8;

    /// A coach with tables of 3 MiB.
    pub fn new() -> Result<Self, MemoryError> {
        Ok(Self { finder: KeyLineFinder::new()?, planner: Planner::default() })
    }

    /// The plan of whoever wins a position or, if it is drawn, of the player to move. It has the
    /// fewest marks, and there is none if it would take more than five. See [`Planner`].
    pub fn plan(&mut self, query: &Query, position: Position) -> Result<Option<Plan>, Stopped> {
        Ok(self.planner.find(query, position)?.plan())
    }

    /// Like [`explain`]. A position without a proof gets its [`reason`](Self::reason) and, from
    /// twelve stones on, a column without one gets its key lines if it has any.
    pub fn explain(&mut self, query: &Query, position: Position) -> Result<Explanation, Stopped> {
        let mut said = explain(query, position)?;
        if !said.findings.iter().any(Finding::is_reason) {
            let urgent = usize::from(matches!(said.findings[0], Finding::MustBlock { .. }));
            said.findings.splice(urgent..urgent, self.reason(query, position, None)?);
        }
        for (cell, column) in position.playable().iter().zip(&mut said.columns) {
            if position.ply() >= FIRST_FURTHER_PLY
                && !column.findings.iter().any(Finding::is_reason)
            {
                let found = self.key_lines(query, position, Some(cell))?;
                column.findings.splice(..0, found.map(Finding::KeyLines));
            }
        }
        Ok(said)
    }

    /// The key lines of whoever wins a position, or wins it after a move, if it finds five or fewer.
    pub fn key_lines(
        &mut self,
        query: &Query,
        position: Position,
        played: Option<Cell>,
    ) -> Result<Option<KeyLines>, Stopped> {
        self.key_lines_within(query, position, played, BUDGET)
    }

    /// For a position or a move from it that has no proof: its key lines, or else best play up to
    /// a position that has a reason. There is none only if the game is over or the move ends it.
    pub fn reason(
        &mut self,
        query: &Query,
        position: Position,
        played: Option<Cell>,
    ) -> Result<Option<Finding>, Stopped> {
        match self.key_lines(query, position, played)? {
            Some(key_lines) => Ok(Some(Finding::KeyLines(key_lines))),
            None => Ok(self.further_on(query, position, played)?.map(Finding::FurtherOn)),
        }
    }

    /// Like [`review`], with the key lines that the story needs. It leaves out the first `start`
    /// moves. `end` is for a game that ended away from the board.
    pub fn review(
        &mut self,
        query: &Query,
        game: &Game,
        start: usize,
        end: Option<GameEnd>,
    ) -> Result<Review, Stopped> {
        review::with_coach(query, game, start, end, Some(self))
    }

    /// Gives a slip that has no reason yet its key lines, or else best play up to a reason.
    pub fn complete(
        &mut self,
        query: &Query,
        played: Move,
        judged: &mut ReviewedMove,
    ) -> Result<(), Stopped> {
        if !judged.is_slip() || judged.has_reason() || self.add_key_lines(query, played, judged)? {
            return Ok(());
        }
        // A move that only lets a win go is best understood from the win.
        let better = judged.alternatives(query, played.before)?;
        let missed = better.first().copied().filter(|_| judged.after == Outcome::Draw);
        let found = self.further_on(query, played.before, missed.or(Some(played.cell)))?;
        let found = found.map(|found| FurtherOn { is_missed: missed.is_some(), ..found });
        judged.findings.splice(..0, found.map(Finding::FurtherOn));
        Ok(())
    }

    /// Puts first the key lines of the win after a move, or else of the one that it let go.
    pub(crate) fn add_key_lines(
        &mut self,
        query: &Query,
        played: Move,
        judged: &mut ReviewedMove,
    ) -> Result<bool, Stopped> {
        let better = judged.alternatives(query, played.before)?;
        let mut found =
            self.key_lines_within(query, played.before, Some(played.cell), REVIEW_BUDGET)?;
        if let Some(found) = &mut found {
            found.cut = better.iter().copied().find(|&cell| found.empty_cells().contains(cell));
        }
        let had_win = judged.before == Outcome::Win;
        for &cell in better.iter().filter(|_| had_win).take(MOST_BETTER_MOVES) {
            if found.is_none()
                && let Ok(next) = played.before.after(cell.column())
                && let Some(lines) = self.find(query, next, played.player, REVIEW_BUDGET)?
            {
                // Why they are enough is said of the position with the better move on the board.
                let after = KeyLines::new(next, played.player, lines);
                found = Some(KeyLines { position: played.before, missed: Some(cell), ..after });
            }
        }
        let is_found = found.is_some();
        judged.findings.splice(..0, found.map(Finding::KeyLines));
        Ok(is_found)
    }

    fn key_lines_within(
        &mut self,
        query: &Query,
        board: Position,
        played: Option<Cell>,
        budget: u64,
    ) -> Result<Option<KeyLines>, Stopped> {
        let position = played.map_or(Ok(board), |cell| board.after(cell.column())).unwrap_or(board);
        let Some(mover) = position.status().turn() else { return Ok(None) };
        let player = match query.outcome(position)? {
            Outcome::Win => mover,
            Outcome::Draw => return Ok(None),
            Outcome::Loss => mover.opponent(),
        };
        let lines = self.find(query, position, player, budget)?;
        Ok(lines.map(|lines| KeyLines { played, ..KeyLines::new(position, player, lines) }))
    }

    fn find(
        &mut self,
        query: &Query,
        position: Position,
        player: Player,
        budget: u64,
    ) -> Result<Option<Vec<Line>>, Stopped> {
        if position.ply() < Self::FIRST_PLY {
            return Ok(None);
        }
        self.finder.find(query, position, player, budget)
    }

    /// Follows best play, and looks for a reason each time that the winner has moved.
    fn further_on(
        &mut self,
        query: &Query,
        board: Position,
        first: Option<Cell>,
    ) -> Result<Option<FurtherOn>, Stopped> {
        FurtherOn::find(query, board, first, |position, now, outcome| {
            Ok(match outcome {
                Outcome::Win => None,
                Outcome::Draw => prover::for_non_mover(now, Goal::Draw).map(Finding::Proved),
                Outcome::Loss => match prover::for_non_mover(now, Goal::Win) {
                    Some(proof) => Some(Finding::Proved(proof)),
                    None if position.ply() < FIRST_FURTHER_PLY => None,
                    None => self
                        .key_lines_within(query, position, None, FURTHER_BUDGET)?
                        .map(Finding::KeyLines),
                },
            })
        })
    }
}
