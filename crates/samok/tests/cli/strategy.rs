use serde_json::{Value, json};

use crate::{objects, samok};

#[test]
fn it_starts_in_the_centre_and_lists_the_same_entries_both_ways() {
    let (plain, json) = (samok(&["strategy"], ""), samok(&["strategy", "--json"], ""));
    assert_eq!((plain.status, json.status), (0, 0));
    let entries = objects(&json.out);
    assert_eq!(entries[0], json!({"moves": "", "column": 4, "plan": null}));
    assert_eq!(plain.out.lines().next(), Some("start play column 4"));
    assert_eq!(plain.out.lines().count(), entries.len());

    let cells = |plan: &Value, field: &str| {
        let names = plan[field].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap());
        let names = names.collect::<Vec<_>>().join(" ");
        if names.is_empty() { names } else { format!(", {field} {names}") }
    };
    for (line, entry) in plain.out.lines().zip(&entries).skip(1) {
        let mut wanted =
            format!("{} play column {}", entry["moves"].as_str().unwrap(), entry["column"]);
        if let plan @ Value::Object(_) = &entry["plan"] {
            wanted += &format!(", then the routine{}{}", cells(plan, "take"), cells(plan, "avoid"));
        }
        assert_eq!(line, wanted);
    }
}

#[test]
fn its_rows_pipe_into_solve_which_finds_each_move_winning() {
    let listed = samok(&["strategy", "--lang", "ko"], "").out;
    let rows: Vec<_> = listed.lines().take(60).collect();
    let solved = samok(&["solve", "--all", "--json"], rows.join("\n"));
    assert_eq!((solved.out.lines().count(), &*solved.err), (rows.len(), ""));
    for (entry, answer) in
        objects(&samok(&["strategy", "--json"], "").out).iter().zip(objects(&solved.out))
    {
        let column = entry["column"].as_u64().unwrap() as usize;
        assert!(answer["columns"][column - 1].as_i64().unwrap() > 0, "{entry}");
    }
}
