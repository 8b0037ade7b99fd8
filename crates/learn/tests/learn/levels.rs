//! What kept games against the computer say of their player.

use samok_learn::levels::{LevelStanding, standing};
use samok_views::record::GameRecord;
use serde_json::json;

#[test]
fn a_level_is_suggested_from_games_against_the_computer_alone() {
    let suggested = |seats, winner, start: Option<u8>| {
        let record = json!({
            "start": start, "id": "a", "kind": "solo", "ended": "", "moves": "1212121",
            "seats": seats, "end": { "by": "four", "winner": winner },
        });
        standing(&[serde_json::from_value(record).unwrap()]).suggested
    };
    let person = json!({ "kind": "person", "name": "" });
    let computer = json!({ "kind": "computer", "level": 3 });
    assert_eq!(suggested([&person, &computer], 1, None), Some(4));
    assert_eq!(suggested([&computer, &person], 1, None), Some(2));
    assert_eq!(suggested([&person, &computer], 1, Some(1)), None);
    assert_eq!(suggested([&person, &person], 1, None), None);
}

/// Games in which the person was Player 1. Each is a level and a letter: won, lost, drawn,
/// resigned, quit after a few moves, or `p` for a win that was played on from a position.
fn against_levels(results: &str) -> LevelStanding {
    let record = |result: &str| {
        let (level, letter) = result.split_at(1);
        let (moves, by, winner) = match letter {
            "w" | "p" => ("1212121", "four", Some(1)),
            "l" => ("12121232", "four", Some(2)),
            "d" => ("363275672142547453141767571346342321261565", "full-board", None),
            "r" => ("3632756721", "resignation", Some(2)),
            "q" => ("363275672", "resignation", Some(2)),
            _ => panic!("{result}"),
        };
        let computer = json!({ "kind": "computer", "level": level.parse::<u8>().unwrap() });
        json!({
            "id": "a", "kind": "solo", "ended": "", "moves": moves,
            "start": (letter == "p").then_some(2), "end": { "by": by, "winner": winner },
            "seats": [{ "kind": "person", "name": "" }, computer],
        })
    };
    let games: Vec<_> = results.split_whitespace().map(record).collect();
    standing(&serde_json::from_value::<Vec<GameRecord>>(games.into()).unwrap())
}

#[test]
fn only_a_win_from_the_empty_board_beats_a_level() {
    assert_eq!(against_levels("1l 2d 3r 4q 5p").beaten, [0; 0]);
    assert_eq!(against_levels("7w 2w 2l 2w 3l").beaten, [2, 7]);
}

#[test]
fn the_suggested_level_rests_on_what_has_been_shown() {
    for (results, expected) in [
        ("7q 7q", None),
        ("7r 7r", Some(4)),
        ("7l", Some(4)),
        ("4l", Some(3)),
        ("7d 6p", Some(7)),
        ("3w", Some(4)),
        ("7w", Some(7)),
        ("2w 7l 7l", Some(5)),
        ("3w 4l", Some(4)),
        ("3w 4l 4r", Some(3)),
        ("3w 4q 4q", Some(4)),
        ("3w 4l 1q 4l", Some(3)),
        ("5w 2l 2l 6l", Some(6)),
    ] {
        assert_eq!(against_levels(results).suggested, expected, "{results}");
    }
}
