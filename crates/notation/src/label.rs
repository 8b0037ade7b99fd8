//! Digits with something after them: a label, a score, or more moves.

use samok_rules::{Cell, Game};

use crate::doubt::{self, HAS_SCORES, Way};
use crate::moves::Token;
use crate::reading::{Found, Outcome};
use crate::{Cause, EMPTY_BOARD, Form, Options, Reading, moves, record, tidy};

/// The columns and JSON fields that label their position.
pub(crate) const NAMES: [&str; 2] = ["id", "label"];
/// No position scores more.
const HIGHEST_SCORE: u32 = 18;
/// Nobody writes moves in longer groups.
const LONGEST_GROUP: usize = 7;

/// Whether the line is digits and a label, though the label may look like cells: `52 -1 0 2 1`.
pub(crate) fn has_label(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let [first, label @ ..] = &words[..] else { return false };
    let is_run = !label.is_empty() && first.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    let are_scores = label.iter().all(|word| word.parse::<i32>().is_ok());
    // One digit may instead be a row's number, or the first of seven cells.
    let is_matrix_row = words.len() == 7 || label.iter().all(|word| tidy::is_digit(word));
    is_run && (first.len() > 1 || (are_scores && !is_matrix_row))
}

/// Reads a line that opens with `start` or a run of digits, and may go on with a label.
pub(crate) fn read(line: &str, options: Options) -> Option<Outcome> {
    let line = line.split('#').next()?;
    let words: Vec<_> = line.split_whitespace().collect();
    let (&first, label) = words.split_first()?;
    if first.eq_ignore_ascii_case(EMPTY_BOARD) {
        return (label.is_empty() || !options.is_one_game).then(|| Ok(Found::default()));
    }
    if !tidy::is_number(first) {
        return None;
    }
    let groups = words.iter().map(|word| word.trim_end_matches(moves::is_gap));
    let groups: Vec<_> = groups.filter(|word| !word.is_empty()).collect();
    let all_moves = || moves::read(line, Options { form: Some(Form::List), ..options });
    let is_list = groups.len() >= 3 && groups.iter().all(|word| tidy::is_digit(word));
    Some(match options.form {
        _ if is_list => all_moves(),
        Some(Form::List) => continued(first, label, options).or_else(|_| all_moves()),
        Some(Form::Digits) => moves::read(first, options),
        _ if options.is_one_game && (!is_uneven(&groups) || all_moves().is_err()) => all_moves(),
        _ if options.is_one_game => unless_more_moves(first, &groups[1..], options),
        _ if are_scores(first, label, options) => moves::read(first, options),
        _ => unless_more_moves(first, &groups[1..], options),
    })
}

/// Whether a solver could have written these words: one score or seven, and then what it likes.
fn are_scores(first: &str, label: &[&str], options: Options) -> bool {
    // Groups of moves do not get longer.
    let is_group = |next: &&str| is_moves(next, options) && next.len() <= label[0].len();
    let opens_with = |count| label.get(..count).is_some_and(|it| it.iter().all(|it| is_score(it)));
    let is_alone = first.len() > LONGEST_GROUP || !label.get(1).is_some_and(is_group);
    opens_with(7) || (opens_with(1) && is_alone)
}

/// The game of the first digits, unless their label can be read as moves too.
fn unless_more_moves(first: &str, label: &[&str], options: Options) -> Outcome {
    let labelled = moves::read(first, options);
    let more = &label[..label.iter().take_while(|word| is_moves(word, options)).count()];
    if more.is_empty() || labelled.is_err() {
        return labelled;
    }
    let longer = continued(first, more, options);
    let is_id =
        first.len() <= LONGEST_GROUP && (longer.is_err() || more.concat().len() > first.len());
    let after_id = if is_id { continued("", more, options) } else { Err(Cause::NoPosition) };
    if longer.is_err() && after_id.is_err() {
        return labelled;
    }
    let ways = [Way::Labelled, Way::AllMoves, Way::IdFirst];
    Err(doubt::between(ways.into_iter().zip([labelled, longer, after_id])))
}

