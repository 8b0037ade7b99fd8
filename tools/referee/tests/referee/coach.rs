//! The coach says nothing false on a seeded sample, and the referee notices when it does.

use std::collections::{BTreeMap, BTreeSet};

use samok_coach::{
    Clue, Coach, Ending, Explanation, Finding, FindingKind, Proof, Review, ReviewedMove, explain,
};
use samok_referee::{Referee, sample};
use samok_rules::{Cell, Cells, Column, Game, Move, Player, Position};
use samok_solver::Solver;

use crate::solver;

/// So many findings of each kind have faults planted in them.
const SPOILED_OF_EACH_KIND: usize = 5;

#[derive(Clone)]
enum Said {
    Position(Position, Explanation),
    Move(Move, ReviewedMove),
}

impl Said {
    fn check(&self, referee: &mut Referee) -> anyhow::Result<()> {
        match self {
            Self::Position(position, said) => referee.check_explanation(*position, said),
            Self::Move(played, judged) => referee.check_move(*played, judged),
        }
    }

    fn findings(&mut self) -> Vec<&mut Finding> {
        match self {
            Self::Position(_, said) => {
                let of_columns = said.columns.iter_mut().flat_map(|it| &mut it.findings);
                said.findings.iter_mut().chain(of_columns).collect()
            }
            Self::Move(_, judged) => judged.findings.iter_mut().collect(),
        }
    }
}

fn completed(solver: &Solver, coach: &mut Coach, game: &Game, start: usize) -> Review {
    let mut review = coach.review(&solver.query(), game, start, None).unwrap();
    for (played, judged) in game.moves().skip(start).zip(&mut review.moves) {
        coach.complete(&solver.query(), played, judged).unwrap();
    }
    review
}

fn sampled(solver: &Solver) -> Vec<(Game, Said)> {
    let (mut coach, mut all) = (Coach::new().unwrap(), Vec::new());
    let openings = sample::games(2).take(15).zip(0..).map(|(game, n)| game.truncated(n % 5));
    for game in sample::positions(1, 14).take(2000).chain(openings) {
        let said = explain(&solver.query(), game.position()).unwrap();
        all.push((game.clone(), Said::Position(game.position(), said)));
    }
    for game in sample::positions(6, 18).take(150) {
        let said = coach.explain(&solver.query(), game.position()).unwrap();
        all.push((game.clone(), Said::Position(game.position(), said)));
    }
    let mut games: Vec<_> = sample::games(3).take(40).map(|game| (game, 14)).collect();
    games.extend(["4455667", "4455662"].map(|moves| (moves.parse().unwrap(), 0)));
    // Simulated players seldom slip, so try every move of some positions too.
    for start in sample::positions(5, 20).take(300) {
        for column in start.position().legal_columns() {
            let mut game = start.clone();
            game.play(column).unwrap();
            games.push((game, start.columns().len()));
        }
    }
    for (game, start) in games {
        let moves = game.moves().skip(start).zip(completed(solver, &mut coach, &game, start).moves);
        all.extend(moves.map(|(played, judged)| (game.clone(), Said::Move(played, judged))));
    }
    // What the pages show in the place of a move's reason.
    let simplified = all.iter().filter_map(|(game, said)| {
        let Said::Move(played, judged) = said else { return None };
        let (query, cell) = (solver.query(), Some(played.cell));
        let findings = coach.simplify_all(&query, played.before, cell, &judged.findings).unwrap();
        let said =
            Said::Move(*played, ReviewedMove { findings: findings.clone(), ..judged.clone() });
        (findings != judged.findings).then(|| (game.clone(), said))
    });
    all.extend(Vec::from_iter(simplified));
    all
}

fn spoil_cells(cells: &mut Cells) {
    *cells |= (!*cells).first().unwrap().into();
}

fn spoil_cell(cell: &mut Cell) {
    *cell = Cell::new(Column::ALL[(cell.column().index() + 1) % 7], cell.row());
}

fn spoil_proof(proof: &mut Proof) {
    match &mut proof.ending {
        Ending::DoubleThreat { cells, .. } | Ending::NoSafeMove { cells } => spoil_cells(cells),
        Ending::StackedThreats { lower, upper } => std::mem::swap(lower, upper),
        Ending::SafeMoves { safe, .. } => *safe = safe.iter().skip(2).collect(),
        Ending::FollowUp(follow_up) => {
            (follow_up.own, follow_up.other, follow_up.pairs) =
                (follow_up.other, follow_up.own, vec![])
        }
        Ending::ShortWin { moves, .. } => *moves -= 1,
        ending @ Ending::ShortDraw { .. } => *ending = Ending::NoLineLeft,
        Ending::NoLineLeft => proof.player = proof.player.opponent(),
    }
}

