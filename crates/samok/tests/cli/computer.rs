use std::collections::BTreeSet;

use crate::samok;

#[test]
fn move_answers_each_position_and_refuses_a_finished_game() {
    let run = samok(&["move", "--level", "3", "--seed", "1"], "17171\n4455667\n171717\n");
    assert_eq!((run.status, &*run.out), (1, "17171 1\n171717 1\n"));
    assert!(run.err.contains("line 2: the game is over"), "{}", run.err);

    let run = samok(&["move", "--level", "7", "--json", "171717"], "");
    assert_eq!((run.status, &*run.out), (0, "{\"moves\":\"171717\",\"column\":1}\n"));
}

#[test]
fn the_seed_decides_the_move() {
    let ask =
        |seed: &str| samok(&["move", "--level=1", "--seed", seed, "start", "4", "44"], "").out;
    assert!(ask("0").starts_with("start "));
    assert_eq!(ask("18446744073709551615"), ask("18446744073709551615"));
    assert!(BTreeSet::from(["1", "2", "3"].map(ask)).len() > 1);
}
