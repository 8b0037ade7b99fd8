//! What several fuzz targets need.

use samok_rules::Game;

/// The bytes with their CRC-32 after them, which a fuzzer would hardly ever guess.
pub fn sealed(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}

/// Asserts that the rules accept every move of a game, and come to the same board.
pub fn assert_legal(game: &Game) {
    assert_eq!(game.to_string().parse::<Game>().map(|it| it.position()), Ok(game.position()));
}
