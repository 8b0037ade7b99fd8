//! Reasons, and what follows them up.

use samok_coach::{FindingKind, Lesson, MarkKind};
use samok_rules::{GameEnd, Player};
use samok_text::Language;
use samok_views::analysis::{self};
use samok_views::reason::{Reason, Sequel};
use samok_views::review::{self, Played};
use samok_views::tried::try_move;

use crate::{assert_worded, coach, game, marks_on, random_games, reviewed, solver};

#[test]
fn a_reason_and_its_practice_lead_to_one_lesson() {
    let (solver, mut coach, language) = (solver(), coach(), Language::English);
    let review = reviewed("43444664472255333512", None);
    assert_eq!(review.players[0].tour.ply, 15);
    assert_eq!(review.players[0].lesson, review.moves[14].reasons[0].lesson);
    assert_eq!(review.players[0].lesson, Some(Lesson::StopThreats));

    let mut lessons = std::collections::HashSet::new();
    for (number, game) in random_games(14).take(30).enumerate() {
        let end = (number % 2 == 0).then_some(GameEnd::Resignation { winner: Player::One });
        let played = Played { game: game.clone(), start: 10, end };
        let review = review::review(&solver.query(), &mut coach, &played, language).unwrap();
        for said in review.players.iter().filter(|it| it.question.is_some() && it.lesson.is_some())
        {
            let ply = usize::from(said.tour.ply);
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
