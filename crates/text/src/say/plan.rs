//! A plan in words: how it begins and what it reaches, then what each sort of mark asks.

use samok_coach::Planned;
use samok_rules::Cell;

use super::{Phrase, Setting, names};

pub(super) fn words(planned: &Planned, setting: Setting) -> String {
    let Planned { plan, played, is_missed } = *planned;
    let phrase = || Phrase::new(setting.language).about(plan.player).with("goal", plan.goal.name());
    let first = planned.first(setting.game.position());
    let is_own = setting.game.status().turn() == Some(plan.player);
    let with = |phrase: Phrase, cell: Cell| phrase.cell("cell", cell);
    let claim = match (played, first) {
        (Some(cell), _) if is_missed => with(phrase(), cell).instead(setting).say("plan-missed"),
        (Some(cell), _) if is_own => with(phrase(), cell).say("plan-move"),
        (Some(cell), Some(first)) => with(phrase(), first).cell("played", cell).say("plan-reply"),
        (None, Some(first)) => with(phrase(), first).say("plan-move"),
        (_, None) => phrase().say("plan"),
    };
    let marks =
        [("plan-take", names(plan.marks.take())), ("plan-avoid", names(plan.marks.avoid()))];
    let marks = marks.into_iter().filter(|(_, cells)| !cells.is_empty());
    let marks = marks.map(|(id, cells)| {
        phrase().with("count", cells.len()).with("list", cells.join(", ")).say(id)
    });
    [claim].into_iter().chain(marks).collect::<Vec<_>>().join(" ")
}
