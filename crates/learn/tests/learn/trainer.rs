//! Learning a repertoire: what is taught and asked, what is stored, and what a review finds.

use samok_coach::{Coach, Marks};
use samok_learn::finish::{FinishPhase, Finishing, GivenPlan, Help};
use samok_learn::openings::{
    Deed, DepartureKind, Entry, Repertoire, Stage, Studied, Studies, Training, TrainingKind,
    TrainingPhase, TrainingView, after, first_release,
};
use samok_rules::{Cells, Column, Game, Player};
use samok_solver::Outcome;

use crate::solver;

struct Learner {
    repertoire: Repertoire,
    studies: Studies,
    training: Training,
}

impl Learner {
    fn new(side: Player) -> Self {
        let (repertoire, studies) =
            (Repertoire::shipped(side), Studies { positions: Vec::new(), today: 100 });
        let training = repertoire.next_line(&studies, None).unwrap();
        Self { repertoire, studies, training }
    }

    fn view(&self) -> TrainingView {
        self.repertoire.train(&self.training, &self.studies).unwrap()
    }

    fn act(&mut self, deed: Deed) -> Option<Studied> {
        let step = self.repertoire.act(&self.training, &self.studies, deed).unwrap();
        self.training = step.training;
        let studied = step.studied?;
        self.studies.positions.retain(|other| other.moves != studied.moves);
        self.studies.positions.push(studied.clone());
        Some(studied)
    }

    fn entry(&self) -> Entry {
        self.repertoire.entry(self.training.played.parse::<Game>().unwrap().position()).unwrap()
    }

    /// Plays the right moves up to the plan, or to the end of a review. Counts those that were shown.
    fn play_moves(&mut self) -> usize {
        let mut taught = 0;
        loop {
            let view = self.view();
            let column = match view.phase {
                TrainingPhase::Plan | TrainingPhase::Done => return taught,
                TrainingPhase::Ask => self.entry().answer().cell.column().number(),
                _ => view.column.unwrap(),
            };
            assert_eq!(view.reason.is_some(), view.phase == TrainingPhase::Teach);
            taught += usize::from(view.phase == TrainingPhase::Teach);
            self.act(Deed::Play(column));
        }
    }

    fn play(&mut self, training: Training) -> usize {
        self.training = training;
        let taught = self.play_moves();
        self.act(Deed::Finish);
        taught
    }

    fn restart(&mut self) {
        (self.training.played, self.training.is_told) = (String::new(), false);
    }

    fn known(&self) -> usize {
        self.repertoire.map(&self.studies).known
    }

    /// Is taught the line through the first entry that suits.
    fn meet(&mut self, suits: impl Fn(&Entry) -> bool) -> Entry {
        let entry = self.repertoire.entries().iter().find(|it| suits(it)).unwrap().clone();
        self.play(self.repertoire.line_through(&self.studies, &entry.question()).unwrap());
        entry
    }

    fn face(&mut self, entry: &Entry) {
        (self.training.played, self.training.is_told) = (entry.question().to_string(), false);
    }
}

fn play(cells: Cells) -> Deed {
    Deed::Play(cells.first().unwrap().column().number())
}

#[test]
fn every_entry_is_taught_once_in_a_line_that_ends_in_a_plan_and_is_learnt_only_when_recalled() {
    let mut learner = Learner::new(Player::Two);
    let (count, mut taught) = (learner.repertoire.entries().len(), 0);
    while let Some(training) = learner.repertoire.next_line(&learner.studies, None) {
        taught += learner.play(training);
        assert_eq!(learner.view().phase, TrainingPhase::Plan);
    }
    assert_eq!((taught, learner.known()), (count, count));

    let mut learner = Learner::new(Player::One);
    let taught = learner.play(learner.training.clone());
    assert_eq!((learner.known(), learner.studies.positions.len()), (0, taught));
    learner.restart();
    assert_eq!((learner.play(learner.training.clone()), learner.known()), (0, taught));
    assert!(learner.repertoire.map(&learner.studies).covered > 0);
}

