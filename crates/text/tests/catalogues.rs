//! Every message exists once in every language, with the same arguments, and reads rightly
//! whatever those are.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::{ast, parser, serializer};
use samok_text::Language;

fn catalogue_names() -> BTreeSet<String> {
    let folder =
        |language: &Language| format!("{}/locales/{}", env!("CARGO_MANIFEST_DIR"), language.tag());
    Language::ALL
        .iter()
        .flat_map(|language| fs::read_dir(folder(language)).unwrap())
        .map(|entry| entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned())
        .collect()
}

/// The arguments of each message, by catalogue and id.
fn messages(language: Language) -> BTreeMap<(String, String), BTreeSet<String>> {
    let mut ids = BTreeSet::new();
    let mut messages = BTreeMap::new();
    for name in catalogue_names() {
        let source = language.catalogue(&name).unwrap_or_else(|| panic!("{name} is not embedded"));
        let resource = parser::parse_runtime(source)
            .unwrap_or_else(|(_, errors)| panic!("{language:?} {name}: {errors:?}"));
        for entry in resource.body {
            let ast::Entry::Message(ast::Message { id, .. }) = &entry else {
                continue;
            };
            let id = id.name.to_owned();
            assert!(ids.insert(id.clone()), "{language:?} defines {id} twice");
            let text = serializer::serialize(&ast::Resource { body: vec![entry] });
            let arguments = text.split('$').skip(1).map(|rest| {
                rest.chars()
                    .take_while(|c| c.is_ascii_alphanumeric() || "-_".contains(*c))
                    .collect()
            });
            messages.insert((name.clone(), id), arguments.collect());
        }
    }
    messages
}

#[test]
fn no_translation_is_missing() {
    let korean = messages(Language::Korean);
    assert!(!korean.is_empty());
    for &language in Language::ALL {
        let other = messages(language);
        for key in korean.keys().chain(other.keys()) {
            assert_eq!(korean.get(key), other.get(key), "{key:?} in Korean and {language:?}");
        }
    }
}

/// One way in which a message can read, with a variant chosen in each selector.
#[derive(Clone, Default)]
struct Reading {
    /// A variable stands here as `{name}`.
    text: String,
    /// The variables that a selector has shown not to be 1.
    not_one: Vec<&'static str>,
}

/// Each variable in a reading's text, with the text that follows it.
fn variables(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('{').skip(1).filter_map(|rest| rest.split_once('}'))
}

fn is_for_one(variant: &ast::Variant<&str>) -> bool {
    use ast::VariantKey::{Identifier, NumberLiteral};
    matches!(variant.key, Identifier { name: "one" } | NumberLiteral { value: "1" })
}

/// Every way in which `start` can go on with `pattern`.
fn go_on(start: Reading, pattern: &ast::Pattern<&'static str>) -> Vec<Reading> {
    use ast::Expression::{Inline, Select};
    use ast::InlineExpression::{StringLiteral, VariableReference};
    use ast::PatternElement::{Placeable, TextElement};

    let add = |mut reading: Reading, element: &ast::PatternElement<&'static str>| {
        match element {
            TextElement { value } | Placeable { expression: Inline(StringLiteral { value }) } => {
                reading.text += &value.replace("\\u00A0", " ");
            }
            Placeable { expression: Inline(VariableReference { id }) } => {
                reading.text += &format!("{{{}}}", id.name);
            }
            Placeable { expression: Select { selector: VariableReference { id }, variants } } => {
                let sets_one_apart = variants.iter().any(is_for_one);
                let choose = |variant: &ast::Variant<&'static str>| {
                    let mut reading = reading.clone();
                    reading
                        .not_one
                        .extend((sets_one_apart && !is_for_one(variant)).then_some(id.name));
                    go_on(reading, &variant.value)
                };
                return variants.iter().flat_map(choose).collect();
            }
            Placeable { expression } => panic!("these tests cannot read {expression:?}"),
        }
        vec![reading]
    };
    pattern.elements.iter().fold(vec![start], |readings, element| {
        readings.into_iter().flat_map(|reading| add(reading, element)).collect()
    })
}

