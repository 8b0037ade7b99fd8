//! "Finish the win": the positions that come with it, what it shows on each turn, and what it deals.

use std::collections::HashSet;

use samok_bots::defend;
use samok_coach::{Coach, Goal, Planner};
use samok_learn::drill::{Dealt, Learner, NoDrill, Returning, Wish};
use samok_learn::finish::{
    FinishPhase, FinishView, FinishWish, Finished, Finisher, Finishing, Help, shipped,
};
use samok_learn::routine::Why;
use samok_puzzles::{PuzzleSet, SHIPPED_SET};
use samok_rules::{Cell, Cells, Column, Game, Player};
use samok_solver::{Solver, Stopped};
use samok_views::question::Question;

use crate::{assert_pointed, marks_on, solver};

/// Yellow wins with a2, and then by the routine alone.
const QUIET_WIN: &str = "65555633764663213";

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn shown(solver: &Solver, coach: &mut Coach, moves: &str, played: &str, help: Help) -> FinishView {
    let finishing =
        Finishing { moves: moves.to_owned(), played: played.to_owned(), help, plan: None };
    finishing.view(&solver.query(), coach).unwrap().unwrap()
}

fn ringed(view: &FinishView) -> Cells {
    Cells::ALL.iter().filter(|&cell| view.board.scene.cell(cell).better).collect()
}

#[test]
fn each_shipped_position_has_its_grade_and_a_move_that_slips() {
    let (solver, mut planner, mut seen) = (solver(), Planner::default(), HashSet::new());
    for it in shipped() {
        let position = game(it.moves).position();
        let plan = planner.find(&solver.query(), position).unwrap().plan().unwrap();
        assert_eq!((plan.goal, plan.marks.len()), (it.goal, it.marks.into()), "{}", it.moves);
        assert!(plan.first.is_some() && (12..=24).contains(&position.ply()), "{}", it.moves);
        let mut scores = solver.columns(position).iter();
        assert!(scores.any(|(_, score)| score.outcome() < it.goal.into()), "{}", it.moves);
        assert!(seen.insert(position.min(position.mirrored())), "{}", it.moves);
    }
    assert!(shipped().filter(|it| it.goal == Goal::Win).count() >= 300);
}

#[test]
fn a_learner_who_reads_the_board_reaches_the_goal_even_after_moves_of_their_own() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let (mut dice, mut reasons) = (fastrand::Rng::with_seed(4), HashSet::new());
    // The opponent to move; no plan yet; hardly a stone; a double threat to stop; only a cross left.
    let crossed = shipped().nth(70).unwrap().moves;
    let special = ["655556337646632131", "44444222245", "4453", "4544344321255322", crossed];
    let starts =
        shipped().step_by(9).map(|it| it.moves).zip([Help::Told, Help::Marks].into_iter().cycle());
    for (moves, help) in starts.chain(special.map(|moves| (moves, Help::Told))) {
        let mut played = String::new();
        let end = loop {
            let view = shown(&solver, &mut coach, moves, &played, help);
            let now = game(&view.board.moves);
            let column = match view.phase {
                FinishPhase::Done => break view,
                FinishPhase::Slipped => panic!("{moves} {played}"),
                FinishPhase::Replying => defend(&solver.query(), &now, dice.u64(..)).unwrap(),
                FinishPhase::Open if dice.u8(..5) == 0 => {
                    let scores = solver.columns(now.position()).iter();
                    let keeping = scores.filter(|(_, it)| it.outcome() >= view.goal.into());
                    dice.choice(Vec::from_iter(keeping)).map(|(column, _)| column)
                }
                FinishPhase::Open if ringed(&view).is_empty() => {
                    assert_eq!(help, Help::Marks);
                    dice.choice(marks_on(&view.board).choose(&now).unwrap().cells).map(Cell::column)
                }
                FinishPhase::Open => dice.choice(ringed(&view)).map(Cell::column),
            };
            let asides = view.asides.into_iter().chain(view.overlooked).map(|it| ("aside", it));
            for (kind, pointer) in view.pointer.map(|it| ("told", it)).into_iter().chain(asides) {
                assert_pointed(&pointer, kind);
                reasons.insert(pointer.why as u8);
            }
            played += &column.unwrap().to_string();
        };
        let winner = end.board.end.unwrap().winner();
        assert_eq!(winner, (end.goal == Goal::Win).then_some(end.learner), "{moves} {played}");
    }
    // Only a slip is punished.
    assert_eq!(reasons.len(), Why::Punishes as usize);
}