#[test]
fn the_chapters_divide_all_games_and_each_can_be_learnt_by_itself() {
    for side in Player::ALL {
        let mut learner = Learner::new(side);
        let map = learner.repertoire.map(&learner.studies);
        assert_eq!((map.known, map.covered), (0, 0));
        let shares: Vec<_> = map.chapters.iter().map(|it| it.share).collect();
        assert!(
            (97..=103).contains(&shares.iter().sum::<u8>()) && shares.is_sorted_by(|a, b| a >= b)
        );
        for entry in learner.repertoire.entries().iter().filter(|it| it.marks().is_some()) {
            learner.training.line = entry.game.to_string();
            assert!(learner.view().chapter.is_some(), "{entry}");
        }

        let chapter = map.chapters.iter().min_by_key(|it| it.count).unwrap();
        while let Some(training) = learner.repertoire.next_line(&learner.studies, Some(&chapter.id))
        {
            learner.play(training);
            assert_eq!(learner.view().chapter.as_ref(), Some(&chapter.id));
        }
        let learnt = learner.repertoire.map(&learner.studies);
        let standing = learnt.chapters.iter().find(|it| it.id == chapter.id).unwrap();
        assert_eq!((standing.known, learnt.known), (chapter.count, chapter.count));
        // Only Red's lines leave no reply out.
        assert_eq!(learnt.covered.abs_diff(chapter.share) <= 1, side == Player::One);
    }
}

#[test]
fn a_plan_is_learnt_only_by_finishing_it_with_its_marks_hidden() {
    let mut learner = Learner::new(Player::One);
    let entry = learner.meet(Entry::has_marks);
    let marked = |view: &TrainingView| {
        view.board
            .scene
            .columns
            .iter()
            .flat_map(|it| &it.cells)
            .filter(|it| !it.marks.is_empty())
            .count()
    };
    assert_eq!(
        (marked(&learner.view()), learner.view().help),
        (entry.marks().unwrap().len(), Help::Told)
    );

    for (deed, stage) in [(Deed::Forget, Stage::Shown), (Deed::Finish, Stage::Recalled)] {
        learner.face(&entry);
        assert_eq!(learner.act(play(entry.answer().cell.into())), None);
        assert_eq!((marked(&learner.view()), learner.view().help), (0, Help::None));
        assert_eq!(learner.act(deed).unwrap().stage, Some(stage));
        assert_eq!(learner.act(Deed::Finish), None);
    }
}

#[test]
fn each_sides_plan_is_finished_by_its_own_marks() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    for side in Player::ALL {
        let mut learner = Learner::new(side);
        let entry = learner.meet(|it| it.marks().is_some_and(|marks| marks.len() > 5));
        let (mut game, plan) = (entry.game.clone(), learner.view().plan);
        let (moves, played) = (game.to_string(), String::new());
        let mut finishing = Finishing { moves, played, help: Help::Told, plan };
        loop {
            let view = finishing.view(&solver.query(), &mut coach).unwrap().unwrap();
            assert_eq!((view.learner, view.goal, view.is_new_plan), (side, entry.goal, false));
            let column = match view.phase {
                FinishPhase::Done => break,
                FinishPhase::Replying => {
                    solver.query().best_move(game.position()).unwrap().unwrap()
                }
                _ => {
                    let column = Column::from_number(view.pointer.unwrap().columns[0]).unwrap();
                    let cell = game.position().landing(column).unwrap();
                    assert!(entry.marks().unwrap().choose(&game).unwrap().cells.contains(cell));
                    column
                }
            };
            game.play(column).unwrap();
            finishing.played += &column.to_string();
        }
        assert_ne!(game.status().winner(), Some(side.opponent()));
    }
}

