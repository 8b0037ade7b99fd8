//! Rows of CSV in which users' text stays text, in a spreadsheet and on a terminal.

/// The words that a date, a time or a number may have among its digits. So may a month's name.
const UNITS: [&str; 14] =
    ["am", "pm", "a", "p", "e", "t", "오전", "오후", "년", "월", "일", "시", "분", "초"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// The words that a spreadsheet takes for values.
const LITERALS: [&str; 9] =
    ["true", "false", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"];
/// A spreadsheet that splits rows at one of these does not see our quotes, as they open no cell.
const OTHER_SEPARATORS: [char; 3] = [';', '\t', '\n'];

/// One row, without its line end. No cell of it is a formula, whichever character separates.
pub fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    let cells = cells.into_iter().map(|cell| without_formulas(cell.as_ref()));
    writer.write_record(cells).expect("the row is written to memory");
    let mut bytes = writer.into_inner().expect("the row is written to memory");
    bytes.pop();
    String::from_utf8(bytes).expect("only quotes and commas were added")
}

/// Puts an apostrophe before a name that a spreadsheet would show as something else: a number, a
/// date, a time or a truth value. Quotes do not stop it from doing so.
pub fn name(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_month = |word: &str| word.len() > 2 && MONTHS.iter().any(|it| it.starts_with(word));
    let mut words = lower.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    let is_value = name.contains(char::is_numeric)
        && words.all(|word| UNITS.contains(&word) || is_month(word));
    // `A1` and `1A` are seats, and a plain whole number is shown as it is.
    let is_seat =
        name.matches(char::is_alphabetic).count() == 1 && name.is_ascii() && name.len() == 2;
    let is_kept = is_seat || name.parse::<u32>().is_ok_and(|number| number.to_string() == name);
    let is_changed =
        (is_value && !is_kept) || LITERALS.contains(&&*lower) || name.starts_with('\'');
    if is_changed { format!("'{name}") } else { name.to_owned() }
}

fn without_formulas(cell: &str) -> String {
    // A signed number, such as a score, is safe. So is the dash of a full column.
    let is_number = cell == "-" || cell.parse().is_ok_and(f64::is_finite);
    let mut safe = String::with_capacity(cell.len());
    for part in cell.split_inclusive(OTHER_SEPARATORS) {
        let opening = part.trim_start_matches([' ', '"']);
        if !is_number && opening.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            safe.push('\'');
        }
        for character in part.chars() {
            let turns_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if turns_text || (character.is_control() && !OTHER_SEPARATORS.contains(&character)) {
                safe += &format!("\\u{:04x}", u32::from(character));
            } else {
                safe.push(character);
            }
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::{name, row};

    #[test]
    fn no_cell_is_a_formula_or_steers_a_terminal() {
        for (cell, written) in [
            ("=1+1", "'=1+1"),
            ("＠x", "'＠x"),
            ("-inf", "'-inf"),
            ("a;=1+1;", "a;'=1+1;"),
            ("a; -b\t@c", "a;' -b\t'@c"),
            ("a;\"=1\"", "\"a;'\"\"=1\"\"\""),
            ("a\n=1", "\"a\n'=1\""),
            ("\u{1b}[2J\r\u{9b}\u{202e}", "\\u001b[2J\\u000d\\u009b\\u202e"),
        ] {
            assert_eq!(row([cell, ""]), format!("{written},"));
        }
        let kept = ["-2", "-", "+82", "007", "a=b", "a;b", "12번 김준호", "👨‍👩‍👧"];
        assert_eq!(row(kept), kept.join(","));
    }

    #[test]
    fn only_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe() {
        let changed = "=1+1|+82|-민|@SUM(A1)|＝1|007|3-2|1E5|3월 1일|(5)|.5|₩100|#N/A|TRUE|Mar 1|오후 3:00|'a|１２";
        for typed in changed.split('|') {
            assert_eq!(row([name(typed)]), format!("'{typed}"));
        }
        let kept = "민지|민지2|12번 김준호|3반 5번|2pac|Mary|Mary 2|Decker 1|A1|17|(민지)|~별~|a=b|🐰|ㅋㅋ";
        for typed in kept.split('|') {
            assert_eq!(row([name(typed)]), typed);
        }
    }
}
