//! Proves each caption from its picture's moves, reading the very facts that the caption prints.

use samok_coach::{Exercise, Progress};
use samok_rules::{Cell, Cells, Column, Direction, Line, Move, Player, Position, Status};
use samok_text::Language;

use super::{
    figure::{Fact, Figure},
    figures,
};
use crate::{Site, picture::Mark};

impl Figure {
    fn get(&self, argument: &str) -> Fact {
        self.facts.iter().find(|(name, _)| *name == argument).unwrap().1.clone()
    }

    fn at(&self, argument: &str) -> Cell {
        let Fact::Cell(cell) = self.get(argument) else { panic!("{argument} is no cell") };
        cell
    }

    fn sides(&self) -> (Player, Player) {
        let Fact::Player(player) = self.get("player") else { panic!("no player") };
        assert_eq!(self.get("opponent"), Fact::Player(player.opponent()));
        (player, player.opponent())
    }

    fn says(&self, argument: &str, number: impl Into<usize>) {
        assert_eq!(self.get(argument), Fact::Number(number.into()), "{argument}");
    }

    fn pair(&self) -> Cells {
        let pair = Cells::from_iter([self.at("first"), self.at("second")]);
        assert_eq!(pair.len(), 2);
        pair
    }

    fn numbered(&self) -> Cells {
        let numbers = self.picture.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Number(_)));
        numbers.map(|(cell, _)| *cell).collect()
    }

    /// The last move, which must be `$player`'s and on this cell.
    fn last_move(&self, argument: &str) -> Move {
        let last = self.picture.game.moves().last().unwrap();
        assert_eq!((last.player, last.cell), (self.sides().0, self.at(argument)));
        last
    }
}

fn play(position: Position, cell: Cell) -> Position {
    assert_eq!(position.landing(cell.column()), Ok(cell));
    position.after(cell.column()).unwrap()
}

fn wins_now(position: Position, player: Player) -> Cells {
    position.threats(player) & position.playable()
}

/// Whether `winner` can force a win, on one of `cells`, within `plies` moves.
fn forces(position: Position, winner: Player, cells: Cells, plies: usize) -> bool {
    let mut children = position.children().map(|(_, child)| child);
    let goes_on = |child| forces(child, winner, cells, plies - 1);
    match position.status() {
        Status::Won(player) => player == winner && !(position.cells_in_four() & cells).is_empty(),
        Status::Turn(player) if plies > 0 && player == winner => children.any(goes_on),
        Status::Turn(_) if plies > 0 => children.all(goes_on),
        _ => false,
    }
}

/// The lines that a stone on this cell would complete, or has completed.
fn lines_at(position: Position, player: Player, cell: Cell) -> Vec<Line> {
    let lines = Line::within(position.stones(player) | cell.into());
    lines.filter(|line| line.cells().contains(cell)).collect()
}

/// Fills the numbered cells in every order: each is safe, and `loser` is left with only `$under`.
fn runs_out(figure: &Figure, position: Position, loser: Player) {
    let (cell, under) = (figure.at("cell"), figure.at("under"));
    let safe = position.playable() & figure.numbered();
    assert_eq!(position.playable(), safe | under.into());
    if safe.is_empty() {
        assert_eq!(position.status(), Status::Turn(loser));
        assert_eq!(play(play(position, under), cell).status(), Status::Won(loser.opponent()));
    }
    for next in safe {
        let after = play(position, next);
        assert!(Player::ALL.iter().all(|&player| wins_now(after, player).is_empty()));
        runs_out(figure, after, loser);
    }
}

#[test]
fn the_start_is_empty_and_names_a_cell_rightly() {
    let figure = figures::start();
    assert_eq!(figure.position(), Position::new());
    figure.says("column", figure.at("cell").column().number());
    figure.says("row", figure.at("cell").row().number());
}

#[test]
fn the_win_is_diagonal() {
    let figure = figures::win();
    let last = figure.last_move("cell");
    assert_eq!(last.after.status(), Status::Won(last.player));
    let [line] = lines_at(last.after, last.player, last.cell)[..] else { panic!("one line") };
    assert!(line.direction().is_diagonal());
}

