//! Each short cut of the search, held against plain minimax.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;

use samok_rules::{Cells, Position};

use super::bits::{has_several, indices};
use super::lines::Lines;
use super::{Expected, Limits, Node, Proof, Role, Searcher, follow_up, leaves, lines, win_score};
use crate::testing::{SOLVED, minimax, quiet_position, quiet_position_off};
use crate::{Config, Solver};

/// The solved positions that a search may be in: the mover has a safe move and no four to make.
fn searchable() -> impl Iterator<Item = (Position, Node, i32)> {
    let nodes = SOLVED.iter().map(|&(position, score)| (position, Node::new(position), score));
    nodes.filter(|(_, node, _)| !node.wins_at_once() && node.moves != 0)
}

fn score_of(prover: Role, score: i32) -> i32 {
    if prover == Role::Mover { score } else { -score }
}

/// What a proof asks of a position: the prover's lines, and the other player's open ones.
#[derive(Clone, Copy, Debug)]
struct Case {
    own: Lines,
    own_open: Lines,
    other_open: Lines,
    score: i32,
}

impl Case {
    fn new(node: &Node, prover: Role, score: i32) -> Self {
        let (own, other) = node.sides(prover);
        Self { own: own.open | own.covered, own_open: own.open, other_open: other.open, score }
    }

    fn is_covered_by(&self, proof: Proof) -> bool {
        (proof.needs & !self.own) | (proof.fears & self.other_open) == 0
    }
}

/// Positions by their shape and the prover, to hold a proof against all that it claims to cover.
struct Shapes(HashMap<u64, [Vec<Case>; 2]>);

impl Shapes {
    fn of(solved: impl Iterator<Item = (Node, i32)>) -> Self {
        let mut shapes = HashMap::<_, [Vec<_>; 2]>::new();
        for (node, score) in solved.filter(|(node, _)| has_several(node.moves)) {
            let cases = shapes.entry(node.shape).or_default();
            for prover in [Role::Mover, Role::Opponent] {
                cases[prover as usize].push(Case::new(&node, prover, score_of(prover, score)));
            }
        }
        Self(shapes)
    }

    /// Gives how many positions with other lines than the node's own the proof covers.
    fn check(&self, node: &Node, prover: Role, proof: Proof) -> usize {
        let case = Case::new(node, prover, proof.score);
        assert!(case.is_covered_by(proof), "{node:?}: {proof:?}");
        let lines = |case: &Case| (case.own_open, case.other_open);
        let kin = self.0.get(&node.shape).filter(|_| has_several(node.moves));
        (kin.map_or(&[][..], |kin| &kin[prover as usize]).iter())
            .filter(|other| other.is_covered_by(proof))
            .inspect(|other| assert!(other.score >= proof.score, "{node:?} {other:?}: {proof:?}"))
            .filter(|other| lines(other) != lines(&case))
            .count()
    }
}

static SOLVED_SHAPES: LazyLock<Shapes> =
    LazyLock::new(|| Shapes::of(searchable().map(|(_, node, score)| (node, score))));

#[test]
fn following_up_never_promises_too_much() {
    // By the follower's player, then by what is promised: a draw, the last stone, a quicker win.
    let (shapes, mut promises, mut others) = (&SOLVED_SHAPES, [[0; 3]; 2], 0);
    for (position, node, score) in searchable() {
        for least in -1..8 {
            if let Some(proof) = follow_up::follower_floor(&node, least) {
                assert!((least..=-score).contains(&proof.score), "{position:?}: {proof:?}");
                promises[position.ply() % 2][proof.score.min(2) as usize] += 1;
                others += if least == 0 { shapes.check(&node, Role::Opponent, proof) } else { 0 };
            }
        }
    }
    assert!(promises.as_flattened().iter().all(|&count| count > 100), "{promises:?}");
    assert!(others > 10_000, "{others}");
}

