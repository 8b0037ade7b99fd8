//! Single cases: endings, refusals, names and lines.

use samok_rules::{Cell, Cells, Column, Game, Line, Player, Status};

#[test]
fn errors_name_the_move_and_the_cause() {
    for (digits, message) in [
        ("129", "move 3: there is no column 9"),
        ("40", "move 2: there is no column 0"),
        ("4\u{1b}", "move 2: there is no column U+001B"),
        ("12222222", "move 8: column 2 is full"),
        ("34343435", "move 8: the game ended at move 7"),
    ] {
        assert_eq!(digits.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn five_in_a_row_is_one_win_of_five_cells() {
    let game: Game = "334466775".parse().unwrap();
    assert_eq!(game.status(), Status::Won(Player::One));
    assert_eq!(game.position().cells_in_four().to_string(), "c1 d1 e1 f1 g1");
    assert_eq!(game.position().legal_columns().count(), 0);
}

#[test]
fn a_draw_takes_all_42_moves() {
    let game: Game = "111111222222333333544444455555666666777777".parse().unwrap();
    assert_eq!(game.status(), Status::Draw);
    assert_eq!(game.truncated(41).status(), Status::Turn(Player::Two));
}

#[test]
fn cell_names_read_back() {
    for cell in Cells::ALL {
        assert_eq!(Cell::from_name(&cell.to_string()), Some(cell));
        assert_eq!(cell.above(), Cells::from(cell).above().first());
        assert_eq!(cell.below(), Cells::from(cell).below().first());
        assert_eq!(cell.row().is_odd(), Cells::ODD_ROWS.contains(cell));
    }
    for name in ["", "a", "a0", "a7", "h1", "a11", "é"] {
        assert_eq!(Cell::from_name(name), None);
    }
}

#[test]
fn lines_cross_the_centre_most() {
    let crossings =
        Column::ALL.map(|column| Cells::column(column).iter().flat_map(Line::through).count());
    assert_eq!(crossings, [24, 36, 48, 60, 48, 36, 24]);
}
