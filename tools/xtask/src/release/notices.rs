//! The licences of others' code in the binary and in the web assets that it embeds.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{cargo, read};

/// How the names of licence files begin.
const LICENCE_FILES: [&str; 6] =
    ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];

struct Package {
    title: String,
    folder: PathBuf,
}

/// Each licence text once, under the packages that carry it.
pub(super) fn text(root: &Path, host: &str) -> Result<String> {
    let mut carriers: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in crates(root, host)?.into_iter().chain(scripts(root)?) {
        let mut texts = licence_texts(&package.folder)?;
        if texts.is_empty() {
            texts.push("These packages name their licence, and carry no text of it.".into());
        }
        for text in texts {
            carriers.entry(text).or_default().insert(package.title.clone());
        }
    }
    let mut notices = "samok is built from these packages, under these terms.\n".to_owned();
    for (text, titles) in carriers {
        let titles = Vec::from_iter(titles).join("\n");
        write!(notices, "\n{}\n{titles}\n\n{text}\n", "=".repeat(80))?;
    }
    Ok(notices)
}

fn crates(root: &Path, host: &str) -> Result<Vec<Package>> {
    let tree = read(
        cargo()
            .current_dir(root)
            .args(["tree", "--locked", "--package", "samok", "--package", "samok-wasm-*"])
            .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never"]),
    )?;
    let used: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Value = serde_json::from_str(&read(cargo().current_dir(root).args([
        "metadata",
        "--format-version=1",
        &format!("--filter-platform={host}"),
    ]))?)?;
    let listed = metadata["packages"].as_array().context("cargo listed no packages")?;
    let mut packages = Vec::new();
    for package in listed {
        let [name, version, licence, manifest] =
            ["name", "version", "license", "manifest_path"].map(|key| field(package, key));
        // The line of one of our own crates ends with its folder, and so does not match.
        if used.contains(format!("{name} v{version}").as_str()) {
            let folder = Path::new(manifest).with_file_name("");
            packages.push(Package { title: format!("{name} {version} ({licence})"), folder });
        }
    }
    Ok(packages)
}

fn scripts(root: &Path) -> Result<Vec<Package>> {
    let web = root.join("web");
    let lock: Value = serde_json::from_slice(&fs::read(web.join("package-lock.json"))?)?;
    let listed = lock["packages"].as_object().context("package-lock.json lists no packages")?;
    // A tool that a shipped package can work with, such as TypeScript, is marked `devOptional`.
    let is_tool = |package: &Value| ["dev", "devOptional"].iter().any(|key| package[key] == true);
    let shipped = listed.iter().filter(|(_, package)| !is_tool(package));
    let packages = shipped.filter_map(|(path, package)| {
        let (_, name) = path.rsplit_once("node_modules/")?;
        let [version, licence] = ["version", "license"].map(|key| field(package, key));
        Some(Package { title: format!("{name} {version} ({licence})"), folder: web.join(path) })
    });
    Ok(packages.collect())
}

fn field<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or("see the text")
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read {}; run `npm --prefix web ci`", folder.display()))?;
    let mut texts = Vec::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && LICENCE_FILES.iter().any(|start| name.starts_with(start)) {
            let bytes = fs::read(entry.path())?;
            texts.push(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").trim().to_owned());
        }
    }
    Ok(texts)
}
