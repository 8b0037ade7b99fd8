//! Dealing, judging and repeating puzzles.

use samok_learn::drill::{Dealt, Drill, FirstTry, Learner, NoDrill, Objective, Returning, Wish};
use samok_learn::openings::Studies;
use samok_learn::progress::{self, Diary};
use samok_learn::solving::{Phase, Solving};
use samok_puzzles::{Puzzle, PuzzleId, PuzzleSet, SHIPPED_SET, Theme};
use samok_solver::{Book, Config, Outcome, Solver};

fn set() -> PuzzleSet {
    PuzzleSet::from_bytes(SHIPPED_SET).unwrap()
}

fn newcomer() -> Learner {
    Learner { tries: Vec::new(), returning: Vec::new(), today: 100, beaten: 0 }
}

fn drill(set: &PuzzleSet, learner: &Learner, wish: Wish) -> Drill {
    match learner.deal(set, &wish, &[], 7) {
        Dealt::Drill(drill) => drill,
        Dealt::Refused(cause) => panic!("{cause:?}"),
    }
}

#[test]
fn the_solution_that_is_shown_solves_the_puzzle() {
    let set = set();
    for puzzle in set.puzzles().iter().step_by(13) {
        let wish = Wish { id: Some(puzzle.id().to_string()), ..Wish::default() };
        let question = drill(&set, &newcomer(), wish).question;
        let judge = |played: &str, replied, gave_up| {
            let (question, played) = (question.clone(), played.to_owned());
            Solving { question, played, replied, gave_up, hints: 0 }.view(&set).unwrap()
        };
        let shown = judge("", false, true);
        assert_eq!(question.accepted, [vec![shown.solution[0].column], shown.also].concat());
        let own: String =
            shown.solution.iter().step_by(2).map(|it| it.column.to_string()).collect();
        let solved = judge(&own, false, false);
        assert_eq!((solved.phase, solved.board.moves), (Phase::Solved, shown.board.moves));
        if own.len() > 1 {
            let [before, after] = [false, true].map(|replied| judge(&own[..1], replied, false));
            assert_eq!((before.phase, after.phase), (Phase::Replying, Phase::Open));
            assert_eq!(before.board.moves.len() + 1, after.board.moves.len());
        }
        let mut legal = puzzle.game().position().legal_columns();
        if let Some(wrong) = legal.find(|column| !question.accepted.contains(&column.number())) {
            assert_eq!(judge(&wrong.to_string(), false, false).phase, Phase::Wrong);
            assert_eq!(judge(&wrong.to_string(), false, true).solution, shown.solution);
        }
    }
}

#[test]
fn only_a_first_try_is_rated_and_only_a_timely_answer_moves_a_card_on() {
    let (set, mut learner) = (set(), newcomer());
    let question = drill(&set, &learner, Wish::default()).question;
    let miss = learner.after_try(&set, &question, false, true);
    assert_eq!(miss.streak, Some(0));
    learner.tries.extend(miss.first_try);
    learner.returning.push(Returning { question: question.clone(), day: 100, streak: 0 });
    assert!(learner.standing().rating < newcomer().standing().rating);

    let early = learner.after_try(&set, &question, true, true);
    assert_eq!((early.first_try, early.streak), (None, None));
    let due = Wish { mode: Some("due".into()), ..Wish::default() };
    assert_eq!(learner.deal(&set, &due, &[], 7), Dealt::Refused(NoDrill::NoneDue));

    learner.today += 1;
    let returned = drill(&set, &learner, due);
    assert!(returned.returned && returned.repeat && returned.question == question);
    assert_eq!(learner.after_try(&set, &question, true, true).streak, Some(1));
}

#[test]
fn an_unknown_wish_is_refused_with_its_cause() {
    let unknown = || Some("nope".to_owned());
    for (wish, cause) in [
        (Wish { id: unknown(), ..Wish::default() }, NoDrill::UnknownId),
        (Wish { theme: unknown(), ..Wish::default() }, NoDrill::UnknownTheme),
        (Wish { mode: unknown(), ..Wish::default() }, NoDrill::UnknownMode),
    ] {
        assert_eq!(newcomer().deal(&set(), &wish, &[], 7), Dealt::Refused(cause));
    }
}

fn dealt<'a>(
    set: &'a PuzzleSet,
    learner: &Learner,
    wish: &Wish,
    before: &[String],
    seed: u64,
) -> &'a Puzzle {
    let Dealt::Drill(drill) = learner.deal(set, wish, before, seed) else { panic!("{wish:?}") };
    set.get(PuzzleId::from_text(&drill.puzzle.unwrap().id).unwrap()).unwrap()
}

fn first_try(puzzle: &Puzzle, solved: bool) -> FirstTry {
    FirstTry { puzzle: puzzle.id().to_string(), solved, rating: puzzle.rating() }
}

