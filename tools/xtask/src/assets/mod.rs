//! The built web assets, which are committed so that users need only cargo.

mod stamp;
mod wasm;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::run;

const GENERATED: &str = "crates/site/generated";
const README: &str = "\
# Generated: do not edit

`cargo xtask assets` builds this folder from `web/` and the `bindings/wasm-*` crates.
It is committed so that building samok needs neither Node nor a WebAssembly toolchain.
`stamp` is a hash of the sources, which `cargo xtask assets --check` compares.
";

/// Rebuilds the generated folder.
pub(crate) fn build(root: &Path) -> Result<()> {
    let _lock = lock(root)?;
    let generated = root.join(GENERATED);
    let types = generated.join("types");
    fs::create_dir_all(&types)?;
    fs::write(generated.join("README.md"), README)?;
    // A build that fails halfway must not pass for a fresh one.
    fs::write(generated.join("stamp"), "unfinished\n")?;
    // Taken first, so that an edit during the build leaves the stamp stale.
    let stamp = stamp::of_sources(root)?;

    for module in wasm::modules(root)? {
        module.build(root, &types)?;
    }
    let web = root.join("web");
    ensure!(web.join("package.json").is_file(), "web/ has no package.json");
    if !web.join("node_modules").is_dir() {
        run(npm(&web).arg("ci"))?;
    }
    run(npm(&web).args(["run", "build"]))?;

    fs::write(generated.join("stamp"), stamp + "\n")?;
    println!("Rebuilt {GENERATED}.");
    Ok(())
}

/// Fails unless the generated folder was built from the present sources.
pub(crate) fn check(root: &Path) -> Result<()> {
    let stored = fs::read_to_string(root.join(GENERATED).join("stamp")).unwrap_or_default();
    ensure!(
        stored.trim() == stamp::of_sources(root)?,
        "{GENERATED} is stale. Run `cargo xtask assets` and commit that folder."
    );
    println!("{GENERATED} is fresh.");
    Ok(())
}

fn lock(root: &Path) -> Result<File> {
    let target = root.join("target");
    fs::create_dir_all(&target)?;
    let file = File::create(target.join("assets.lock"))?;
    if file.try_lock().is_err() {
        eprintln!("Waiting for another build of the assets.");
        file.lock().context("cannot lock target/assets.lock")?;
    }
    Ok(file)
}

fn npm(web: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(web);
    command
}

#[cfg(test)]
mod tests;
