use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::{finish, objects, samok, start};

#[test]
fn plain_and_json_list_the_same_puzzles() {
    let (plain, json) = (samok(&["puzzles"], ""), samok(&["puzzles", "--json"], ""));
    assert_eq!((plain.status, json.status), (0, 0));
    assert!(plain.out.lines().count() >= 5000);
    assert_eq!(plain.out.lines().count(), json.out.lines().count());
    for (line, object) in plain.out.lines().zip(objects(&json.out)) {
        let words: Vec<_> = line.split(' ').collect();
        assert_eq!(object["moves"], words[0]);
        assert_eq!(object["id"], words[1]);
        assert_eq!(object["themes"], Value::from([words[2]]));
        assert_eq!(object["rating"].to_string(), words[3]);
        assert_eq!(object["solutions"].to_string(), format!("[{}]", words[4]));
    }
}

#[test]
fn a_theme_pipes_into_solve_which_agrees() {
    let listed = samok(&["puzzles", "--theme", "Hold-Draw"], "").out;
    assert!(listed.lines().count() >= 200);
    assert!(listed.lines().all(|line| line.contains(" hold-draw ")));

    let some: Vec<_> = listed.lines().step_by(25).collect();
    let solved = samok(&["solve", "--all", "--json"], some.join("\n"));
    assert_eq!((solved.out.lines().count(), &*solved.err), (some.len(), ""));
    for (line, answer) in some.iter().zip(objects(&solved.out)) {
        assert_eq!(answer["score"], 0);
        assert_eq!(answer["best"].to_string(), format!("[{}]", line.rsplit(' ').next().unwrap()));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&["puzzles", "--json"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains("\"solutions\""));
    finish(child).quiet();
}
