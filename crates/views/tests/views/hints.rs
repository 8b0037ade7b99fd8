//! Hints, and the coach at the table.

use samok_coach::{FindingKind, MarkKind};
use samok_views::advice::AdviceKind;
use samok_views::game::GameView;
use samok_views::{advice, hint};
use serde_json::to_value;

use crate::{assert_worded, coach, game, marks_on, random_games, solver};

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
