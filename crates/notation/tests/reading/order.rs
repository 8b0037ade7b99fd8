//! Finding moves that reach a board.

use std::collections::HashSet;

use samok_notation::{Cause, game_from_stones};
use samok_rules::{ByPlayer, Cell, Cells, Column, Player, Position, Row};

/// Each column from the bottom, in X and O.
fn stones(columns: &[&str]) -> ByPlayer<Cells> {
    ByPlayer::from_fn(|player| {
        let mark = if player == Player::One { 'X' } else { 'O' };
        let cells = columns.iter().zip(Column::ALL).flat_map(|(marks, column)| {
            let rows = marks.chars().zip(Row::ALL).filter(move |&(it, _)| it == mark);
            rows.map(move |(_, row)| Cell::new(column, row))
        });
        cells.collect()
    })
}

#[test]
fn of_all_boards_of_3_by_5_exactly_those_that_play_reaches_get_moves() {
    let mut reached = HashSet::new();
    let mut open = vec![Position::new()];
    while let Some(position) = open.pop() {
        if reached.insert(Player::ALL.map(|player| position.stones(player))) {
            let fits = |next: &Position| (next.occupied().bits() & !0x1f_1f1f) == 0;
            open.extend(position.children().map(|(_, next)| next).filter(fits));
        }
    }
    // A stack is its colours, with one more bit on top.
    for code in 0..63u64.pow(3) {
        let [mut one, mut occupied] = [0, 0];
        for column in 0..3 {
            let stack = code / 63u64.pow(column) % 63 + 1;
            let filled = (1 << stack.ilog2()) - 1;
            one |= (stack & filled) << (8 * column);
            occupied |= filled << (8 * column);
        }
        let board @ [one, two] = [one, occupied - one].map(Cells::from_bits);
        let found = game_from_stones(ByPlayer { one, two }).ok();
        let found = found.map(|game| Player::ALL.map(|player| game.position().stones(player)));
        assert_eq!(found, reached.get(&board).copied());
    }
}

#[test]
fn the_centre_is_played_first() {
    let game = game_from_stones(stones(&["X", "", "O", "XO", "X", "", "O"]));
    assert_eq!(game.unwrap().to_string(), "445317");
}

/// Only the first move is impossible, so every way back is tried.
#[test]
fn a_board_with_no_first_move_is_refused() {
    let board = stones(&["OXOX", "OXXOO", "OXXOX", "", "OXXO", "OXXX", "OOXOXO"]);
    assert_eq!(game_from_stones(board), Err(Cause::Unreachable));
}
