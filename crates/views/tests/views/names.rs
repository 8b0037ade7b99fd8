//! What the pages are given has its names and its messages.

use samok_coach::{FindingKind, Lesson};
use samok_text::Language;
use samok_text::report::{self, FindingReport};
use samok_views::analysis::{self, column_scores};
use samok_views::hint;
use serde_json::to_value;

use crate::{assert_worded, random_games, solver};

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
