//! Plans in the place of the reasons that a person could not carry out.

use samok_rules::{Cell, Position};
use samok_solver::{Outcome, Query, Stopped};

use crate::{Coach, Finding, FurtherOn, Goal, Planned, Proof, prover};

/// More key lines than this cross each other, and show nothing.
const MOST_KEY_LINES: usize = 2;
/// With fewer stones few positions have a plan, and the search takes long to say so.
const FIRST_FURTHER_PLY: usize = 10;

impl Coach {
    /// The plan that settles a position, or the position after a move. A move that keeps a draw
    /// gets its player's plan, and one that lets a win go gets the opponent's.
    pub fn planned(
        &mut self,
        query: &Query,
        board: Position,
        played: Option<Cell>,
    ) -> Result<Option<Planned>, Stopped> {
        let Some(mover) = board.status().turn() else { return Ok(None) };
        let after = played.and_then(|cell| board.after(cell.column()).ok());
        let best = query.outcome(board)?;
        let keeps = after.map_or(Ok(best), |after| query.outcome(after).map(|it| -it))? == best;
        let player = if keeps && best != Outcome::Loss { mover } else { mover.opponent() };
        let found = self.planner.find_for(query, after.unwrap_or(board), player)?;
        Ok(found.plan().map(|plan| Planned { plan, played, is_missed: false }))
    }

    /// A finding about `board`, or about the move `played` from it, as a person can use it.
    ///
    /// Three or more key lines, a follow-up with pairs, and best play up to a reason each become a
    /// plan. Without one the follow-up stays, since it can still be played, and the others become
    /// best play up to a plan or a plain proof. Any other finding stays as it is.
    pub fn simplify(
        &mut self,
        query: &Query,
        board: Position,
        played: Option<Cell>,
        finding: Finding,
    ) -> Result<Finding, Stopped> {
        let first = |proof: &Proof| proof.stones.first().map(|stone| stone.cell);
        let missed = if let Finding::KeyLines(key) = &finding
            && key.lines.len() > MOST_KEY_LINES
        {
            key.missed
        } else if let Some(proof) = finding.proof().filter(|proof| proof.has_pairs()) {
            first(proof).filter(|_| finding.is_missed())
        } else if let Finding::FurtherOn(further) = &finding {
            further.is_missed.then(|| further.stones[0].cell)
        } else {
            return Ok(finding);
        };
        let (played, is_missed) = (missed.or(played), missed.is_some());
        if let Some(planned) = self.planned(query, board, played)? {
            return Ok(Finding::Planned(Planned { is_missed, ..planned }));
        }
        if finding.proof().is_some() {
            return Ok(finding);
        }
        let walk = self.further_to_plan(query, board, played)?;
        Ok(walk.map_or(finding, |walk| Finding::FurtherOn(FurtherOn { is_missed, ..walk })))
    }

    /// Each of some findings, [simplified](Self::simplify).
    pub fn simplify_all(
        &mut self,
        query: &Query,
        board: Position,
        played: Option<Cell>,
        findings: &[Finding],
    ) -> Result<Vec<Finding>, Stopped> {
        findings.iter().map(|it| self.simplify(query, board, played, it.clone())).collect()
    }

    /// For a position or a move from it that has no proof: its plan, or else best play up to a plan
    /// or a plain proof. There is none only if the game is over or the move ends it.
    pub fn plain_reason(
        &mut self,
        query: &Query,
        board: Position,
        played: Option<Cell>,
    ) -> Result<Option<Finding>, Stopped> {
        match self.planned(query, board, played)? {
            Some(planned) => Ok(Some(Finding::Planned(planned))),
            None => Ok(self.further_to_plan(query, board, played)?.map(Finding::FurtherOn)),
        }
    }

    fn further_to_plan(
        &mut self,
        query: &Query,
        board: Position,
        first: Option<Cell>,
    ) -> Result<Option<FurtherOn>, Stopped> {
        FurtherOn::find(query, board, first, |position, now, outcome| {
            let proof = Goal::of(-outcome)
                .and_then(|goal| prover::for_non_mover(now, goal))
                .filter(|proof| !proof.has_pairs());
            if proof.is_some() || position.ply() < FIRST_FURTHER_PLY {
                return Ok(proof.map(Finding::Proved));
            }
            Ok(self.planned(query, position, None)?.map(Finding::Planned))
        })
    }
}
