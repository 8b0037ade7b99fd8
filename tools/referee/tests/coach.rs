//! The coach says nothing false on a seeded sample, and the referee notices when it does.

use samok_coach::{Ending, Finding, explain, review, review_move};
use samok_referee::{Referee, sample};
use samok_rules::Cells;
use samok_solver::{Book, Config, Solver};

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}

const KINDS: &str = "allows-double-threat allows-stacked-threats best-play blocks centre \
    diagonal-needs double-threat follow-up-draw follow-up-win forcing-chain game-over leaves-threat \
    makes-double-threat makes-four makes-stacked-threats makes-waiting-threat missed-block \
    missed-centre missed-chance missed-win must-block no-line-left no-safe-move open-three \
    overlooked-line parity played-under-threat safe-columns safe-moves short-draw short-win \
    spoils-threat stacked-threats under-threat waiting-threat win-now";

#[test]
fn every_kind_occurs_and_is_true() {
    let solver = solver();
    let mut referee = Referee::new(&solver);
    let openings = sample::games(2).take(15).zip(0..).map(|(game, n)| game.truncated(n % 5));
    for game in sample::positions(1, 14).take(2000).chain(openings) {
        let said = explain(&solver.query(), game.position()).unwrap();
        referee
            .check_explanation(game.position(), &said)
            .unwrap_or_else(|e| panic!("{game}: {e:#}"));
    }
    for game in sample::games(3).take(40) {
        for played in game.moves().skip(12) {
            let judged = review_move(&solver.query(), played).unwrap();
            referee.check_move(played, &judged).unwrap_or_else(|e| panic!("{game}: {e:#}"));
        }
    }
    // Simulated players seldom slip, so try every move of some positions too.
    for start in sample::positions(5, 20).take(300) {
        for column in start.position().legal_columns() {
            let mut game = start.clone();
            game.play(column).unwrap();
            let played = game.moves().last().unwrap();
            let judged = review_move(&solver.query(), played).unwrap();
            referee.check_move(played, &judged).unwrap_or_else(|e| panic!("{game}: {e:#}"));
        }
    }
    for game in ["4455667", "4455662"].map(|moves| moves.parse().unwrap()) {
        referee.check_review(&game, &review(&solver.query(), &game).unwrap()).unwrap();
    }
    assert!(referee.kinds.keys().copied().eq(KINDS.split_whitespace()), "{:?}", referee.kinds);
}

#[test]
fn the_referee_refuses_findings_that_are_wrong_or_missing() {
    let solver = solver();
    let mut referee = Referee::new(&solver);
    let mut refused = [0; 3];
    for game in sample::positions(4, 20).take(300) {
        let position = game.position();
        let said = explain(&solver.query(), position).unwrap();
        for (index, finding) in said.findings.iter().enumerate() {
            let mut wrong = said.clone();
            let fault = match (finding, &mut wrong.findings[index]) {
                (Finding::WaitingThreat { .. }, _) => {
                    wrong.findings.remove(index);
                    0
                }
                (_, Finding::Proved(proof)) => match &mut proof.ending {
                    Ending::FollowUp(plan) => {
                        (plan.own, plan.other) = (plan.other, plan.own);
                        1
                    }
                    Ending::DoubleThreat { cells, .. } => {
                        *cells = Cells::ALL;
                        2
                    }
                    _ => continue,
                },
                _ => continue,
            };
            if wrong != said {
                assert!(referee.check_explanation(position, &wrong).is_err(), "{game}");
                refused[fault] += 1;
            }
        }
    }
    assert!(refused.iter().all(|&count| count > 0), "{refused:?}");
}
