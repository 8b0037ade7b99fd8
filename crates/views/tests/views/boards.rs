//! The board and the analysis board.

use samok_coach::MarkKind;
use samok_views::study::Study;

use crate::{game, marks_on, tried};

#[test]
fn a_cell_that_a_move_opens_is_drawn_as_playable() {
    let board = tried("435352445").reason.board;
    assert_eq!(marks_on(&board, "e4"), [MarkKind::Threat]);
    assert_eq!(marks_on(&board, "e3"), [MarkKind::Focus]);
}

#[test]
fn a_study_keeps_each_line_once() {
    let at = |lines: &str, moves: &str| Study::new(lines, &game(moves)).view();
    assert_eq!(at("4453", "44").lines, "4453");
    assert_eq!(at("4453", "44536").lines, "44536");
    assert_eq!(at("4453.41", "441").lines, "441.4453.41");
    assert_eq!(at("44.x.4444444.4453.4453", "").lines, "4453");

    let back = Study::along("441.4453.41", &game("4453"), 3).view();
    assert_eq!((back.board.moves.as_str(), back.lines.as_str()), ("445", "4453.441.41"));
    let branches: Vec<_> = back.variations.iter().map(|it| (it.line.as_str(), it.ply)).collect();
    assert_eq!(branches, [("41", 2), ("441", 3)]);
    assert_eq!(Study::along("4453", &game("4453"), 100).view().board.moves, "4453");
}
