//! The shipped set, held to the solver and the coach. It shares no code with the generator.

use std::collections::HashSet;

use samok_coach::{Coach, Ending, Explanation, Finding, Lesson, Proof, explain, review_move};
use samok_puzzles::{Puzzle, PuzzleSet, SHIPPED_SET, Step, Theme};
use samok_rules::{Column, Player, Position};
use samok_solver::{Book, Config, Outcome, Solver};

use crate::shipped;

fn solver() -> Solver {
    Solver::new(Config::new().book(Book::embedded())).unwrap()
}

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

/// A right move, and the position that it is played in.
type Played = (Position, Column);

/// Checks every step, and gives every way through the solution.
fn ways(solver: &Solver, at: Position, step: &Step) -> Result<Vec<Vec<Played>>, &'static str> {
    let scores = solver.columns(at);
    let result = scores.best_score().unwrap().outcome();
    require(result != Outcome::Loss, "lost")?;
    let keeping = scores.iter().filter(|(_, score)| score.outcome() == result);
    require(keeping.map(|(column, _)| column).eq(step.accepted()), "wrong accepted moves")?;
    require(step.accepted().count() <= 2, "too many accepted moves")?;

    let mut found = Vec::new();
    for branch in step.branches() {
        let (played, next) = ((at, branch.column()), at.after(branch.column()).unwrap());
        let Some((reply, step)) = branch.then() else {
            found.push(vec![played]);
            continue;
        };
        let best: Vec<_> = solver.columns(next).best().collect();
        let threats = next.threats(at.status().turn().unwrap());
        let blocks = |&column: &Column| threats.contains(next.landing(column).unwrap());
        require(best.contains(&reply) && blocks(&reply) == best.iter().any(blocks), "weak reply")?;
        let rests = ways(solver, next.after(reply).unwrap(), step)?;
        found.extend(rests.into_iter().map(|rest| [vec![played], rest].concat()));
    }
    Ok(found)
}

fn column_findings(solver: &Solver, (at, column): Played) -> Vec<Finding> {
    let Explanation { columns, .. } = explain(&solver.query(), at).unwrap();
    columns.into_iter().find(|said| said.column == column).unwrap().findings
}

/// Whether the coach finds the theme on one way through a puzzle's solution.
fn shows(solver: &Solver, theme: Theme, puzzle: &Puzzle, way: &[Played]) -> bool {
    match theme {
        Theme::WinNow | Theme::Block | Theme::Diagonal | Theme::DontPlayUnder => {
            way.len() == 1 && shows_in_mistakes(solver, theme, puzzle)
        }
        Theme::StopThreats | Theme::CutLine => {
            way.len() == 1 && shows_in_defeats(solver, theme, puzzle)
        }
        _ => shows_in_reasons(solver, theme, puzzle.learner(), way),
    }
}

/// By what the coach tells a learner who plays a wrong move.
fn shows_in_mistakes(solver: &Solver, theme: Theme, puzzle: &Puzzle) -> bool {
    let (start, learner) = (puzzle.game().position(), puzzle.learner());
    let (right, wrong): (Vec<_>, Vec<_>) = start
        .legal_columns()
        .partition(|&column| puzzle.solution().accepted().any(|right| right == column));
    let is_told = |column: &Column, slips: &[&str], diagonal: Option<bool>| {
        let mut game = puzzle.game().clone();
        game.play(*column).unwrap();
        let said = review_move(&solver.query(), game.moves().last().unwrap()).unwrap().findings;
        let line = said.iter().find_map(|finding| match finding {
            Finding::OverlookedLine { line, .. } => Some(line.direction().is_diagonal()),
            _ => None,
        });
        slips.contains(&said[0].kind().name()) && (diagonal.is_none() || diagonal == line)
    };
    let all_told =
        |slips, diagonal| !wrong.is_empty() && wrong.iter().all(|it| is_told(it, slips, diagonal));
    let tempts = |column: &Column| {
        !(start.after(*column).unwrap().threats(learner) - start.threats(learner)).is_empty()
    };
    match theme {
        Theme::WinNow => all_told(&["missed-win"], Some(false)),
        Theme::Block => all_told(&["missed-block"], Some(false)),
        Theme::Diagonal => all_told(&["missed-win", "missed-block"], Some(true)),
        _ => {
            all_told(&["played-under-threat"], None)
                && wrong.iter().any(tempts)
                && !right.iter().any(tempts)
        }
    }
}

