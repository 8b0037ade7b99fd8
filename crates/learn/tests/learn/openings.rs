//! The repertoire, held to the solver and the coach, and the way that it is taught.

use std::collections::HashMap;

use samok_coach::{Coach, Finding, FindingKind, Grade, explain, review_move};
use samok_learn::openings::{self, Repertoire, Studies, Training, TrainingPhase, canonical};
use samok_rules::{Column, Game, Player};
use samok_solver::{Outcome, Solver};
use samok_text::Language;
use samok_views::tried::{TriedMove, try_move};

use crate::solver;

fn tried(solver: &Solver, coach: &mut Coach, game: &Game) -> TriedMove {
    try_move(&solver.query(), coach, game, Language::English).unwrap().unwrap()
}

fn newcomer() -> Studies {
    Studies { positions: Vec::new(), today: 100 }
}

#[test]
fn every_move_keeps_the_result_and_every_line_ends_at_a_reason() {
    let (solver, mut coach, repertoire) = (solver(), Coach::new().unwrap(), Repertoire::shipped());
    let mut answers = HashMap::new();
    for line in &repertoire.variations {
        assert_eq!(line.turns().count(), line.keeping.len());
        for (turn, keeping) in line.turns().zip(&line.keeping) {
            let (scores, result) = (solver.columns(turn.before), solver.outcome(turn.before));
            let right = scores.iter().filter(|(_, score)| score.outcome() == result);
            assert_eq!(*keeping, String::from_iter(right.map(|(column, _)| column.to_string())));
            assert!(keeping.contains(&turn.cell.column().to_string()), "{}", line.game);
            assert!(
                result == Outcome::Win || result == Outcome::Draw && line.learner() == Player::Two
            );
            let answer = answers.entry(canonical(turn.before)).or_insert(canonical(turn.after));
            assert_eq!(*answer, canonical(turn.after), "two answers in {}", line.game);
        }
        let last = line.game.moves().last().unwrap();
        let said = explain(&solver.query(), last.before).unwrap().columns;
        let said = said.into_iter().find(|it| it.column == last.cell.column()).unwrap().findings;
        let mut key_lines =
            || coach.key_lines(&solver.query(), last.before, Some(last.cell)).unwrap();
        assert!(said.iter().any(Finding::is_reason) || key_lines().is_some(), "{}", line.game);
        let shown = tried(&solver, &mut coach, &line.game).reason;
        assert!(shown.sequel.is_some() || shown.kind == FindingKind::KeyLines, "{}", line.game);
    }
    assert!(Player::ALL.iter().all(|&side| repertoire.positions(side).len() >= 100));
    for start in Column::ALL {
        let answer = repertoire.answer(Game::from_columns([start]).unwrap().position());
        assert_eq!(answer.is_some(), start != Column::D);
    }
}

#[test]
fn every_trap_is_a_slip_that_its_lesson_punishes() {
    let (solver, mut coach, traps) = (solver(), Coach::new().unwrap(), Repertoire::shipped().traps);
    assert!(traps.traps.len() >= 5);
    for trap in traps.traps {
        let said = tried(&solver, &mut coach, &trap.moves.parse().unwrap());
        assert!(!said.kept && said.reason.grade == Grade::Proof, "{}", trap.moves);
        let slip = trap.moves.parse::<Game>().unwrap().moves().last().unwrap();
        let judged = review_move(&solver.query(), slip).unwrap();
        assert_eq!(judged.findings[0].lesson().unwrap().name(), trap.lesson);
    }
}

#[test]
fn the_explorer_gives_results_chances_and_traps() {
    let game: Game = "443".parse().unwrap();
    let scores: Vec<i8> = solver().columns(game.position()).iter().map(|it| it.1.value()).collect();
    let moves = openings::explore(&game, &scores).moves;
    let traps: Vec<_> = moves.iter().filter(|it| it.is_trap).map(|it| it.column).collect();
    assert!(traps.contains(&4) && !traps.contains(&2) && !traps.contains(&5), "{moves:?}");
    assert!(moves[4].chances > 50 && moves[3].chances < 20, "{moves:?}");
    assert!((97..=103).contains(&moves.iter().map(|it| it.likely).sum::<u8>()));
}

/// Plays a line to its end as it is shown, keeps the answers, and counts the positions taught.
fn learn(repertoire: &Repertoire, studies: &mut Studies, mut training: Training) -> usize {
    let mut taught = 0;
    loop {
        let view = repertoire.train(&training, studies).unwrap();
        let Some(column) = view.column else { return taught };
        taught += usize::from(view.phase == TrainingPhase::Teach);
        training.played += &column.to_string();
        if view.phase != TrainingPhase::Replying
            && let Some(studied) = repertoire.after_answer(&training, studies)
        {
            studies.positions.retain(|other| other.moves != studied.moves);
            studies.positions.push(studied);
        }
    }
}

#[test]
fn each_position_is_taught_once_and_comes_back_as_a_puzzle_does() {
    let repertoire = Repertoire::shipped();
    let (side, mut studies, mut taught) = (Player::Two, newcomer(), 0);
    while let Some(training) = repertoire.next(&studies, side) {
        taught += learn(&repertoire, &mut studies, training);
    }
    assert_eq!(taught, repertoire.positions(side).len());

    studies.positions.truncate(20);
    let mut days = Vec::new();
    for today in 100..170 {
        studies.today = today;
        let due = repertoire.standing(&studies).sides[1].due;
        days.extend((due > 0).then_some((today - 100, due)));
        for _ in 0..due {
            let training = repertoire.next(&studies, side).unwrap();
            assert!(training.is_review && learn(&repertoire, &mut studies, training) == 0);
        }
    }
    assert_eq!(days, [1, 4, 11, 27, 62].map(|day| (day, 20)));
}

#[test]
fn a_mirror_image_is_right_another_good_move_is_no_miss_and_a_miss_starts_over() {
    let (repertoire, mut studies) = (Repertoire::shipped(), newcomer());
    let first = repertoire.next(&studies, Player::One).unwrap();
    learn(&repertoire, &mut studies, first.clone());
    studies.positions.iter_mut().for_each(|studied| studied.streak = 2);
    let judge = |line: &str, played: &str| {
        let training = Training { line: line.into(), played: played.into(), is_review: false };
        let phase = repertoire.train(&training, &studies).unwrap().phase;
        (phase, repertoire.after_answer(&training, &studies).map(|it| it.streak))
    };
    let mirror: String = first.line.bytes().map(|digit| char::from(b'0' + b'8' - digit)).collect();
    assert_eq!(judge(&first.line, &mirror), (TrainingPhase::Done, None));
    assert_eq!(judge(&first.line, "1"), (TrainingPhase::Wrong, Some(0)));

    let line = repertoire.of(Player::Two).find(|it| it.game.to_string().starts_with('1')).unwrap();
    let (line, keeping) = (line.game.to_string(), &line.keeping[0]);
    let other = keeping.chars().find(|&column| !line[1..].starts_with(column)).unwrap();
    assert_eq!(judge(&line, &format!("1{other}")), (TrainingPhase::Other, None));
}