fn continued(first: &str, more: &[&str], options: Options) -> Outcome {
    let mut game = Game::new();
    let play = |word: &&str| moves::play(&mut game, &moves::tokens(word, true), options);
    [first].iter().chain(more).try_for_each(play)?;
    Ok(Found::played(game))
}

/// Whether a word is columns or cells. Letters are more likely a word.
fn is_moves(word: &str, options: Options) -> bool {
    let is_move = |token: &Token| match token {
        Token::Number(digit) => moves::column(digit.as_bytes(), options).is_some(),
        Token::Cell(letter, row) => Cell::from_name(&format!("{letter}{row}")).is_some(),
        Token::Letter(_) | Token::Other(_) => false,
    };
    // `-2`, `1.5`, `3:1` and `12번` are values, though each is made of moves and separators.
    let is_value = word.contains(|it: char| !it.is_ascii_alphanumeric() && it != '열');
    let tokens = moves::tokens(word, true);
    !is_value && !tokens.is_empty() && tokens.iter().all(is_move)
}

/// Groups of moves are equally long, but for the last of three or more.
fn is_uneven(groups: &[&str]) -> bool {
    let (first, last) = (groups[0].len(), groups[groups.len() - 1].len());
    let is_tail = last < first && (groups.len() > 2 || first == 2);
    groups[..groups.len() - usize::from(is_tail)].iter().any(|group| group.len() != first)
}

/// Reads `4453,-2`. Where the score could be moves, only a long game or the other rows tell.
pub(crate) fn read_scored(line: &str, options: Options) -> Option<Outcome> {
    let separator = record::separator(line).filter(|separator| ",;".contains(*separator))?;
    let fields = record::fields(line.trim_end_matches([separator, ' ']), separator);
    let fields: Vec<_> = fields.iter().map(String::as_str).collect();
    let (&game, scores) = fields.split_first()?;
    let is_float = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    let is_value = |word: &&str| is_score(word) || word.is_empty() || is_float(word);
    let is_in_table = options.known & HAS_SCORES != 0;
    let is_run = game.len() > 1 && (tidy::is_number(game) || moves::is_rounded(game, options));
    let is_short = is_in_table && scores.len() == 1 && (game.len() < 2 || game == EMPTY_BOARD);
    if !(is_run || is_short) || !matches!(scores.len(), 1 | 7) || !scores.iter().all(is_value) {
        return None;
    }
    let is_clear = game.len() > LONGEST_GROUP || !scores.iter().all(|it| is_moves(it, options));
    let more = if is_clear || is_in_table || options.form.is_some() { &[] } else { scores };
    let found = unless_more_moves(game, more, options).map(|found| found.showing(HAS_SCORES));
    let label = joined(scores.iter().copied());
    let found = found.map(|found| Found { label, ..found });
    Some(if game.is_empty() { Err(Cause::NoPosition) } else { found })
}

/// Whether a label opens with two letters, and so is not more moves.
pub(crate) fn is_word(label: &str) -> bool {
    label.chars().take_while(|it| it.is_alphabetic()).nth(1).is_some()
}

/// A full column has `-` for its score.
pub(crate) fn is_score(word: &str) -> bool {
    word == "-" || word.parse::<i32>().is_ok_and(|score| score.unsigned_abs() <= HIGHEST_SCORE)
}

/// The words after a line's moves, as written, unless they were read as more moves.
pub(crate) fn after_moves(reading: &Reading) -> Option<String> {
    let (first, rest) = reading.text.split_once(char::is_whitespace)?;
    let first = tidy::plain(first);
    let plies = if first.eq_ignore_ascii_case(EMPTY_BOARD) { 0 } else { first.len() };
    // One digit may open a list.
    let is_whole_game = reading.game.as_ref().map_or(plies > 1, |it| it.columns().len() == plies);
    let rest = tidy::without_comment(rest).trim_end_matches([',', ';', ' ', '\t']);
    joined([rest]).filter(|_| is_whole_game && (plies == 0 || tidy::is_number(&first)))
}

/// One label of several fields, unless all are empty.
pub(crate) fn joined<'a>(fields: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let fields: Vec<_> = fields.into_iter().map(str::trim).collect();
    (cfg!(feature = "labels") && fields.iter().any(|it| !it.is_empty())).then(|| fields.join(","))
}
