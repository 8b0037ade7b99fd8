//! Links that carry moves as `pos=` or `moves=`, in the query or the fragment.

use percent_encoding::percent_decode_str;

use crate::reading::Outcome;
use crate::{Options, doubt, moves, tidy};

/// Reads the link in a line, if there is one.
pub(crate) fn read(line: &str, options: Options) -> Option<Outcome> {
    let line = line.replace("&amp;", "&");
    let values = |name: &str| -> Vec<_> {
        line.split(|character: char| character.is_whitespace() || "?&#<>()\"".contains(character))
            .filter_map(|parameter| parameter.strip_prefix(name))
            .map(|value| percent_decode_str(value).decode_utf8_lossy())
            .map(|value| tidy::plain(&value).replace('+', " "))
            .collect()
    };
    // In prose, `moves=12` may be a count.
    let has_parameters = ["?", "#", "&"].iter().any(|mark| line.contains(&format!("{mark}moves=")));
    let mut games = values("pos=");
    if games.is_empty() && has_parameters {
        games = values("moves=");
    }
    let is_link = !games.is_empty() || line.contains("://");
    let outcomes: Result<Vec<_>, _> = games.iter().map(|it| moves::read(it, options)).collect();
    let found = outcomes.and_then(|all| doubt::only(all.into_iter().map(Ok)));
    is_link.then(|| Ok(found?.set_up(values("setup=").first().map(String::as_str))))
}
