//! Each short cut of the search, held against plain minimax.

use std::collections::HashMap;

use samok_rules::Cells;

use super::bits::indices;
use super::instructions::{Kernel, Portable};
use super::{Instructions, Key, Node, follow_up, win_score};
use crate::testing::{SOLVED, quiet_position};
use crate::{Config, Solver};

/// The solved positions that a search may be in: the mover has a safe move and no four to make.
fn searchable() -> impl Iterator<Item = (samok_rules::Position, Node, i32)> {
    let nodes = SOLVED.iter().map(|&(position, score)| (position, Node::new(position), score));
    nodes.filter(|(_, node, _)| !node.wins_at_once() && node.moves != 0)
}

#[test]
fn following_up_never_promises_too_much() {
    // By the follower's player, then by what is promised: a draw, the last stone, a quicker win.
    let mut promises = [[0; 3]; 2];
    for (position, node, score) in searchable() {
        for beta in -1..8 {
            if let Some(floor) = follow_up::follower_floor(&node, beta) {
                assert!(
                    (beta..=-score).contains(&floor),
                    "{position:?}: {floor} against {}",
                    -score
                );
                promises[position.ply() % 2][floor.min(2) as usize] += 1;
            }
        }
    }
    assert!(promises.as_flattened().iter().all(|&count| count > 100), "{promises:?}");
}

#[test]
fn the_distance_bounds_hold_and_double_threats_are_all_seen() {
    for (position, node, score) in searchable() {
        assert!(score >= -win_score(node.ply + 3), "{position:?}");
        if node.ply < 40 {
            let wins_in_two = Portable.look_ahead(&node).is_none();
            assert_eq!(wins_in_two, score == win_score(node.ply + 2), "{position:?}");
        }
    }
}

#[test]
fn positions_with_one_key_have_one_score() {
    let mut scores = HashMap::new();
    let mut merged = 0;
    for (position, node, score) in searchable() {
        let key = Key::of(&node);
        if let Some(other) = scores.insert((key.hash, key.check), score) {
            assert_eq!(score, other, "{position:?}");
            merged += 1;
        }
    }
    assert!(merged > 10_000, "{merged}");
}

#[test]
fn an_early_position_shares_its_key_with_its_mirror_image() {
    let mut rng = fastrand::Rng::with_seed(2);
    for ply in (0..=15).cycle().take(800) {
        let position = quiet_position(&mut rng, ply);
        assert_eq!(Key::of(&Node::new(position)), Key::of(&Node::new(position.mirrored())));
    }
}

fn assert_moves_agree_with_the_rules(kernel: impl Kernel) {
    let mut rng = fastrand::Rng::with_seed(3);
    for ply in (0..38).cycle().take(4000) {
        let position = quiet_position(&mut rng, ply);
        let node = Node::new(position);
        let expected = |cell: usize| {
            let column = Cells::from_bits(1 << cell).first().unwrap().column();
            Node::new(position.after(column).unwrap())
        };
        let outlook = kernel.look_ahead(&node);
        assert_eq!(outlook.is_none(), indices(node.moves).any(|cell| expected(cell).moves == 0));
        let Some(outlook) = outlook else { continue };
        for cell in indices(node.moves) {
            let child = node.after(cell, outlook.threats[cell / 8], outlook.replies[cell / 8]);
            assert_eq!(child, expected(cell), "{position:?}");
        }
    }
}

#[test]
fn each_kernel_moves_as_the_rules_do() {
    assert_moves_agree_with_the_rules(Portable);
    match Instructions::best() {
        Instructions::Portable => {}
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2(avx2) => assert_moves_agree_with_the_rules(avx2),
    }
}

#[test]
fn the_solver_agrees_with_minimax() {
    let solver = Solver::new(Config::new().memory_kib(256)).unwrap();
    for &(position, score) in SOLVED.iter().step_by(7) {
        assert_eq!(i32::from(solver.score(position).value()), score, "{position:?}");
    }
}
