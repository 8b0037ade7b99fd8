//! Puzzles on paper: which ones a link stands for, and their answers.
//!
//! Teachers keep these links, so a change to the choice would give them another sheet.

use samok_puzzles::{Branch, Puzzle, PuzzleSet, Theme};
use samok_rules::Player;
use samok_views::game::wins;
use samok_views::scene::Scene;
use serde::Deserialize;

use crate::drill::{Objective, objective};

const PER_PAGE: usize = 6;
/// The answers to so many pages fit on one.
const MOST_PAGES: u8 = 5;
/// Sheets draw on the puzzles that the set first had, so that adding to it changes no sheet.
const POOL: usize = 5800;

views! {
    /// How hard the puzzles of a sheet are.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Difficulty {
        /// Fewer than twelve stones, whatever the rating.
        Beginner,
        Easy,
        Medium,
        Hard,
    }

    /// What an address asks for, as it was typed.
    #[derive(Default, Deserialize)]
    pub struct SheetWish {
        pub theme: Option<String>,
        pub difficulty: Option<String>,
        pub pages: Option<String>,
        pub seed: Option<String>,
    }

    /// All that decides a sheet. No theme means a mix.
    #[derive(Copy)]
    pub struct SheetSettings {
        pub theme: Option<Theme>,
        pub difficulty: Difficulty,
        pub pages: u8,
        pub seed: u32,
    }

    /// What there is to choose from.
    pub struct SheetChoices {
        pub themes: Vec<Theme>,
        pub difficulties: Vec<Difficulty>,
        pub most_pages: u8,
    }

    /// What a puzzle asks for. On paper only the first move is written down.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum PaperTask {
        MakeFour,
        Win,
        Draw,
        Survive,
    }

    /// A right first move.
    pub struct PaperAnswer {
        pub column: u8,
        /// One way in which play goes on: the opponent's column, the pupil's, and so on.
        pub sequel: Vec<u8>,
    }

    /// One puzzle of a sheet.
    pub struct PaperPuzzle {
        /// Counted from 1 through all pages.
        pub number: usize,
        pub id: String,
        pub mover: Player,
        pub task: PaperTask,
        pub scene: Scene,
        /// Every right first move, from the left.
        pub answers: Vec<PaperAnswer>,
    }

    /// Why a wish gives no sheet.
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum NoSheet {
        BadTheme { value: String },
        BadDifficulty { value: String },
        BadPages { value: String },
        BadSeed { value: String },
        /// `enough` are the difficulties at which the theme would fill the pages.
        TooFew { found: usize, needed: usize, enough: Vec<Difficulty> },
    }

    /// What a wish comes to.
    pub struct Worksheet {
        /// What was asked for, with a default in place of whatever is missing or refused.
        pub settings: SheetSettings,
        /// Empty after a refusal.
        pub pages: Vec<Vec<PaperPuzzle>>,
        pub refusal: Option<NoSheet>,
    }
}

impl Difficulty {
    const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard];

    fn from_name(name: &str) -> Option<Self> {
        match name {
            "beginner" => Some(Self::Beginner),
            "easy" => Some(Self::Easy),
            "medium" => Some(Self::Medium),
            "hard" => Some(Self::Hard),
            _ => None,
        }
    }

    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.rating() {
            _ if puzzle.is_for_beginners() => Self::Beginner,
            ..750 => Self::Easy,
            750..1100 => Self::Medium,
            1100.. => Self::Hard,
        }
    }
}

/// The themes, the difficulties and the most pages that a wish may name.
pub fn choices() -> SheetChoices {
    SheetChoices {
        themes: Theme::ALL.iter().copied().filter(is_in_pool).collect(),
        difficulties: Difficulty::ALL.into(),
        most_pages: MOST_PAGES,
    }
}

impl SheetWish {
    /// The sheet that it asks for. `spare_seed` is used only if it names none.
    pub fn sheet(&self, set: &PuzzleSet, spare_seed: u32) -> Worksheet {
        let (settings, mut refusal) = self.settings(set, spare_seed);
        let SheetSettings { theme, difficulty, pages, seed } = settings;
        let needed = usize::from(pages) * PER_PAGE;
        let found = pool(set, theme, difficulty).count();
        if found < needed {
            let enough = filling(set, theme, needed).collect();
            refusal.get_or_insert(NoSheet::TooFew { found, needed, enough });
        }
        if refusal.is_some() {
            return Worksheet { settings, pages: Vec::new(), refusal };
        }
        // Each puzzle draws its own lot, so asking for more pages leaves the earlier ones alone.
        let mut drawn: Vec<_> =
            pool(set, theme, difficulty).map(|it| (lot(it, seed), it)).collect();
        tiny_sort::stable::sort_by_key(&mut drawn, |&(lot, _)| lot);
        let mut puzzles = (1..).zip(drawn).map(|(number, (_, puzzle))| on_paper(number, puzzle));
        let pages = (0..pages).map(|_| puzzles.by_ref().take(PER_PAGE).collect()).collect();
        Worksheet { settings, pages, refusal }
    }

