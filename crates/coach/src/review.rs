//! A game, judged move by move.

use samok_rules::{Cell, Column, Game, GameEnd, Move, Player, Position};
use samok_solver::{Outcome, Query, Score, Stopped};

use crate::board::{Board, only};
use crate::explain::{has_proof, proof_of_move};
use crate::judged::Judge;
use crate::story::Teller;
use crate::takeaway::conceded;
use crate::{
    Chances, Coach, Finding, Lesson, MistakeSort, Moment, TurningPoint, is_slip, patterns, praise,
};
use crate::{Goal, prover};

/// With fewer stones, a mistake's best line would cost more than the game's scores.
const LINES_FROM_PLY: usize = 12;

/// The review of a game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
    /// How it ended, if it has.
    pub end: Option<GameEnd>,
    /// The ply of the last move that changed the result, if any did.
    pub decided_at: Option<usize>,
    /// None if there is no loser, or the loser made no slip, or gave up a game that was not lost.
    pub turning_point: Option<TurningPoint>,
    /// For a game that was won, its moments in order: two to four, if it was played out from the
    /// empty board.
    pub story: Vec<Moment>,
}

/// A move and its judgement.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The sort of mistake that it was, if it changed the result.
    pub mistake: Option<MistakeSort>,
    /// The reason first. Never empty for a mistake.
    pub findings: Vec<Finding>,
    /// The exact score of the best move, for `player`.
    pub best: Score,
    /// Player 1's chances after the move.
    pub chances: Chances,
    /// The thousandths of chances that the move cost `player`. A best move costs none.
    pub cost: u16,
}

impl ReviewedMove {
    /// What its player should practise, from the side that they were on.
    pub fn lesson(&self) -> Option<Lesson> {
        let missed = self.findings.iter().position(is_own_win).filter(|_| self.is_told_as_missed());
        Lesson::to_practise(&self.findings[missed.unwrap_or(0)..])
    }

    /// Whether the win that it let go is easier to see than any that it allowed.
    pub(crate) fn is_told_as_missed(&self) -> bool {
        let is_seen = |it: &Finding| it.is_plain() || matches!(it, Finding::SpoilsThreat { .. });
        let seen = self.findings.iter().find(|it| is_seen(it)).or(self.findings.first());
        self.before == Outcome::Win && (self.after == Outcome::Draw || seen.is_some_and(is_own_win))
    }

    /// The one of the [habits](Lesson::HABITS) that it counts as, if it is a slip.
    pub fn habit(&self) -> Option<Lesson> {
        Lesson::shown_by(&self.findings)
            .map(Lesson::in_guide)
            .filter(|it| self.is_slip() && Lesson::HABITS.contains(it))
    }

    /// Whether it changed the result or, in a lost position, brought the loss two or more moves nearer.
    pub fn is_slip(&self) -> bool {
        is_slip(self.best, self.score)
    }

    /// If it is a slip, the cells of the moves from `before` that would have been none: first the
    /// one that its findings speak of, and then the best first.
    pub fn alternatives(&self, query: &Query, before: Position) -> Result<Vec<Cell>, Stopped> {
        let judge = if self.is_slip() { Judge::new(query, before)? } else { None };
        let mut cells = judge.map(Judge::sound_moves).unwrap_or_default();
        let spoken = self.findings.iter().find_map(|finding| {
            if let Finding::KeyLines(key) = finding {
                key.missed.or(key.cut)
            } else if let Finding::MissedChance(proof) = finding {
                proof.stones.first().map(|stone| stone.cell)
            } else {
                None
            }
        });
        tiny_sort::stable::sort_by_key(&mut cells, |&cell| Some(cell) != spoken);
        Ok(cells)
    }

    /// Whether it has a proof or key lines.
    pub fn has_reason(&self) -> bool {
        self.findings.iter().any(Finding::is_reason)
    }
}

fn is_own_win(finding: &Finding) -> bool {
    finding.is_missed()
        || matches!(finding, Finding::MissedWin { .. } | Finding::SpoilsThreat { .. })
}

impl Review {
    /// How often a player made a mistake.
    pub fn count(&self, player: Player, mistake: MistakeSort) -> usize {
        self.moves.iter().filter(|m| m.player == player && m.mistake == Some(mistake)).count()
    }

    /// The reviewed move with this number.
    pub fn at(&self, ply: usize) -> Option<&ReviewedMove> {
        self.moves.iter().find(|judged| judged.ply == ply)
    }

