//! The practice that a slip leads to is on the side that the player was on.

use std::collections::BTreeMap;

use samok_bots::{Level, choose_unaided};
use samok_coach::{Coach, Finding, FindingKind, Proof, ReviewedMove};
use samok_learn::course;
use samok_puzzles::Theme;
use samok_rules::Game;
use samok_solver::Outcome;

use crate::solver;

/// A whole game between two levels.
pub(crate) fn played(levels: [u8; 2], seed: u64) -> Game {
    let mut game = Game::new();
    let level = |game: &Game| Level::from_number(levels[game.columns().len() % 2]).unwrap();
    while let Some(column) = choose_unaided(&game, level(&game), seed) {
        game.play(column).unwrap();
    }
    game
}

/// Whether the slip's reason is a win of the opponent's, or a draw that was there to hold. Of a win
/// that turned into a loss, the reason is the first that a beginner can see.
fn was_defending(judged: &ReviewedMove) -> Option<bool> {
    use FindingKind::*;
    let is_seen = |it: &&Finding| {
        let kind = it.proof().map_or(it.kind(), Proof::kind);
        let fours = [MissedWin, MissedBlock, PlayedUnderThreat, SpoilsThreat];
        let threats = [MakesDoubleThreat, MakesStackedThreats, ForcingChain];
        [&fours[..], &threats, &[AllowsDoubleThreat, AllowsStackedThreats]].concat().contains(&kind)
    };
    let seen = judged.findings.iter().find(is_seen).filter(|_| judged.before == Outcome::Win);
    match seen.or(judged.findings.first())? {
        Finding::MissedWin { .. } | Finding::SpoilsThreat { .. } => Some(false),
        Finding::MissedBlock { .. } | Finding::PlayedUnderThreat { .. } => Some(true),
        Finding::KeyLines(key) => Some(key.player != judged.player),
        Finding::Proved(proof) => Some(proof.wins()),
        Finding::MissedChance(_) => Some(judged.before == Outcome::Draw),
        Finding::FurtherOn(further) => Some(!further.is_missed),
        _ => None,
    }
}

#[test]
fn a_failed_defence_gets_puzzles_of_defence_and_a_missed_win_those_of_attack() {
    use Theme::*;
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let mut counts = BTreeMap::new();
    for game in (0..40).map(|seed| played([1 + seed % 5, 2 + seed % 5], seed.into())) {
        for judged in coach.review(&solver.query(), &game, 0, None).unwrap().moves {
            let Some(defended) = was_defending(&judged).filter(|_| judged.is_slip()) else {
                continue;
            };
            let lesson = judged.lesson().unwrap();
            let (_, theme) = course::remedies().find(|&(other, _)| other == lesson).unwrap();
            let defends = [Block, Diagonal, DontPlayUnder, HoldDraw, StopThreats, CutLine];
            assert_eq!(defends.contains(&theme), defended, "{game} {}: {theme:?}", judged.ply);
            if matches!(&judged.findings[0], Finding::KeyLines(key) if key.cut.is_some() && defended)
            {
                assert_eq!(theme, CutLine, "{game} {}", judged.ply);
            }
            assert!(course::lessons().any(|taught| taught == lesson.in_course()));
            *counts.entry(theme).or_insert(0) += 1;
        }
    }
    for theme in [WinNow, Block, DoubleThreat, HoldDraw, StopThreats, CutLine] {
        assert!(counts.contains_key(&theme), "{theme:?} in {counts:?}");
    }
}
