//! A finding as a sentence or two. Each claims what the finding's type does, and no more.

use samok_coach::{Finding, Stone};
use samok_rules::{Cells, Line};
use samok_solver::Outcome;

use super::{Phrase, Setting, proof};

pub(super) fn of(finding: &Finding, setting: Setting) -> String {
    let cells = finding.cells();
    let phrase = Phrase::new(setting.language).all("cells", cells).any("either", cells);
    let phrase = phrase.bare("list", cells).with("count", cells.len());
    let phrase = match finding.player() {
        Some(player) => phrase.about(player),
        None => phrase,
    };
    let kind = finding.kind();
    match *finding {
        Finding::Proved(ref proof) => proof::words(proof, false, setting),
        Finding::MissedChance(ref proof) => proof::words(proof, true, setting),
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
        Finding::MissedWin { .. } if setting.kept.is_some() => phrase.say("missed-win-slower"),
        Finding::MissedBlock { lost_anyway: true, .. } => phrase.say("missed-block-lost"),
        Finding::PlayedUnderThreat { .. } if setting.kept == Some(Outcome::Loss) => {
            phrase.say("played-under-threat-lost")
        }
        Finding::OverlookedLine { line, .. } => {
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
        | Finding::GameOver { .. } => phrase.say(kind),
        _ => unreachable!("{kind} has no words"),
    }
}

fn winning_line(stones: &[Stone], four: Cells) -> Option<Line> {
    let last = stones.last()?.cell;
    Line::within(four).find(|line| line.cells().contains(last))
}