fn by_id(set: &PuzzleSet, puzzle: &Puzzle) -> Drill {
    drill(set, &newcomer(), Wish { id: Some(puzzle.id().to_string()), ..Wish::default() })
}

#[test]
fn a_newcomer_gets_few_stones_until_twelve_are_solved_and_a_provisional_rating() {
    let set = set();
    for seed in 0..5 {
        let mut learner = newcomer();
        let first = dealt(&set, &learner, &Wish::default(), &[], seed);
        assert!(first.rating() <= 600 && first.solution().length() == 1);
        for number in 0..24 {
            let puzzle = dealt(&set, &learner, &Wish::default(), &[], seed);
            assert!(puzzle.is_for_beginners(), "{number}");
            assert!(number > 5 || learner.standing().provisional);
            learner.tries.push(first_try(puzzle, number % 2 == 1));
        }
        assert!(!learner.standing().provisional);
        let later = |seed| dealt(&set, &learner, &Wish::default(), &[], seed).is_for_beginners();
        assert!(!(0..10).all(later));
    }
    let late = Wish { theme: Some("safe-moves".into()), ..Wish::default() };
    assert_eq!(dealt(&set, &newcomer(), &late, &[], 1).theme(), Theme::SafeMoves);
}

#[test]
fn each_puzzle_of_a_streak_is_harder_than_the_last_and_none_is_rated() {
    let (set, streak) = (set(), Wish { mode: Some("streak".into()), ..Wish::default() });
    let (mut solved, mut last) = (Vec::new(), 0);
    for count in 0..40 {
        let puzzle = dealt(&set, &newcomer(), &streak, &solved, count);
        assert!(puzzle.rating() > last.min(1999) && !solved.contains(&puzzle.id().to_string()));
        assert!(count >= 6 || puzzle.is_for_beginners());
        let miss = newcomer().after_try(&set, &by_id(&set, puzzle).question, false, false);
        assert_eq!((miss.first_try, miss.streak), (None, Some(0)));
        solved.push(puzzle.id().to_string());
        last = puzzle.rating();
    }
}

#[test]
fn exactly_the_right_moves_achieve_the_stated_goal_and_a_hint_marks_the_board() {
    let (set, solver) = (set(), Solver::new(Config::new().book(Book::embedded())).unwrap());
    for puzzle in set.puzzles().iter().step_by(7) {
        let (drill, position) = (by_id(&set, puzzle), puzzle.game().position());
        let scores = solver.columns(position);
        let achieving = scores.iter().filter(|(_, score)| match drill.objective {
            Objective::Win => score.outcome() == Outcome::Win,
            Objective::Draw => score.outcome() == Outcome::Draw,
            Objective::Survive | Objective::HoldOut => score.outcome() != Outcome::Loss,
        });
        assert!(achieving.map(|(column, _)| column).eq(puzzle.solution().accepted()), "{puzzle:?}");

        let shown = |hints| {
            let question = drill.question.clone();
            let solving =
                Solving { question, played: String::new(), replied: false, gave_up: false, hints };
            let columns = solving.view(&set).unwrap().board.scene.columns;
            let marks = columns.iter().flat_map(|it| &it.cells).any(|cell| !cell.marks.is_empty());
            let better = columns.iter().find(|it| it.cells.iter().any(|cell| cell.better));
            (marks, better.map(|it| it.column))
        };
        let right = Some(drill.question.accepted[0]);
        assert_eq!(
            [0, 1, 2].map(shown),
            [(false, None), (true, None), (true, right)],
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_run_of_days_stands_until_a_whole_day_is_missed() {
    let run = |days: &[i32]| {
        let studies = Studies { positions: Vec::new(), today: 100 };
        Diary {
            learner: newcomer(),
            studies,
            repertoires: Vec::new(),
            done: Vec::new(),
            days: days.to_vec(),
            finished: 0,
            finish_days: Vec::new(),
            games: Vec::new(),
        }
        .today()
        .run
    };
    let runs = [&[][..], &[100], &[99, 98], &[98, 100, 99, 96], &[98, 97], &[101, 100]].map(run);
    assert_eq!(runs, [0, 1, 2, 3, 0, 1]);
}

#[test]
fn mastery_counts_the_last_ten_tries_of_a_theme() {
    let (set, mut learner) = (set(), newcomer());
    let blocks = set.puzzles().iter().filter(|it| it.theme() == Theme::Block).take(15);
    learner.tries.extend(blocks.zip(0..).map(|(puzzle, number)| first_try(puzzle, number >= 7)));
    let shown = progress::with_puzzles(&learner, &set);
    let counts: Vec<_> = shown.themes.iter().map(|it| (it.solved, it.tried)).collect();
    assert_eq!(counts[..3], [(0, 0), (8, 10), (0, 0)]);
    assert_eq!(shown.rating, Some(learner.standing().rating));
}
