//! What the guide's exercises say and draw.

use samok_coach::Exercise;
use samok_learn::exercise;
use samok_rules::Game;
use samok_text::Language;
use serde_json::to_value;

fn game(digits: &str) -> Game {
    digits.parse().unwrap()
}

fn random_games() -> impl Iterator<Item = Game> {
    let mut dice = fastrand::Rng::with_seed(10);
    let digits = move || (0..dice.usize(1..15)).map(|_| dice.char('1'..='7')).collect::<String>();
    std::iter::repeat_with(digits).filter_map(|digits| digits.parse().ok())
}

#[test]
fn an_exercise_always_has_something_to_say_and_the_words_for_it() {
    for game in random_games().take(2000).chain(["", "1212121", "4455336"].map(game)) {
        for &which in Exercise::ALL {
            let remarks = exercise::exercise(which, &game).remarks;
            assert!(!remarks.is_empty(), "{game}");
            for remark in remarks {
                let kind = to_value(remark.kind).unwrap().as_str().unwrap().to_owned();
                let is_own = kind == "hint" || kind == "won";
                let ending = if is_own { format!("-{}", which.name()) } else { String::new() };
                let message = format!("\nexercise-{kind}{ending} =");
                for language in Language::ALL {
                    assert!(
                        language.catalogue("exercise").unwrap().contains(&message),
                        "{message}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_closed_three_is_explained_and_drawn() {
    use Exercise::{OpenThree, RaisedThree};
    use exercise::RemarkKind::*;
    for (which, moves, said, drawn) in [
        (OpenThree, "11223", &[AtEdge, OneEnd, AgainInside][..], "a1 focus, d1 threat"),
        (OpenThree, "112234", &[AtEdge, EndTaken, AgainInside], "a1 focus, d1 focus"),
        (OpenThree, "43556", &[EndTaken, OneEnd, AgainClear], "c1 focus, g1 threat"),
        (OpenThree, "435567", &[EndsTaken, AgainClear], "c1 focus, g1 focus"),
        (RaisedThree, "112233", &[AtEdge, OneEnd, AgainInside], "a2 focus, d2 waiting"),
        (RaisedThree, "224543543", &[EndTaken, OneEnd, AgainClear], "b2 focus, f2 waiting"),
    ] {
        let view = exercise::exercise(which, &game(moves));
        let kinds: Vec<_> = view.remarks.iter().map(|remark| remark.kind).collect();
        let cells = view.board.scene.columns.iter().flat_map(|column| &column.cells);
        let marks: Vec<_> = cells
            .filter_map(|cell| {
                Some(format!(
                    "{} {}",
                    cell.name,
                    to_value(cell.marks.first()?.kind).ok()?.as_str()?
                ))
            })
            .collect();
        assert_eq!(
            (&kinds[..], &marks.join(", ")[..], view.solved),
            (said, drawn, false),
            "{moves}"
        );
    }
}
