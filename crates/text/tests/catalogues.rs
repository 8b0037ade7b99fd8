//! Every message exists once in every language, with the same arguments.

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
