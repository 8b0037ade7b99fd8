use std::io::{BufRead, BufReader, Write};

use samok_rules::{Column, Game, Position, Status};
use serde_json::json;

use crate::{finish, objects, samok, start};

/// Only column 4 is open, and it wins with Player 1's 19th stone.
const LAST_COLUMN: &str = "111111222222333333555555666666777777";

/// Seeded unfinished games, late enough for plain minimax.
fn late_games(count: usize) -> Vec<Game> {
    let mut seed = 7_u64;
    let mut attempt = || {
        let mut game = Game::new();
        while game.columns().len() < 34 {
            let open = game.position().children().filter(|(_, child)| !child.status().is_over());
            let open: Vec<_> = open.map(|(column, _)| column).collect();
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            game.play(*open.get((seed >> 33) as usize % open.len().max(1))?).unwrap();
        }
        Some(game)
    };
    std::iter::repeat_with(&mut attempt).flatten().take(count).collect()
}

fn minimax(position: Position) -> i8 {
    match position.status() {
        Status::Won(_) => position.ply().div_ceil(2) as i8 - 22,
        Status::Draw => 0,
        Status::Turn(_) => position.children().map(|(_, child)| -minimax(child)).max().unwrap(),
    }
}

fn lines(games: &[Game], line: impl Fn(&Game) -> String) -> String {
    games.iter().map(|game| line(game) + "\n").collect()
}

fn solve(flags: &[&str], input: &str) -> String {
    samok(&[&["solve"], flags].concat(), input).quiet()
}

#[test]
fn scores_are_those_of_minimax_however_the_solver_is_set_up() {
    let games = late_games(200);
    let expected = lines(&games, |game| format!("{game} {}", minimax(game.position())));
    for flags in [
        &[][..],
        &["--threads", "1", "--no-book"],
        &["--threads", "5", "--memory", "1"],
        &["--portable"],
    ] {
        assert_eq!(solve(flags, &lines(&games, Game::to_string)), expected, "{flags:?}");
    }
}

#[test]
fn columns_and_weak_scores_are_those_of_minimax() {
    let games = late_games(100);
    let input = lines(&games, Game::to_string);
    let columns = |game: &Game, shown: fn(i8) -> i8| {
        let scores = Column::ALL.map(|column| match game.position().after(column) {
            Ok(child) => shown(-minimax(child)).to_string(),
            Err(_) => "-".to_owned(),
        });
        format!("{game} {}", scores.join(" "))
    };
    assert_eq!(solve(&["--all"], &input), lines(&games, |game| columns(game, |score| score)));
    assert_eq!(
        solve(&["--all", "--weak"], &input),
        lines(&games, |game| columns(game, i8::signum))
    );
    let weak = |game: &Game| format!("{game} {}", minimax(game.position()).signum());
    assert_eq!(solve(&["--weak"], &input), lines(&games, weak));
}

#[test]
fn json_lists_every_best_column_and_a_line_that_keeps_the_score() {
    let games = late_games(50);
    let out = solve(&["--json", "--all", "--line"], &lines(&games, Game::to_string));
    assert_eq!(out.lines().count(), games.len());
    for (game, answer) in games.iter().zip(objects(&out)) {
        let score = minimax(game.position());
        let best = game.position().children().filter(|&(_, child)| -minimax(child) == score);
        let best: Vec<_> = best.map(|(column, _)| column.number()).collect();
        assert_eq!((&answer["score"], &answer["best"]), (&json!(score), &json!(best)));

        let line = answer["line"].as_str().unwrap();
        let end: Game = format!("{game}{line}").parse().unwrap();
        assert!(end.status().is_over(), "{game} {line}");
        assert_eq!(
            minimax(end.position()),
            if line.len().is_multiple_of(2) { score } else { -score }
        );
    }
}

#[test]
fn the_output_keeps_its_shape() {
    let input = format!("{LAST_COLUMN}\n4455667\n");
    assert_eq!(solve(&["--line"], &input), format!("{LAST_COLUMN} 3 4\n4455667 won-1\n"));
    assert_eq!(solve(&["--all"], &input), format!("{LAST_COLUMN} - - - 3 - - -\n4455667 won-1\n"));
    assert_eq!(
        objects(&solve(&["--json"], &input)),
        [
            json!({"moves": LAST_COLUMN, "status": "turn-1", "score": 3}),
            json!({"moves": "4455667", "status": "won-1", "score": null}),
        ]
    );
    let all = objects(&solve(&["--json", "--all"], &input));
    assert_eq!(all[0]["columns"], json!([null, null, null, 3, null, null, null]));
    assert_eq!(all[1]["best"], json!([]));
}

