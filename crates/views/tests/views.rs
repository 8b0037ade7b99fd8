//! What the pages are told to draw and to say.

use samok_coach::{Coach, FindingKind, Lesson, MarkKind};
use samok_rules::{Cell, Game, GameEnd, Player};
use samok_solver::{Book, Config, Outcome, Solver};
use samok_text::Language;
use samok_text::report::{self, FindingReport};
use samok_views::advice::AdviceKind;
use samok_views::analysis::{self, column_scores};
use samok_views::game::GameView;
use samok_views::reason::{Reason, Sequel};
use samok_views::review::{self, Judgement, Played, ReviewView};
use samok_views::study::Study;
use samok_views::tried::{TriedMove, try_move};
use samok_views::{advice, hint};
use serde_json::to_value;

fn game(digits: &str) -> Game {
    digits.parse().unwrap()
}

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}

fn coach() -> Coach {
    Coach::new().unwrap()
}

fn reviewed(moves: &str, end: Option<GameEnd>) -> ReviewView {
    let played = Played { game: game(moves), start: 0, end };
    review::review(&solver().query(), &mut coach(), &played, Language::English).unwrap()
}

fn tried(moves: &str) -> TriedMove {
    try_move(&solver().query(), &mut coach(), &game(moves), Language::English).unwrap().unwrap()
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
        for step in ["idea", "cells", "move"] {
            assert_worded("computer", &format!("computer-{step}-{}", kind.name()));
        }
    }
    for lesson in Lesson::HABITS {
        assert_worded("games", &format!("games-habit-{}", lesson.anchor()));
    }
}

#[test]
fn kinds_have_their_names_in_json() {
    for kind in FindingKind::ALL {
        assert_eq!(to_value(kind).unwrap(), kind.name());
    }
}

#[test]
fn scores_and_findings_agree_with_the_reports() {
    let solver = solver();
    for game in random_games(18).take(150) {
        let found = samok_coach::explain(&solver.query(), game.position()).unwrap();
        let report = report::position(&game, &found, Language::English);
        let scores = column_scores(&solver.query(), game.position()).unwrap().columns;
        assert_eq!(scores.len(), report.columns.len());
        for (score, column) in scores.iter().zip(&report.columns) {
            let column = to_value(column).unwrap();
            for (field, value) in to_value(score).unwrap().as_object().unwrap() {
                assert_eq!(&column[field], value, "{game} {field}");
            }
        }
        let view = analysis::explain(&solver.query(), &game, Language::English).unwrap();
        for (column, reported) in view.columns.iter().zip(&report.columns) {
            assert_eq!(column.explained.verdict, reported.verdict, "{game}");
            let is_lettered =
                |it: &&FindingReport| it.marks.iter().any(|it| it.label == Some("A".into()));
            let plain = Vec::from_iter(reported.findings.iter().filter(|it| !is_lettered(it)));
            assert_eq!(column.explained.findings.len(), plain.len(), "{game}");
            for (reason, reported) in column.explained.findings.iter().zip(plain) {
                assert_eq!(reason.text, reported.text, "{game}");
                assert_eq!(reason.lesson.map(Lesson::anchor), reported.lesson, "{game}");
            }
        }
    }
}

#[test]
fn a_hint_for_a_win_that_has_no_plain_proof_is_its_plan() {
    let hint = |moves| hint::hint(&solver().query(), &mut coach(), &game(moves)).unwrap().unwrap();
    let bare = hint("65555633764663213");
    assert_eq!((bare.idea, bare.column, bare.takes), (Some(FindingKind::Plan), 1, false));
    let marked = hint("44444363335764");
    assert_eq!((marked.column, marks_on(&marked.cells_board, "c5")), (6, vec![MarkKind::Take]));
}