#[test]
fn the_missed_win_was_passed_over_for_a_block() {
    let figure = figures::missed_win();
    let (last, cell) = (figure.last_move("move"), figure.at("cell"));
    let (player, opponent) = figure.sides();
    assert_eq!(play(last.before, cell).status(), Status::Won(player));
    assert_eq!(wins_now(last.before, opponent), last.cell.into());
    assert!(wins_now(play(last.after, cell), player).is_empty());
}

#[test]
fn the_centre_is_crossed_by_most_lines() {
    let figure = figures::centre();
    let (player, opponent) = figure.sides();
    figure.says("lines", 69_u8);
    assert_eq!(figure.get("totals"), Fact::Numbers(vec![24, 36, 48, 60, 48, 36, 24]));
    assert_eq!(figure.position().stones(player), figure.at("centre").into());
    assert_eq!(figure.position().stones(opponent), figure.at("corner").into());
    assert_eq!(figure.numbered(), Cells::ALL);
    for (cell, count, lines) in [("centre", "centreLines", 7), ("corner", "cornerLines", 3)] {
        figure.says(count, lines);
        assert!(figure.picture.marks.contains(&(figure.at(cell), Mark::Number(lines))));
    }
}

#[test]
fn one_move_makes_two_playable_threats() {
    let figure = figures::double_threat();
    let last = figure.last_move("move");
    assert!(last.before.threats(last.player).is_empty());
    assert_eq!(wins_now(last.after, last.player), figure.pair());
    assert!(forces(last.after, last.player, figure.pair(), 2));
}

#[test]
fn blocking_a_stacked_threat_opens_the_other() {
    let figure = figures::stacked_threat();
    let (position, (player, _)) = (figure.position(), figure.sides());
    let (first, second) = (figure.at("first"), figure.at("second"));
    assert_eq!(first.above(), Some(second));
    assert_eq!(position.threats(player), figure.pair());
    assert_eq!(play(play(position, first), second).status(), Status::Won(player));
    assert!(forces(position, player, figure.pair(), 2));
}

#[test]
fn the_waiting_threat_wins_against_every_defence() {
    let figure = figures::waiting_threat();
    let (position, (player, opponent)) = (figure.position(), figure.sides());
    let cell = figure.at("cell");
    assert_eq!(position.status(), Status::Turn(player));
    assert_eq!(position.threats(player), cell.into());
    figure.says("row", cell.row().number());
    assert_eq!(cell.row().is_odd(), player == Player::One);
    let elsewhere = !position.occupied() - Cells::column(cell.column());
    assert_eq!(figure.numbered(), elsewhere);
    figure.says("count", elsewhere.len());
    elsewhere.iter().for_each(|other| figure.says("column", other.column().number()));
    runs_out(&figure, position, opponent);
    assert!(forces(position, player, cell.into(), 42));
}

#[test]
fn only_the_column_under_the_threat_loses_at_once() {
    let figure = figures::check_above();
    let (position, (player, opponent)) = (figure.position(), figure.sides());
    let (cell, under) = (figure.at("cell"), figure.at("under"));
    assert_eq!(position.status(), Status::Turn(player));
    assert_eq!(under.above(), Some(cell));
    figure.says("column", under.column().number());
    let stacked = lines_at(play(position, under), player, cell);
    assert!(stacked.iter().any(|line| line.direction() == Direction::Vertical));
    for (column, child) in position.children() {
        assert_eq!(forces(child, opponent, Cells::ALL, 1), column == under.column());
    }
    assert_eq!(wins_now(play(position, under), opponent), cell.into());
}

#[test]
fn whoever_runs_out_of_safe_moves_loses() {
    let figure = figures::safe_moves();
    let (position, (player, opponent)) = (figure.position(), figure.sides());
    let cell = figure.at("cell");
    assert_eq!(position.status(), Status::Turn(player));
    assert!(Player::ALL.iter().all(|&either| position.threats(either).contains(cell)));
    assert_eq!(figure.numbered(), !position.occupied() - Cells::column(cell.column()));
    figure.says("count", figure.numbered().len());
    runs_out(&figure, position, player);
    assert!(forces(position, opponent, cell.into(), 42));
}

