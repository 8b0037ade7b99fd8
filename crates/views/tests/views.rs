//! What the pages are told to draw and to say.

use samok_coach::{Exercise, FindingKind, MarkKind};
use samok_rules::{Cell, Game, GameEnd, Player};
use samok_solver::{Book, Config, Solver};
use samok_text::Language;
use samok_views::analysis::{Outcome, column_scores, explanation};
use samok_views::game::{End, GameView};
use samok_views::record::GameRecords;
use samok_views::review::{Judgement, review, try_move};
use samok_views::study::Study;
use samok_views::{advice, exercise, hint};
use serde_json::{json, to_value};

fn game(digits: &str) -> Game {
    digits.parse().unwrap()
}

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}

fn marks_on(view: &GameView, cell: &str) -> Vec<MarkKind> {
    view.scene.cell(Cell::from_name(cell).unwrap()).marks.iter().map(|mark| mark.kind).collect()
}

/// Unfinished random games of at least `least` moves.
fn random_games(least: usize) -> impl Iterator<Item = Game> {
    let mut dice = fastrand::Rng::with_seed(10);
    let random = move || {
        let mut game = Game::new();
        for _ in 0..dice.usize(least..least + 14) {
            let legal: Vec<_> = game.position().legal_columns().collect();
            game.play(dice.choice(legal)?).ok()?;
        }
        Some(game).filter(|game| !game.status().is_over())
    };
    std::iter::repeat_with(random).flatten()
}

/// Panics in any language that lacks the message.
fn assert_worded(catalogue: &str, id: &str) {
    for language in Language::ALL {
        let source = language.catalogue(catalogue).unwrap();
        assert!(source.contains(&format!("\n{id} =")), "{language:?} has no {id}");
    }
}

#[test]
fn every_kind_that_a_page_words_has_its_messages() {
    for kind in hint::IDEAS.concat() {
        assert_worded("computer", &format!("computer-idea-{}", kind.name()));
        assert_worded("computer", &format!("computer-cells-{}", kind.name()));
    }
    for kind in advice::URGENCY {
        assert_worded("game", &format!("game-coach-{}", kind.name()));
    }
}

#[test]
fn enums_cross_under_their_released_names() {
    for kind in FindingKind::ALL {
        assert_eq!(to_value(kind).unwrap(), kind.name());
    }
    for theme in samok_puzzles::Theme::ALL {
        assert_eq!(to_value(theme).unwrap(), theme.name());
    }
    for mistake in samok_coach::Mistake::ALL {
        assert_eq!(to_value(mistake).unwrap(), mistake.name());
    }
    let winner = Player::Two;
    for end in [GameEnd::Four { winner }, GameEnd::FullBoard, GameEnd::Resignation { winner }] {
        assert_eq!(to_value(End::from(end).by).unwrap(), end.name());
        assert_eq!(End::from(end).checked(), Some(end));
        assert_eq!(GameEnd::from_name(end.name(), end.winner()), Some(end));
    }
}

#[test]
fn scores_and_findings_agree_with_the_reports() {
    let solver = solver();
    for game in random_games(18).take(150) {
        let (found, report) = explanation(&solver.query(), &game, Language::English).unwrap();
        let scores = column_scores(&solver.query(), game.position()).unwrap().columns;
        assert_eq!(scores.len(), report.columns.len());
        for (score, column) in scores.iter().zip(&report.columns) {
            let column = to_value(column).unwrap();
            for (field, value) in to_value(score).unwrap().as_object().unwrap() {
                assert_eq!(&column[field], value, "{game} {field}");
            }
        }
        for (finding, words) in found.findings.iter().zip(&report.findings) {
            assert_eq!(to_value(finding.lesson()).unwrap(), json!(words.lesson), "{game}");
            assert_eq!(to_value(finding.grade()).unwrap(), words.grade, "{game}");
        }
    }
}

#[test]
fn a_hint_names_a_best_move_and_draws_it_only_at_the_last_step() {
    let solver = solver();
    let ghosts = |view: &GameView| -> Vec<u8> {
        let has_ghost = |column: &&samok_views::scene::SceneColumn| {
            column.cells.iter().flat_map(|cell| &cell.marks).any(|it| it.kind == MarkKind::Ghost)
        };
        view.scene.columns.iter().filter(has_ghost).map(|column| column.column).collect()
    };
    for game in random_games(18).take(150) {
        let hint = hint::hint(&solver.query(), &game).unwrap().unwrap();
        let mut best = solver.query().columns(game.position()).unwrap().best();
        assert!(best.any(|column| column.number() == hint.column), "{game}");
        assert!(!hint.cells.is_empty(), "{game}");
        assert_eq!(
            (ghosts(&hint.cells_board), ghosts(&hint.move_board)),
            (vec![], vec![hint.column])
        );
    }
    assert_eq!(hint::hint(&solver.query(), &game("1212121")).unwrap(), None);
}