#[test]
fn a_hint_names_a_best_move_or_a_plans_first_and_draws_it_only_at_the_last_step() {
    let solver = solver();
    let ghosts = |view: &GameView| -> Vec<u8> {
        let has_ghost = |column: &&samok_views::scene::SceneColumn| {
            column.cells.iter().flat_map(|cell| &cell.marks).any(|it| it.kind == MarkKind::Ghost)
        };
        view.scene.columns.iter().filter(has_ghost).map(|column| column.column).collect()
    };
    for game in random_games(18).take(150) {
        let hint = hint::hint(&solver.query(), &mut coach(), &game).unwrap().unwrap();
        let mut best = solver.query().columns(game.position()).unwrap().best();
        if hint.idea == Some(FindingKind::Plan) {
            let plan = coach().plan(&solver.query(), game.position()).unwrap().unwrap();
            assert_eq!(plan.first.map(|column| column.number()), Some(hint.column), "{game}");
        } else {
            assert!(best.any(|column| column.number() == hint.column), "{game}");
        }
        assert!(!hint.cells.is_empty(), "{game}");
        let landing = hint.move_board.scene.columns[usize::from(hint.column) - 1].landing.clone();
        let names_the_move =
            [FindingKind::WinNow, FindingKind::MustBlock, FindingKind::DoubleThreat];
        if hint.idea.is_none_or(|idea| names_the_move.contains(&idea)) {
            assert!(hint.cells.contains(&landing.unwrap()), "{game}");
        }
        assert_eq!(hint.cells_board.scene.lines, []);
        assert_eq!(
            (ghosts(&hint.cells_board), ghosts(&hint.move_board)),
            (vec![], vec![hint.column])
        );
    }
    assert_eq!(hint::hint(&solver.query(), &mut coach(), &game("1212121")).unwrap(), None);
}

#[test]
fn a_resigned_game_takes_no_move_and_its_review_tells_of_the_resignation() {
    let (game, reviewed) = (game("4455"), |end| reviewed("4455", end));
    let judgement = |end| reviewed(end).moves[3].judgement.unwrap();
    let resigned_to = |winner| Some(GameEnd::Resignation { winner });

    let view = GameView::ended(&game, resigned_to(Player::One));
    assert!(view.turn.is_none() && view.scene.columns.iter().all(|it| it.landing.is_none()));
    assert!(reviewed(None).summary.starts_with("The game is not over. Since Yellow’s e2"));
    let summary = reviewed(resigned_to(Player::One)).summary;
    assert!(
        summary.starts_with("Yellow resigned, so Red won. The turning point was Yellow’s e2"),
        "{summary}"
    );
    assert_eq!(judgement(resigned_to(Player::One)), Judgement::TurningPoint);
    assert_eq!(judgement(resigned_to(Player::Two)), Judgement::Slip);
    assert_eq!(judgement(None), Judgement::Slip);
}

#[test]
fn a_story_can_turn_on_a_move_that_only_hastens_a_loss() {
    let hastened = &reviewed("435445444322", None).moves[10];
    assert_eq!(hastened.judgement, Some(Judgement::TurningPoint));
    assert_eq!(hastened.slip.as_ref().unwrap().question.goal, None);
}

#[test]
fn a_reason_and_its_practice_lead_to_one_lesson() {
    let (solver, mut coach, language) = (solver(), coach(), Language::English);
    let review = reviewed("43444664472255333512", None);
    assert_eq!(review.players[0].ply, Some(15));
    assert_eq!(review.players[0].lesson, review.moves[14].reasons[0].lesson);
    assert_eq!(review.players[0].lesson, Some(Lesson::ForcingChain));

    let mut lessons = std::collections::HashSet::new();
    for (number, game) in random_games(14).take(30).enumerate() {
        let end = (number % 2 == 0).then_some(GameEnd::Resignation { winner: Player::One });
        let played = Played { game: game.clone(), start: 10, end };
        let review = review::review(&solver.query(), &mut coach, &played, language).unwrap();
        for said in review.players.iter().filter(|it| it.question.is_some() && it.lesson.is_some())
        {
            let ply = usize::from(said.ply.unwrap());
            let graded = &review.moves[ply - 11];
            let slip = graded.slip.as_ref().unwrap();
            let deep = review::deepen(&solver.query(), &mut coach, &game.truncated(ply), language);
            let reasons = if slip.is_shallow { &deep.unwrap().reasons } else { &graded.reasons };
            if slip.lesson.is_some() {
                assert_eq!([reasons[0].lesson, slip.lesson], [said.lesson; 2], "{game} {ply}");
                lessons.insert(said.lesson);
            }
        }
    }
    assert!(lessons.len() >= 5, "{lessons:?}");
}

