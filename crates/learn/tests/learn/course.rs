//! Every step of every lesson, played right and wrong, and held to the solver and the coach.

use std::collections::HashSet;

use samok_coach::{Coach, Ending, Finding, FindingKind, Lesson, Proof, explain, review_move};
use samok_learn::course::{self, Ask, StepPhase, StepRemarkKind, StepView, Stepping};
use samok_puzzles::Theme;
use samok_rules::{Cell, Cells, Column, Game, Line, Move, Player, Position};
use samok_solver::{Outcome, Solver};
use samok_text::Language;
use serde_json::to_value;

use crate::{marks_on, solver};

fn view(lesson: Lesson, step: usize, played: &str) -> Option<StepView> {
    Stepping { lesson: lesson.name(), step, played, replied: true, helped: false }.view()
}

fn steps() -> impl Iterator<Item = (Lesson, usize, StepView)> {
    course::lessons().flat_map(|lesson| {
        (0..).map_while(move |step| Some((lesson, step, view(lesson, step, "")?)))
    })
}

fn game(view: &StepView) -> Game {
    view.board.moves.parse().unwrap()
}

fn cells(names: &[String]) -> Cells {
    names.iter().map(|name| Cell::from_name(name).unwrap()).collect()
}

fn wins(position: Position, player: Player) -> Cells {
    position.threats(player) & position.playable()
}

fn assert_worded(id: &str) {
    for language in Language::ALL {
        let has = |name| language.catalogue(name).unwrap().contains(&format!("\n{id} ="));
        assert!(has("course") || has("today"), "{language:?} has no {id}");
    }
}

/// The coach's findings about one move.
fn said_of(solver: &Solver, position: Position, cell: Cell) -> Vec<Finding> {
    let columns = explain(&solver.query(), position).unwrap().columns;
    columns.into_iter().find(|it| it.column == cell.column()).unwrap().findings
}

/// Whether the move is what was asked for, by the coach and the solver alone.
fn answers(solver: &Solver, open: &StepView, cell: Cell) -> bool {
    let (ask, game) = (open.ask.unwrap(), &game(open));
    let (position, learner) = (game.position(), game.status().turn().unwrap());
    let said = said_of(solver, position, cell);
    let has = |kinds: &[&str]| said.iter().any(|finding| kinds.contains(&finding.kind().name()));
    let outcome = solver.columns(position).get(cell.column()).unwrap().outcome();
    let after = position.after(cell.column()).unwrap();
    match ask {
        Ask::Drop => cell.column() == Column::D,
        Ask::Four => has(&["makes-four"]),
        Ask::Block => has(&["blocks"]),
        Ask::Centre => has(&["centre"]),
        Ask::Fork => has(&["makes-double-threat", "makes-stacked-threats"]),
        Ask::StopFork => !has(&["allows-double-threat"]),
        Ask::Safe => !has(&["under-threat"]),
        Ask::Wait => !(after.threats(learner) - after.playable()).is_empty(),
        Ask::Avoid => outcome < solver.outcome(position),
        Ask::Routine | Ask::PlayOut => {
            marks_on(&open.board).choose(game).unwrap().cells.contains(cell)
        }
        Ask::Win | Ask::TakeToWin => outcome == Outcome::Win,
        Ask::Draw | Ask::TakeToHold => {
            outcome == Outcome::Draw && solver.outcome(position) == Outcome::Draw
        }
        Ask::FollowUp | Ask::Pair => {
            let last = game.moves().last().unwrap();
            let on_top = Some(cell) == last.cell.above();
            let planned = [true, false].into_iter().find_map(|wins| {
                let Ending::FollowUp(plan) = Proof::find(last.before, None, learner, wins)?.ending
                else {
                    return None;
                };
                Some(plan.reply(last.cell)?.cell == cell)
            });
            // Near the end the coach prefers a count, and early on it has no plan at all.
            planned.unwrap_or(if ask == Ask::Pair { has(&["blocks"]) } else { on_top })
        }
    }
}

