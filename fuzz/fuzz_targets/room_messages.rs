//! All that a client sends about a room: bodies, socket messages, headers, ids, codes, tokens, names.

#![no_main]

#[path = "../../crates/server/src/api/message.rs"]
mod message;
#[allow(dead_code, reason = "the replies are there too")]
#[path = "../../crates/server/src/api/types.rs"]
mod types;

use samok_rooms::{Code, Name, RoomId, Token};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use types::{CreateRequest, GameRequest, JoinRequest, LiveMessage, MoveRequest};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(data, |CreateRequest { name, player, .. }| json!({ "name": name, "player": player }));
    check(data, |JoinRequest { name, token }| json!({ "name": name, "token": token }));
    check(data, |GameRequest { game }| json!({ "game": game }));
    check(data, |LiveMessage { token, pulse }| json!({ "token": token, "pulse": pulse }));
    check(
        data,
        |MoveRequest { ply, column, game }| json!({ "ply": ply, "column": column, "game": game }),
    );
    if let Ok(text) = str::from_utf8(data) {
        check_text(text);
    }
});

/// An accepted message says what its JSON says, and reads back when it is sent again.
fn check<T: DeserializeOwned>(bytes: &[u8], fields_of: impl Fn(T) -> Value) {
    let fields = match message::object(bytes) {
        Ok(request) => fields_of(request),
        Err(sentence) => return assert!(!sentence.contains(char::is_control), "{sentence:?}"),
    };
    let again = message::object(fields.to_string().as_bytes()).map(&fields_of);
    assert_eq!(again.as_ref(), Ok(&fields));
    // An unknown field is skipped unread, so it may hold what a map refuses.
    let sent = message::object::<Map<String, Value>>(bytes);
    for (name, value) in fields.as_object().unwrap() {
        if let Ok(sent) = &sent {
            assert_eq!(sent.get(name).unwrap_or(&Value::Null), value);
        }
        if let Some(text) = value.as_str() {
            check_text(text);
        }
    }
}

fn check_text(text: &str) {
    if let Ok(id) = text.parse::<RoomId>() {
        assert_eq!(id.to_string(), text.to_lowercase());
        assert!(text.len() == 20 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    }
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.as_str().parse(), Ok(code));
    }
    if let Ok(token) = text.parse::<Token>() {
        assert_eq!(token.reveal(), text.to_lowercase());
        assert_eq!(message::bearer(&format!("Bearer {text}")).unwrap().hash(), token.hash());
    }
    if let Some(token) = message::bearer(text) {
        let words: Vec<_> = text.split_whitespace().map(str::to_lowercase).collect();
        assert_eq!(words, ["bearer", &token.reveal()]);
    }
    if let Ok(Some(name)) = Name::parse(text) {
        let shown = name.as_str();
        assert!((1..=Name::MAX_CHARS).contains(&shown.chars().count()), "{shown:?}");
        assert!(shown == shown.trim() && !shown.contains(char::is_control), "{shown:?}");
        assert_eq!(Name::parse(shown), Ok(Some(name.clone())), "a stored name reads back");
    }
}