    /// What it says, and the first of its values that cannot be read.
    fn settings(&self, set: &PuzzleSet, spare_seed: u32) -> (SheetSettings, Option<NoSheet>) {
        let theme = read(&self.theme, |name| Theme::from_name(name).filter(is_in_pool));
        let difficulty = read(&self.difficulty, Difficulty::from_name);
        let pages = read(&self.pages, |text| {
            u8::try_from(number(text)?).ok().filter(|pages| (1..=MOST_PAGES).contains(pages))
        });
        let seed = read(&self.seed, number);
        let known_theme = theme.clone().unwrap_or(None);
        // The default must not depend on the pages asked for, or more pages would change the first.
        let easiest = filling(set, known_theme, usize::from(MOST_PAGES) * PER_PAGE).next();
        let settings = SheetSettings {
            theme: known_theme,
            difficulty: difficulty.clone().unwrap_or(None).or(easiest).unwrap_or(Difficulty::Easy),
            pages: pages.clone().unwrap_or(None).unwrap_or(1),
            seed: seed.clone().unwrap_or(None).unwrap_or(spare_seed),
        };
        let refusals = [
            theme.err().map(|value| NoSheet::BadTheme { value }),
            difficulty.err().map(|value| NoSheet::BadDifficulty { value }),
            pages.err().map(|value| NoSheet::BadPages { value }),
            seed.err().map(|value| NoSheet::BadSeed { value }),
        ];
        (settings, refusals.into_iter().flatten().next())
    }
}

/// A value that may be absent. The error is its text.
fn read<T>(text: &Option<String>, parse: fn(&str) -> Option<T>) -> Result<Option<T>, String> {
    let parse = |text: &String| parse(&text.trim_ascii().to_ascii_lowercase()).ok_or(text.clone());
    text.as_ref().map(parse).transpose()
}

fn number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn is_in_pool(theme: &Theme) -> bool {
    !Theme::DEFENCES.contains(theme)
}

fn pool(
    set: &PuzzleSet,
    theme: Option<Theme>,
    difficulty: Difficulty,
) -> impl Iterator<Item = &Puzzle> {
    set.puzzles().iter().take(POOL).filter(move |puzzle| {
        theme.is_none_or(|theme| puzzle.theme() == theme) && Difficulty::of(puzzle) == difficulty
    })
}

/// The difficulties at which a theme has so many puzzles, the easiest first.
fn filling(
    set: &PuzzleSet,
    theme: Option<Theme>,
    needed: usize,
) -> impl Iterator<Item = Difficulty> {
    Difficulty::ALL.into_iter().filter(move |&it| pool(set, theme, it).count() >= needed)
}

/// A number that looks random, and depends only on the puzzle's id and the seed.
/// It is written out here because a library's hash may change between versions.
fn lot(puzzle: &Puzzle, seed: u32) -> u64 {
    let stir = |state: u64| (state ^ state >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let id = puzzle.id().to_string();
    stir(id.bytes().fold(stir(seed.into()), |state, byte| stir(state ^ u64::from(byte))))
}

fn on_paper(number: usize, puzzle: &Puzzle) -> PaperPuzzle {
    let can_make_four = !wins(puzzle.game().position(), puzzle.learner()).is_empty();
    PaperPuzzle {
        number,
        id: puzzle.id().to_string(),
        mover: puzzle.learner(),
        task: match objective(puzzle) {
            Objective::Win if can_make_four => PaperTask::MakeFour,
            Objective::Win => PaperTask::Win,
            Objective::Draw => PaperTask::Draw,
            Objective::Survive | Objective::HoldOut => PaperTask::Survive,
        },
        scene: Scene::of(puzzle.game()),
        answers: puzzle.solution().branches().iter().map(answer).collect(),
    }
}

/// Plays on by the leftmost right move, as the puzzles page does when it shows a solution.
fn answer(first: &Branch) -> PaperAnswer {
    let (mut sequel, mut branch) = (Vec::new(), first);
    while let Some((reply, step)) = branch.then() {
        branch = &step.branches()[0];
        sequel.extend([reply.number(), branch.column().number()]);
    }
    PaperAnswer { column: first.column().number(), sequel }
}