/// Whether what is said of the learner's move is true.
fn holds(solver: &Solver, view: &StepView, played: Move) -> bool {
    use StepRemarkKind::*;
    let remark = view.remark.as_ref().unwrap();
    let (named, listed) = (Cell::from_name(&remark.cell).unwrap(), cells(&remark.cells));
    let (learner, before, after) = (played.player, played.before, played.after);
    let outcome = solver.columns(before).get(played.cell.column()).unwrap().outcome();
    let is_above = played.cell.above() == Some(named);
    let lines = |cell| Line::ALL.iter().filter(|line| line.cells().contains(cell)).count();
    let most_lines = before.playable().iter().map(lines).max().unwrap();
    let gains_threat = |player, cell: Cell| {
        let threats = (before.stones(player) | cell.into()).completing_four() - before.occupied();
        !(threats - before.threats(player)).is_empty()
    };
    let is_true = match remark.kind {
        LeavesThreat => return wins(after, learner.opponent()).contains(named) && !is_above,
        PlaysUnder => return wins(after, learner.opponent()).contains(named) && is_above,
        AllowsFork => {
            let forked = after.after(named.column()).unwrap();
            return listed.len() > 1
                && (listed - forked.threats(learner.opponent())).is_empty()
                && solver.score(forked).winner_moves(forked) == Some(1)
                && outcome == Outcome::Loss;
        }
        SpoilsThreat => return is_above && before.threats(learner).contains(named),
        OneThreat => {
            let blocked = after.after(named.column()).unwrap();
            return wins(after, learner) == named.into() && wins(blocked, learner).is_empty();
        }
        Elsewhere | NoFour | OffPlan => !after.status().is_over(),
        NoThreat => wins(after, learner).is_empty(),
        FewerLines => remark.count == lines(named) && remark.count < most_lines,
        MostLines => remark.count == most_lines,
        Loses => outcome == Outcome::Loss,
        OnlyDraws => outcome == Outcome::Draw && solver.outcome(before) == Outcome::Win,
        Dropped | Answered => true,
        OffRoutine | Followed => view.pointer.is_some(),
        Harmless => outcome == solver.outcome(before),
        Cuts => gains_threat(learner.opponent(), named),
        OpensOwn | OpensTheirs => {
            let above = played.cell.above().unwrap();
            let owner = if remark.kind == OpensOwn { learner } else { learner.opponent() };
            let punishes = solver.columns(after).get(above.column()).unwrap().outcome() == -outcome;
            listed == above.into() && gains_threat(owner, above) && punishes
        }
        Four => after.status().winner() == Some(learner),
        Blocked => before.threats(learner.opponent()).contains(named),
        Stopped => samok_coach::forks(after).own.is_empty(),
        Safe => {
            wins(after, learner.opponent()).is_empty()
                && !after.threats(learner.opponent()).is_empty()
        }
        Waits => {
            listed.len() == 1
                && (listed - after.threats(learner)).is_empty()
                && (listed & after.playable()).is_empty()
        }
        Wins => outcome == Outcome::Win,
        Draws => outcome == Outcome::Draw,
    };
    is_true && named == played.cell
}

/// Plays every column of every turn from here, and gives the faults.
fn faults(solver: &Solver, lesson: Lesson, step: usize, played: &str) -> Vec<String> {
    let open = view(lesson, step, played).unwrap();
    let (game, ask, mut found) = (game(&open), open.ask.unwrap(), Vec::new());
    assert_worded(&format!("course-ask-{}", to_value(ask).unwrap().as_str().unwrap()));
    let (scores, right) = (solver.columns(game.position()), cells(&open.right));
    let result = scores.best_score().unwrap().outcome();
    for cell in game.position().playable() {
        let played = format!("{played}{}", cell.column());
        let next =
            view(lesson, step, &played).unwrap_or_else(|| panic!("{lesson:?} {step} {played}"));
        let made =
            format!("{game}{}", cell.column()).parse::<Game>().unwrap().moves().last().unwrap();
        let is_right = next.phase != StepPhase::Wrong;
        let keeps = scores.get(cell.column()).unwrap().outcome() == result;
        let checks = [
            (result != Outcome::Loss, "the learner is lost"),
            (
                !right.is_empty() && right != game.position().playable() || right.len() == 1,
                "no task",
            ),
            (is_right == right.contains(cell), "the answer that is shown differs"),
            (is_right == answers(solver, &open, cell), "the coach disagrees"),
            (keeps || !is_right || ask == Ask::Avoid, "a right move gives the result away"),
            (next.phase == StepPhase::Open || holds(solver, &next, made), "the remark is false"),
        ];
        let failed = checks.into_iter().filter(|(holds, _)| !holds);
        found.extend(failed.map(|(_, fault)| format!("{lesson:?} {step} {played}: {fault}")));
        match next.remark {
            Some(remark) => {
                let kind = to_value(remark.kind).unwrap();
                match &next.pointer {
                    Some(pointer) => {
                        crate::assert_pointed(pointer, if is_right { "told" } else { "missed" })
                    }
                    None => assert_worded(&format!("course-said-{}", kind.as_str().unwrap())),
                }
                assert_eq!(view(lesson, step, &format!("{played}1")), None);
            }
            None => found.extend(faults(solver, lesson, step, &played)),
        }
    }
    found
}

