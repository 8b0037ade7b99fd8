//! `samok-text`, as released.

use std::fmt::Debug;
use std::hash::Hash;

use samok_coach::{Explanation, Review};
use samok_notation::{Cause, Note};
use samok_rules::Game;
use samok_text::report::{
    ColumnReport, FindingReport, GameReport, MarkReport, MistakeCounts, MoveReport, PlayerReport,
    PositionReport, PractiseReport,
};
use samok_text::{Language, Value, report};
use serde::Serialize;

use crate::checks::Auto;

functions! {
    report:
    fn game(game: &Game, review: &Review, language: Language) -> GameReport;
    fn position(game: &Game, explanation: &Explanation, language: Language) -> PositionReport;
}

// Language

variants! {
    Language {
        Korean,
        English,
        ..
    }
}
implements!(Language: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
const _: &[Language] = Language::ALL;
functions! {
    Language:
    fn catalogue(self: Language, name: &str) -> Option<&'static str>;
    const fn tag(self: Language) -> &'static str;
    fn from_tag(tag: &str) -> Option<Language>;
    fn text(self: Language, id: &str) -> String;
    fn format(self: Language, id: &str, arguments: &[(&str, Value)]) -> String;
    fn notation_cause(self: Language, cause: &Cause) -> String;
    fn notation_note(self: Language, note: &Note) -> String;
}

// Value

implements!(Value: Clone + Debug + From<String> + From<i32> + From<i8>);
implements!(Value: From<u16> + From<u32> + From<u64> + From<u8> + From<usize> + Send + Unpin);
const _: fn(&str) -> Value = |text| text.into();

// ColumnReport

fields! {
    ColumnReport {
        column: u8,
        score: i8,
        outcome: String,
        in_moves: Option<u8>,
        best: bool,
        verdict: String,
        findings: Vec<FindingReport>,
        ..
    }
}
implements!(ColumnReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// FindingReport

fields! {
    FindingReport {
        kind: String,
        player: Option<u8>,
        cells: Vec<String>,
        grade: String,
        text: String,
        lesson: Option<String>,
        marks: Vec<MarkReport>,
        ..
    }
}
implements!(FindingReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// GameReport

fields! {
    GameReport {
        game: String,
        status: String,
        summary: String,
        decided_at: Option<u8>,
        moves: Vec<MoveReport>,
        players: [PlayerReport; 2],
        ..
    }
}
implements!(GameReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// MarkReport

fields! {
    MarkReport { cell: String, kind: String, player: Option<u8>, label: Option<String>, .. }
}
implements!(MarkReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// MistakeCounts

fields! {
    MistakeCounts {
        late_block: u8,
        playing_under: u8,
        missed_diagonal: u8,
        missed_win: u8,
        other: u8,
        ..
    }
}
implements!(MistakeCounts: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// MoveReport

fields! {
    MoveReport {
        ply: u8,
        player: u8,
        column: u8,
        cell: String,
        before: String,
        after: String,
        score: i8,
        verdict: String,
        better: Vec<u8>,
        findings: Vec<FindingReport>,
        ..
    }
}
implements!(MoveReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// PlayerReport

fields! {
    PlayerReport { practise: PractiseReport, mistakes: MistakeCounts, .. }
}
implements!(PlayerReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// PositionReport

fields! {
    PositionReport {
        moves: String,
        status: String,
        score: Option<i8>,
        summary: String,
        findings: Vec<FindingReport>,
        columns: Vec<ColumnReport>,
        ..
    }
}
implements!(PositionReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);

// PractiseReport

fields! {
    PractiseReport { lesson: Option<String>, text: String, .. }
}
implements!(PractiseReport: Auto + Clone + Debug + Eq + PartialEq + Serialize);
