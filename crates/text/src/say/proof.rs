//! A proof in words: the stones that lead up to it, then the pattern that settles it.

use samok_coach::{Ending, Finding, FollowUp, Proof, Stone};
use samok_rules::{Cell, Cells};

use super::{Phrase, Setting};

/// `is_missed` words it as a chance that has gone by.
pub(super) fn words(proof: &Proof, is_missed: bool, setting: Setting) -> String {
    let phrase = || Phrase::new(setting.language).about(proof.player);
    if !is_missed && goes_on(proof, setting) {
        return phrase().cell("cell", proof.stones[0].cell).say("proof-goes-on");
    }
    let ending = ending(proof, phrase(), setting);
    let Some(first) = proof.stones.first() else {
        return ending;
    };
    let (opening, own) = match proof.stones.split_at(usize::from(first.player != proof.player)) {
        ([], own) if is_missed => ("missed", own),
        ([], own) => ("move", own),
        (_, own) if proof.is_reply() => ("reply", own),
        (_, own) => ("forced", own),
    };
    let length = if own.len() > 1 { "chain" } else { "stone" };
    let phrase = phrase().cell("first", first.cell).line(cells(own)).with("ending", ending);
    let start = own.first().unwrap_or(first);
    phrase.cell("start", start.cell).instead(setting).say(&format!("lead-{opening}-{length}"))
}

/// Whether a reviewed move only carries on a long proof that the move before has told.
fn goes_on(proof: &Proof, setting: Setting) -> bool {
    let is_same = |told: &Finding| matches!(told, Finding::Proved(told) if told.player == proof.player && told.kind() == proof.kind());
    let is_long = matches!(proof.ending, Ending::FollowUp(_) | Ending::SafeMoves { .. });
    let is_told = setting.earlier.is_some_and(|earlier| earlier.findings.iter().any(is_same));
    is_long && is_told && proof.wins() && proof.stones.len() == 1
}

fn ending(proof: &Proof, phrase: Phrase, setting: Setting) -> String {
    let winning = proof.ending.cells();
    let phrase = phrase.all("cells", winning).any("either", winning);
    match &proof.ending {
        Ending::DoubleThreat { open_three: true, .. } => phrase.say("end-open-three"),
        Ending::DoubleThreat { .. } => phrase.say("end-double-threat"),
        Ending::StackedThreats { lower, upper } => {
            phrase.cell("lower", *lower).cell("upper", *upper).say("end-stacked-threats")
        }
        Ending::NoSafeMove { .. } => phrase.say("end-no-safe-move"),
        Ending::SafeMoves { safe, .. } => phrase.with("count", safe.len()).say("end-safe-moves"),
        Ending::FollowUp(follow_up) => with_pairs(follow_up, phrase),
        Ending::ShortWin { moves, threat, .. } => {
            let phrase = phrase.moves(*moves);
            match threat {
                Some(cell) => phrase.cell("cell", *cell).say("end-short-win-threat"),
                None => phrase.say("end-short-win"),
            }
        }
        Ending::ShortDraw { .. } | Ending::NoLineLeft
            if setting.game.columns().len() + proof.stones.len() == Cells::ALL.len() =>
        {
            phrase.say("end-full-board")
        }
        Ending::ShortDraw { .. } => phrase.say("end-short-draw"),
        Ending::NoLineLeft => phrase.say("end-no-line-left"),
    }
}

fn with_pairs(follow_up: &FollowUp, phrase: Phrase) -> String {
    let id = if follow_up.winning.is_empty() { "end-follow-up-draw" } else { "end-follow-up-win" };
    let pairs = follow_up.pairs.iter().zip(["follow-up-pair", "follow-up-next-pair"]);
    let pairs = pairs
        .map(|(&[one, other], id)| phrase.clone().cell("one", one).cell("other", other).say(id));
    [phrase.say(id)].into_iter().chain(pairs).collect::<Vec<_>>().join(" ")
}

fn cells(stones: &[Stone]) -> impl Iterator<Item = Cell> {
    stones.iter().map(|stone| stone.cell)
}