/// By how the coach says that the wrong moves lose, of those that are safe and force nothing.
fn shows_in_defeats(solver: &Solver, theme: Theme, puzzle: &Puzzle) -> bool {
    let (start, query) = (puzzle.game().position(), solver.query());
    let is_calm =
        |at: Position| Player::ALL.iter().all(|&it| (at.threats(it) & at.playable()).is_empty());
    let is_right = |column| puzzle.solution().accepted().any(|right| right == column);
    let (right, wrong): (Vec<_>, Vec<_>) =
        start.children().partition(|&(column, _)| is_right(column));
    let all_lose = wrong.iter().all(|&(_, next)| solver.outcome(next) == Outcome::Win);
    if !(is_calm(start) && all_lose && right.iter().all(|&(_, next)| is_calm(next))) {
        return false;
    }
    let quiet: Vec<_> = wrong.iter().filter(|&&(_, next)| is_calm(next)).map(|it| it.0).collect();
    let loses_to_threats = |column: &&Column| {
        let mut game = puzzle.game().clone();
        game.play(**column).unwrap();
        let said = review_move(&query, game.moves().last().unwrap()).unwrap().findings;
        matches!(Lesson::to_practise(&said), Some(Lesson::StopThreats | Lesson::OpenThree))
    };
    let by_threats = quiet.iter().filter(loses_to_threats).count();
    if theme == Theme::StopThreats {
        return quiet.len() > 1 && by_threats == quiet.len();
    }
    let mut coach = Coach::new().unwrap();
    let needs_cut = |column: &&Column| {
        let key = coach.key_lines(&query, start, start.landing(**column).ok()).unwrap();
        key.is_some_and(|key| {
            right.iter().all(|it| key.empty_cells().contains(start.landing(it.0).unwrap()))
        })
    };
    by_threats < quiet.len() && 2 * quiet.iter().filter(needs_cut).count() > quiet.len()
}

fn has_kind(findings: &[Finding], kinds: &[&str]) -> bool {
    findings.iter().any(|finding| kinds.contains(&finding.kind().name()))
}

/// By the coach's proofs for the right moves, wherever they stand among its findings. A closing four only plays the point out.
fn shows_in_reasons(solver: &Solver, theme: Theme, learner: Player, way: &[Played]) -> bool {
    let mut said: Vec<_> = way.iter().map(|&played| column_findings(solver, played)).collect();
    if said.len() > 1 && has_kind(&said[said.len() - 1], &["makes-four"]) {
        said.pop();
    }
    let (point, lead) = said.split_last().unwrap();
    let is_point = |proof: &&Proof| proof.player == learner && proof.stones.len() == 1;
    let Some(proof) = point.iter().filter_map(Finding::proof).find(is_point) else { return false };
    match theme {
        Theme::DoubleThreat => lead.is_empty() && has_kind(point, &["makes-double-threat"]),
        Theme::StackedThreats => lead.is_empty() && has_kind(point, &["makes-stacked-threats"]),
        Theme::ForcingChain => {
            has_kind(point, &["makes-double-threat", "makes-stacked-threats"])
                && !lead.is_empty()
                && lead.iter().all(|findings| has_kind(findings, &["forcing-chain"]))
        }
        Theme::WaitingThreat => {
            let wins_in = |made: &Finding| !(made.cells() & proof.ending.cells()).is_empty();
            matches!(proof.ending, Ending::FollowUp(_) | Ending::SafeMoves { .. })
                && point.iter().any(|it| it.kind() == "makes-waiting-threat" && wins_in(it))
        }
        Theme::SafeMoves => {
            has_kind(&said[0], &["safe-moves", "no-safe-move"]) && proof.kind() == "no-safe-move"
        }
        Theme::HoldDraw => {
            let columns = explain(&solver.query(), way[0].0).unwrap().columns;
            let is_refuted = |it: &Finding| matches!(it, Finding::Proved(proof) if proof.wins());
            !proof.wins() && columns.iter().any(|column| column.findings.iter().any(is_refuted))
        }
        _ => false,
    }
}

fn verify(solver: &Solver, puzzle: &Puzzle) -> Result<(), &'static str> {
    for way in ways(solver, puzzle.game().position(), puzzle.solution())? {
        require(way.len() <= 5, "too long")?;
        require(shows(solver, puzzle.theme(), puzzle, &way), "wrong theme")?;
    }
    Ok(())
}

#[test]
fn every_puzzle_holds_at_every_step_and_shows_its_theme() {
    let solver = solver();
    for puzzle in shipped().puzzles() {
        assert_eq!(verify(&solver, puzzle), Ok(()), "{puzzle:?}");
    }
}

/// A set of one puzzle, from its nibbles as hexadecimal digits.
fn forged(theme: Theme, moves: &str, solution: &str) -> PuzzleSet {
    let place = Theme::ALL.iter().position(|&other| other == theme).unwrap();
    let digits = format!("{place:x}3e8{moves}0{solution}0");
    let pairs = (0..digits.len() - 1).step_by(2).map(|at| &digits[at..at + 2]);
    let mut bytes = b"SMKP\x01\x01\0\0\0".to_vec();
    bytes.extend(pairs.map(|pair| u8::from_str_radix(pair, 16).unwrap()));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    PuzzleSet::from_bytes(&bytes).unwrap()
}

