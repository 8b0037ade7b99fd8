//! Lists of moves: digits, letters and cells, however they are set apart.

use samok_rules::{Column, Game};

use crate::doubt::{self, COUNTS_FROM_ONE, Way};
use crate::reading::{Found, Outcome};
use crate::{Cause, EMPTY_BOARD, Form, Options, tidy};

const SEPARATORS: &str = ",;:/|->→⇒·.[](){}\"'`열";
const ANNOTATIONS: [char; 4] = ['!', '?', '+', '#'];
/// A 64-bit float holds any run of this many columns exactly.
const FLOAT_DIGITS: usize = 16;

/// One move as written.
pub(crate) enum Token<'a> {
    Number(&'a str),
    Letter(char),
    Cell(char, &'a str),
    Other(&'a str),
}

pub(crate) fn is_gap(character: char) -> bool {
    !character.is_ascii_alphanumeric()
        && (character.is_whitespace() || SEPARATORS.contains(character))
}

pub(crate) fn is_lone_digit(line: &str) -> bool {
    tidy::is_digit(line.trim_matches(is_gap)) && !line.contains(['[', '.', '-'])
}

/// Splits text into moves. A run of digits is one move, unless `splits_runs`.
pub(crate) fn tokens(text: &str, splits_runs: bool) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    // In `4,-2` the dash is a score's sign.
    let digits_after = |at: usize| tidy::split_number(&text[at + 1..]).0.len();
    let opens_word = |at: usize| text[..at].ends_with([',', ';', ' ', '\t', '"', '[']);
    let signed =
        text.match_indices('-').map(|it| it.0).find(|&at| opens_word(at) && digits_after(at) > 0);
    for word in
        text[..signed.unwrap_or(text.len())].split(|it| is_gap(it) || it == '번' || it == '째')
    {
        let mut rest = word.trim_end_matches(ANNOTATIONS);
        while let Some(first) = rest.chars().next() {
            let width = first.len_utf8();
            let number = if splits_runs && first.is_ascii_digit() {
                ""
            } else {
                tidy::split_number(&rest[width..]).0
            };
            let (token, length) = match first {
                '0'..='9' => (Token::Number(&rest[..=number.len()]), 1 + number.len()),
                _ if !first.is_ascii_alphabetic() => (Token::Other(&rest[..width]), width),
                _ if number.is_empty() => (Token::Letter(first), 1),
                _ => (Token::Cell(first, number), 1 + number.len()),
            };
            tokens.push(token);
            rest = &rest[length..];
        }
    }
    tokens.extend(signed.map(|at| Token::Other(&text[at..=at + digits_after(at)])));
    tokens
}

/// The column that one digit names.
pub(crate) fn column(digits: &[u8], options: Options) -> Option<Column> {
    let [digit] = digits else { return None };
    Column::from_number(digit.wrapping_sub(b'0').wrapping_add(options.zero_based.into()))
}

/// The game of a text that is only legal digits, the commonest input of all.
pub fn read_digits(text: &str, options: Options) -> Option<Game> {
    let columns = text.as_bytes().chunks(1).map_while(|digit| column(digit, options));
    Game::from_columns(columns).ok().filter(|game| game.columns().len() == text.len())
}

/// Plays moves on. All must be numbers, or none.
pub(crate) fn play(game: &mut Game, tokens: &[Token], options: Options) -> Result<(), Cause> {
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    // A 0 outranks earlier faults, which counting from 0 may have caused.
    let zero = tokens.iter().position(|token| matches!(token, Token::Number("0")));
    if let Some(index) = zero.filter(|_| !options.zero_based && tokens.iter().all(is_number)) {
        return Err(Cause::Zero { ply: game.columns().len() + index + 1 });
    }
    let is_numbers = tokens.first().is_some_and(is_number);
    for token in tokens {
        let ply = game.columns().len() + 1;
        let found = || match *token {
            Token::Number(text) | Token::Other(text) => tidy::excerpt(text),
            Token::Letter(letter) | Token::Cell(letter, _) => letter.to_string(),
        };
        let column = match *token {
            Token::Number(text) if is_numbers => column(text.as_bytes(), options),
            Token::Letter(it) | Token::Cell(it, _) if !is_numbers => Column::from_letter(it),
            _ => return Err(Cause::NotAMove { ply, found: found() }),
        };
        let lands =
            game.play(column.ok_or_else(|| Cause::NoSuchColumn { ply, found: found() })?)?;
        if let Token::Cell(letter, row) = token
            && row.parse() != Ok(lands.row().number())
        {
            let named = tidy::excerpt(&format!("{}{row}", letter.to_ascii_lowercase()));
            return Err(Cause::WrongCell { ply, named, lands });
        }
    }
    Ok(())
}

/// Reads a text that is moves and nothing else, such as a link's or a JSON field's value.
pub(crate) fn read(text: &str, options: Options) -> Outcome {
    if let Some(game) = read_digits(text, options) {
        return Ok(Found::played(game));
    } else if text.trim().eq_ignore_ascii_case(EMPTY_BOARD) {
        return Ok(Found::default());
    }
    // pandas saves `4453.0` once a column has a gap. A number has no leading zeros.
    if let Some(number) = text.trim().strip_suffix(".0").filter(|it| tidy::is_number(it)) {
        let is_whole = number.len() <= FLOAT_DIGITS && !options.zero_based;
        return if is_whole { read(number, options) } else { Err(Cause::Rounded) };
    } else if is_rounded(text.trim(), options) {
        return Err(Cause::Rounded);
    }
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let splits_runs = words.len() == 1 || options.form == Some(Form::List);
    // `4453,2` could be five moves, or a game and its score.
    if !splits_runs && words.first().is_some_and(|it| it.len() > 1 && tidy::is_number(it)) {
        return Err(Cause::Ambiguous);
    }
    let mut game = Game::new();
    play(&mut game, &tokens(text, splits_runs), options)?;
    let is_list = !words.is_empty() && words.iter().all(|word| tidy::is_digit(word));
    let is_programs = is_list && text.trim_start().starts_with(['[', '(']);
    if is_programs { counted(Found::played(game), options) } else { Ok(Found::played(game)) }
}

/// Programs mostly count from 0, so their lists are read from 1 only if something shows that.
pub(crate) fn counted(found: Found, options: Options) -> Outcome {
    if options.zero_based || options.one_based || options.known & COUNTS_FROM_ONE != 0 {
        return Ok(found);
    }
    let shifted = found.game.columns().iter().map(|it| Column::from_number(it.number() + 1));
    let Some(shifted) = shifted.collect::<Option<Vec<_>>>() else {
        return Ok(found.showing(COUNTS_FROM_ONE));
    };
    let from_zero = Ok(Found::played(Game::from_columns(shifted)?));
    Err(doubt::between([(Way::CountsFrom(1), Ok(found)), (Way::CountsFrom(0), from_zero)]))
}

/// A spreadsheet keeps 15 digits of a number, and shows the rest as zeros or as `3.4E+15`.
pub(crate) fn is_rounded(text: &str, options: Options) -> bool {
    const KEPT_DIGITS: usize = 15;
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        let exponent = exponent.trim_start_matches('+');
        let mantissa = mantissa.replacen(['.', ','], "", 1);
        return tidy::is_number(&mantissa) && tidy::is_number(exponent) && exponent.len() == 2;
    }
    let is_padded =
        text.find('0') == Some(KEPT_DIGITS) && text.trim_end_matches('0').len() == KEPT_DIGITS;
    is_padded && tidy::is_number(text) && !options.zero_based
}

/// The form of a text that looks like moves, legal or not, rather than like prose.
pub(crate) fn form_of(text: &str) -> Option<Form> {
    let tokens = tokens(text, false);
    let is_column = |letter: &char| Column::from_letter(*letter).is_some();
    let all = |test: &dyn Fn(&Token) -> bool| tokens.iter().all(test);
    match tokens.first()? {
        Token::Number(_) if tokens.len() == 1 && !text.contains('열') => Some(Form::Digits),
        Token::Number(_) if all(&|token| matches!(token, Token::Number(n) if n.len() == 1)) => {
            Some(if text.contains('열') { Form::Korean } else { Form::List })
        }
        Token::Cell(letter, _) if is_column(letter) => Some(Form::Cells),
        _ => all(&|it| matches!(it, Token::Letter(it) if is_column(it))).then_some(Form::Letters),
    }
}
