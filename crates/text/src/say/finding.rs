//! A finding as a sentence or two. Each claims what the finding's type does, and no more.

use samok_coach::{Finding, Stone};
use samok_rules::{Cells, Line};
use samok_solver::Outcome;

use super::{Phrase, Setting, key_lines, plan, proof};

/// A finding, in a sentence or two.
pub fn finding(finding: &Finding, setting: Setting) -> String {
    let cells = finding.cells();
    let phrase = Phrase::new(setting.language).all("cells", cells).any("either", cells);
    let phrase = phrase.bare("list", cells).with("count", cells.len());
    let phrase = match finding.player() {
        Some(player) => phrase.about(player),
        None => phrase,
    };
    let kind = finding.kind().name();
    let kept = setting.judged.filter(|it| it.before == it.after).map(|it| it.after);
    match *finding {
        Finding::Proved(ref proof) => proof::words(proof, false, setting),
        Finding::MissedChance(ref proof) => proof::words(proof, true, setting),
        Finding::KeyLines(ref key) => key_lines::words(key, setting),
        Finding::Planned(ref planned) => plan::words(planned, setting),
        Finding::FurtherOn(ref further) => {
            let phrase = phrase.with("count", further.stones.len());
            match further.reason.player() {
                Some(_) if further.is_missed => phrase
                    .cell("cell", further.stones[0].cell)
                    .instead(setting)
                    .say("further-on-missed"),
                Some(_) => phrase.say(kind),
                None => phrase.say("further-on-draw"),
            }
        }
        Finding::OnlyMove { player, .. } => phrase.about(player).say(kind),
        Finding::OpenThree { cell, stops, .. } => {
            phrase.cell("cell", cell).any("stops", stops).say(kind)
        }
        Finding::DiagonalNeeds { line, support, .. } => {
            phrase.span(line.cells()).with("count", support.len()).say(kind)
        }
        Finding::SafeColumns { safe, dangerous, .. } => {
            phrase.any("dangerous", dangerous).with("count", safe.len()).say(kind)
        }
        Finding::Parity { serves, .. } => {
            let rows = if (cells & Cells::ODD_ROWS).is_empty() { "even" } else { "odd" };
            phrase.say(&format!("parity-{rows}-{}", if serves { "serves" } else { "idle" }))
        }
        Finding::MissedWin { .. } if kept.is_some() => phrase.say("missed-win-slower"),
        Finding::MissedBlock { lost_anyway: true, .. } => phrase.say("missed-block-lost"),
        Finding::PlayedUnderThreat { .. } if kept == Some(Outcome::Loss) => {
            phrase.say("played-under-threat-lost")
        }
        Finding::OverlookedLine { line, .. } | Finding::BuildsLine { line, .. } => {
            phrase.span(line.cells()).direction(line.direction()).say(kind)
        }
        Finding::BestPlay { winner: None, .. } => phrase.say("best-play-draw"),
        Finding::BestPlay { plies, ref stones, four, .. } => {
            let phrase = phrase.moves(plies.div_ceil(2));
            match winning_line(stones, four) {
                Some(line) => phrase.direction(line.direction()).say("best-play-example"),
                None => phrase.say(kind),
            }
        }
        Finding::GameOver { winner: None, .. } => phrase.say("game-over-draw"),
        Finding::WinNow { .. }
        | Finding::MustBlock { .. }
        | Finding::DoubleThreat { .. }
        | Finding::WaitingThreat { .. }
        | Finding::MakesFour { .. }
        | Finding::UnderThreat { .. }
        | Finding::LeavesThreat { .. }
        | Finding::Blocks { .. }
        | Finding::MakesWaitingThreat { .. }
        | Finding::SpoilsThreat { .. }
        | Finding::Centre { .. }
        | Finding::MissedWin { .. }
        | Finding::MissedBlock { .. }
        | Finding::PlayedUnderThreat { .. }
        | Finding::MissedCentre { .. }
        | Finding::Trap { .. }
        | Finding::GameOver { .. } => phrase.say(kind),
    }
}

fn winning_line(stones: &[Stone], four: Cells) -> Option<Line> {
    let last = stones.last()?.cell;
    Line::within(four).find(|line| line.cells().contains(last))
}
