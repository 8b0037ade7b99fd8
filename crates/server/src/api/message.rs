//! Reading what a client sends. The fuzz targets compile this file, so it needs no other of ours.

use samok_rooms::Token;
use serde::de::DeserializeOwned;

/// A body or a socket message, or a sentence on what is wrong with it. An empty one counts as `{}`.
pub(crate) fn object<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii() {
        [] => b"{}",
        json @ [b'{', ..] => json,
        // serde would take an array for the fields in their order.
        _ => return Err("The body must be a JSON object.".into()),
    };
    // The error may quote an unknown field, and someone may print it in a terminal.
    let cause = |error: serde_json::Error| error.to_string().replace(char::is_control, " ");
    serde_json::from_slice(json)
        .map_err(|error| format!("The body cannot be read: {}.", cause(error)))
}

/// The token in an `Authorization` header.
pub(crate) fn bearer(header: &str) -> Option<Token> {
    let (scheme, token) = header.split_once(' ')?;
    token.trim().parse().ok().filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}