#[test]
fn every_move_of_every_step_gets_a_true_answer() {
    let solver = solver();
    let tasks = steps().filter(|(.., view)| view.phase == StepPhase::Open);
    let found: Vec<_> =
        tasks.flat_map(|(lesson, step, _)| faults(&solver, lesson, step, "")).collect();
    assert_eq!(found, [""; 0]);
}

/// What the words of a step say or take for granted: who wins with best play, each side's winning
/// cells, and a finding of the coach's.
type Claim = (Lesson, usize, Option<u8>, &'static str, &'static str, &'static str);

const CLAIMS: &[Claim] = {
    use Lesson::*;
    &[
        (MissedWin, 1, Some(1), "b1", "e4", "win-now"),
        (MissedWin, 3, Some(2), "b4", "d1", "win-now"),
        (LateBlock, 1, Some(2), "f1", "", "must-block"),
        (Diagonal, 1, None, "b4", "", "diagonal-needs"),
        (Diagonal, 2, Some(1), "b1 f5", "", "diagonal-needs"),
        (MissedDiagonal, 1, Some(2), "d4", "", "must-block"),
        (Centre, 1, Some(1), "", "", "centre"),
        (OpenThree, 1, Some(1), "b1 f1", "", "double-threat"),
        (OpenThree, 3, Some(2), "", "", "open-three"),
        (DoubleThreat, 1, Some(1), "b2 f4", "", "double-threat"),
        (DoubleThreat, 3, Some(2), "c4", "", "must-block"),
        (StackedThreats, 1, Some(2), "", "e1 e2", "stacked-threats"),
        (ForcingChain, 1, Some(1), "", "", "forcing-chain"),
        (CheckAbove, 1, Some(1), "", "b2", "safe-columns"),
        (CheckAbove, 2, Some(2), "b2 f2", "", "safe-columns"),
        (PlayingUnder, 1, Some(1), "c2", "", "win-now"),
        (WaitingThreat, 1, Some(1), "d3", "", "waiting-threat"),
        (WaitingThreat, 3, Some(2), "", "d2", "waiting-threat"),
        (Zugzwang, 1, Some(2), "", "f5 g3", "no-safe-move"),
        (Zugzwang, 2, Some(2), "", "a3 g3", "no-safe-move"),
        (SafeMoves, 1, Some(2), "", "b2", "safe-moves"),
        (SafeMoves, 3, Some(2), "c4", "c4", "safe-moves"),
        (FollowUp, 2, Some(2), "", "f6", "follow-up-win"),
        (FollowUp, 4, Some(2), "", "e4", "follow-up-win"),
        (OddEven, 1, None, "g4", "", "follow-up-draw"),
        (OddEven, 2, Some(1), "g3", "", "follow-up-win"),
        (Pairs, 3, Some(2), "", "a4", "follow-up-win"),
        (HoldDraw, 1, None, "", "", "no-line-left"),
        (HoldDraw, 2, None, "", "", "no-line-left"),
        (HoldDraw, 3, None, "g4", "", "follow-up-draw"),
        (Undercut, 1, Some(1), "d3", "d4", "parity"),
        (Undercut, 2, Some(1), "", "d4", "waiting-threat"),
        (Undercut, 3, Some(2), "d3", "", "waiting-threat"),
        (SeveralThreats, 1, Some(1), "b3", "e4", "parity"),
        (SeveralThreats, 2, Some(1), "", "e4", "waiting-threat"),
        (SeveralThreats, 3, None, "c3", "", "waiting-threat"),
        (SeveralThreats, 4, Some(2), "", "e3", "waiting-threat"),
    ]
};

#[test]
fn what_the_words_claim_of_a_board_is_so() {
    let solver = solver();
    let differs = |&&(lesson, number, winner, red, yellow, kind): &&Claim| {
        let position = game(&view(lesson, number - 1, "").unwrap()).position();
        let mover = position.status().turn().unwrap();
        let found = match solver.outcome(position) {
            Outcome::Win => Some(mover.number()),
            Outcome::Draw => None,
            Outcome::Loss => Some(mover.opponent().number()),
        };
        let threats = Player::ALL.map(|player| position.threats(player).to_string());
        let said = explain(&solver.query(), position).unwrap().findings;
        found != winner || threats != [red, yellow] || said.iter().all(|it| it.kind() != kind)
    };
    assert_eq!(Vec::from_iter(CLAIMS.iter().filter(differs)), Vec::<&_>::new());
}

#[test]
fn each_step_on_the_routine_turns_on_the_step_that_its_words_teach() {
    use Lesson::{QuietTurns, ReadingMarks, Routine};
    use samok_learn::routine::Why::*;
    // With a column that a learner who had not read the words would play.
    for (lesson, number, column, why) in [
        (Routine, 1, 4, Four),
        (Routine, 2, 4, Block),
        (Routine, 3, 1, DoubleThreat),
        (Routine, 4, 6, UnderTheirs),
        (Routine, 5, 4, Allowing),
        (QuietTurns, 1, 4, OnTop),
        (QuietTurns, 2, 1, Centre),
        (QuietTurns, 3, 5, UnderOwn),
        (ReadingMarks, 1, 2, Take),
        (ReadingMarks, 2, 4, Take),
        (ReadingMarks, 3, 5, UnderTheirs),
        (ReadingMarks, 4, 3, Crossed),
    ] {
        let wrong = view(lesson, number - 1, &column.to_string()).unwrap();
        let said = (wrong.phase, wrong.pointer.unwrap().why);
        assert_eq!(said, (StepPhase::Wrong, why), "{lesson:?} {number}");
    }
}

#[test]
fn the_figures_and_the_moves_that_the_words_speak_of_are_on_the_board() {
    let label = |lesson, step, name| {
        let board = view(lesson, step, "").unwrap().board;
        board.scene.cell(Cell::from_name(name).unwrap()).label.clone().unwrap_or_default()
    };
    assert_eq!(["d3", "a1"].map(|cell| label(Lesson::Centre, 0, cell)), ["13", "3"]);
    assert_eq!(label(Lesson::Diagonal, 0, "b3"), "3");
    assert_eq!(["a6", "b1"].map(|cell| label(Lesson::SafeMoves, 0, cell)), ["3", ""]);
    let chain = ["e2", "b2", "e3"].map(|cell| label(Lesson::ForcingChain, 0, cell));
    assert_eq!(chain, ["1", "2", "3"]);
    assert_eq!(view(Lesson::ForcingChain, 1, "5").unwrap().right, ["e3"]);
    for (column, score) in solver().columns(Position::new()).iter() {
        let cell = format!("{}1", column.letter());
        let board = view(Lesson::FirstMoves, 0, "").unwrap().board;
        let sign = ["−", "=", "+"][(score.value().signum() + 1) as usize];
        assert_eq!(board.scene.cell(Cell::from_name(&cell).unwrap()).label.as_deref(), Some(sign));
    }

    // The winning cell that each right move makes lies where its lesson says.
    for (lesson, step, open) in steps().filter(|(.., view)| view.phase == StepPhase::Open) {
        let (position, learner) = (game(&open).position(), open.learner);
        let after = position.after(cells(&open.right).first().unwrap().column()).unwrap();
        let made = (after.threats(learner) - position.threats(learner)).first();
        let older = (position.threats(Player::One) | position.threats(Player::Two)).first();
        let fits = match (lesson, made, older) {
            (Lesson::OddEven, _, _) if open.ask == Some(Ask::FollowUp) => true,
            (Lesson::OddEven, Some(made), _) => learner.own_rows().contains(made),
            (Lesson::Undercut, Some(made), Some(older)) => {
                made.column() == older.column() && made.row() < older.row()
            }
            (Lesson::SeveralThreats, Some(made), Some(older)) => {
                made.column() != older.column() && made.row().is_odd()
            }
            (Lesson::OddEven | Lesson::Undercut | Lesson::SeveralThreats, ..) => false,
            _ => true,
        };
        assert!(fits, "{lesson:?} {step}");
    }
}

#[test]
fn every_lesson_has_words_steps_and_a_drill_and_names_only_cells_that_it_marks() {
    for (lesson, step, view) in steps() {
        let name = lesson.name();
        assert_eq!(to_value(lesson).unwrap(), name);
        assert_worded(&format!("lesson-{name}"));
        assert_worded(&format!("course-{name}-tip"));
        assert!(view.count >= 5 && (step + 2 < view.count || view.is_drill), "{name} {step}");
        for language in Language::ALL.iter().filter(|_| !view.is_drill) {
            let text = language.text(&format!("course-{name}-{}", step + 1));
            let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
            for cell in words.filter_map(Cell::from_name) {
                assert!(!view.board.scene.cell(cell).marks.is_empty(), "{name} {step} {cell}");
            }
        }
    }
}

#[test]
fn every_reason_of_the_coach_and_every_theme_leads_to_a_lesson() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let (taught, mut linked) = (HashSet::<Lesson>::from_iter(course::lessons()), HashSet::new());
    let mut games: Vec<Game> = steps().map(|(.., view)| game(&view)).collect();
    games.retain(|game| game.columns().len() > 2);
    for game in games {
        let position = game.position();
        let said = explain(&solver.query(), position).unwrap();
        let mut findings = said.findings;
        findings.extend(said.columns.into_iter().flat_map(|column| column.findings));
        let last = game.moves().last().unwrap();
        findings.extend(review_move(&solver.query(), last).unwrap().findings);
        if position.ply() >= 12 {
            findings.extend(coach.reason(&solver.query(), position, None).unwrap());
        }
        for finding in findings {
            let finding =
                if let Finding::FurtherOn(further) = finding { *further.reason } else { finding };
            let lesson = finding.lesson();
            let is_reason = finding.is_reason() && finding.kind() != FindingKind::MakesFour;
            assert!(lesson.is_some() || !is_reason, "{finding:?}");
            if finding.kind().name().starts_with("follow-up") {
                assert!(matches!(lesson, Some(Lesson::FollowUp | Lesson::Pairs)));
                assert_eq!(lesson.map(Lesson::anchor), Some("waiting-threat"));
            }
            linked.extend(lesson);
        }
    }
    assert!(linked.is_subset(&taught) && linked.len() >= 18, "{linked:?}");
    for &theme in Theme::ALL {
        let lesson = course::lesson_of(theme).unwrap();
        assert!(taught.contains(&lesson));
        assert_eq!(course::theme_of(lesson), Some(theme));
        assert_eq!(to_value(theme).unwrap(), theme.name());
    }
}

