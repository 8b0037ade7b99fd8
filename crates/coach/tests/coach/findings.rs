//! Which reason the coach picks. That every reason is true is for the referee's tests.

use samok_coach::{Finding, Lesson, MistakeSort, Review, explain, review, threats};
use samok_rules::{Column, Game, Player};
use samok_solver::Stopped;

use crate::solver;

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn reviewed(moves: &str) -> Review {
    review(&solver().query(), &game(moves)).unwrap()
}

fn brief(findings: &[Finding]) -> Vec<String> {
    let brief = |found: &Finding| {
        let player = found.player().map_or(0, Player::number);
        format!("{} {player} {} {:?}", found.kind(), found.cells(), found.grade()).to_lowercase()
    };
    findings.iter().map(brief).collect()
}

#[test]
fn threats_need_no_solver() {
    let seen = |moves| brief(&threats(game(moves).position()));
    assert_eq!(seen("44"), [""; 0]);
    assert_eq!(seen("445"), ["open-three 1 b1 f1 line"]);
    assert_eq!(seen("12121"), ["must-block 1 a4 line"]);
    assert_eq!(seen("44556"), ["double-threat 1 c1 g1 proof"]);
    assert_eq!(seen("445566"), ["win-now 1 c1 g1 proof", "waiting-threat 2 c2 g2 line"]);
    assert_eq!(seen("11327273"), ["under-threat 2 d2 proof", "waiting-threat 2 d2 line"]);
    assert_eq!(seen("4455667"), [""; 0]);
}

#[test]
fn the_opening_has_a_hint_and_no_costly_line() {
    let said = explain(&solver().query(), Game::new().position()).unwrap();
    assert_eq!(brief(&said.findings), ["centre 1 d1 hint", "best-play 1  line"]);
    assert_eq!(brief(&said.columns[0].findings), ["best-play 2  line"]);
    assert_eq!(brief(&said.columns[2].findings), ["best-play 0  line"]);
}

#[test]
fn an_open_three_decides_the_game_and_is_the_thing_to_practise() {
    let review = reviewed("4455667");
    let decider = &review.moves[3];
    assert_eq!(review.decided_at, Some(4));
    assert_eq!(brief(&decider.findings)[0], "allows-double-threat 1 b1 f1 proof");
    assert!(decider.better.iter().all(|column| [Column::C, Column::F].contains(column)));
    assert_eq!(review.practise(Player::Two).unwrap().lesson, Some(Lesson::OpenThree));
    assert_eq!(review.count(Player::Two, MistakeSort::LateBlock), 1);
    assert_eq!(review.moves[5].mistake, None, "the game was lost already");
}

#[test]
fn a_slower_win_is_no_mistake() {
    let slower = reviewed("4455661").moves.pop().unwrap();
    assert_eq!(brief(&slower.findings)[0], "missed-win 1 c1 g1 proof");
    assert_eq!(slower.mistake, None);
}

#[test]
fn slices_of_a_search_give_the_same_explanation() {
    let position = game("44444433336552").position();
    let sliced = solver();
    let mut stops = 0;
    let said = loop {
        match explain(&sliced.query().node_limit(2000), position) {
            Ok(said) => break said,
            Err(stopped) => assert_eq!(stopped, Stopped::NodeLimit),
        }
        stops += 1;
        assert!(stops < 10_000);
    };
    assert!(stops > 0);
    assert_eq!(said, explain(&solver().query(), position).unwrap());
}
