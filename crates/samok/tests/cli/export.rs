//! `samok export`: its flags, and its care for what is in the folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::{Run, korean, samok};

const MARKER: &str = ".samok-export.json";

type Tree = BTreeMap<String, Vec<u8>>;

fn export(folder: &Path, flags: &[&str]) -> Run {
    samok(&[&["export", folder.to_str().unwrap()], flags].concat(), "")
}

fn exported(folder: &Path, flags: &[&str]) -> Tree {
    export(folder, flags).quiet();
    tree(folder)
}

/// Every file below a folder, by name.
fn tree(folder: &Path) -> Tree {
    let mut files = Tree::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.file_type().unwrap().is_dir() {
            let below = tree(&entry.path()).into_iter();
            files.extend(below.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap_or_default());
        }
    }
    files
}

fn put(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Exports into `folder`, and expects nothing below `watched` to change.
fn assert_refused(watched: &Path, folder: &Path, cause: &str) {
    let before = tree(watched);
    export(folder, &[]).fails(1, cause);
    assert!(tree(watched) == before, "{cause}");
    korean(&["export", folder.to_str().unwrap()]).fails(1, "니다");
}

#[test]
fn the_marker_lists_every_file_and_a_second_export_touches_none() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("3학년 2반/사목/");
    let first = exported(&folder, &[]);
    let marker: serde_json::Value = serde_json::from_slice(&first[MARKER]).unwrap();
    let names = first.keys().filter(|name| *name != MARKER).map(String::as_str);
    assert_eq!(marker, serde_json::json!({ "version": 1, "files": names.collect::<Vec<_>>() }));
    for name in ["index.html", "en/guide/index.html", "404.html", ".nojekyll", "robots.txt"] {
        assert!(first.contains_key(name), "{name}");
    }

    let date = || fs::metadata(folder.join("index.html")).unwrap().modified().unwrap();
    let before = date();
    assert!(exported(&folder, &[]) == first);
    assert_eq!(date(), before);
}

#[test]
fn the_folder_on_the_host_comes_from_either_flag() {
    let folder = tempdir().unwrap();
    let whole = exported(folder.path(), &["--public-url", "https://a.example/사목"]);
    let sitemap = String::from_utf8_lossy(&whole["sitemap.xml"]);
    assert!(sitemap.contains("<loc>https://a.example/%EC%82%AC%EB%AA%A9/en/guide/</loc>"));
    for url in ["https://a.example", "https://a.example/사목/"] {
        assert!(exported(folder.path(), &["--public-url", url, "--base-path", "사목"]) == whole);
    }

    let flags = ["--public-url=https://a.example/b", "--server=http://c.example:81/friend"];
    let said = export(folder.path(), &flags).out;
    assert!(
        said.contains("https://a.example/b/") && said.contains("http://c.example:81"),
        "{said}"
    );
    assert!(korean(&["export", folder.path().to_str().unwrap()]).out.contains("--server 옵션"));
    assert!(!tree(folder.path()).contains_key("sitemap.xml"));
}

#[test]
fn a_wrong_flag_writes_nothing() {
    let parent = tempdir().unwrap();
    for (flags, cause) in [
        (&["--public-url", "a.example/b"][..], "--public-url takes"),
        (&["--base-path", "../b"], "“../b”"),
        (&["--server", "https://a.example/b"], "--server takes"),
        (&["--public-url", "https://a.example/b", "--base-path", "c"], "/b/, but --base-path"),
    ] {
        export(&parent.path().join("site"), flags).fails(2, cause);
    }
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
}

#[test]
fn only_an_empty_folder_is_taken_over() {
    let parent = tempdir().unwrap();
    let parent = parent.path();
    put(parent, "notes/.plan", "mine");
    assert_refused(parent, &parent.join("notes"), "is not empty");
    assert_refused(parent, &parent.join("notes/absent/.."), "is not empty");
    assert_refused(parent, &parent.join("notes/.plan"), "is not a folder");

    put(parent, "new/.DS_Store", "icons");
    assert_eq!(exported(&parent.join("new"), &[])[".DS_Store"], b"icons");
}