/// Makes what a finding is about false.
fn spoil(finding: &mut Finding) {
    use Finding::*;
    match finding {
        WinNow { cells, .. }
        | DoubleThreat { cells, .. }
        | WaitingThreat { cells, .. }
        | OpenThree { stops: cells, .. }
        | DiagonalNeeds { support: cells, .. }
        | SafeColumns { safe: cells, .. }
        | Parity { cells, .. }
        | MakesFour { four: cells, .. }
        | LeavesThreat { cells, .. }
        | MakesWaitingThreat { cells, .. }
        | MissedWin { cells, .. }
        | GameOver { four: cells, .. }
        | Trap { losing: cells, .. } => spoil_cells(cells),
        MustBlock { cell, .. }
        | UnderThreat { cell, .. }
        | Blocks { cell, .. }
        | SpoilsThreat { cell, .. }
        | Centre { cell, .. }
        | PlayedUnderThreat { cell, .. }
        | OverlookedLine { cell, .. }
        | MissedCentre { cell, .. }
        | BuildsLine { cell, .. } => spoil_cell(cell),
        MissedBlock { lost_anyway: claim, .. } | OnlyMove { wins: claim, .. } => *claim ^= true,
        Proved(proof) | MissedChance(proof) => spoil_proof(proof),
        BestPlay { plies, .. } => *plies += 2,
        // No key line is spare, and with the cut and the clue gone only the search can tell.
        KeyLines(key) if key.lines.len() > 1 => {
            (key.cut, key.clue) = (None, None);
            key.lines.pop();
        }
        KeyLines(key) => {
            let cell = key.empty_cells().first().unwrap();
            key.clue = Some(Clue::Stacked { lower: cell, upper: cell });
        }
        Planned(planned) if planned.plan.marks.is_empty() => {
            planned.plan.player = planned.plan.player.opponent();
        }
        Planned(planned) => planned.plan.marks = samok_coach::Marks::NONE,
        FurtherOn(further) => spoil(&mut further.reason),
    }
}

#[test]
fn every_kind_is_true_and_is_refused_once_it_is_spoiled() {
    let solver = solver();
    let mut referee = Referee::new(&solver);
    let mut refused: BTreeMap<&str, usize> = BTreeMap::new();
    for (game, mut said) in sampled(&solver) {
        said.check(&mut referee).unwrap_or_else(|error| panic!("{game}: {error:#}"));
        let kinds: Vec<_> = said.findings().iter().map(|finding| finding.kind().name()).collect();
        for (index, kind) in kinds.into_iter().enumerate() {
            let count = refused.entry(kind).or_default();
            if *count < SPOILED_OF_EACH_KIND {
                let mut wrong = said.clone();
                spoil(wrong.findings()[index]);
                assert!(wrong.check(&mut referee).is_err(), "{game}: a false {kind} passes");
                *count += 1;
            }
        }
    }
    let every: BTreeSet<_> = FindingKind::ALL.iter().map(|kind| kind.name()).collect();
    assert_eq!(refused.into_keys().collect::<BTreeSet<_>>(), every);
}

#[test]
fn a_missing_finding_and_a_false_zugzwang_are_refused() {
    let solver = solver();
    let (mut referee, mut coach) = (Referee::new(&solver), Coach::new().unwrap());
    let mut refused = [0; 2];
    // Key lines that win even against a defender who may pass are rare.
    let by_force = "555232322346375537".parse().unwrap();
    for game in sample::positions(4, 20).take(200).chain([by_force]) {
        let said = coach.explain(&solver.query(), game.position()).unwrap();
        for index in 0..said.findings.len() {
            let mut wrong = said.clone();
            let fault = match &mut wrong.findings[index] {
                Finding::WaitingThreat { .. } => {
                    wrong.findings.remove(index);
                    0
                }
                Finding::KeyLines(key) if !key.is_zugzwang => {
                    key.is_zugzwang = true;
                    1
                }
                _ => continue,
            };
            // The coach may leave a true zugzwang unsaid, so only the first fault is sure to be one.
            let is_refused = referee.check_explanation(game.position(), &wrong).is_err();
            assert!(is_refused || fault == 1, "{game}");
            refused[fault] += usize::from(is_refused);
        }
    }
    assert!(refused.iter().all(|&count| count > 0), "{refused:?}");
}

#[test]
fn a_false_story_is_refused() {
    let (solver, game) = (solver(), "435445444322".parse::<Game>().unwrap());
    let review = completed(&solver, &mut Coach::new().unwrap(), &game, 0);
    let mut referee = Referee::new(&solver);
    referee.check_review(&game, &review).unwrap();
    let faults: [fn(&mut Review); 6] = [
        |review| review.turning_point = None,
        |review| review.turning_point.as_mut().unwrap().better.push(Column::B),
        |review| review.story.truncate(1),
        |review| review.story[0].ply -= 2,
        |review| review.moves[11].chances = review.moves[11].chances.for_player(Player::Two),
        |review| review.decided_at = Some(11),
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        let mut wrong = review.clone();
        fault(&mut wrong);
        assert!(referee.check_review(&game, &wrong).is_err(), "fault {index} passes");
    }
}