#[test]
fn each_test_can_be_won_and_as_its_words_say() {
    let solver = solver();
    let stages = course::outline(&[]).stages;
    let reasons = stages.iter().map(|stage| {
        let test = stage.units.last().unwrap().test.as_ref().unwrap();
        let position = test.moves.parse::<Game>().unwrap().position();
        assert_eq!(solver.outcome(position), Outcome::Win);
        explain(&solver.query(), position).unwrap().findings[0].kind()
    });
    let reasons: Vec<_> = reasons.collect();
    assert_eq!(
        reasons,
        ["centre", "forcing-chain", "centre", "follow-up-win", "centre", "waiting-threat"]
    );
    let last = stages[5].units.last().unwrap().test.as_ref().unwrap();
    let plan =
        Coach::new().unwrap().plan(&solver.query(), last.moves.parse::<Game>().unwrap().position());
    assert!(last.level == 7 && plan.unwrap().unwrap().marks.is_empty());
}

#[test]
fn the_course_goes_on_from_the_last_thing_done() {
    let next = |done: &[&str]| {
        course::outline(&done.iter().map(|id| id.to_string()).collect::<Vec<_>>()).next
    };
    assert_eq!(next(&[]).unwrap(), "rules");
    assert_eq!(next(&["rules", "of-a-later-version"]).unwrap(), "missed-win");
    assert_eq!(next(&["rules", "missed-diagonal"]).unwrap(), "test-1");
    assert_eq!(next(&["odd-even", "follow-up"]).unwrap(), "pairs");
    assert_eq!(next(&["rules", "test-5"]).unwrap(), "routine");
    assert_eq!(next(&["rules", "test-6"]).unwrap(), "missed-win");
    let stages = course::outline(&[]).stages;
    let all: Vec<_> = stages.iter().flat_map(|it| &it.units).map(|it| it.id.as_str()).collect();
    assert_eq!((all.len(), next(&all)), (33, None));
}