#[test]
fn each_kind_of_corruption_is_caught() {
    let (solver, set) = (solver(), shipped());
    let check = |theme, moves: &str, solution: &str| {
        verify(&solver, &forged(theme, moves, solution).puzzles()[0])
    };
    let is_simple = |puzzle: &&Puzzle| {
        puzzle.theme() == Theme::StackedThreats
            && puzzle.solution().branches().len() == 1
            && puzzle.solution().length() == 2
    };
    let puzzle = set.puzzles().iter().find(is_simple).unwrap();
    let (theme, moves) = (puzzle.theme(), puzzle.game().to_string());
    let branch = &puzzle.solution().branches()[0];
    let (right, (reply, next)) = (branch.column(), branch.then().unwrap());
    let four = next.accepted().next().unwrap();
    let legal = || puzzle.game().position().legal_columns();
    let other = legal().find(|column| ![right, reply].contains(column)).unwrap();

    assert_eq!(check(theme, &moves, &format!("{right}{reply}{four}0")), Ok(()));
    assert_eq!(check(theme, &moves, &format!("{other}0")), Err("wrong accepted moves"));
    let (left, second) = (right.min(other).number() + 8, right.max(other));
    assert_eq!(check(theme, &moves, &format!("{left:x}0{second}0")), Err("wrong accepted moves"));
    assert_eq!(check(theme, &moves, &format!("{right}{other}{reply}0")), Err("weak reply"));
    assert_eq!(check(theme, &format!("{moves}{right}"), &format!("{reply}0")), Err("lost"));
    let solution = format!("{right}{reply}{four}0");
    assert_eq!(check(Theme::DoubleThreat, &moves, &solution), Err("wrong theme"));
}

#[test]
fn no_puzzle_passes_for_another_theme_or_before_its_point() {
    let (solver, set) = (solver(), shipped());
    for &theme in Theme::ALL {
        let puzzle = set.puzzles().iter().rfind(|puzzle| puzzle.theme() == theme).unwrap();
        let way = &ways(&solver, puzzle.game().position(), puzzle.solution()).unwrap()[0];
        let shown = Theme::ALL.iter().filter(|&&other| shows(&solver, other, puzzle, way));
        assert_eq!(Vec::from_iter(shown), [&theme], "{puzzle:?}");
        if theme == Theme::ForcingChain {
            assert!(!shows(&solver, theme, puzzle, &way[..1]));
        }
    }
}

#[test]
fn the_set_is_large_distinct_and_varied() {
    let set = shipped();
    let count =
        |wanted: &dyn Fn(&Puzzle) -> bool| set.puzzles().iter().filter(|it| wanted(it)).count();
    let positions = set.puzzles().iter().map(|puzzle| puzzle.game().position());
    let distinct: HashSet<_> = positions.map(|at| at.min(at.mirrored())).collect();
    let ids: HashSet<_> = set.puzzles().iter().map(|puzzle| puzzle.id().to_string()).collect();
    assert_eq!([distinct.len(), ids.len()], [set.puzzles().len(); 2]);
    assert!(distinct.len() >= 5000);
    assert!(SHIPPED_SET.len() <= 100_000);

    for &theme in Theme::ALL {
        for player in Player::ALL {
            let least = if Theme::DEFENCES.contains(&theme) { 75 } else { 200 };
            assert!(count(&|it| it.theme() == theme && it.learner() == player) >= least);
        }
    }
    for moves in 1..=5 {
        assert!(count(&|it| it.solution().length() == moves) >= 25, "{moves} moves");
    }
    assert!(count(&|it| it.solution().length() > 1) * 3 >= distinct.len());
    for lowest in (500..2000).step_by(300) {
        assert!(count(&|it| (lowest..lowest + 300).contains(&it.rating())) >= 100, "{lowest}");
    }
}

/// Links and stored progress name puzzles by id, and the daily puzzle is the same for everyone.
#[test]
fn the_ids_and_the_daily_puzzles_are_pinned() {
    let set = shipped();
    let checksum = |ids: Vec<String>| crc32fast::hash(ids.concat().as_bytes());
    let ids = set.puzzles()[..5800].iter().map(|puzzle| puzzle.id().to_string());
    assert_eq!(checksum(ids.collect()), 3_696_358_770);
    let daily = |day| set.daily(day).unwrap();
    assert_eq!(
        checksum((20_000..21_000).map(|day| daily(day).id().to_string()).collect()),
        602_441_316
    );
    assert_eq!(daily(20_000).id().to_string(), "0b2dkawgr5");

    let beginners = &set.puzzles()[5200..5800];
    assert!(beginners.len() >= 500 && beginners.iter().all(|it| it.game().columns().len() < 12));
    assert!((0..50).all(|day| !beginners.contains(daily(day))));
}
