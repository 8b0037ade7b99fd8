//! The explorer and the repertoires, held to the solver and to the board.

use samok_coach::{Coach, Goal, Grade, review_move};
use samok_learn::openings::{self, Entry, Purpose, Repertoire, canonical, first_release};
use samok_rules::{Cells, Column, Game, Line, Player, Position};
use samok_solver::Solver;
use samok_text::Language;
use samok_views::game::wins;
use samok_views::scene::Scene;
use samok_views::tried::{TriedMove, try_move};

use crate::solver;

fn tried(solver: &Solver, coach: &mut Coach, game: &Game) -> TriedMove {
    try_move(&solver.query(), coach, game, Language::English).unwrap().unwrap()
}

fn all_entries() -> Vec<Entry> {
    Player::ALL.iter().flat_map(|&side| Repertoire::shipped(side).entries().to_vec()).collect()
}

#[test]
fn every_entry_names_just_the_moves_that_keep_its_goal_and_plays_one() {
    let solver = solver();
    for entry in all_entries() {
        let before = entry.answer().before;
        assert_eq!(Goal::of(solver.outcome(before)), Some(entry.goal), "{entry}");
        let keeps = |column| -solver.outcome(before.after(column).unwrap()) == entry.goal.into();
        let keeping: Cells = before.playable().iter().filter(|cell| keeps(cell.column())).collect();
        assert!(keeping == entry.keeping && keeping.contains(entry.answer().cell), "{entry}");
    }
}

#[test]
fn a_repertoire_is_read_as_it_is_written_and_a_damaged_one_is_refused() {
    let red = Repertoire::shipped(Player::One);
    let text: String = red.entries().iter().map(|entry| format!("{entry}\n")).collect();
    assert_eq!(Repertoire::read(&text).unwrap().entries(), red.entries());
    for damaged in ["", "<html>", "4 win 4", "4 win 4 1,2,3", "4 lose 4 /", "4 win 4 z9/"] {
        assert!(Repertoire::read(damaged).is_none(), "{damaged}");
    }
}

#[test]
fn an_entry_is_listed_after_all_that_lead_to_it() {
    for repertoire in Player::ALL.map(Repertoire::shipped) {
        for (number, entry) in repertoire.entries().iter().enumerate() {
            for own in entry.question().moves().filter(|it| it.player == repertoire.side()) {
                assert!(repertoire.number(own.before).unwrap() < number, "{entry}");
                assert!(repertoire.entry(own.before).unwrap().is_answered_by(own.after), "{entry}");
            }
        }
    }
}

#[test]
fn yellow_answers_every_wrong_start_and_keeps_the_released_moves() {
    let yellow = Repertoire::shipped(Player::Two);
    for start in Column::ALL {
        let entry = yellow.entry(Game::from_columns([start]).unwrap().position());
        assert_eq!(entry.is_some(), start != Column::D);
    }
    let kept = first_release()
        .into_iter()
        .filter_map(|(before, after)| Some((yellow.entry(before)?, after)));
    let kept: Vec<_> = kept.collect();
    assert!(kept.len() >= 100);
    assert!(
        kept.iter().all(|(entry, after)| canonical(entry.game.position()) == canonical(*after))
    );
}

/// Whether the player to move can leave the other with no way to stop a four.
fn can_fork(position: Position, mover: Player) -> bool {
    position.children().any(|(_, next)| {
        let is_safe = wins(next, mover.opponent()).is_empty();
        is_safe && next.children().all(|(_, last)| !wins(last, mover).is_empty())
    })
}

#[test]
fn every_reason_is_true_of_the_board() {
    let mut purposes = Vec::new();
    for entry in all_entries() {
        let (played, mut scene) = (entry.answer(), Scene::of(&entry.question()));
        let (before, after, own, other) =
            (played.before, played.after, played.player, played.player.opponent());
        let reason = entry.explain(&mut scene);
        let ends = |line: &Line| {
            let cells: Vec<_> =
                line.cells().iter().map(|it| (it.column().number(), it.row().number())).collect();
            (cells[0], cells[3])
        };
        let drawn = Line::ALL
            .into_iter()
            .filter(|line| scene.lines.iter().any(|it| (it.from, it.to) == ends(line)));
        // For each: whether the move is on it, and how many stones each side had there.
        let counts = |line: Line| {
            let count = |player| (line.cells() & before.stones(player)).len();
            (line.cells().contains(played.cell), count(own), count(other))
        };
        let all_are =
            |wanted| drawn.clone().count() > 0 && drawn.clone().map(counts).all(|it| it == wanted);
        let is_true = match reason.purpose {
            Purpose::Blocks => all_are((true, 0, 3)),
            Purpose::StopsDouble => {
                before.children().any(|(_, it)| can_fork(it, other)) && !can_fork(after, other)
            }
            Purpose::Threatens => all_are((true, 2, 0)) && !wins(after, own).is_empty(),
            Purpose::Waits => all_are((true, 2, 0)) && wins(after, own).is_empty(),
            Purpose::Cuts => all_are((true, 0, 2)),
            Purpose::Alone => entry.keeping == played.cell.into(),
            Purpose::Pairs => all_are((true, 1, 0)),
            Purpose::Spoils => all_are((true, 0, 1)),
            Purpose::Opens => all_are((true, 0, 0)),
            Purpose::Passes => {
                Line::through(played.cell).map(counts).all(|it| it.1 > 0 && it.2 > 0)
            }
        };
        assert!(is_true && reason.lines == drawn.count(), "{entry}: {reason:?}");
        purposes.extend((!purposes.contains(&reason.purpose)).then_some(reason.purpose));
    }
    assert!(purposes.len() >= 7, "{purposes:?}");
}

#[test]
fn every_trap_is_a_slip_that_its_lesson_punishes() {
    let (solver, mut coach, traps) = (solver(), Coach::new().unwrap(), openings::traps());
    assert!(traps.traps.len() >= 5);
    for trap in traps.traps {
        let said = tried(&solver, &mut coach, &trap.moves.parse().unwrap());
        assert!(!said.kept && said.reason.grade == Grade::Proof, "{}", trap.moves);
        let slip = trap.moves.parse::<Game>().unwrap().moves().last().unwrap();
        let judged = review_move(&solver.query(), slip).unwrap();
        assert_eq!(judged.findings[0].lesson().unwrap().name(), trap.lesson);
    }
}

#[test]
fn the_explorer_calls_no_winning_move_a_trap() {
    for (moves, trap) in [("443", 4), ("43", 4)] {
        let game: Game = moves.parse().unwrap();
        let scores: Vec<i8> =
            solver().columns(game.position()).iter().map(|it| it.1.value()).collect();
        let moves = openings::explore(&game, &scores).moves;
        let best = moves.iter().map(|it| it.outcome).max().unwrap();
        assert!(moves[trap - 1].is_trap, "{moves:?}");
        assert!(moves.iter().all(|it| !it.is_trap || it.outcome < best), "{moves:?}");
    }
}
