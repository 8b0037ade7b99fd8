//! The one record of a played game, whoever played it and however it ended.

use samok_rules::GameEnd;
use serde::Deserialize;

views! {
    /// A finished game. docs/dev/stored-formats.md describes each field.
    #[derive(Deserialize)]
    pub struct GameRecord {
        /// Two records with the same id are one game, on whichever device they were made.
        pub id: String,
        pub kind: GameKind,
        /// When this device saw it end, in ISO 8601. It only puts games in order.
        pub ended: String,
        pub moves: String,
        /// How many of the moves were on the board before the players began, if any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
        pub start: Option<u8>,
        /// How many of those only set up a board, in an order that nobody played.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
        pub setup: Option<u8>,
        pub end: GameEnd,
        /// The result that counts in a tournament, where `end` cannot tell it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional, type = "Ruling"))]
        pub ruling: Option<Ruling>,
        /// Player 1, then Player 2.
        pub seats: [Seat; 2],
    }

    /// A host's result that goes against the board, or that gives neither player a point.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Ruling {
        #[serde(rename = "won-1")]
        Won1,
        #[serde(rename = "won-2")]
        Won2,
        Draw,
        BothAbsent,
    }

    /// Two people on one device, one against the computer, or one against a friend by link.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum GameKind {
        Local,
        Solo,
        Friend,
    }

    /// Who played one side. A person played on this device, and a friend on another.
    #[derive(Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Seat {
        Person { name: String },
        Friend { name: String },
        Computer { level: u8 },
    }

    /// Finished games, oldest first.
    #[derive(Deserialize)]
    pub struct GameRecords {
        pub games: Vec<GameRecord>,
    }
}