#[test]
fn exactly_the_moves_that_give_the_goal_away_stop_the_game_and_each_names_a_step() {
    let (solver, mut coach, mut reasons) = (solver(), Coach::new().unwrap(), HashSet::new());
    for start in shipped().step_by(6) {
        let mut played = String::new();
        loop {
            let open = shown(&solver, &mut coach, start.moves, &played, Help::Told);
            let mut now = game(&open.board.moves);
            let Some(right) = ringed(&open).first() else { break };
            for (column, score) in solver.columns(now.position()).iter() {
                let tried = format!("{played}{column}");
                let view = shown(&solver, &mut coach, start.moves, &tried, Help::None);
                assert_eq!(
                    view.slip.is_some(),
                    score.outcome() < start.goal.into(),
                    "{now} {column}"
                );
                let Some(slip) = &view.slip else { continue };
                let pointer = view.pointer.as_ref().unwrap();
                assert_pointed(pointer, "missed");
                view.asides.iter().for_each(|it| assert_pointed(it, "aside"));
                reasons.insert(pointer.why as u8);
                assert_eq!((slip.outcome, ringed(&view)), (score.outcome(), ringed(&open)));
                assert_eq!(slip.question.moves, open.board.moves);
                assert!(slip.question.accepted.contains(&right.column().number()));
                assert_eq!(
                    shown(&solver, &mut coach, start.moves, &(tried + "4"), Help::None),
                    view
                );
            }
            now.play(right.column()).unwrap();
            played += &right.column().to_string();
            played.extend(defend(&solver.query(), &now, 1).unwrap().map(|it| it.to_string()));
        }
    }
    assert!(reasons.len() >= 11, "{reasons:?}");
}

#[test]
fn help_fades_from_the_move_to_the_marks_to_nothing() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let moves = shipped().find(|it| it.marks == 2).unwrap().moves;
    let told = shown(&solver, &mut coach, moves, "", Help::Told);
    let mut now = game(moves);
    now.play(ringed(&told).first().unwrap().column()).unwrap();
    now.play(defend(&solver.query(), &now, 1).unwrap().unwrap()).unwrap();
    let played = &now.to_string()[moves.len()..];
    let seen = [Help::Told, Help::Marks, Help::None].map(|help| {
        let view = shown(&solver, &mut coach, moves, played, help);
        (!ringed(&view).is_empty(), view.pointer.is_some(), !marks_on(&view.board).is_empty())
    });
    assert_eq!(seen, [(true, true, true), (false, false, true), (false, false, false)]);

    let first = shown(&solver, &mut coach, QUIET_WIN, "", Help::Marks);
    assert_eq!((first.learner, ringed(&first).to_string()), (Player::Two, "a2".to_owned()));
    assert_eq!(first.pointer.unwrap().why, Why::First);
    assert!(ringed(&shown(&solver, &mut coach, QUIET_WIN, "", Help::None)).is_empty());
}

#[test]
fn a_mark_that_misled_and_a_four_that_was_overlooked_are_spoken_of() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    // The plan begins with e5, though d5 has number 1 and can be played.
    let slipped = shown(&solver, &mut coach, "4365553445334", "4", Help::Marks);
    let whys = Vec::from_iter(slipped.pointer.iter().chain(&slipped.asides).map(|it| it.why));
    assert_eq!(whys, [Why::First, Why::Overrules, Why::Punishes]);
    let overlooked =
        |played| shown(&solver, &mut coach, "41565544325432", played, Help::None).overlooked;
    assert_eq!(["3", "6"].map(overlooked).map(|it| it.map(|it| it.columns)), [Some(vec![6]), None]);
}

#[test]
fn a_win_with_a_slip_counts_and_keeps_its_help() {
    let moves = shipped().next().unwrap().moves;
    let mut learner = finisher(&[(moves, Help::Marks)], Vec::new(), 0);
    learner.finished[0].has_slipped = true;
    let next = learner.deal(&FinishWish::default());
    assert_eq!((next.moves != moves, next.help, next.grades[0].done), (true, Help::Marks, 1));
    let again = FinishWish { moves: Some(moves.to_owned()), ..Default::default() };
    assert_eq!(learner.deal(&again).help, Help::Marks);
}

