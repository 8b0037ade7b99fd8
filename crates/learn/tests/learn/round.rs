//! Where results place a learner, what they are dealt, and how it is ticked off.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use samok_coach::Coach;
use samok_learn::drill::{Dealt, FirstTry, Returning, Wish};
use samok_learn::habits::{Reviewed, habits};
use samok_learn::progress::{DatedGame, Diary};
use samok_learn::round::{DayRound, Task};
use samok_learn::trend::Counted;
use samok_puzzles::{PuzzleId, PuzzleSet, SHIPPED_SET, Theme};
use samok_rules::{Game, GameEnd};
use samok_views::record::Seat;
use samok_views::review::Played;
use serde_json::{from_value, json};

use crate::practice::played;
use crate::solver;

static SET: LazyLock<PuzzleSet> = LazyLock::new(|| PuzzleSet::from_bytes(SHIPPED_SET).unwrap());
/// A Monday.
const TODAY: i32 = 20_605;
/// Red wins both. In the first Yellow misses a block, and in the second allows an open three.
const NO_BLOCK: &str = "1212131";
const OPEN_THREE: &str = "4455326";

fn newcomer() -> Diary {
    let learner = json!({ "tries": [], "returning": [], "today": TODAY });
    from_value(json!({
        "learner": learner, "studies": { "positions": [], "today": TODAY }, "repertoires": [],
        "done": [], "days": [], "finished": 0, "finish_days": [], "games": [],
    }))
    .unwrap()
}

/// A game against a level, in which the learner had the seat 0 or 1.
fn kept(moves: &str, seat: usize, level: u8, day: i32) -> DatedGame {
    let mut seats =
        [json!({ "kind": "person", "name": "" }), json!({ "kind": "computer", "level": level })];
    seats.rotate_left(seat);
    let end = GameEnd::on_board(moves.parse::<Game>().unwrap().position()).unwrap();
    let record = json!({ "id": moves, "kind": "solo", "ended": "", "moves": moves, "end": end, "seats": seats });
    DatedGame { day, record: from_value(record).unwrap() }
}

/// The round, after the coach has gone through what it is asked to.
fn deal(diary: &Diary) -> DayRound {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let reviewed = diary.to_review().into_iter().map(|game| {
        let played = Played { game: game.moves.parse().unwrap(), start: 0, end: Some(game.end) };
        Reviewed {
            id: game.id,
            faults: habits(&solver.query(), &mut coach, &played).unwrap().faults,
        }
    });
    diary.deal(&reviewed.collect::<Vec<_>>(), &SET)
}

fn names(round: &DayRound) -> Vec<String> {
    let name = |task: &Task| match task {
        Task::Due => "due".to_owned(),
        Task::Openings => "openings".to_owned(),
        Task::Lesson { id } => format!("lesson {id}"),
        Task::Drill { theme } => format!("drill {}", theme.as_deref().unwrap_or("mixed")),
        Task::Finish { grade } => format!("finish {}", grade.unwrap_or(0)),
        Task::Game { level } => format!("game {level}"),
    };
    round.parts.iter().map(|part| name(&part.task)).collect()
}

fn ticks(round: &DayRound) -> Vec<u8> {
    round.parts.iter().map(|part| part.done).collect()
}

/// Tries the puzzle that the puzzles' page would deal, and keeps what that page would.
fn try_puzzle(diary: &mut Diary, theme: Option<&str>, solved: bool) {
    let (learner, wish) =
        (&mut diary.learner, Wish { theme: theme.map(String::from), ..Wish::default() });
    let Dealt::Drill(drill) = learner.deal(&SET, &wish, &[], 1) else { panic!("{theme:?}") };
    let progress = learner.after_try(&SET, &drill.question, solved, true);
    learner.tries.extend(progress.first_try);
    if let Some(streak) = progress.streak {
        learner.returning.retain(|it| !it.question.is(&drill.question));
        learner.returning.push(Returning { question: drill.question, day: learner.today, streak });
    }
}

/// A level plays eight games as the learner, each against the level that is suggested.
fn simulated(level: u8, seed: u64) -> Diary {
    let mut diary = newcomer();
    for game in 0..8 {
        let (other, seat) = (diary.standing().suggested.unwrap_or(1).min(6), game % 2);
        let levels = if seat == 0 { [level, other] } else { [other, level] };
        let moves = played(levels, 100 * seed + game as u64).to_string();
        diary.games.push(kept(&moves, seat, other, TODAY - 1));
    }
    diary
}

