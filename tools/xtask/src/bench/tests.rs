use std::fs;

use clap::Parser;

use super::*;

#[derive(Parser)]
struct Call {
    #[command(flatten)]
    options: Options,
}

fn scoring(scores: &str) -> String {
    format!("while read moves; do echo $moves {scores}; done")
}

/// Compares two shell scripts.
fn bench(ours: &str, peer: &str, positions: &str, flags: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.txt");
    fs::write(&file, positions).unwrap();
    let words = ["bench", file.to_str().unwrap()];
    let options = Call::parse_from(words.iter().chain(flags)).options;
    let mock = |name, script| Contender::peer(&format!("{name}=sh -c '{script}'")).unwrap();
    read_sets(&options)
        .and_then(|sets| compare(sets, &[&mock("samok", ours), &mock("mock", peer)], &options))
        .map_err(|error| format!("{error:#}"))
}

#[test]
fn solvers_that_agree_get_a_row_each() {
    let positions = "# a comment\r\nstart 1\r\n\r\n44\r\n4 1 - 0 0 0 0 -3\r\n45 9\r\n";
    // The peer answers only once its input has ended.
    let late = format!("sort -s -k2 | {}", scoring("+1"));
    let table = bench(&scoring("1"), &late, positions, &["--first=3", "--rounds=2"]).unwrap();
    let rows: Vec<_> = table.lines().skip(2).collect();
    assert_eq!(rows.len(), 2, "{table}");
    assert!(
        rows[0].starts_with("| set | 3 | samok |") && rows[1].starts_with("| set | 3 | mock |")
    );
}

#[test]
fn seven_columns_are_checked_too() {
    let right = scoring("1 2 3 - 5 6 7");
    let table = bench(&right, &right, "4 1 2 3 - 5 6 7\n5\n", &["--all"]).unwrap();
    assert!(table.contains("99th percentile"), "{table}");
    let error = bench(&right, &scoring("1 2 3 4 5 6 7"), "4\n", &["--all"]).unwrap_err();
    assert_eq!(error, "mock on set: it scores 4 as 1 2 3 4 5 6 7, but samok as 1 2 3 - 5 6 7");
}

#[test]
fn each_fault_is_named() {
    let right = scoring("1");
    for (peer, positions, cause) in [
        (&*right, "44 2\n", "samok on set: it scores 44 as 1, but the file as 2"),
        (&scoring("0"), "44\n", "mock on set: it scores 44 as 0, but samok as 1"),
        ("echo 45 1", "44\n", "expected 44 and 1 score(s), but it printed \"45 1\""),
        ("echo 44 1; exit 3", "44\n45\n", "it ended (exit status: 3) without answering 45"),
        ("echo 44 1; exit 3", "44\n", "it ended badly (exit status: 3)"),
        ("echo 44 1; echo bye", "44\n", "it printed \"bye\" after its last answer"),
        (&right, "# nothing\n", "holds no position"),
        (&right, "44 1\n08 1\n", "line 2: \"08\" is neither"),
        (&right, "44 1 2\n", "line 1: 2 score(s)"),
    ] {
        let error = bench(&right, peer, positions, &[]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_silent_solver_is_given_up_on() {
    let error = bench("exec sleep 60", "true", "44\n", &["--timeout=0.05"]).unwrap_err();
    assert!(error.contains("no answer to 44 within 50ms"), "{error}");
}

#[test]
fn figures_are_medians_of_the_rounds_and_ratios_are_over_ours() {
    let run = |step: u64| Run {
        total: Duration::from_secs(step),
        waits: (1..=200).rev().map(|n| Duration::from_millis(n * step)).collect(),
        peak_bytes: step << 20,
    };
    let runs = [vec![run(9), run(1), run(2)], vec![run(3), run(3), run(4)]];
    let set = PositionSet { name: "set".to_owned(), positions: Vec::new() };
    let [a, b] = ["a=x", "b=x"].map(|peer| Contender::peer(peer).unwrap());
    let last = |all| report::rows(&set, &[&a, &b], &runs, all).lines().last().unwrap().to_owned();
    assert_eq!(last(false), "| set | 0 | b | 3.00s | 1.50 | 4 MiB |");
    assert_eq!(
        last(true),
        "| set | 0 | b | 300.00ms | 1.50 | 594.00ms | 1.50 | 600.00ms | 1.50 | 4 MiB |"
    );
}
