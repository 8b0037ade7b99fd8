//! Whatever the coach finds in seeded games has whole sentences and sound marks.

use std::collections::BTreeSet;

use samok_coach::{Coach, Grade, MarkKind};
use samok_rules::{Cell, Game, Position, Status};
use samok_solver::{Book, Config, Solver};
use samok_text::Language;
use samok_text::report::{self, FindingReport};

/// Both players leave a win untaken from move 7 on, which spares the solver the opening.
const OPENING: &str = "12121244353544";

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}

/// The opening and its two blocks, played out by players who now and then overlook a four.
fn seeded_game(seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game: Game = format!("{OPENING}21").parse().unwrap();
    while let Status::Turn(mover) = game.status() {
        let is_safe =
            |after: Position| (after.threats(mover.opponent()) & after.playable()).is_empty();
        let is_careful = random.u8(..12) > 0;
        let mut moves: Vec<_> = game.position().children().collect();
        random.shuffle(&mut moves);
        moves.sort_by_key(|&(_, after)| is_careful && !is_safe(after));
        game.play(moves[0].0).unwrap();
    }
    game
}

fn assert_whole(text: &str, language: Language) {
    for gap in [
        "coach-",
        "{",
        "  ",
        " .",
        " ,",
        "()",
        "\n",
        "→",
        "↔",
        "패착",
        "short reason",
        "간단한 이유",
    ] {
        assert!(!text.contains(gap), "{gap:?} in {text:?}");
    }
    assert!(text.trim() == text && text.trim_end_matches(')').ends_with('.'), "{text:?}");
    let letters: Vec<char> = text.chars().collect();
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    if language == Language::Korean {
        // 수 numbers the moves of both sides, so it must not count down one side's turns too.
        assert!(!["수 더", "수 만에"].iter().any(|counted| text.contains(counted)), "{text}");
        for three in letters.windows(3) {
            let is_cell = three[0].is_ascii_lowercase() && three[1].is_ascii_digit();
            assert!(!(is_cell && is_hangul(three[2])), "a particle on a cell's name: {text}");
            assert!(!three[..2].iter().all(char::is_ascii_alphabetic), "English in {text}");
        }
    } else {
        assert!(letters[0].is_uppercase() && !letters.into_iter().any(is_hangul), "{text}");
    }
}

fn assert_sound(finding: &FindingReport, board: Position, language: Language) {
    assert_whole(&finding.text, language);
    if finding.grade == Grade::Hint {
        let hedges = ["대체로", "rule of thumb", "usually"];
        assert!(hedges.iter().any(|hedge| finding.text.contains(hedge)), "{finding:?}");
    }
    if let Some(lesson) = &finding.lesson {
        let guide = language.catalogue("guide").unwrap();
        assert!(guide.contains(&format!("\nguide-{lesson} =")), "{finding:?}");
    }
    let marked: BTreeSet<_> = finding.marks.iter().map(|mark| &mark.cell).collect();
    assert_eq!(marked.len(), finding.marks.len(), "{finding:?}");
    assert!(finding.cells.iter().all(|cell| marked.contains(cell)), "{finding:?}");

    if let (Some(then), Some(digits)) = (&finding.then, &finding.position) {
        assert_sound(then, digits.parse::<Game>().unwrap().position(), language);
    }

    let mut played = board;
    for mark in finding.marks.iter().filter(|mark| mark.kind != MarkKind::Focus) {
        let cell = Cell::from_name(&mark.cell).unwrap();
        assert_eq!(board.stone_at(cell), None, "{finding:?}");
        if let Some(label) = &mark.label {
            assert_eq!(played.landing(cell.column()), Ok(cell), "{finding:?}");
            assert_eq!(mark.player, played.status().turn());
            played = played.after(cell.column()).unwrap();
            assert_eq!(*label, (played.ply() - board.ply()).to_string());
        }
    }
}