#[test]
fn a_try_is_kept_exactly_if_the_review_accepts_it() {
    for (moves, index, kept) in [("4455336", 3, Outcome::Win), ("435445444322", 10, Outcome::Loss)]
    {
        let slip = reviewed(moves, None).moves[index].slip.clone().unwrap();
        assert!(slip.question.accepted.contains(&slip.answer));
        for column in game(&slip.question.moves).position().legal_columns() {
            let tried = tried(&format!("{}{}", slip.question.moves, column.number()));
            assert_eq!(tried.kept, slip.question.accepted.contains(&column.number()), "{column}");
            assert!(!tried.kept || tried.outcome == kept, "{column}");
            assert_ne!(tried.reason.kind, FindingKind::BestPlay);
        }
    }
}

#[test]
fn a_slip_shows_the_better_move_and_a_missed_chance_the_played_one() {
    let (solver, mut coach, mut missed) = (solver(), coach(), 0);
    for game in random_games(20).take(200) {
        let played = game.moves().last().unwrap();
        let is_slip = samok_coach::review_move(&solver.query(), played).unwrap().is_slip();
        let reasons = review::deepen(&solver.query(), &mut coach, &game, Language::English);
        let reasons = reasons.unwrap().reasons;
        assert!(!is_slip || !reasons.is_empty(), "{game}");
        for Reason { board, is_instead, text, .. } in reasons {
            let cells = board.scene.columns.iter().flat_map(|column| &column.cells);
            assert_eq!(cells.filter(|cell| cell.better).count(), usize::from(is_slip), "{game}");
            let cell = played.cell.to_string();
            assert_eq!(board.scene.cell(played.cell).stone.is_none(), is_instead, "{game}");
            if is_instead {
                assert!(marks_on(&board, &cell).contains(&MarkKind::Danger), "{game}");
                assert!(text.contains(&format!("instead of {cell}")), "{text}");
                missed += 1;
            }
        }
    }
    assert!(missed > 0);
}

#[test]
fn a_position_with_no_proof_gets_a_plan_or_a_walk_to_a_reason() {
    let deepened = |moves| {
        let (solver, game) = (solver(), game(moves));
        assert!(
            analysis::explain(&solver.query(), &game, Language::English).unwrap().whole.is_shallow
        );
        analysis::deepen(&solver.query(), &mut coach(), &game, None, Language::English)
            .unwrap()
            .whole
    };
    assert_eq!(deepened("44444146666613").findings[0].kind, FindingKind::Plan);
    let Some(Sequel::Walk { steps, then }) = deepened("4453").findings.pop().unwrap().sequel else {
        panic!("there is no walk");
    };
    assert!(steps.iter().chain([&then.board]).map(|it| it.moves.len()).eq(5..=5 + steps.len()));
    assert!(matches!(then.sequel, Some(Sequel::Challenge { .. })));
}

#[test]
fn a_plan_is_drawn_and_said_in_the_place_of_a_follow_up_with_pairs() {
    let game = game("44444363335764");
    let view =
        analysis::deepen(&solver().query(), &mut coach(), &game, None, Language::English).unwrap();
    let Reason { text, board, lesson, .. } = &view.whole.findings[0];
    assert_eq!(
        text,
        "Red wins by playing f3, and then keeping to the routine. \
         Take the numbered cell (c5) as soon as that is safe."
    );
    assert_eq!(["f3", "c5"].map(|it| marks_on(board, it)), [[MarkKind::Ghost], [MarkKind::Take]]);
    assert_eq!(*lesson, Some(Lesson::ReadingMarks));
}