#[test]
fn a_good_move_that_leaves_a_given_plan_is_pointed_out_once() {
    let (solver, mut coach) = (solver(), Coach::new().unwrap());
    let mut learner = Learner::new(Player::One);
    let entry = learner.meet(Entry::has_marks);
    let (query, plan) = (solver.query(), learner.view().plan);
    let mut has_left = |game: &Game, plan: &Option<GivenPlan>| {
        let moves = entry.game.to_string();
        let played = game.to_string()[moves.len()..].to_owned();
        let finishing = Finishing { moves, played, help: Help::None, plan: plan.clone() };
        finishing.view(&query, &mut coach).unwrap().unwrap().has_left_plan
    };
    let best = |game: &Game| after(game, query.best_move(game.position()).unwrap()?);
    let mut seen = [0; 2];
    for turn in Column::ALL.into_iter().filter_map(|reply| after(&entry.game, reply)) {
        let planned = entry.marks().unwrap().choose(&turn).unwrap().cells;
        for cell in turn.position().playable().iter() {
            let game = after(&turn, cell.column()).unwrap();
            let wins = query.outcome(game.position()).unwrap() == Outcome::Loss;
            let Some(answered) = best(&game).filter(|_| wins) else { continue };
            assert_eq!(has_left(&answered, &plan), !planned.contains(cell), "{answered}");
            assert!(!has_left(&game, &plan) && !has_left(&answered, &None));
            if let Some(later) = best(&answered).and_then(|it| best(&it)) {
                assert!(planned.contains(cell) || !has_left(&later, &plan), "{later}");
            }
            seen[usize::from(planned.contains(cell))] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_position_comes_back_as_a_puzzle_does() {
    let mut learner = Learner::new(Player::One);
    let (taught, mut days) = (learner.play(learner.training.clone()), Vec::new());
    for today in 100..170 {
        learner.studies.today = today;
        let due = learner.repertoire.due(&learner.studies);
        days.extend((due > 0).then_some((today - 100, due)));
        for _ in 0..due {
            let training = learner.repertoire.next_due(&learner.studies).unwrap();
            assert!(training.kind == TrainingKind::Review && learner.play(training) == 0);
        }
    }
    assert_eq!(days, [1, 4, 11, 27, 62].map(|day| (day, taught)));
}

#[test]
fn every_miss_is_stored_and_the_answer_that_follows_it_earns_nothing() {
    let is_block = |entry: &Entry| {
        let played = entry.answer();
        played.before.threats(Player::Two).contains(played.cell)
    };
    let red = Repertoire::shipped(Player::One);
    for entry in [&red.entries()[0], red.entries().iter().find(|it| is_block(it)).unwrap()] {
        let mut learner = Learner::new(Player::One);
        learner.training = red.line_through(&learner.studies, &entry.question()).unwrap();
        learner.face(entry);
        learner.act(play(entry.answer().before.playable() - entry.keeping));
        assert_eq!(learner.view().phase, TrainingPhase::Wrong);
        let tomorrow = Studies { today: learner.studies.today + 1, ..learner.studies.clone() };
        assert_eq!(red.due(&tomorrow), 1);
        learner.act(play(entry.answer().cell.into()));
        assert_eq!(learner.training.played, entry.game.to_string());
        learner.studies.today += 1;
        assert_eq!((learner.known(), red.due(&learner.studies)), (0, 1));

        learner.face(entry);
        assert_eq!(learner.view().phase, TrainingPhase::Ask);
        learner.act(play(entry.answer().before.playable() - entry.keeping));
        assert_eq!(learner.act(play(entry.answer().cell.into())), None);
        assert_eq!(learner.known(), 0);
    }
}

#[test]
fn marks_that_were_never_shown_are_not_asked_after_a_miss() {
    let (red, released) = (Repertoire::shipped(Player::One), first_release());
    let remains = |entry: &Entry| released.iter().any(|&(_, old)| entry.is_answered_by(old));
    let entry = red.entries().iter().find(|it| it.has_marks() && remains(it)).unwrap();
    let wrong = entry.answer().before.playable() - entry.keeping;
    let game = after(&entry.question(), wrong.first().unwrap().column()).unwrap();
    let moves = entry.question().to_string();
    let record = Studied { moves, day: 90, streak: 2, column: None, stage: None };
    // A miss is a wrong move, asking to be shown, or a line that is added from a review.
    for deed in [Some(play(wrong)), Some(Deed::Forget), None] {
        for positions in [Vec::new(), vec![record.clone()]] {
            let mut learner = Learner::new(Player::One);
            learner.studies.positions = positions;
            learner.training = red.line_through(&learner.studies, &entry.question()).unwrap();
            learner.face(entry);
            let missed = match deed {
                Some(deed) => learner.act(deed),
                None => red.departure(&game, &learner.studies).unwrap().added,
            };
            learner.studies = Studies { positions: vec![missed.unwrap()], today: 101 };
            learner.training = red.next_due(&learner.studies).unwrap();
            learner.play_moves();
            assert_eq!(learner.training.played, entry.game.to_string());
            assert_eq!((learner.view().has_marks, learner.view().help), (true, Help::Told));
        }
    }
}

#[test]
fn a_mirror_image_is_right_and_another_good_move_is_no_miss_and_gives_nothing_away() {
    let mut learner = Learner::new(Player::One);
    let entry = learner.meet(|it| it.keeping.len() > 2);
    learner.face(&entry);
    assert_eq!(learner.act(play(entry.keeping - entry.answer().cell.into())), None);
    assert_eq!((learner.view().phase, learner.view().column), (TrainingPhase::Other, None));

    let entry = learner.meet(|it| {
        let played = it.answer();
        played.before == played.before.mirrored() && played.cell.column() != Column::D
    });
    learner.face(&entry);
    let studied = learner.act(Deed::Play(entry.answer().cell.column().mirrored().number()));
    assert_eq!(studied.unwrap().stage, Some(Stage::Recalled));
    learner.play_moves();
    assert_eq!(learner.view().phase, TrainingPhase::Plan);
}

#[test]
fn a_released_record_keeps_its_meaning_where_its_move_remains_and_counts_for_nothing_elsewhere() {
    let mut learner = Learner::new(Player::One);
    let (released, mut seen) = (first_release(), [0; 3]);
    for entry in learner.repertoire.entries().to_vec() {
        let before = entry.answer().before;
        let Some(&(_, old)) =
            released.iter().find(|(it, _)| *it == before || *it == before.mirrored())
        else {
            continue;
        };
        let moves = entry.question().to_string();
        learner.studies.positions =
            vec![Studied { moves, day: 90, streak: 2, column: None, stage: None }];
        let remains = entry.is_answered_by(old);
        assert_eq!(
            [learner.known(), learner.repertoire.due(&learner.studies)],
            [usize::from(remains); 2]
        );
        seen[usize::from(remains) + usize::from(remains && entry.has_marks())] += 1;
        if remains {
            learner.training = learner.repertoire.next_due(&learner.studies).unwrap();
            learner.play_moves();
            // Marks that were never taught are shown, not asked.
            assert_eq!(learner.view().help != Help::None, entry.has_marks());
            assert!(matches!(
                &learner.studies.positions[..],
                [Studied { streak: 3, day: 100, .. }]
            ));
        } else {
            let released = learner.studies.positions[0].clone();
            learner.meet(|it| *it == entry);
            assert!(learner.studies.positions.contains(&released), "{entry}");
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn the_summit_shows_every_move_after_any_reply_and_stores_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut learner = Learner::new(Player::One);
        learner.training.kind = TrainingKind::Summit;
        while learner.view().phase != TrainingPhase::Plan {
            let (view, game) = (learner.view(), learner.training.played.parse::<Game>().unwrap());
            let any =
                rng.choice(game.position().legal_columns().collect::<Vec<_>>()).unwrap().number();
            let column =
                if view.phase == TrainingPhase::Teach { view.column.unwrap() } else { any };
            assert_eq!(learner.act(Deed::Play(column)), None);
        }
        assert_eq!((learner.view().help, learner.act(Deed::Finish)), (Help::Told, None));
    }
}

#[test]
fn a_review_finds_where_red_left_and_the_added_line_is_taught_next() {
    let mut learner = Learner::new(Player::One);
    let red = learner.repertoire.clone();
    let found = |game: &Game, studies: &Studies| {
        red.departure(game, studies).map(|it| (it.kind, it.ply, it.column))
    };
    assert_eq!(
        found(&"443".parse().unwrap(), &learner.studies),
        Some((DepartureKind::Wrong, 3, 4))
    );
    assert_eq!(found(&"44444".parse().unwrap(), &learner.studies), None);

    let entry = red.entries().iter().rfind(|it| it.has_marks() && it.keeping.len() > 1).unwrap();
    let other = (entry.keeping - entry.answer().cell.into()).first().unwrap().column();
    let wanted =
        (DepartureKind::Other, entry.game.columns().len(), entry.answer().cell.column().number());
    assert_eq!(found(&after(&entry.question(), other).unwrap(), &learner.studies), Some(wanted));

    let mut game =
        after(&entry.game, entry.game.position().legal_columns().next().unwrap()).unwrap();
    let right = entry.marks().unwrap_or(Marks::NONE).choose(&game).unwrap().cells;
    assert_eq!(
        found(&after(&game, right.first().unwrap().column()).unwrap(), &learner.studies),
        None
    );
    game.play((game.position().playable() - right).first().unwrap().column()).unwrap();
    let departure = red.departure(&game, &learner.studies).unwrap();
    assert_eq!((departure.kind, departure.ply), (DepartureKind::Plan, game.columns().len()));

    learner.studies.positions.extend(departure.added);
    assert_eq!(red.departure(&game, &learner.studies).unwrap().added, None);
    assert_eq!(red.next_line(&learner.studies, None).unwrap().line, entry.game.to_string());
    learner.studies.today += 1;
    let due = red.next_due(&learner.studies).unwrap();
    assert_eq!((due.kind, &due.line), (TrainingKind::Line, &entry.game.to_string()));
    learner.play(due);
    assert_eq!(red.due(&learner.studies), 0);
}