#[test]
fn a_resigned_game_takes_no_move_and_its_review_tells_of_the_resignation() {
    let (solver, game) = (solver(), game("4455"));
    let reviewed = |end| review(&solver.query(), &game, end, Language::English).unwrap();
    let judgement = |end| reviewed(end).moves[3].slip.clone().unwrap().judgement;
    let resigned_to = |winner| Some(GameEnd::Resignation { winner });

    let view = GameView::ended(&game, resigned_to(Player::One));
    assert!(view.turn.is_none() && view.scene.columns.iter().all(|it| it.landing.is_none()));
    assert!(reviewed(None).summary.starts_with("The game is not over. Since Yellow’s e2"));
    let summary = reviewed(resigned_to(Player::One)).summary;
    assert!(summary.starts_with("Yellow resigned, so Red won. Since Yellow’s e2"), "{summary}");
    assert_eq!(judgement(resigned_to(Player::One)), Judgement::Losing);
    assert_eq!(judgement(resigned_to(Player::Two)), Judgement::Deciding);
    assert_eq!(judgement(None), Judgement::Deciding);
}

#[test]
fn a_try_is_kept_exactly_if_the_review_accepts_it() {
    let solver = solver();
    let reviewed = review(&solver.query(), &game("4455336"), None, Language::English).unwrap();
    let slip = reviewed.moves[3].slip.clone().unwrap();
    assert!(slip.question.accepted.contains(&slip.answer));
    for column in 1..=7 {
        let tried = game(&format!("{}{column}", slip.question.moves));
        let tried = try_move(&solver.query(), &tried, Language::English).unwrap().unwrap();
        assert_eq!(tried.kept, slip.question.accepted.contains(&column), "{column}");
        assert_eq!(tried.kept, tried.outcome == Outcome::Win, "{column}");
    }
}

#[test]
fn a_cell_that_a_move_opens_is_drawn_as_playable() {
    let tried = try_move(&solver().query(), &game("435352445"), Language::English);
    let board = tried.unwrap().unwrap().reason.board;
    assert_eq!(marks_on(&board, "e4"), [MarkKind::Threat]);
    assert_eq!(marks_on(&board, "e3"), [MarkKind::Focus]);
}

#[test]
fn the_coach_points_at_the_cell_to_play_or_to_avoid() {
    let open = advice::advice(&game("445"));
    assert_eq!((open.kind, open.columns.len()), (Some(FindingKind::OpenThree), 1));
    assert_eq!(marks_on(&open.board, &open.cells[0]), [MarkKind::Focus]);

    let under = advice::advice(&game("43535244"));
    assert_eq!((under.kind, under.columns), (Some(FindingKind::UnderThreat), vec![5]));
    assert_eq!(marks_on(&under.board, "e3"), [MarkKind::Danger]);
    assert_eq!(marks_on(&under.board, "e4"), [MarkKind::Waiting]);
    assert_eq!(advice::advice(&game("44")).kind, None);
}

#[test]
fn an_exercise_always_has_something_to_say_and_the_words_for_it() {
    for game in random_games(1).take(2000).chain(["", "1212121", "4455336"].map(game)) {
        for &which in Exercise::ALL {
            let remarks = exercise::exercise(which, &game).remarks;
            assert!(!remarks.is_empty(), "{game}");
            for remark in remarks {
                let kind = to_value(remark.kind).unwrap().as_str().unwrap().to_owned();
                let is_own = kind == "hint" || kind == "won";
                let ending = if is_own { format!("-{}", which.name()) } else { String::new() };
                assert_worded("exercise", &format!("exercise-{kind}{ending}"));
            }
        }
    }
}

#[test]
fn a_study_keeps_each_line_once() {
    let at = |lines: &str, moves: &str| Study::new(lines, &game(moves)).view();
    assert_eq!(at("4453", "44").lines, "4453");
    assert_eq!(at("4453", "44536").lines, "44536");
    assert_eq!(at("4453.41", "441").lines, "441.4453.41");
    assert_eq!(at("44.x.4444444.4453.4453", "").lines, "4453");

    let back = Study::along("441.4453.41", &game("4453"), 3).view();
    assert_eq!((back.board.moves.as_str(), back.lines.as_str()), ("445", "4453.441.41"));
    let branches: Vec<_> = back.variations.iter().map(|it| (it.line.as_str(), it.ply)).collect();
    assert_eq!(branches, [("41", 2), ("441", 3)]);
    assert_eq!(Study::along("4453", &game("4453"), 100).view().board.moves, "4453");
}

#[test]
fn a_level_is_suggested_from_games_against_the_computer_alone() {
    let suggested = |seats, winner| {
        let record = json!({
            "id": "a", "kind": "solo", "ended": "", "moves": "4", "seats": seats,
            "end": { "by": "resignation", "winner": winner },
        });
        let records: GameRecords =
            serde_json::from_value(json!({ "games": [record, record] })).unwrap();
        records.suggested_level().map(|level| level.number())
    };
    let person = json!({ "kind": "person", "name": "" });
    let computer = json!({ "kind": "computer", "level": 3 });
    assert_eq!(suggested([&person, &computer], 1), Some(4));
    assert_eq!(suggested([&computer, &person], 1), Some(2));
    assert_eq!(suggested([&person, &person], 1), None);
}
