//! Keeps the pages' view of the API in step with the Rust types.

use std::{env, fs};

use tsify::Tsify;

use super::types::*;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/room/api.ts");
const UPDATE: &str = "SAMOK_UPDATE_TYPES=1 cargo test -p samok-server --lib";

#[test]
fn the_pages_have_the_current_types() {
    let declarations = [
        RoomState::DECL,
        SeatState::DECL,
        SeatName::DECL,
        HeldSeat::DECL,
        CreateRequest::DECL,
        Created::DECL,
        JoinRequest::DECL,
        Joined::DECL,
        MoveRequest::DECL,
        GameRequest::DECL,
        LiveMessage::DECL,
        ErrorBody::DECL,
        ErrorCode::DECL,
    ];
    let current = format!(
        "// biome-ignore-all format: generated from crates/server/src/api/types.rs\n\
         // To rewrite it: {UPDATE}\n\n\
         import type {{ EndedBy, GameStatus }} from '#wasm/game';\n\n{}\n",
        declarations.join("\n\n")
    );
    if env::var_os("SAMOK_UPDATE_TYPES").is_some() {
        fs::write(FILE, &current).unwrap();
    }
    let committed = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(committed == current, "web/src/room/api.ts is stale. Run: {UPDATE}");
}
