//! Key lines in words: the claim, why the lines are enough, and how one could have been cut.

use samok_coach::{Clue, KeyLines};
use samok_rules::Line;

use super::{Phrase, Setting};

pub(super) fn words(key: &KeyLines, setting: Setting) -> String {
    let phrase = || Phrase::new(setting.language).about(key.player).with("count", key.lines.len());
    let span = |line: &Line| phrase().span(line.cells()).say("span");
    let spans: Vec<_> = key.lines.iter().map(span).collect();
    let claim = phrase().with("lines", spans.join(", "));
    let is_own_move = setting.game.status().turn() == Some(key.player);
    let claim = match (key.missed, key.played) {
        (Some(cell), _) => claim.cell("cell", cell).instead(setting).say("key-lines-missed"),
        (_, Some(cell)) if is_own_move => claim.cell("cell", cell).say("key-lines-move"),
        (_, Some(cell)) => claim.cell("cell", cell).say("key-lines-reply"),
        (None, None) => claim.say("key-lines"),
    };
    let clue = key.clue.map(|clue| match clue {
        Clue::Undercuts { cell, threat } => {
            phrase().cell("cell", cell).cell("threat", threat).say("clue-undercuts")
        }
        Clue::OwnRow { cell } => {
            phrase().cell("cell", cell).say(&format!("clue-own-row-{}", key.player.number()))
        }
        Clue::Stacked { lower, upper } => {
            phrase().cell("lower", lower).cell("upper", upper).say("clue-stacked")
        }
    });
    let why = phrase().say(if key.is_zugzwang { "key-lines-zugzwang" } else { "key-lines-force" });
    let cut = key.cut.map(|cell| phrase().cell("cell", cell).say("key-lines-cut"));
    [claim, why].into_iter().chain(clue).chain(cut).collect::<Vec<_>>().join(" ")
}