#[test]
fn no_defence_beats_a_challenge_and_every_answer_has_its_words() {
    let (solver, mut dice, mut rules) = (solver(), fastrand::Rng::with_seed(3), Vec::new());
    for start in random_games(22).take(300) {
        let view = analysis::explain(&solver.query(), &start, Language::English).unwrap();
        let of_columns = view.columns.into_iter().flat_map(|it| it.explained.findings);
        let column =
            dice.choice(Vec::from_iter(start.position().legal_columns())).filter(|_| dice.bool());
        let deep =
            analysis::deepen(&solver.query(), &mut coach(), &start, column, Language::English)
                .unwrap();
        let deep = deep.columns.into_iter().map(|it| it.explained).chain([deep.whole]);
        let plans = deep.flat_map(|it| it.findings).filter(|it| it.kind == FindingKind::Plan);
        for reason in view.whole.findings.into_iter().chain(of_columns).chain(plans) {
            assert!(reason.kind != FindingKind::Plan || reason.sequel.is_some(), "{start}");
            let Some(Sequel::Challenge { challenge }) = reason.sequel else { continue };
            let (mut tries, mut now) = (Vec::new(), challenge.view(&[]).unwrap());
            while let Some(turn) = now.board.turn {
                assert_ne!(turn, challenge.player, "{start}");
                let legal: Vec<_> = game(&now.board.moves).position().legal_columns().collect();
                tries.push(dice.choice(legal).unwrap());
                now = challenge.view(&tries).unwrap();
                rules.extend(now.answer.clone().map(|answer| answer.rule));
            }
            let winner = now.board.end.unwrap().winner();
            assert!(
                winner == Some(challenge.player) || winner.is_none() && !challenge.wins,
                "{start}"
            );
        }
    }
    rules.sort();
    rules.dedup();
    assert!(rules.len() >= 10, "{rules:?}");
    rules.iter().for_each(|rule| assert_worded("reason", &format!("reason-rule-{rule}")));
}

#[test]
fn no_page_is_given_three_key_lines_nor_lettered_pairs_where_there_is_a_plan() {
    fn is_plain(reason: &Reason) -> bool {
        let is_tangled = reason.kind == FindingKind::KeyLines && reason.board.scene.lines.len() > 2;
        let leads_on = if let Some(Sequel::Walk { then, .. }) = &reason.sequel {
            is_plain(then)
        } else {
            true
        };
        !is_tangled && leads_on
    }
    let (solver, mut coach, language) = (solver(), coach(), Language::English);
    let (mut replaced, query) = ([0; 2], solver.query());
    for whole in ["65555633764663213377", "32446523434565512", "43444664472255333512"].map(game) {
        let played = Played {
            game: whole.clone(),
            start: 11,
            end: Some(GameEnd::Time { winner: Player::One }),
        };
        let review = review::review(&query, &mut coach, &played, language).unwrap();
        let mut reasons = Vec::from_iter(review.moves.into_iter().flat_map(|it| it.reasons));
        for game in (12..whole.columns().len()).map(|ply| whole.truncated(ply)) {
            for finding in coach.explain(&query, game.position()).unwrap().findings {
                replaced[0] +=
                    usize::from(finding.kind() == "key-lines" && finding.lines().len() > 2);
                replaced[1] += usize::from(finding.proof().is_some_and(|it| it.has_pairs()));
            }
            let view = analysis::deepen(&query, &mut coach, &game, None, language).unwrap();
            let mut cells = view
                .whole
                .findings
                .iter()
                .flat_map(|it| &it.board.scene.columns)
                .flat_map(|it| &it.cells);
            let is_lettered = cells.any(|cell| cell.label.as_deref() == Some("A"));
            assert!(
                !is_lettered || coach.plan(&query, game.position()).unwrap().is_none(),
                "{game}"
            );
            let explained = view.columns.into_iter().map(|it| it.explained).chain([view.whole]);
            reasons.extend(explained.flat_map(|it| it.findings));
            reasons.extend(review::deepen(&query, &mut coach, &game, language).unwrap().reasons);
            reasons
                .extend(try_move(&query, &mut coach, &game, language).unwrap().map(|it| it.reason));
        }
        assert_eq!(reasons.iter().find(|it| !is_plain(it)), None);
    }
    assert!(replaced.iter().all(|&count| count > 0), "{replaced:?}");
}