#[test]
fn the_late_blocker_is_one_move_behind() {
    let figure = figures::late_block();
    let (last, cell) = (figure.last_move("move"), figure.at("cell"));
    let opponent = last.player.opponent();
    assert_eq!(wins_now(last.before, opponent), cell.into());
    assert!(wins_now(last.before, last.player).is_empty());
    assert!(!forces(play(last.before, cell), opponent, Cells::ALL, 3));
    assert!(!wins_now(last.after, last.player).is_empty());
    assert_eq!(play(last.after, cell).status(), Status::Won(opponent));
}

#[test]
fn playing_under_opens_a_cell_that_was_out_of_reach() {
    let figure = figures::playing_under();
    let (last, cell) = (figure.last_move("move"), figure.at("cell"));
    let opponent = last.player.opponent();
    assert_eq!(last.cell.above(), Some(cell));
    assert!(wins_now(last.before, opponent).is_empty());
    assert_eq!(play(last.after, cell).status(), Status::Won(opponent));
}

#[test]
fn the_only_threat_is_a_diagonal_with_a_gap() {
    let figure = figures::missed_diagonal();
    let (position, (player, opponent)) = (figure.position(), figure.sides());
    let cell = figure.at("cell");
    assert_eq!(position.status(), Status::Turn(player));
    assert_eq!(position.threats(opponent), cell.into());
    let [line] = lines_at(position, opponent, cell)[..] else { panic!("one line") };
    assert!(line.direction().is_diagonal());
    assert_eq!(line.cells().first(), Some(figure.at("from")));
    assert_eq!(line.cells().iter().last(), Some(figure.at("to")));
    for (column, child) in position.children() {
        assert_eq!(forces(child, opponent, cell.into(), 1), column != cell.column());
    }
}

#[test]
fn one_column_is_full() {
    let figure = figures::full_column();
    let position = figure.position();
    assert_eq!(position.status(), Status::Turn(figure.sides().0));
    figure.says("count", position.legal_columns().count());
    let mut columns = Column::ALL.into_iter();
    figure.says("column", columns.find(|&column| position.is_full(column)).unwrap().number());
}

#[test]
fn the_threes_solve_their_exercises() {
    for (exercise, figure, playable) in [
        (Exercise::OpenThree, figures::open_three(), true),
        (Exercise::RaisedThree, figures::raised_three(), false),
    ] {
        let Progress::Built(three) = exercise.progress(&figure.picture.game) else {
            panic!("{exercise:?} is not solved");
        };
        let position = figure.position();
        assert_eq!(three.ends(), figure.pair());
        assert!(three.ends().iter().all(|end| position.playable().contains(end) == playable));
        assert_eq!(forces(position, three.player(), three.ends(), 2), playable);
    }
}

#[test]
fn the_diagonal_solves_its_exercise() {
    let figure = figures::diagonal();
    let Progress::Climbed(staircase) = Exercise::Diagonal.progress(&figure.picture.game) else {
        panic!("not solved");
    };
    let heights = staircase.steps().map(|(cell, _)| cell.row().number().into()).collect();
    assert_eq!(figure.get("heights"), Fact::Numbers(heights));
    figure.says("count", staircase.supports());
}

#[test]
fn no_caption_spells_out_a_cell_or_a_number() {
    for &language in Language::ALL {
        let lines = language.catalogue("guide").unwrap().lines();
        let captions: Vec<_> = lines.filter_map(|line| line.split_once("-caption = ")).collect();
        assert!(!captions.is_empty());
        for (id, text) in captions {
            assert!(!text.contains(|c: char| c.is_ascii_digit()), "{id} in {language:?}");
        }
    }
}

#[test]
fn the_anchors_are_permanent_and_the_trademark_is_named_once() {
    let anchors = "rules centre double-threat waiting-threat check-above safe-moves late-block \
        playing-under missed-diagonal missed-win full-column open-three \
        raised-three diagonal two-players";
    for path in ["/guide", "/en/guide"] {
        let page = String::from_utf8(Site::new().get(path).unwrap().body().to_vec()).unwrap();
        let place = |anchor| page.find(&format!(" id=\"{anchor}\"")).expect(anchor);
        assert!(anchors.split(' ').map(place).is_sorted(), "{path}");
        assert_eq!(page.matches("Connect Four").count(), 1, "{path}");
    }
}
