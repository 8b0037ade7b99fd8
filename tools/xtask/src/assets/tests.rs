use tempfile::TempDir;

use super::*;

const WORKSPACE: &str = "[workspace]\nresolver = '3'\nmembers = ['crates/*', 'bindings/*']\n\
                         [profile.wasm]\ninherits = 'release'\n";

fn write(root: &Path, name: &str, content: &str) {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// A small workspace whose stamp is fresh.
fn stamped_workspace() -> TempDir {
    let folder = tempfile::Builder::new().prefix("a (b) ").tempdir().unwrap();
    let root = folder.path();
    write(root, "Cargo.toml", WORKSPACE);
    write(root, "web/src/main.ts", "");
    for (folder, name, dependencies) in [
        ("bindings", "wasm-game", "samok-rules.path = '../../crates/rules'"),
        ("crates", "rules", ""),
        ("crates", "server", ""),
        ("crates", "site", ""),
    ] {
        let manifest = format!(
            "[package]\nname = 'samok-{name}'\nedition = '2024'\n[dependencies]\n{dependencies}"
        );
        write(root, &format!("{folder}/{name}/Cargo.toml"), &manifest);
        write(root, &format!("{folder}/{name}/src/lib.rs"), "");
    }
    write(root, "crates/site/generated/stamp", &stamp::of_sources(root).unwrap());
    folder
}

#[test]
fn a_changed_input_fails_the_check() {
    let tuned = format!("{WORKSPACE}lto = true\n");
    for (name, content) in [
        ("web/src/main.ts", "edited"),
        ("web/public/icon.svg", "new"),
        ("web/package-lock.json", "new"),
        ("web/vite.config.ts", "new"),
        ("bindings/wasm-game/src/lib.rs", "// edited"),
        ("crates/rules/src/lib.rs", "// edited"),
        ("tools/xtask/src/assets/wasm.rs", "// new"),
        ("Cargo.toml", &tuned),
    ] {
        let workspace = stamped_workspace();
        write(workspace.path(), name, content);
        let error = check(workspace.path()).expect_err(name).to_string();
        assert!(error.contains("Run `cargo xtask assets`"), "{name}: {error}");
    }
}

#[test]
fn other_changes_pass_the_check() {
    let workspace = stamped_workspace();
    for name in [
        "crates/server/src/lib.rs",
        "crates/rules/tests/rules/referee.rs",
        "crates/rules/book/08-001.book",
        "web/tests/game.spec.ts",
        "web/src/.DS_Store",
    ] {
        write(workspace.path(), name, "// edited");
        check(workspace.path()).expect(name);
    }
}

#[test]
fn the_stamp_is_the_same_in_every_checkout() {
    let [first, second] = [(); 2].map(|()| stamp::of_sources(stamped_workspace().path()).unwrap());
    assert_eq!(first, second);
}
