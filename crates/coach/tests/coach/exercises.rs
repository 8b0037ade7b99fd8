//! Each exercise, where its shape holds and where it nearly does.

use samok_coach::Exercise::{self, Diagonal, OpenThree, RaisedThree};
use samok_coach::Progress;

fn progress(exercise: Exercise, moves: &str) -> Progress {
    exercise.progress(&moves.parse().unwrap())
}

fn summary(exercise: Exercise, moves: &str) -> String {
    let progress = progress(exercise, moves);
    let debug = format!("{progress:?}");
    let stage = debug.split('(').next().unwrap();
    match progress {
        Progress::Supported(three)
        | Progress::Built(three)
        | Progress::Converted(three)
        | Progress::Overtaken(three) => {
            format!("{stage} {}: {} / {}", three.player(), three.stones(), three.ends())
        }
        Progress::Climbing(staircase) | Progress::Climbed(staircase) => {
            let steps: Vec<_> =
                staircase.steps().map(|(cell, needed)| format!("{cell}+{needed}")).collect();
            format!("{stage} {}: {}", staircase.player(), steps.join(" "))
        }
        _ => stage.to_owned(),
    }
}

fn check(exercise: Exercise, cases: &[(&str, &str)]) {
    for (moves, expected) in cases {
        assert_eq!(summary(exercise, moves), *expected, "{moves}");
    }
}

#[test]
fn an_open_three_counts_in_any_columns_and_either_colour() {
    check(
        OpenThree,
        &[
            ("22334", "Built 1: b1 c1 d1 / a1 e1"),
            ("33554", "Built 1: c1 d1 e1 / b1 f1"),
            ("44556", "Built 1: d1 e1 f1 / c1 g1"),
            ("144556", "Built 2: d1 e1 f1 / c1 g1"),
        ],
    );
}

#[test]
fn a_three_that_is_not_open_on_the_bottom_row_does_not_count() {
    // Empty, two stones, against the wall, a blocked end, a gap, upright, a row up.
    for moves in ["", "4455", "11223", "32445", "22335", "41414", "4543543"] {
        let progress = progress(OpenThree, moves);
        assert!(matches!(progress, Progress::Building | Progress::Closed(_)), "{moves}");
    }
}

#[test]
fn a_closed_three_says_what_closes_it() {
    let closed = |exercise: Exercise, moves: &str| {
        let Progress::Closed(three) = progress(exercise, moves) else { return None };
        let [edge, open] = [three.at_edge(), three.open_end()]
            .map(|cell| cell.map_or("-".to_owned(), |cell| cell.to_string()));
        let blockers: Vec<_> = three.blockers().iter().map(|cell| cell.to_string()).collect();
        let blockers = blockers.join(" ");
        Some(format!("{}: {} / {edge} [{blockers}] {open}", three.player(), three.stones()))
    };
    for (exercise, moves, expected) in [
        (OpenThree, "11223", "1: a1 b1 c1 / a1 [] d1"),
        (OpenThree, "77665", "1: e1 f1 g1 / g1 [] d1"),
        (OpenThree, "112234", "1: a1 b1 c1 / a1 [d1] -"),
        (OpenThree, "43556", "1: d1 e1 f1 / - [c1] g1"),
        (OpenThree, "435567", "1: d1 e1 f1 / - [c1 g1] -"),
        (RaisedThree, "112233", "2: a2 b2 c2 / a2 [] d2"),
        (RaisedThree, "224543543", "1: c2 d2 e2 / - [b2] f2"),
    ] {
        assert_eq!(closed(exercise, moves).as_deref(), Some(expected), "{moves}");
    }
    // Two stones, an open three, a gap, and a four.
    for moves in ["1122", "44553", "22335", "1122334"] {
        assert_eq!(closed(OpenThree, moves), None, "{moves}");
    }
    assert_eq!(closed(RaisedThree, "11223"), None);
    assert_eq!(closed(Diagonal, "11223"), None);
}

#[test]
fn a_three_stays_built_while_the_learner_plays_on() {
    check(
        OpenThree,
        &[
            ("445532", "Built 1: c1 d1 e1 / b1 f1"),
            ("44553276", "Built 1: c1 d1 e1 / b1 f1"),
            ("4455326", "Converted 1: c1 d1 e1 / b1 f1"),
            ("47473757", "Overtaken 1: c1 d1 e1 / b1 f1"),
            ("1212121", "Missed"),
        ],
    );
}

#[test]
fn a_raised_three_needs_an_end_that_waits() {
    check(
        RaisedThree,
        &[
            ("4543543", "Built 1: c2 d2 e2 / b2 f2"),
            ("233244", "Building"),
            ("223344", "Built 2: b2 c2 d2 / a2 e2"),
            ("45435273", "Building"),
            ("454352773", "Built 1: c2 d2 e2 / b2 f2"),
            ("23456747513", "Supported 1: c2 d2 e2 / b2 f2"),
            ("454354322", "Converted 1: c2 d2 e2 / b2 f2"),
            ("454354326", "Built 1: c2 d2 e2 / b2 f2"),
            ("44553", "Building"),
            ("112233", "Closed"),
        ],
    );
}

#[test]
fn a_diagonal_counts_both_ways_in_either_colour() {
    check(
        Diagonal,
        &[
            ("23345445255", "Climbed 1: b1+0 c2+0 d3+0 e4+0"),
            ("65543443633", "Climbed 1: c4+0 d3+0 e2+0 f1+0"),
            ("723345445255", "Climbed 2: b1+0 c2+0 d3+0 e4+0"),
            ("4455667", "Missed"),
            ("1212121", "Missed"),
        ],
    );
}

#[test]
fn an_unfinished_diagonal_says_what_each_column_needs() {
    check(
        Diagonal,
        &[
            ("", "Building"),
            ("1", "Climbing 1: a1+0 b2+2 c3+3 d4+4"),
            ("233", "Climbing 1: b1+0 c2+0 d3+3 e4+4"),
            ("2334544525", "Climbing 1: b1+0 c2+0 d3+0 e4+1"),
        ],
    );
}

#[test]
fn a_blocked_diagonal_is_given_up() {
    assert!(summary(Diagonal, "23345445257").starts_with("Climbing 1: b1"));
    let blocked = summary(Diagonal, "233454452575");
    assert!(blocked.starts_with("Climbing") && !blocked.contains("1: b1"), "{blocked}");
}

#[test]
fn only_a_built_shape_is_solved() {
    for (exercise, moves, solved) in [
        (OpenThree, "4455", false),
        (OpenThree, "44553", true),
        (OpenThree, "4455326", true),
        (OpenThree, "47473757", true),
        (OpenThree, "1212121", false),
        (RaisedThree, "23456747513", false),
        (Diagonal, "2334544525", false),
        (Diagonal, "23345445255", true),
    ] {
        assert_eq!(progress(exercise, moves).is_solved(), solved, "{moves}");
    }
}