/// Fails with every reading of every message that `is_wrong`, given its catalogue and its id.
fn assert_none(language: Language, advice: &str, is_wrong: impl Fn(&str, &str, &Reading) -> bool) {
    let mut wrong = String::new();
    for name in catalogue_names() {
        for entry in parser::parse_runtime(language.catalogue(&name).unwrap()).unwrap().body {
            let ast::Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry else {
                continue;
            };
            for reading in go_on(Reading::default(), &pattern) {
                if is_wrong(&name, id.name, &reading) {
                    wrong += &format!("\n{} = {}", id.name, reading.text);
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{advice}:{wrong}");
}

#[test]
fn korean_perfect_play_is_not_trying_hard() {
    assert_none(Language::Korean, "perfect play is 완벽하게 두면", |_, _, reading| {
        reading.text.contains("최선을 다")
    });
}

#[test]
fn a_korean_move_is_numbered_as_players_say_it() {
    assert_none(Language::Korean, "the second move is 2수", |_, _, reading| {
        // 수업 is a lesson.
        reading.text.replace("수업", "").contains("번째 수")
    });
}

/// Whether a variable's last sound is the same whatever its value.
fn ends_one_way(catalogue: &str, id: &str, variable: &str) -> bool {
    match (catalogue, variable) {
        // 빨강 or 노랑. Elsewhere these variables may be a name or a number.
        ("coach" | "exercise" | "guide", "player" | "opponent")
        | ("course" | "finish" | "openings" | "reason" | "review", "who" | "other" | "learner") => {
            true
        }
        // These end in 줄 or 선, and in 열.
        ("coach", "direction") | ("routine", "columns" | "most") => true,
        // The page picks one of these two by the name's last sound.
        _ => matches!(id, "room-host-consonant" | "room-host-vowel"),
    }
}

/// Whether text begins with a particle that has one form after a vowel and another after a consonant.
fn begins_with_changing_particle(text: &str) -> bool {
    // 이고, 이며, 이면 and 이다 may follow any sound.
    const PARTICLES: &str = "은 는 이 가 을 를 과 와 과는 와는 과의 와의 으로 로 으로는 로는 으로도 로도 \
        으로서 로서 으로부터 로부터 이나 나 이랑 랑 이라 라 이라고 라고 이라는 라는 이라면 라면 이란 란 \
        이어서 여서 이었습니다 였습니다 이에요 예요";
    // A quotation mark is not spoken. A bracket is, and a particle after it goes with the noun before.
    let text = text.trim_start_matches(['”', '’', '*']);
    let word = text.split(|letter| !matches!(letter, '가'..='힣')).next().unwrap_or_default();
    PARTICLES.split_whitespace().any(|particle| particle == word)
}

#[test]
fn no_korean_particle_depends_on_how_a_variable_ends() {
    assert_none(Language::Korean, "put a noun after the variable", |catalogue, id, reading| {
        variables(&reading.text).any(|(variable, after)| {
            begins_with_changing_particle(after) && !ends_one_way(catalogue, id, variable)
        })
    });
}

/// Whether text begins with a plural noun, or with one word and then that, as in " safe moves".
fn begins_with_plural(text: &str) -> bool {
    // After one of these, a noun is not what was counted.
    const LINKS: &str = "a and are as at for from has in is its of on or that the this to was with";
    let Some(text) = text.strip_prefix(' ') else {
        return false;
    };
    let phrase = text.split(|letter: char| !letter.is_ascii_alphabetic() && letter != ' ').next();
    let words = phrase.unwrap_or_default().split(' ').take(2);
    words
        .take_while(|word| !LINKS.split(' ').any(|link| link == *word))
        .any(|word| word.len() > 2 && word.ends_with('s') && !word.ends_with("ss"))
}

/// Whether a variable may be a count of 1. A new variable is taken for one, to be safe.
fn may_count_one(variable: &str) -> bool {
    // These are sides, cells, columns and other text, so a word in -s after one is not counted.
    const NAMES: &str = "who player opponent other learner name cell cells either move first second \
        from to lower upper better column columns flag path reason";
    // An upper bound is never as low as 1.
    const BOUNDS: &str = "limit most";
    !NAMES.split_whitespace().chain(BOUNDS.split(' ')).any(|known| known == variable)
}

#[test]
fn no_english_count_of_one_takes_a_plural() {
    assert_none(Language::English, "add a variant for [one]", |_, _, reading| {
        // "Number 5" names one thing, and counts nothing.
        variables(&reading.text.replace("number {", "")).any(|(variable, after)| {
            may_count_one(variable)
                && !reading.not_one.contains(&variable)
                && begins_with_plural(after)
        })
    });
}

#[test]
fn the_checks_of_grammar_know_a_fault_from_its_cure() {
    for (after, is_wrong) in
        [("을 막으세요", true), ("”로", true), (" 칸을", false), ("라운드", false)]
    {
        assert_eq!(begins_with_changing_particle(after), is_wrong, "{after}");
    }
    for (after, is_wrong) in
        [(" moves.", true), (" safe moves", true), (" move", false), (" of games", false)]
    {
        assert_eq!(begins_with_plural(after), is_wrong, "{after}");
    }
    let source = "id = { $n ->\n [one] a move\n *[other] { $n } moves\n } in { $m } games";
    let ast::Entry::Message(message) = &parser::parse_runtime(source).unwrap().body[0] else {
        panic!("not a message");
    };
    let readings = go_on(Reading::default(), message.value.as_ref().unwrap());
    let readings: Vec<_> = readings.iter().map(|one| (&one.text[..], &one.not_one[..])).collect();
    assert_eq!(readings, [("a move in {m} games", &[][..]), ("{n} moves in {m} games", &["n"])]);
}
