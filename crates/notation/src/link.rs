//! Links that carry moves as `pos=`, in the query or the fragment.

use percent_encoding::percent_decode_str;

use crate::reading::Outcome;
use crate::{Options, board, moves, tidy};

/// Reads the link in a line, if there is one.
pub(crate) fn read(line: &str, options: Options) -> Option<Outcome> {
    let line = line.replace("&amp;", "&");
    let values: Vec<_> = line
        .split(|character: char| character.is_whitespace() || "?&#<>()\"".contains(character))
        .filter_map(|parameter| parameter.strip_prefix("pos="))
        .map(|value| tidy::plain(&percent_decode_str(value).decode_utf8_lossy()).replace('+', " "))
        .collect();
    let is_link = !values.is_empty() || line.contains("://");
    is_link.then(|| {
        let outcomes: Result<Vec<_>, _> =
            values.iter().map(|value| moves::read(value, options)).collect();
        board::only(outcomes?.into_iter().map(Ok))
    })
}
