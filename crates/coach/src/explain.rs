//! The reasons behind a position's scores.

use samok_rules::{Cell, Column, Position};
use samok_solver::{Outcome, Query, Score, Stopped};

use crate::judged::Judge;
use crate::{Finding, Grade, patterns};
use crate::{Goal, prover};

/// With fewer stones, seven best lines would cost more than the seven scores.
const LINES_FROM_PLY: usize = 16;

/// What there is to say about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The exact score, unless the game is over.
    pub score: Option<Score>,
    /// The most important first. Never empty.
    pub findings: Vec<Finding>,
    /// Each legal column, from the left.
    pub columns: Vec<ExplainedColumn>,
}

/// What there is to say about a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplainedColumn {
    /// The move.
    pub column: Column,
    /// Its exact score, for the player who plays it.
    pub score: Score,
    /// The reason first. That is a proof, or else the last is [`Finding::BestPlay`].
    pub findings: Vec<Finding>,
}

/// Scores every column of a position and says why.
pub fn explain(query: &Query, position: Position) -> Result<Explanation, Stopped> {
    let Some(judge) = Judge::new(query, position)? else {
        let (winner, four) = (position.status().winner(), position.cells_in_four());
        let findings = vec![Finding::GameOver { winner, four }];
        return Ok(Explanation { score: None, findings, columns: Vec::new() });
    };
    let mut columns = Vec::new();
    for (cell, score) in judge.moves() {
        let mut findings = about_move(judge, cell, score);
        if !has_proof(&findings) {
            findings.push(judge.best_play(query, (cell, score), LINES_FROM_PLY)?);
        }
        columns.push(ExplainedColumn { column: cell.column(), score, findings });
    }
    let mut findings = about_position(judge, &columns);
    if !has_proof(&findings)
        && let Some(best) =
            judge.moves().filter(|&(_, score)| score == judge.best).min_by_key(|(cell, _)| {
                let blocks = judge.board.wins(judge.board.non_mover()).contains(*cell);
                (!blocks, cell.column().number().abs_diff(Column::D.number()))
            })
    {
        findings.push(judge.best_play(query, best, LINES_FROM_PLY)?);
    }
    Ok(Explanation { score: Some(judge.best), findings, columns })
}

pub(crate) fn has_proof(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.grade() == Grade::Proof)
}

fn about_move(judge: Judge, cell: Cell, score: Score) -> Vec<Finding> {
    let board = judge.board;
    if let Some(four) = patterns::makes_four(board, cell) {
        return vec![four];
    }
    let at_once = [patterns::leaves_threat(board, cell), patterns::under_threat(board, cell)];
    let mut findings: Vec<Finding> = at_once.into_iter().flatten().collect();
    if findings.is_empty() {
        findings.extend(proof_of_move(judge, cell, score));
    }
    findings.extend(patterns::blocks(board, cell));
    findings.extend(judge.spoils_threat(cell, score));
    findings.extend(judge.new_threats(cell, score));
    if cell.column() == Column::D && !has_proof(&findings) {
        findings.extend(judge.centre());
    }
    findings
}

/// Why a move that does not make four wins, loses, holds the draw or gives up the win.
pub(crate) fn proof_of_move(judge: Judge, cell: Cell, score: Score) -> Option<Finding> {
    let board = judge.board;
    let proof = match score.outcome() {
        Outcome::Win => prover::for_move(board, cell, Goal::Win),
        Outcome::Loss => prover::against_move(board, cell, Goal::Win),
        Outcome::Draw if judge.best > score => prover::against_move(board, cell, Goal::Draw),
        Outcome::Draw => prover::for_move(board, cell, Goal::Draw)
            .or_else(|| prover::against_move(board, cell, Goal::Draw)),
    };
    proof.map(Finding::Proved)
}

fn about_position(judge: Judge, columns: &[ExplainedColumn]) -> Vec<Finding> {
    let board = judge.board;
    let mut findings = Vec::from_iter(patterns::immediate(board));
    if !has_proof(&findings) {
        findings.extend(proof_of_position(judge, columns));
    }
    findings.extend(patterns::open_three(board));
    findings.extend(patterns::waiting_threats(board));
    if !has_proof(&findings) {
        findings.extend(judge.parities().chain(judge.centre()));
    }
    findings.extend(patterns::safe_columns(board));
    findings.extend(patterns::diagonal_needs(board));
    findings
}

/// The proof of the mover's best move that has one, or else the opponent's against every move.
fn proof_of_position(judge: Judge, columns: &[ExplainedColumn]) -> Option<Finding> {
    let own = columns.iter().filter_map(|column| {
        let Finding::Proved(proof) = column.findings.first()? else { return None };
        (!proof.is_reply()).then_some((column.score, proof))
    });
    let own = own.min_by_key(|&(score, proof)| (-score, prover::effort(proof)));
    let proof = own.map(|(_, proof)| proof.clone()).or_else(|| match judge.best.outcome() {
        Outcome::Win => None,
        Outcome::Draw => prover::for_non_mover(judge.board, Goal::Draw),
        Outcome::Loss => prover::for_non_mover(judge.board, Goal::Win),
    });
    proof.map(Finding::Proved)
}
