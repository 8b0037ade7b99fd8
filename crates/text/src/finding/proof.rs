//! A proof in words: the stones that lead up to it, then the pattern that settles it.

use samok_coach::{Ending, FollowUp, Proof, Stone};
use samok_rules::{Cell, Cells};

use super::{Phrase, Setting};

/// `is_missed` words it as a chance that has gone by.
pub(super) fn words(proof: &Proof, is_missed: bool, setting: Setting) -> String {
    let phrase = || Phrase::new(setting.language).about(proof.player);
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
    phrase.cell("start", start.cell).say(&format!("lead-{opening}-{length}"))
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
        Ending::FollowUp(plan) => follow_up(plan, phrase),
        Ending::ShortWin { moves, threat, line } => {
            let phrase = phrase.moves(*moves).line(cells(line));
            match threat {
                Some(cell) => phrase.cell("cell", *cell).say("end-short-win-threat"),
                None => phrase.say("end-short-win"),
            }
        }
        Ending::ShortDraw { .. } | Ending::NoLineLeft
            if setting.board.ply() + proof.stones.len() == Cells::ALL.len() =>
        {
            phrase.say("end-full-board")
        }
        Ending::ShortDraw { .. } => phrase.say("end-short-draw"),
        Ending::NoLineLeft => phrase.say("end-no-line-left"),
        _ => unreachable!("{} has no words", proof.kind()),
    }
}

fn follow_up(plan: &FollowUp, phrase: Phrase) -> String {
    let id = if plan.winning.is_empty() { "end-follow-up-draw" } else { "end-follow-up-win" };
    let pairs: Vec<_> = plan.pairs.iter().map(|[one, other]| format!("{one}↔{other}")).collect();
    let phrase = phrase.with("pairs", pairs.join(", "));
    let exception = if pairs.is_empty() { String::new() } else { phrase.say("follow-up-pairs") };
    phrase.with("exception", exception).say(id)
}

fn cells(stones: &[Stone]) -> impl Iterator<Item = Cell> {
    stones.iter().map(|stone| stone.cell)
}
