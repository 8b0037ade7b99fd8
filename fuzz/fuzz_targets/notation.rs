//! Positions as people write them, from the bytes of a file to games.
//!
//! The last byte picks the options. A line end picks the default, so any text file is a seed.

#![no_main]

#[path = "../../crates/samok/src/input/lines.rs"]
mod lines;

use std::io::Read;

use lines::{End, Lines};
use samok_fuzz::assert_legal;
use samok_notation::{
    Cause, Form, LINE_LIMIT, Options, Reading, Survey, Symbol, TEXT_LIMIT, read_all, read_one,
    write,
};
use samok_rules::Game;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((last, bytes)) = data.split_last() else { return };
    let choice = last ^ b'\n';
    let mut options = Options::default();
    options.form =
        usize::from(choice & 15).checked_sub(1).and_then(|at| Form::ALL.get(at).copied());
    options.zero_based = choice & 16 != 0;
    options.first = (choice & 32 != 0).then_some(Symbol::O);
    options.is_one_game = choice & 128 != 0;
    let is_typed = choice & 64 != 0;

    let (lines, end) = lines_of(bytes, u64::MAX);
    let readings = read_lines(&lines, options, is_typed);
    check_readings(&readings, lines.len());
    if let Some(game) = readings.iter().find_map(|reading| reading.game.as_ref().ok()) {
        check_round_trip(game, Form::ALL[bytes.len() % Form::ALL.len()]);
    }

    // The command cuts a long line where the library does not.
    if is_typed || lines.iter().any(|line| line.len() > LINE_LIMIT) {
        return;
    }
    assert_eq!(lines_of(bytes, 3), (lines.clone(), end), "it is the same in small pieces");
    let Some(text) = str::from_utf8(bytes).ok().filter(|_| end == End::OfInput) else { return };
    assert_eq!(games(&read_all(text, options)), games(&readings), "a paste reads as a file does");
    check_encodings(text, &lines);
    if let Ok(game) = read_one(text, options).game {
        assert!(!readings.is_empty());
        for reading in &readings {
            assert_eq!(reading.game.as_ref().map(Game::position), Ok(game.position()));
        }
    }
});

/// The lines of bytes that arrive so many at a time.
fn lines_of(mut bytes: &[u8], piece: u64) -> (Vec<String>, End) {
    let (mut source, mut lines) = (Lines::new(encoding_rs::UTF_8), Vec::new());
    loop {
        match source.next().map(str::to_owned).ok_or_else(|| source.end()) {
            Ok(line) => lines.push(line),
            Err(Some(end)) => return (lines, end),
            Err(None) => source.fill(&mut bytes.by_ref().take(piece)).unwrap(),
        }
    }
}

/// Typed lines are a stream, and others a file.
fn read_lines(lines: &[String], options: Options, is_typed: bool) -> Vec<Reading> {
    let mut survey = Survey::new(options);
    let _ = is_typed || lines.iter().all(|line| survey.push(line));
    let mut reader = match survey.finish() {
        Ok((reader, _)) => reader,
        Err(refusal) => return vec![*refusal],
    };
    for line in lines {
        reader.push(line);
        if is_typed {
            reader.pause();
        }
    }
    reader.finish();
    std::iter::from_fn(|| reader.pop()).collect()
}

fn games(readings: &[Reading]) -> Vec<(usize, Option<&Game>)> {
    readings.iter().map(|reading| (reading.line, reading.game.as_ref().ok())).collect()
}

fn check_readings(readings: &[Reading], line_count: usize) {
    assert!(readings.is_sorted_by_key(|reading| reading.line), "{readings:#?}");
    for (place, reading) in (1..).zip(readings) {
        assert!((1..=line_count).contains(&reading.line), "{reading:?}");
        assert!(reading.text.len() <= 2 * TEXT_LIMIT, "memory is constant");
        match &reading.game {
            Ok(game) => {
                assert_legal(game);
                assert!(reading.setup <= game.columns().len(), "{reading:?}");
            }
            Err(error) => {
                if let Cause::Doubt(alternatives) = &error.cause {
                    assert!(alternatives.len() > 1, "{reading:?}");
                    alternatives.iter().for_each(|alternative| assert_legal(&alternative.game));
                }
                assert!((reading.line..=line_count).contains(&error.line), "{reading:?}");
                assert!(!error.to_string().contains(char::is_control), "{reading:?}");
                assert!(!error.cause.ends_run() || place == readings.len());
            }
        }
    }
}

fn check_round_trip(game: &Game, form: Form) {
    let mut options = Options::default();
    options.form = Some(form);
    let read = read_one(&write(game, form), options).game.unwrap();
    assert_eq!(read.position(), game.position(), "{form:?}");
    assert!(form.is_grid() || matches!(form, Form::Json | Form::Csv) || read == *game);
}

/// The text as Windows saves it holds the same lines.
fn check_encodings(text: &str, lines: &[String]) {
    if text.starts_with('\u{feff}') || text.contains('\r') {
        return;
    }
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let bytes: Vec<_> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lines_of(&bytes, u64::MAX).0, lines);
}
