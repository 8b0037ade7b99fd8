//! `samok explain`, `samok plan` and `samok review`.

use serde_json::{Value, json};

use crate::{korean, objects, samok};

/// Red has c5 and g1, and Yellow is to move.
const DOUBLE_THREAT: &str = "444335434435566";
/// Move 4, Yellow's e2, allows an open three.
const OPEN_THREE: &str = "4455362";

fn report(name: &str, moves: &str) -> Value {
    let [report] = objects(&samok(&[name, "--json", moves], "").quiet()).try_into().unwrap();
    report
}

fn facts(finding: &Value) -> Value {
    json!([finding["kind"], finding["player"], finding["cells"], finding["grade"]])
}

fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in\n{text}")).1
    });
}

#[test]
fn explain_gives_findings_and_the_solvers_scores_for_each_legal_column() {
    let explained = report("explain", DOUBLE_THREAT);
    let first = &explained["findings"][0];
    assert_eq!(facts(first), json!(["double-threat", 1, ["c5", "g1"], "proof"]));
    assert_eq!(first["lesson"], "double-threat");
    assert_eq!(
        first["marks"][0],
        json!({"cell": "c5", "kind": "threat", "player": 1, "label": null})
    );

    let moves = "444445251333374155535676";
    let solved = &objects(&samok(&["solve", "--all", "--json", moves], "").out)[0];
    let mut scores = vec![Value::Null; 7];
    let mut best = Vec::new();
    for column in report("explain", moves)["columns"].as_array().unwrap() {
        scores[column["column"].as_u64().unwrap() as usize - 1] = column["score"].clone();
        best.extend((column["best"] == true).then(|| column["column"].clone()));
        assert!(column["findings"][0]["text"].is_string());
    }
    assert_eq!((&json!(scores), &json!(best)), (&solved["columns"], &solved["best"]));
}

#[test]
fn explain_draws_the_board_then_the_verdict_then_the_columns() {
    assert_in_order(
        &samok(&["explain", DOUBLE_THREAT], "").out,
        &["X Red, O Yellow", "every move lets Red win", "c5 and g1", "Column 1: Loses next move"],
    );
    assert_in_order(
        &korean(&["explain", DOUBLE_THREAT]).out,
        &["X 빨강, O 노랑", "노랑 차례", "c5 칸과 g1 칸", "1열: 다음 수에 패배"],
    );
}

#[test]
fn a_finished_game_is_explained_by_its_result_alone() {
    let explained = report("explain", "4455667");
    let fields = ["status", "score", "columns", "summary"].map(|field| &explained[field]);
    assert_eq!(json!(fields), json!(["won-1", null, [], "Red has won."]));
}

#[test]
fn review_finds_the_deciding_move_of_a_game_finished_or_not() {
    for (moves, status) in [(&OPEN_THREE[..4], "turn-1"), (OPEN_THREE, "won-1")] {
        let reviewed = report("review", moves);
        assert_eq!(json!([reviewed["status"], reviewed["decided_at"]]), json!([status, 4]));
        assert_eq!(reviewed["moves"].as_array().unwrap().len(), moves.len());
        let deciding = &reviewed["moves"][3];
        let fields = ["ply", "column", "before", "after", "score", "better"];
        assert_eq!(
            json!(fields.map(|field| &deciding[field])),
            json!([4, 5, "win", "loss", 18, [3, 6]])
        );
        assert_eq!(facts(&deciding["findings"][0])[0], "allows-double-threat");
        let yellow = &reviewed["players"][1];
        assert_eq!(yellow["practise"]["lesson"], "open-three");
        assert_eq!(yellow["mistakes"]["late-block"], 1);
    }
    let empty = report("review", "start");
    assert_eq!(json!([empty["moves"], empty["decided_at"]]), json!([[], null]));
}

#[test]
fn review_tells_the_story_before_the_moves() {
    assert_in_order(
        &samok(&["review", OPEN_THREE], "").out,
        &[
            "Yellow’s e2, move 4",
            "c1 was better than e2",
            "b1 and f1",
            "finished a row on b1",
            "opening move 3",
            "1. Red d1",
            "4. Yellow e2",
            "columns: 3, 6",
            "Try move 4",
        ],
    );
    assert_in_order(
        &korean(&["review", OPEN_THREE]).out,
        &["갈림길", "c1 칸이 나았습니다", "1. 빨강 d1", "4. 노랑 e2", "3, 6열", "연습할 점"],
    );
}

#[test]
fn a_move_that_changes_nothing_is_not_blamed() {
    let last_finding = |moves: &str, kind: &str| {
        let last = report("review", moves)["moves"][moves.len() - 1].clone();
        assert_eq!(last["findings"][0]["kind"], kind);
        (last["before"] == last["after"], last["findings"][0]["text"].to_string())
    };
    for (moves, kind, words, is_harmless) in [
        ("4343435", "missed-win", "no mistake", false),
        ("4455337", "missed-win", "no mistake", true),
        ("434343", "missed-block", "after blocking too", true),
        ("121212", "missed-block", "after blocking too", false),
    ] {
        let (kept, text) = last_finding(moves, kind);
        assert_eq!((kept, text.contains(words)), (is_harmless, is_harmless), "{moves}: {text}");
    }
}

#[test]
fn a_refused_game_leaves_the_others_answered() {
    for name in ["explain", "review"] {
        let run = samok(&[name, "--json"], format!("4444444\n{OPEN_THREE}\n"));
        let lines = objects(&run.out);
        assert_eq!((run.status, &lines[1]["status"]), (1, &json!("won-1")));
        assert_eq!(lines[0]["error"], "move 7: column 4 is full");
    }
}

#[test]
fn plan_gives_the_winners_first_move_and_marks_whoever_is_to_move() {
    let plan = |moves| report("plan", moves)["plan"].clone();
    let marked =
        |first| json!({"player": 1, "goal": "win", "first": first, "take": ["c5"], "avoid": []});
    assert_eq!(plan("44444363335764"), marked(json!(6)));
    assert_eq!(plan("444443633357646"), marked(Value::Null));
    assert_eq!(plan("4344433367342222223")["goal"], "draw");
    for (moves, why) in [
        ("1212121", "Red has won"),
        ("44444222245", "no plan with five"),
        ("4", "No plan was found"),
    ] {
        let said = report("plan", moves);
        assert!(said["plan"].is_null() && said["text"].as_str().unwrap().contains(why), "{said}");
    }
}

#[test]
fn plan_draws_its_marks_on_the_board() {
    let out = samok(&["plan", "44444363335764"], "").quiet();
    assert_in_order(
        &out,
        &[" .  .  1  X  .  .  .\n", " *  .\n", "* play now", "by playing f3", "(c5)"],
    );
    assert!(korean(&["plan", "44444363335764"]).quiet().contains("숫자 칸(c5)"));
}