#[test]
fn refusals_keep_their_place_and_a_zero_ends_the_run() {
    let input = format!("{LAST_COLUMN}\n4444444\n{LAST_COLUMN}\n403\n{LAST_COLUMN}\n");
    let run = samok(&["solve", "--json", "--threads", "3"], input);
    let is_refusal: Vec<_> = run.out.lines().map(|line| line.contains("\"error\"")).collect();
    assert_eq!((run.status, is_refusal), (1, vec![false, true, false, true]));
    let places: Vec<_> = run.err.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    assert_eq!(places, ["line 2", "line 4"]);
}

#[test]
fn a_batch_longer_than_the_window_comes_back_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("batch.txt");
    let games = late_games(101);
    std::fs::write(&file, lines(&games, Game::to_string).repeat(200)).unwrap();
    let expected = lines(&games, |game| format!("{game} {}", minimax(game.position())));
    let out = solve(&["--threads", "3", "--file", file.to_str().unwrap()], "");
    assert!(out == expected.repeat(200));
}

#[test]
fn a_line_is_answered_before_the_next_is_sent() {
    let mut child = start(&["solve", "--threads", "2"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for game in late_games(5) {
        writeln!(child.stdin.as_mut().unwrap(), "{game}").unwrap();
        assert_eq!(
            answers.next().unwrap().unwrap(),
            format!("{game} {}", minimax(game.position()))
        );
    }
    assert_eq!(finish(child).status, 0);
}

#[test]
fn easy_answers_do_not_wait_for_a_slow_one_after_them() {
    let mut child = start(&["solve", "--no-book", "--all", "--memory", "1", "--threads", "1"]);
    let input = format!("{LAST_COLUMN}\n").repeat(300) + "start\n";
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let answers = BufReader::new(child.stdout.as_mut().unwrap()).lines().take(300);
    assert_eq!(answers.filter(|line| line.as_ref().unwrap().ends_with("3 - - -")).count(), 300);
    assert!(child.try_wait().unwrap().is_none());
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_a_search_quietly_though_input_stays_open() {
    let mut child = start(&["solve", "--no-book", "--all", "--memory", "1", "--threads", "2"]);
    let mut input = child.stdin.take().unwrap();
    write!(input, "{LAST_COLUMN}\nstart\n").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(LAST_COLUMN));
    crate::wait_or_kill(&mut child);
    finish(child).quiet();
}

#[test]
fn json_carries_the_label_of_every_command_and_of_a_refusal() {
    for command in [&["solve"][..], &["show"], &["explain"], &["review"], &["move", "--level=1"]] {
        let run = samok(&[command, &["--json"]].concat(), "4455 첫째 row\n44\n4444444 bad\n");
        let labels: Vec<_> = objects(&run.out).iter().map(|it| it.get("label").cloned()).collect();
        assert_eq!(labels, [Some(json!("첫째 row")), None, Some(json!("bad"))], "{command:?}");
    }
}

#[test]
fn csv_has_a_row_for_each_input_and_reads_back() {
    let input = format!("id,moves\n\"a, \"\"b\"\"\",{LAST_COLUMN}\n-2,4455667\n,start\n");
    let table = solve(&["--csv"], &input);
    let rows = format!("{LAST_COLUMN},turn-1,3,\"a, \"\"b\"\"\",\n4455667,won-1,,-2,\n");
    assert_eq!(table, format!("moves,status,score,label,error\n{rows}start,turn-1,1,,\n"));
    assert_eq!(solve(&["--csv"], &table), table);

    let run = samok(&["solve", "--csv", "--all", "--line"], format!("{LAST_COLUMN}\n8 x\n48 y"));
    let rows: Vec<_> = run.out.lines().collect();
    let columns = "column_1,column_2,column_3,column_4,column_5,column_6,column_7";
    assert_eq!(rows[0], format!("moves,status,score,{columns},best,line,label,error"));
    assert_eq!(rows[1], format!("{LAST_COLUMN},turn-1,3,,,,3,,,,4,4,,"));
    assert_eq!((run.status, rows.len()), (1, 4));
    assert_eq!(rows[3], ",,,,,,,,,,,,y,move 2: there is no column 8");
}

#[test]
fn csv_gives_a_spreadsheet_no_formula() {
    let table = solve(&["--csv"], "4455 =1+1\n4455 @x\n4455 -x\n4455 +82\n4455 -inf\n");
    let labels: Vec<_> = table.lines().map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(labels, ["label", "'=1+1", "'@x", "'-x", "+82", "'-inf"]);
    let table = solve(&["--csv"], "id,moves\na;=1+1;,44\n\u{1b}[2J,44\n12번 김준호,44\n");
    let labels: Vec<_> = table.lines().map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(labels, ["label", "a;'=1+1;", "\\u001b[2J", "12번 김준호"]);
    assert_eq!(samok(&["solve", "--csv"], "").out, "moves,status,score,label,error\n");
}