#[test]
fn learners_at_levels_1_3_and_5_are_dealt_different_days_that_fit_them() {
    let one_move = [
        "missed-win",
        "late-block",
        "missed-diagonal",
        "playing-under",
        "win-now",
        "block",
        "diagonal",
        "dont-play-under",
    ];
    let mut basic = [0; 3];
    for seed in 0..6 {
        let rounds = [1, 3, 5].map(|level| deal(&simulated(level, seed)));
        let days = rounds.each_ref().map(names);
        println!("{seed}: {days:?}");
        assert_eq!(BTreeSet::from_iter(&days).len(), 3, "{days:?}");
        for (place, (own, round)) in [1_u8, 3, 5].into_iter().zip(&rounds).enumerate() {
            let Task::Game { level } = round.parts.last().unwrap().task else {
                panic!("{round:?}")
            };
            assert!(level.abs_diff(own) <= 2 && (own == 1 || level > 1), "{own}: {round:?}");
            let (_, practised) = days[place][0].split_once(' ').unwrap();
            assert!(practised != "rules" && (own > 1 || round.parts[0].mends), "{own}: {round:?}");
            let finishes = days[place].iter().any(|name| name.starts_with("finish"));
            assert_eq!((round.parts.len(), finishes), (3, level > 2), "{own}: {round:?}");
            basic[place] += usize::from(one_move.contains(&practised));
        }
        assert!(days[2].iter().any(|name| name.starts_with("finish")), "{days:?}");
    }
    assert!(basic[0] >= 5 && basic[2] == 0, "{basic:?}");
}

#[test]
fn a_newcomer_gets_the_rules_and_each_part_is_ticked_by_its_own_deed() {
    let mut diary = newcomer();
    let mut round = deal(&diary);
    assert_eq!(names(&round), ["lesson rules", "drill win-now", "game 1"]);
    let mut after = |deed: &dyn Fn(&mut Diary)| {
        deed(&mut diary);
        round = diary.advance(round.clone(), Some(&SET));
        ticks(&round)
    };
    assert_eq!(after(&|it| it.done.push("centre".into())), [0, 0, 0]);
    assert_eq!(after(&|it| it.done.push("rules".into())), [1, 0, 0]);
    assert_eq!(after(&|it| try_puzzle(it, Some("block"), true)), [1, 0, 0]);
    assert_eq!(after(&|it| try_puzzle(it, Some("win-now"), false)), [1, 1, 0]);
    assert_eq!(after(&|it| (0..4).for_each(|_| try_puzzle(it, Some("win-now"), true))), [1, 3, 0]);
    let played_on = |it: &mut Diary| {
        it.games.push(kept(NO_BLOCK, 0, 1, TODAY));
        it.games[0].record.start = Some(6);
    };
    assert_eq!(after(&played_on), [1, 3, 0]);
    assert_eq!(after(&|it| it.games.push(kept(NO_BLOCK, 1, 1, TODAY))), [1, 3, 1]);
    assert_eq!(after(&|it| it.games.clear()), [1, 3, 1]);
}

#[test]
fn a_backlog_does_not_lengthen_the_round() {
    let mut diary = newcomer();
    diary.learner.today -= 1;
    (0..60).for_each(|_| try_puzzle(&mut diary, Some("win-now"), false));
    diary.learner.today += 1;
    let round = deal(&diary);
    assert_eq!(names(&round), ["due", "lesson rules", "drill win-now", "game 1"]);
    (0..5).for_each(|_| try_puzzle(&mut diary, None, true));
    assert_eq!(ticks(&diary.advance(round.clone(), None)), [5, 0, 0, 0]);
    (0..3).for_each(|_| try_puzzle(&mut diary, Some("win-now"), true));
    assert_eq!(ticks(&diary.advance(round, Some(&SET))), [5, 0, 3, 0]);
}