#[test]
fn an_older_export_loses_its_stale_files_and_keeps_the_users() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    let folder = folder.path();
    put(folder, MARKER, include_str!("../fixtures/export-v1.json"));
    for name in ["assets/game-00000000.js", "book/0000000000000000/index.json", "index.html"] {
        put(folder, name, "stale");
    }
    let mut expected = exported(fresh.path(), &[]);
    for name in ["CNAME", "assets/logo.png", "old/index.html/notes.txt"] {
        put(folder, name, "mine");
        expected.insert(name.to_owned(), b"mine".to_vec());
    }
    assert!(exported(folder, &[]) == expected);
    assert!(!folder.join("book/0000000000000000").exists());
}

#[test]
fn the_users_file_is_not_overwritten_even_in_our_folder() {
    for (name, cause) in [
        ("robots.txt", "robots.txt is in the way"),
        ("index.html/notes.txt", "index.html is in the way"),
        ("guide", "guide is not a folder"),
    ] {
        let folder = tempdir().unwrap();
        put(folder.path(), MARKER, include_str!("../fixtures/export-v1.json"));
        put(folder.path(), name, "mine");
        assert_refused(folder.path(), folder.path(), cause);
    }
}

#[test]
fn a_marker_that_cannot_be_trusted_stops_the_export() {
    let parent = tempdir().unwrap();
    put(parent.path(), "notes.txt", "mine");
    for (marker, cause) in [
        (r#"{"version":2,"entries":{}}"#, "newer samok"),
        (r#"{"version":1,"files":["../notes.txt"]}"#, "is damaged"),
        (r#"{"version":1,"fi"#, "is damaged"),
    ] {
        put(&parent.path().join("site"), MARKER, marker);
        assert_refused(parent.path(), &parent.path().join("site"), cause);
    }
}

#[test]
#[cfg(unix)]
fn no_link_is_followed() {
    use std::os::unix::fs::symlink;

    let parent = tempdir().unwrap();
    let (parent, site) = (parent.path(), parent.path().join("site"));
    fs::create_dir(parent.join("empty")).unwrap();
    symlink("empty", parent.join("link")).unwrap();
    assert_refused(parent, &parent.join("link/"), "link is a symbolic link");

    put(parent, "other/index.html", "mine");
    put(&site, MARKER, include_str!("../fixtures/export-v1.json"));
    for (name, target) in [("guide", "../other"), ("index.html", "../other/index.html")] {
        symlink(target, site.join(name)).unwrap();
        assert_refused(parent, &site, &format!("{name} is a symbolic link"));
        fs::remove_file(site.join(name)).unwrap();
    }
    // The marker lists `old/index.html`, which is now someone else's.
    symlink("../other", site.join("old")).unwrap();
    assert_eq!(exported(&site, &[])["old"], b"");
    assert_eq!(fs::read(parent.join("other/index.html")).unwrap(), b"mine");
}

#[test]
#[cfg(unix)]
fn an_export_that_fails_halfway_can_be_repeated() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    // As on a full disk: the marker and the first files fit, and the engine does not.
    let limited = r#"trap '' XFSZ; ulimit -f 100; exec "$0" --lang en export "$1""#;
    let mut shell = std::process::Command::new("sh");
    let failed = shell.args(["-c", limited, env!("CARGO_BIN_EXE_samok")]).arg(folder.path());
    let failed = failed.output().unwrap();
    assert_eq!(failed.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("run the same command again"));
    let half = tree(folder.path());
    assert!(half.len() > 1 && !half.contains_key("index.html"));

    put(folder.path(), ".samok-export.tmp", "left by a kill");
    assert!(exported(folder.path(), &[]) == exported(fresh.path(), &[]));
}