#[test]
fn a_view_that_is_worked_out_in_slices_is_the_same() {
    let moves = shipped().find(|it| it.marks == 5).unwrap().moves;
    let whole = shown(&solver(), &mut Coach::new().unwrap(), moves, "", Help::Told);
    let finishing =
        Finishing { moves: moves.to_owned(), played: String::new(), help: Help::Told, plan: None };
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let slices =
        (2000..).map(|nodes| finishing.view(&solver.query().node_limit(nodes), &mut coach));
    let (stops, sliced) =
        slices.enumerate().find(|(_, it)| *it != Err(Stopped::NodeLimit)).unwrap();
    assert!(stops > 5 && sliced == Ok(Some(whole)), "{stops}");
}

fn finisher(finished: &[(&str, Help)], returning: Vec<Returning>, today: i32) -> Finisher {
    let finished = finished.iter().map(|&(moves, help)| Finished {
        moves: moves.to_owned(),
        help,
        has_slipped: false,
    });
    Finisher {
        learner: Learner { tries: Vec::new(), returning, today, beaten: 0 },
        finished: finished.collect(),
    }
}

#[test]
fn positions_get_harder_and_help_less_as_they_are_finished() {
    let mut finished = Vec::new();
    let mut dealt = Vec::new();
    for _ in 0..11 {
        let task = finisher(&finished, Vec::new(), 0).deal(&FinishWish::default());
        let position = shipped().find(|it| it.moves == task.moves).unwrap();
        finished.push((position.moves, task.help));
        dealt.push((position.marks, task.help));
    }
    let expected =
        [[(0, Help::Told); 3].as_slice(), &[(0, Help::Marks); 2], &[(1, Help::Marks); 5]];
    assert_eq!(dealt, [&expected.concat()[..], &[(2, Help::Marks)]].concat());

    let veteran = finisher(&finished, Vec::new(), 0);
    let again = |place: usize| FinishWish {
        moves: Some(finished[place].0.to_owned()),
        ..Default::default()
    };
    assert_eq!([0, 3].map(|place| veteran.deal(&again(place)).help), [Help::Marks, Help::None]);
    let draws = Vec::from_iter(shipped().filter(|it| it.goal == Goal::Draw).map(|it| it.moves));
    let after = |moves: &str| {
        let wish =
            FinishWish { moves: None, grade: Some("draw".into()), after: Some(moves.into()) };
        veteran.deal(&wish).moves
    };
    assert_eq!([after(draws[0]), after(draws.last().unwrap())], [draws[1], draws[0]]);
    assert_eq!(veteran.deal(&FinishWish::default()).grades[0].done, 5);
}

#[test]
fn a_slipped_position_comes_back_to_be_finished_and_never_as_a_puzzle() {
    let question = Question::to_finish(&game(QUIET_WIN), Goal::Win, vec![Column::A]);
    let on =
        |day| finisher(&[], vec![Returning { question: question.clone(), day: 7, streak: 0 }], day);
    assert_ne!(on(7).deal(&FinishWish::default()).moves, QUIET_WIN);
    let task = on(8).deal(&FinishWish::default());
    assert_eq!((&*task.moves, task.help, task.streak), (QUIET_WIN, Help::Marks, Some(1)));
    assert_eq!((task.returned, on(8).learner.standing().due), (Some(question.clone()), 1));
    let next = FinishWish { after: Some(QUIET_WIN.to_owned()), ..Default::default() };
    assert_ne!(on(8).deal(&next).moves, QUIET_WIN);

    let deal = |mode: Option<&str>| {
        let wish = Wish { mode: mode.map(str::to_owned), ..Wish::default() };
        on(8).learner.deal(&PuzzleSet::from_bytes(SHIPPED_SET).unwrap(), &wish, &[], 1)
    };
    assert_eq!(deal(Some("due")), Dealt::Refused(NoDrill::OnlyFinishes));
    assert!(matches!(deal(None), Dealt::Drill(drill) if !drill.returned));
}