#[test]
fn every_finding_of_a_position_is_worded_and_drawn() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let mut kinds = BTreeSet::new();
    for game in (0..60).map(seeded_game) {
        for game in (20..=game.columns().len()).map(|plies| game.truncated(plies)) {
            let explanation = coach.explain(&solver.query(), game.position()).unwrap();
            for &language in Language::ALL {
                let report = report::position(&game, &explanation, language);
                assert_whole(&report.summary, language);
                let of_columns = report.columns.iter().flat_map(|column| &column.findings);
                for finding in report.findings.iter().chain(of_columns) {
                    assert_sound(finding, game.position(), language);
                    kinds.insert(finding.kind.name());
                }
            }
        }
    }
    assert!(kinds.len() >= 25, "the games have grown dull: {kinds:?}");
}

#[test]
fn every_reviewed_move_is_worded_and_drawn() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let mut kinds = BTreeSet::new();
    for whole in (100..140).map(seeded_game) {
        for game in [whole.truncated(whole.columns().len() - 2), whole] {
            let mut review = coach.review(&solver.query(), &game, 0, None).unwrap();
            for (played, judged) in game.moves().zip(&mut review.moves).skip(16) {
                coach.complete(&solver.query(), played, judged).unwrap();
            }
            for &language in Language::ALL {
                let report = report::game(&game, &review, language);
                assert_whole(&report.summary, language);
                for player in &report.players {
                    assert_whole(&player.practise.text, language);
                }
                assert_eq!(report.story.len(), review.story.len());
                let story = report.story.iter().map(|moment| &moment.text);
                story.chain(&report.footnote).for_each(|text| assert_whole(text, language));
                for (played, judged) in game.moves().zip(&report.moves) {
                    assert_whole(&judged.verdict, language);
                    for finding in &judged.findings {
                        assert_sound(finding, played.before, language);
                        kinds.insert(finding.kind.name());
                    }
                }
            }
        }
    }
    for kind in [
        "missed-win",
        "missed-block",
        "played-under-threat",
        "missed-chance",
        "key-lines",
        "builds-line",
        "only-win",
    ] {
        assert!(kinds.contains(kind), "{kinds:?}");
    }
}

#[test]
fn a_verdict_counts_the_winners_stones_as_best_play_does() {
    let solver = solver();
    for game in (0..30).map(|seed| seeded_game(seed).truncated(24)) {
        let explanation = samok_coach::explain(&solver.query(), game.position()).unwrap();
        let report = report::position(&game, &explanation, Language::English);
        for ((column, _), reported) in game.position().children().zip(&report.columns) {
            let mut ended = game.clone();
            ended.play(column).unwrap();
            for next in solver.best_line(ended.position()) {
                ended.play(next).unwrap();
            }
            let stones = ended.status().winner().map(|winner| {
                ended.moves().skip(24).filter(|played| played.player == winner).count() as u8
            });
            assert_eq!(reported.in_moves, stones, "{game} {column}");
            if let Some(stones @ 2..) = stones {
                assert!(reported.verdict.ends_with(&format!(" in {stones} moves")));
            }
        }
    }
}

#[test]
fn a_long_proof_is_told_once_and_then_only_carried_on() {
    let (solver, mut game) = (solver(), "3244652343456".parse::<Game>().unwrap());
    solver
        .best_line(game.position())
        .into_iter()
        .for_each(|column| game.play(column).map(drop).unwrap());
    let review = samok_coach::review(&solver.query(), &game).unwrap();
    let report = report::game(&game, &review, Language::English);
    let findings = report.moves.iter().flat_map(|played| &played.findings);
    let told: Vec<_> =
        findings.filter(|it| it.kind == "follow-up-win").map(|it| &it.text).collect();
    let carried_on = told.iter().filter(|text| text.contains("goes on in the same way")).count();
    assert!(told[0].contains("follows up") && carried_on > told.len() / 2, "{told:?}");
}