#[test]
fn the_last_plies_are_judged_rightly() {
    let (shapes, mut verdicts) = (&SOLVED_SHAPES, [0; 2]);
    for (position, node, score) in searchable().step_by(5) {
        let betas = -win_score(node.ply)..=win_score(node.ply);
        for beta in betas.filter(|&beta| super::horizon(node.ply, beta) <= leaves::HORIZON) {
            let verdict = leaves::search(&node, beta);
            assert_eq!(verdict.value() >= beta, score >= beta, "{position:?} {beta}");
            assert!(score_of(verdict.prover, score) >= verdict.proof.score, "{position:?} {beta}");
            verdicts[verdict.prover as usize] += shapes.check(&node, verdict.prover, verdict.proof);
        }
    }
    assert!(verdicts.iter().all(|&count| count > 10_000), "{verdicts:?}");
}

/// Holds the proofs on both sides of each score against the shapes, and counts what they cover.
fn check_proofs(shapes: &Shapes, solved: impl Iterator<Item = (Node, i32)>) -> usize {
    let solver = Solver::new(Config::new().memory_mib(4)).unwrap();
    let limits = Limits { threads: 1, cancel: None, nodes: u64::MAX, spent: AtomicU64::new(0) };
    let mut near = solver.table.claim_near().unwrap();
    let mut searcher = Searcher::new(&solver, &mut near, &limits, None);
    let mut others = 0;
    for (node, score) in solved {
        for (beta, prover) in [(score, Role::Mover), (score + 1, Role::Opponent)] {
            let verdict =
                searcher.visit(solver.instructions, &node, beta, Expected::Cutoff).unwrap();
            assert_eq!((verdict.prover, verdict.value()), (prover, score), "{node:?}");
            others += shapes.check(&node, prover, verdict.proof);
        }
    }
    others
}

#[test]
fn a_proof_holds_for_every_position_that_it_covers() {
    let solved = searchable().step_by(3).map(|(_, node, score)| (node, score));
    let others = check_proofs(&SOLVED_SHAPES, solved);
    assert!(others > 100_000, "{others}");
}

/// Late positions seldom have a low column, where the outer bit changes its meaning.
#[test]
fn a_proof_holds_where_columns_are_still_low() {
    let mut rng = fastrand::Rng::with_seed(8);
    let mut scores = HashMap::new();
    for _ in 0..60 {
        let mut columns = [0, 1, 2, 3, 4, 5, 6];
        rng.shuffle(&mut columns);
        let low = 0x3f << (8 * columns[0]) | 0x3f << (8 * columns[1]);
        minimax(quiet_position_off(&mut rng, 26, low), &mut scores);
    }
    let mut solved: Vec<_> = scores.into_iter().collect();
    solved.sort_unstable();
    let solved = || {
        let nodes = solved.iter().map(|&(position, score)| (Node::new(position), score));
        nodes.filter(|(node, _)| !node.wins_at_once() && node.moves != 0)
    };
    let others = check_proofs(&Shapes::of(solved()), solved());
    assert!(others > 100_000, "{others}");
}

#[test]
fn a_move_leads_where_the_rules_say() {
    let essence = |node: Node| {
        let sides = [node.mover, node.opponent].map(|side| (side.stones, side.threats, side.open));
        (sides, node.threes(), node.shape, node.moves, node.ply)
    };
    let mut rng = fastrand::Rng::with_seed(3);
    for ply in (0..38).cycle().take(4000) {
        let position = quiet_position(&mut rng, ply);
        let node = Node::new(position);
        for cell in indices(node.moves) {
            let column = Cells::from_bits(1 << cell).first().unwrap().column();
            let (child, expected) =
                (node.after(&node.move_at(cell)), Node::new(position.after(column).unwrap()));
            assert_eq!(essence(child), essence(expected), "{position:?}");
            assert_eq!(child.opponent.covered, expected.opponent.covered);
            assert_eq!(child.mover.covered & !expected.mover.covered, 0);
        }
        let image = Node::new(position.mirrored());
        assert_eq!(image.shape, node.shape.rotate_left(32));
        assert_eq!(image.mover.open, lines::mirror(node.mover.open));
    }
}

#[test]
fn the_solver_agrees_with_minimax() {
    let solver = Solver::new(Config::new().memory_kib(256)).unwrap();
    for &(position, score) in SOLVED.iter().step_by(7) {
        assert_eq!(i32::from(solver.score(position).value()), score, "{position:?}");
    }
}