#[test]
fn a_review_leads_to_the_win_that_was_spoiled_and_to_the_winners_side() {
    let solver = solver();
    let review =
        reviewed("65555633764663213477", Some(GameEnd::Resignation { winner: Player::One }));
    let [loser, winner] = &review.players[..] else { panic!("there are two players") };
    assert_eq!((loser.spoiled.as_deref(), &winner.other_side), (Some("65555633764663213"), &None));
    let other_side = game(loser.other_side.as_ref().unwrap());
    assert_eq!(other_side.status().turn(), Some(Player::One));
    assert_eq!(solver.outcome(other_side.position()), Outcome::Win);
}

#[test]
fn a_cell_that_a_move_opens_is_drawn_as_playable() {
    let board = tried("435352445").reason.board;
    assert_eq!(marks_on(&board, "e4"), [MarkKind::Threat]);
    assert_eq!(marks_on(&board, "e3"), [MarkKind::Focus]);
}

#[test]
fn the_coach_points_at_the_cell_to_play_or_to_avoid() {
    let open = advice::advice(&game("445"));
    assert_eq!((open.kind, open.columns), (AdviceKind::OpenThree, vec![3, 6]));
    assert_eq!((open.stops, marks_on(&open.board, "f1")), (open.cells, vec![MarkKind::Focus]));
    let fork = advice::advice(&game("4455"));
    assert_eq!((fork.kind, fork.columns), (AdviceKind::Fork, vec![3, 6]));

    let under = advice::advice(&game("43535244"));
    assert_eq!((under.kind, under.columns), (AdviceKind::UnderThreat, vec![5]));
    assert_eq!(marks_on(&under.board, "e3"), [MarkKind::Danger]);
    assert_eq!(marks_on(&under.board, "e4"), [MarkKind::Waiting]);
    assert_eq!(advice::advice(&game("44")).kind, AdviceKind::Calm);
}

#[test]
fn the_coach_is_never_calm_just_before_a_forced_four() {
    use AdviceKind::*;
    let solver = solver();
    for game in random_games(16).take(1500) {
        let (position, advice) = (game.position(), advice::advice(&game));
        assert_worded(
            "game",
            &format!("game-coach-{}", to_value(advice.kind).unwrap().as_str().unwrap()),
        );
        if matches!(advice.kind, WinNow | DoubleThreat | MustBlock) {
            continue;
        }
        let scores = solver.columns(position);
        let ending_in = |plies: &[usize]| -> Vec<u8> {
            let is_short = |score: samok_solver::Score| {
                score.value() != 0 && plies.contains(&score.plies_to_end(position))
            };
            scores.iter().filter(|&(_, score)| is_short(score)).map(|(it, _)| it.number()).collect()
        };
        let (forks, losing) = (ending_in(&[3]), ending_in(&[2, 4]));
        match advice.kind {
            Fork => assert_eq!(advice.columns, forks, "{game}"),
            NoDefence => assert_eq!(losing.len(), scores.iter().count(), "{game}"),
            AllowsFork => assert_eq!(advice.columns, losing, "{game}"),
            OpenThree | ForkThreat => {
                assert_eq!(advice.stops.len() + losing.len(), scores.iter().count(), "{game}")
            }
            UnderThreat => assert!(forks.is_empty(), "{game}"),
            _ => assert!(forks.is_empty() && losing.is_empty(), "{game}"),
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
