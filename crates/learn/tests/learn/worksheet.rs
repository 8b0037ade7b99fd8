//! The sheet that a link stands for.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use samok_learn::worksheet::{Difficulty, NoSheet, PaperTask, SheetWish, Worksheet};
use samok_puzzles::{PuzzleId, PuzzleSet, SHIPPED_SET, Theme, Verdict};
use samok_rules::{Column, Position};
use samok_views::scene::Scene;

const SPARE_SEED: u32 = 77;
const DIFFICULTIES: [&str; 4] = ["beginner", "easy", "medium", "hard"];

static SET: LazyLock<PuzzleSet> = LazyLock::new(|| PuzzleSet::from_bytes(SHIPPED_SET).unwrap());

fn sheet(query: &str) -> Worksheet {
    let get = |name| {
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
    };
    let [theme, difficulty, pages, seed] = ["theme", "difficulty", "pages", "seed"].map(get);
    SheetWish { theme, difficulty, pages, seed }.sheet(&SET, SPARE_SEED)
}

fn ids(query: &str) -> Vec<String> {
    sheet(query).pages.into_iter().flatten().map(|puzzle| puzzle.id).collect()
}

/// Teachers keep links. If this fails, mend the choice and leave these ids alone.
#[test]
fn a_link_gives_the_sheet_that_it_always_gave() {
    assert_eq!(
        ids("theme=block&seed=1").join(" "),
        "1831880hw1 0r21861g41 0410821gm5 08208w2g43 04b0sa1041 1g208c6g43"
    );
    assert_eq!(
        ids("difficulty=hard&seed=4294967295").join(" "),
        "0ems86vjg6 bm1acnq0mw 0mqcpe2k01 1c30q8ajr1 04190teg41 0cstr5nh4r"
    );
}

#[test]
fn the_seed_decides_and_more_pages_only_add() {
    assert_eq!(sheet("theme=block"), sheet(&format!("theme=block&seed={SPARE_SEED}")));
    assert_eq!(sheet("theme= Block &seed=01"), sheet("theme=block&seed=1"));
    for theme in samok_learn::worksheet::choices().themes.into_iter().map(Theme::name) {
        let long = ids(&format!("theme={theme}&pages=5"));
        assert_eq!(long.iter().collect::<BTreeSet<_>>().len(), 30, "{theme}");
        assert_eq!(long[..6], ids(&format!("theme={theme}")), "{theme}");
    }
    // Ten sheets by chance hold about 50 different puzzles of these 150.
    let ten: BTreeSet<_> = (0..10).flat_map(|it| ids(&format!("theme=block&seed={it}"))).collect();
    assert!(ten.len() > 42, "{}", ten.len());
}

#[test]
fn every_key_and_task_agrees_with_the_rules_and_the_judge() {
    let mut tasks = BTreeSet::new();
    for (&theme, difficulty) in Theme::ALL.iter().flat_map(|it| DIFFICULTIES.map(|d| (it, d))) {
        let made = sheet(&format!("theme={}&difficulty={difficulty}&pages=2", theme.name()));
        let lengths: Vec<_> = made.pages.iter().map(Vec::len).collect();
        assert_eq!(lengths, if made.refusal.is_some() { vec![] } else { vec![6, 6] });
        for (number, shown) in (1..).zip(made.pages.iter().flatten()) {
            let puzzle = SET.get(PuzzleId::from_text(&shown.id).unwrap()).unwrap();
            let (position, mover) = (puzzle.game().position(), puzzle.learner());
            assert_eq!((shown.number, puzzle.theme()), (number, theme));
            assert_eq!((shown.mover, &shown.scene), (mover, &Scene::of(puzzle.game())));
            assert_eq!(puzzle.is_for_beginners(), difficulty == "beginner");
            let ratings = match difficulty {
                "easy" => 500..=700,
                "medium" => 750..=1050,
                "hard" => 1100..=2300,
                _ => 500..=2300,
            };
            assert!(ratings.contains(&puzzle.rating()), "{}", shown.id);

            let key: Vec<u8> = shown.answers.iter().map(|answer| answer.column).collect();
            let those = |holds: &dyn Fn(Column) -> bool| -> Vec<u8> {
                let open = Column::ALL.into_iter().filter(|&it| !position.is_full(it));
                open.filter(|&it| holds(it)).map(|it| it.number()).collect()
            };
            let verdict = |column| puzzle.judge(&[column]).unwrap().verdict;
            assert_eq!(key, those(&|it| verdict(it) != Verdict::Wrong), "{}", shown.id);
            // A child who does just what the words ask must find the key's columns, and no other.
            let makes_four = |it| position.threats(mover).contains(position.landing(it).unwrap());
            let loses = |it: Position| !(it.threats(mover.opponent()) & it.playable()).is_empty();
            let asked = match shown.task {
                PaperTask::MakeFour => those(&makes_four),
                PaperTask::Survive => those(&|it| !loses(position.after(it).unwrap())),
                PaperTask::Win | PaperTask::Draw => key.clone(),
            };
            assert_eq!(key, asked, "{}", shown.id);
            tasks.insert(format!("{:?}", shown.task));

            for answer in &shown.answers {
                let line: Vec<_> =
                    [answer.column].into_iter().chain(answer.sequel.clone()).collect();
                let line: Vec<_> = line.into_iter().filter_map(Column::from_number).collect();
                let own: Vec<_> = line.iter().copied().step_by(2).collect();
                let attempt = puzzle.judge(&own).unwrap();
                assert_eq!(attempt.verdict, Verdict::Solved);
                assert_eq!(attempt.game.columns()[position.ply()..], line);
            }
        }
    }
    assert_eq!(tasks.len(), 4);
}

#[test]
fn a_value_that_cannot_be_read_is_named_and_gives_no_sheet() {
    let refused = |name, value: &str, refusal: fn(String) -> NoSheet| {
        let made = sheet(&format!("{name}={value}"));
        assert_eq!((made.refusal, made.pages.len()), (Some(refusal(value.to_owned())), 0));
    };
    for value in ["blocks", "", "block,diagonal"] {
        refused("theme", value, |value| NoSheet::BadTheme { value });
    }
    for value in ["2", "", "쉬움"] {
        refused("difficulty", value, |value| NoSheet::BadDifficulty { value });
    }
    for value in ["0", "6", "257", "1.5", "-1", "two"] {
        refused("pages", value, |value| NoSheet::BadPages { value });
    }
    for value in ["", "-1", "+1", "1e3", "0x10", "1 2", "4294967296", "１"] {
        refused("seed", value, |value| NoSheet::BadSeed { value });
    }
}

#[test]
fn too_few_puzzles_are_counted_and_other_difficulties_offered() {
    let enough = vec![Difficulty::Beginner, Difficulty::Easy, Difficulty::Medium];
    let refusal = NoSheet::TooFew { found: 0, needed: 6, enough };
    assert_eq!(sheet("theme=block&difficulty=hard").refusal, Some(refusal));
    assert_eq!(sheet("theme=forcing-chain").settings.difficulty, Difficulty::Medium);
}