#[test]
fn a_slip_leads_to_its_lesson_once_and_then_to_its_puzzles() {
    let mut diary = newcomer();
    diary.games = vec![kept(NO_BLOCK, 1, 1, TODAY)];
    let round = deal(&diary);
    assert_eq!((names(&round)[0].as_str(), ticks(&round)), ("lesson late-block", vec![0, 0, 0]));
    diary.done.push("late-block".into());
    assert_eq!(names(&deal(&diary))[0], "drill block");
    diary.games.extend([kept(OPEN_THREE, 1, 1, TODAY), kept(OPEN_THREE, 1, 1, TODAY)]);
    assert_eq!(names(&deal(&diary))[0], "drill block");
    diary.games.remove(0);
    assert_eq!(names(&deal(&diary))[0], "drill stop-threats");
    // The computer's slips are not the learner's, but those of two people on one device may be.
    diary.games = vec![kept(NO_BLOCK, 0, 1, TODAY)];
    assert!(!deal(&diary).parts[0].mends);
    diary.games[0].record.seats[1] = Seat::Person { name: String::new() };
    assert_eq!(names(&deal(&diary))[0], "drill block");
}

#[test]
fn any_result_that_shows_level_3_keeps_a_learner_from_the_basics() {
    let hard = SET.puzzles().iter().filter(|puzzle| puzzle.rating() >= 1400).take(6);
    let tries: Vec<_> = hard
        .map(|it| FirstTry { puzzle: it.id().to_string(), solved: true, rating: it.rating() })
        .collect();
    let results: [&dyn Fn(&mut Diary); 4] = [
        &|it| it.games.push(kept(OPEN_THREE, 0, 3, TODAY - 1)),
        &|it| it.learner.beaten = 3,
        &|it| it.done.extend(["test-3".into(), "rules".into()]),
        &|it| it.learner.tries.clone_from(&tries),
    ];
    for result in results {
        let mut diary = newcomer();
        let morning = deal(&diary);
        result(&mut diary);
        assert_eq!(diary.outline().next.unwrap(), "double-threat");
        assert_eq!(names(&deal(&diary)), ["lesson double-threat", "finish 0", "game 4"]);
        if !diary.done.contains(&"rules".into()) {
            assert_eq!(
                names(&diary.advance(morning, None)),
                ["lesson double-threat", "drill win-now", "game 4"]
            );
        }
        diary.games.push(kept(NO_BLOCK, 1, 4, TODAY));
        assert_eq!(names(&deal(&diary)), ["drill block", "finish 0", "game 4"]);
    }
}

#[test]
fn a_strong_player_gets_no_puzzle_for_beginners_and_never_runs_out_of_days() {
    let mut diary = newcomer();
    diary.learner.beaten = 5;
    (0..5).for_each(|_| try_puzzle(&mut diary, Some(Theme::DoubleThreat.name()), true));
    let last = PuzzleId::from_text(&diary.learner.tries[4].puzzle).unwrap();
    assert!(SET.get(last).unwrap().rating() > 1000);
    while let Task::Lesson { id } = deal(&diary).parts.remove(0).task {
        assert!(!diary.done.contains(&id) && id != "rules" && !id.starts_with("test"));
        diary.done.push(id);
    }
    assert_eq!(names(&deal(&diary)), ["drill mixed", "finish 2", "game 6"]);
}

#[test]
fn the_trend_counts_the_learners_missed_blocks_by_week_and_then_the_next_slip() {
    let mut diary = newcomer();
    let trend = |diary: &Diary| {
        let trend = diary.trend().unwrap();
        (trend.counted, Vec::from_iter(trend.weeks.iter().map(|it| (it.ago, it.games, it.slips))))
    };
    diary.games = vec![kept(NO_BLOCK, 1, 1, TODAY - 22)];
    assert_eq!(diary.trend(), None);
    diary
        .games
        .extend([(1, 8), (1, 8), (0, 0)].map(|(seat, ago)| kept(NO_BLOCK, seat, 1, TODAY - ago)));
    assert_eq!(trend(&diary), (Counted::MissedBlocks, vec![(2, 2, 2), (1, 0, 0), (0, 1, 0)]));
    diary.games = [1, 1, 0].map(|seat| kept(OPEN_THREE, seat, 1, TODAY)).into();
    assert_eq!(trend(&diary), (Counted::AllowedDoubleThreats, vec![(0, 3, 2)]));
}
