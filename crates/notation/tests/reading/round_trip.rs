//! Whatever is written reads back, and no input makes the reader panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samok_notation::{Cause, Form, Options, game_from_stones, read_all, write};
use samok_rules::{ByPlayer, Column, Game};

/// Games of every length. Some put off winning, so that boards fill up.
fn games() -> impl Strategy<Value = Game> {
    (prop::collection::vec(0..420usize, 0..60), any::<bool>()).prop_map(|(picks, is_patient)| {
        let mut game = Game::new();
        for pick in picks {
            let position = game.position();
            let quiet = position.children().filter(|(_, next)| next.status().winner().is_none());
            let mut columns: Vec<Column> = quiet.map(|(column, _)| column).collect();
            if !is_patient || columns.is_empty() {
                columns = position.legal_columns().collect();
            }
            if !columns.is_empty() {
                game.play(columns[pick % columns.len()]).unwrap();
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_form_reads_back(game in games()) {
        for &form in Form::ALL {
            for forced in [None, Some(form)] {
                let mut options = Options::default();
                options.form = forced;
                let text = write(&game, form);
                let readings = read_all(&text, options);
                if form == Form::Matrix && forced.is_none() && game.columns().len() == 42 {
                    let Cause::Doubt(ways) = readings[0].game.clone().unwrap_err().cause else { panic!() };
                    prop_assert_eq!(ways.last().unwrap().game.position(), game.position());
                    continue;
                }
                prop_assert_eq!(readings.len(), 1, "{:?} {}", options, text);
                let read = readings[0].game.clone();
                if form.is_grid() || matches!(form, Form::Json | Form::Csv) {
                    prop_assert_eq!(read.map(|read| read.position()), Ok(game.position()), "{}", text);
                } else {
                    prop_assert_eq!(read, Ok(game.clone()), "{:?} {}", options, text);
                }
            }
        }
    }

    #[test]
    fn a_board_in_any_layout_is_read_or_offered(game in games(), extra in -1..8) {
        prop_assume!(game.columns().len() % 2 == 1);
        let matrix = write(&game, Form::Matrix);
        let rows: Vec<Vec<_>> = matrix.lines().map(|row| row.split(' ').collect()).collect();
        let upwards: Vec<_> = rows.iter().rev().cloned().collect();
        let columns = |rows: &[Vec<_>]| (0..7).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        let names: Vec<_> = (0..42).map(|at| format!("cell_{at}")).collect();
        let may_be_flipped = rows[0].iter().zip(&rows[5]).all(|(top, low)| (*top == "0") == (*low == "0"));
        for lists in [columns(&rows), columns(&upwards), rows.clone(), upwards.clone()] {
            let lists: Vec<Vec<&str>> = lists;
            let cells = lists.concat().join(",");
            let mut texts = vec![
                format!("id,{},side,best\n1,{cells},2,{extra}", names.join(",")),
                format!("{extra},{cells},1"),
            ];
            if !may_be_flipped {
                texts.push(format!("{lists:?}").replace('"', ""));
                texts.push(format!("{lists:?}").replace(['"', ','], "").replace("] ", "]\n "));
            }
            for text in texts {
                let readings = read_all(&text, Options::default());
                let offered = match readings[0].game.clone().map_err(|error| error.cause) {
                    Ok(game) => vec![game.position()],
                    Err(Cause::Doubt(ways)) => ways.iter().map(|way| way.game.position()).collect(),
                    Err(cause) => panic!("{cause}: {text}"),
                };
                prop_assert!(readings.len() == 1 && offered.contains(&game.position()), "{}", text);
            }
        }
    }

    #[test]
    fn the_stones_of_a_game_get_an_order(game in games()) {
        let found = game_from_stones(ByPlayer::from_fn(|player| game.position().stones(player)));
        prop_assert_eq!(found.map(|found| found.position()), Ok(game.position()));
    }

    #[test]
    fn damaged_text_is_reported_within_its_lines(
        game in games(),
        form in prop::sample::select(Form::ALL),
        edits in prop::collection::vec((0..999usize, prop::sample::select(Vec::from_iter("09X.|,[]{\"#/ \n열🔴".chars()))), 1..6),
    ) {
        let mut characters: Vec<char> = write(&game, form).chars().collect();
        for (place, character) in edits {
            characters.insert(place % characters.len(), character);
        }
        let text = String::from_iter(characters);
        for reading in read_all(&text, Options::default()) {
            let line = reading.game.map_or_else(|error| error.line, |_| reading.line);
            prop_assert!((1..=text.lines().count()).contains(&line));
        }
    }
}
