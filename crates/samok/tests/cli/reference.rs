//! Shell completions and manual pages.

use std::fs;

use crate::{command, finish, korean, samok};

#[test]
fn completions_know_the_commands_flags_and_values() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = samok(&["completions", shell], "").quiet();
        for word in ["solve", "no-book", "lang"] {
            assert!(script.contains(word), "{shell}: {word}");
        }
    }
    let korean = korean(&["completions", "zsh"]).out;
    assert!(korean.contains("파일에서") && korean.contains("numbered"), "{korean}");
}

#[test]
fn every_command_has_a_manual_page_in_each_language() {
    let help = samok(&["--help"], "").out;
    let listed = help.lines().skip_while(|line| !line.starts_with("Commands")).skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(commands.contains(&"solve"), "{help}");

    for (language, words) in [("ko", "파일에서"), ("en", "from a file")] {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("man1");
        let run = finish(command(&["manual", "--lang", language]).arg(&folder).spawn().unwrap());
        assert_eq!((run.status, &*run.out, &*run.err), (0, "", ""));
        let page = |name: &str| fs::read_to_string(folder.join(format!("{name}.1"))).unwrap();
        assert!(page("samok-show").contains(words));
        for command in &commands {
            assert!(page("samok").contains(&format!("samok\\-{command}(1)")));
            assert!(!page(&format!("samok-{command}")).contains("cli\\-"), "a message is missing");
        }
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    samok(&["manual", path], "").fails(1, &format!("cannot write the manual to {path}"));
}