    /// How little of their chances a player's moves cost, from 0 to 100.
    ///
    /// A move is worth 1 if it costs nothing, and next to nothing if it costs a half. The figure
    /// lies midway between the arithmetic and the harmonic mean, so that one blunder shows.
    /// Only a player who made no slip gets 100.
    pub fn accuracy(&self, player: Player) -> u8 {
        let (mut count, mut sum, mut inverses) = (0.0, 0.0, 0.0);
        for judged in self.moves.iter().filter(|judged| judged.player == player) {
            let kept = (1.0 - f32::from(judged.cost) / 500.0).max(0.0);
            let worth = (kept * kept).max(0.1);
            (count, sum, inverses) = (count + 1.0, sum + worth, inverses + 1.0 / worth);
        }
        let slipped = self.moves.iter().any(|judged| judged.player == player && judged.is_slip());
        let mean = if count == 0.0 { 100.0 } else { 50.0 * (sum / count + count / inverses) };
        (mean.round() as u8).min(100 - u8::from(slipped))
    }
}

/// Judges each move by whether it changed the result, so a slower win is no mistake, and tells
/// the story with the proofs that there are. [`Coach::review`] also has key lines to tell it with.
pub fn review(query: &Query, game: &Game) -> Result<Review, Stopped> {
    with_coach(query, game, 0, None, None)
}

pub(crate) fn with_coach(
    query: &Query,
    game: &Game,
    start: usize,
    end: Option<GameEnd>,
    coach: Option<&mut Coach>,
) -> Result<Review, Stopped> {
    let played: Vec<Move> = game.moves().skip(start).collect();
    // From the end, since what is proved of a later position speeds up an earlier one.
    let moves = played.iter().rev().map(|&played| review_move(query, played));
    let mut moves = moves.collect::<Result<Vec<_>, _>>()?;
    moves.reverse();
    praise::add(query, &played, &mut moves)?;
    let end = GameEnd::on_board(game.position()).or(end);
    // No move lost a game that was given up while it could still be held.
    let was_lost = |&end: &GameEnd| conceded(&moves, end).is_none_or(|it| it == Outcome::Loss);
    let (turning_point, story) = match end.filter(was_lost).and_then(GameEnd::winner) {
        Some(winner) => {
            Teller { query, coach, played: &played, moves: &mut moves, winner }.tell()?
        }
        None => (None, Vec::new()),
    };
    let decided_at = moves.iter().rfind(|judged| judged.mistake.is_some()).map(|judged| judged.ply);
    Ok(Review { moves, end, decided_at, turning_point, story })
}

/// Judges one move as [`review`] does, but for the findings that only a whole game has.
pub fn review_move(query: &Query, played: Move) -> Result<ReviewedMove, Stopped> {
    let score = -query.score(played.after)?;
    let best = query.score(played.before)?;
    let before = best.outcome();
    let Move { ply, player, cell, .. } = played;
    let (board, after) = (Board::new(played.before, player), score.outcome());
    let mut findings = overlooked_fours(board, cell, before);
    let (mut better, mut mistake) = (Vec::new(), None);
    if after < before
        && let Some(judge) = Judge::new(query, played.before)?
    {
        add_reasons(query, judge, (cell, score), &mut findings)?;
        better = judge.keeping().map(|(cell, _)| cell.column()).collect();
        mistake = Some(MistakeSort::of(&findings));
    } else if let Some(four) = patterns::makes_four(board, cell) {
        findings.push(four);
    } else {
        if after == Outcome::Win && findings.is_empty() {
            findings.extend(prover::for_move(board, cell, Goal::Win).map(Finding::Proved));
        }
        if is_slip(best, score) && findings.is_empty() {
            findings.extend(prover::against_move(board, cell, Goal::Win).map(Finding::Proved));
        }
        findings.extend(patterns::blocks(board, cell));
    }
    let chances = Chances::of(played.after, -score);
    let [had, has] =
        [Chances::of(played.before, best), chances].map(|it| it.for_player(player).thousandths());
    let cost = if score < best { had.saturating_sub(has) } else { 0 };
    Ok(ReviewedMove {
        ply,
        player,
        cell,
        before,
        after,
        score,
        better,
        mistake,
        findings,
        best,
        chances,
        cost,
    })
}

/// A four that the move missed or allowed, each followed by its line.
fn overlooked_fours(board: Board, played: Cell, before: Outcome) -> Vec<Finding> {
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

    let with_line = |four: Finding| {
        let line = four.player().and_then(|p| patterns::overlooked_line(board, p, four.cells()));
        [four].into_iter().chain(line)
    };
    let left = patterns::leaves_threat(board, played).filter(|_| board.can_win());
    missed.into_iter().chain(under).flat_map(with_line).chain(left).collect()
}

/// Why a move changed the result, beyond the overlooked fours that `findings` holds.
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
