//! A game, judged move by move.

use samok_rules::{ByPlayer, Cell, Column, Game, Move, Player};
use samok_solver::{Outcome, Query, Score, Stopped};

use crate::board::{Board, only};
use crate::explain::{has_proof, proof_of_move};
use crate::judged::Judge;
use crate::prover::{self, Goal};
use crate::{Finding, Lesson, Mistake, patterns};

/// With fewer stones, a mistake's best line would cost more than the game's scores.
const LINES_FROM_PLY: usize = 12;

/// What to practise first: a one-move slip costs more games than a deep idea.
const BASICS_FIRST: [Lesson; 9] = [
    Lesson::MissedWin,
    Lesson::LateBlock,
    Lesson::MissedDiagonal,
    Lesson::PlayingUnder,
    Lesson::OpenThree,
    Lesson::DoubleThreat,
    Lesson::WaitingThreat,
    Lesson::SafeMoves,
    Lesson::Centre,
];

/// The review of a game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
    /// The ply of the last move that changed the result, if any did.
    pub decided_at: Option<usize>,
    /// The one thing for each player to practise: none for a player who made no mistake.
    pub practise: ByPlayer<Option<Practice>>,
}

/// A move and its judgement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move's number, from 1.
    pub ply: usize,
    /// Who moved.
    pub player: Player,
    /// Where the stone landed.
    pub cell: Cell,
    /// The result of best play before the move, for `player`.
    pub before: Outcome,
    /// The result of best play after the move, for `player`.
    pub after: Outcome,
    /// The exact score of the move, for `player`.
    pub score: Score,
    /// The columns that kept the result, from the left, if this move did not.
    pub better: Vec<Column>,
    /// Which mistake it was, exactly if it changed the result.
    pub mistake: Option<Mistake>,
    /// The reason first. Never empty for a mistake.
    pub findings: Vec<Finding>,
}

/// What a player should practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// The lesson, unless none of the player's mistakes has one.
    pub lesson: Option<Lesson>,
    /// The player's mistake that shows it best.
    pub ply: usize,
}

impl ReviewedMove {
    /// The lesson that its findings point to first.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.mistake {
            Some(Mistake::MissedDiagonal) => Some(Lesson::MissedDiagonal),
            _ => self.findings.iter().find_map(Finding::lesson),
        }
    }
}

impl Review {
    /// How often a player made a mistake.
    pub fn count(&self, player: Player, mistake: Mistake) -> usize {
        self.moves.iter().filter(|m| m.player == player && m.mistake == Some(mistake)).count()
    }
}

/// Judges each move by whether it changed the result, so a slower win is no mistake.
pub fn review(query: &Query, game: &Game) -> Result<Review, Stopped> {
    let played: Vec<Move> = game.moves().collect();
    // From the end, since what is proved of a later position speeds up an earlier one.
    let moves = played.into_iter().rev().map(|played| review_move(query, played));
    let mut moves = moves.collect::<Result<Vec<_>, _>>()?;
    moves.reverse();
    let decided_at = moves.iter().rfind(|judged| judged.mistake.is_some()).map(|judged| judged.ply);
    let practise = ByPlayer::from_fn(|player| practice(&moves, player));
    Ok(Review { moves, decided_at, practise })
}

/// Judges one move, as [`review`] does.
pub fn review_move(query: &Query, played: Move) -> Result<ReviewedMove, Stopped> {
    let score = -query.score(played.after)?;
    let before = query.score(played.before)?.outcome();
    let Move { ply, player, cell, .. } = played;
    let (board, after) = (Board::new(played.before, player), score.outcome());
    let mut findings = slips(board, cell, before);
    let (mut better, mut mistake) = (Vec::new(), None);
    if after < before
        && let Some(judge) = Judge::new(query, played.before)?
    {
        add_reasons(query, judge, (cell, score), &mut findings)?;
        better = judge.keeping().map(|(cell, _)| cell.column()).collect();
        mistake = Some(Mistake::of(&findings));
    } else if let Some(four) = patterns::makes_four(board, cell) {
        findings.push(four);
    } else {
        if after == Outcome::Win && findings.is_empty() {
            findings.extend(prover::for_move(board, cell, Goal::Win).map(Finding::Proved));
        }
        findings.extend(patterns::blocks(board, cell));
    }
    Ok(ReviewedMove { ply, player, cell, before, after, score, better, mistake, findings })
}

/// A four that the move missed or allowed, each followed by its line.
fn slips(board: Board, played: Cell, before: Outcome) -> Vec<Finding> {
    let (mover, player) = (board.mover, board.non_mover());
    if board.wins(mover).contains(played) {
        return Vec::new();
    }
    let missed = if board.can_win() {
        Some(Finding::MissedWin { player: mover, cells: board.wins(mover) })
    } else {
        let cell = only(board.wins(player)).filter(|&cell| cell != played);
        cell.map(|cell| Finding::MissedBlock { player, cell, lost_anyway: before == Outcome::Loss })
    };
    let had_choice = board.can_win() || !board.safe().is_empty();
    let above = played.above().filter(|&cell| had_choice && board.threats[player].contains(cell));
    let under = above.map(|cell| Finding::PlayedUnderThreat { player, cell });

    let with_line = |slip: Finding| {
        let line = slip.player().and_then(|p| patterns::overlooked_line(board, p, slip.cells()));
        [slip].into_iter().chain(line)
    };
    let left = patterns::leaves_threat(board, played).filter(|_| board.can_win());
    missed.into_iter().chain(under).flat_map(with_line).chain(left).collect()
}

/// Why a move changed the result, beyond the slips that `findings` holds.
fn add_reasons(
    query: &Query,
    judge: Judge,
    (cell, score): (Cell, Score),
    findings: &mut Vec<Finding>,
) -> Result<(), Stopped> {
    let punished = proof_of_move(judge, cell, score);
    let unexplained = punished.is_none() && findings.is_empty();
    let had_win = judge.best > Score::DRAW;
    // A draw that was there is worth showing only if nothing shows the loss.
    let wanted = !judge.board.can_win() && (had_win || unexplained);
    let chance = wanted.then(|| missed_chance(judge)).flatten();
    let chance_leads = score == Score::DRAW;
    let proofs = if chance_leads { [chance, punished] } else { [punished, chance] };
    findings.extend(proofs.into_iter().flatten());
    findings.extend(judge.spoils_threat(cell, score));
    if !has_proof(findings) {
        findings.extend(judge.missed_centre());
    }
    if unexplained {
        findings.push(judge.best_play(query, (cell, score), LINES_FROM_PLY)?);
    }
    Ok(())
}

fn missed_chance(judge: Judge) -> Option<Finding> {
    let goal = if judge.best > Score::DRAW { Goal::Win } else { Goal::Draw };
    let proofs = judge.keeping().filter_map(|(cell, _)| prover::for_move(judge.board, cell, goal));
    proofs.min_by_key(prover::effort).map(Finding::MissedChance)
}

/// The most basic lesson among a player's mistakes, at the last move that shows it.
fn practice(moves: &[ReviewedMove], player: Player) -> Option<Practice> {
    let rank = |lesson| BASICS_FIRST.iter().position(|&basic| Some(basic) == lesson);
    let mistakes =
        moves.iter().filter(|judged| judged.player == player && judged.mistake.is_some());
    mistakes
        .rev()
        .map(|judged| Practice { lesson: judged.lesson(), ply: judged.ply })
        .min_by_key(|practice| rank(practice.lesson).unwrap_or(BASICS_FIRST.len()))
}
