//! Dealing, judging and repeating puzzles.

use samok_puzzles::{PuzzleSet, SHIPPED_SET};
use samok_views::drill::{Dealt, Drill, Learner, NoDrill, Returning, Wish};
use samok_views::solving::{Phase, Solving};

fn set() -> PuzzleSet {
    PuzzleSet::from_bytes(SHIPPED_SET).unwrap()
}

fn newcomer() -> Learner {
    Learner { tries: Vec::new(), returning: Vec::new(), today: 100 }
}

fn drill(set: &PuzzleSet, learner: &Learner, wish: Wish) -> Drill {
    match learner.deal(set, &wish, None, 7) {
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
            Solving { question, played, replied, gave_up }.view(&set).unwrap()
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
    let miss = learner.after_try(&set, &question, false);
    assert_eq!(miss.streak, Some(0));
    learner.tries.extend(miss.first_try);
    learner.returning.push(Returning { question: question.clone(), day: 100, streak: 0 });
    assert!(learner.standing().rating < newcomer().standing().rating);

    let early = learner.after_try(&set, &question, true);
    assert_eq!((early.first_try, early.streak), (None, None));
    let due = Wish { mode: Some("due".into()), ..Wish::default() };
    assert_eq!(learner.deal(&set, &due, None, 7), Dealt::Refused(NoDrill::NoneDue));

    learner.today += 1;
    let returned = drill(&set, &learner, due);
    assert!(returned.returned && returned.repeat && returned.question == question);
    assert_eq!(learner.after_try(&set, &question, true).streak, Some(1));
}

#[test]
fn an_unknown_wish_is_refused_with_its_cause() {
    let unknown = || Some("nope".to_owned());
    for (wish, cause) in [
        (Wish { id: unknown(), ..Wish::default() }, NoDrill::UnknownId),
        (Wish { theme: unknown(), ..Wish::default() }, NoDrill::UnknownTheme),
        (Wish { mode: unknown(), ..Wish::default() }, NoDrill::UnknownMode),
    ] {
        assert_eq!(newcomer().deal(&set(), &wish, None, 7), Dealt::Refused(cause));
    }
}
