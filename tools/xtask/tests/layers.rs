//! Imports between crates run one way, in the order of the table in docs/dev/architecture.md.

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::Value;

const ARCHITECTURE: &str = include_str!("../../../docs/dev/architecture.md");

/// The libraries that an engine crate may use. Each only computes: before adding one, check that
/// neither it nor what it uses reaches a file or the network.
const PURE_LIBRARIES: &[&str] = &[
    "arrayvec",
    "bytemuck",
    "crc",
    // Only on text in memory.
    "csv",
    "csv-core",
    // Always seeded.
    "fastrand",
    "fluent-bundle",
    "integer-blossom",
    "leb128",
    // Only to ask for huge pages.
    "libc",
    "percent-encoding",
    "serde",
    "serde_json",
    "skillratings",
    "strum",
    "thiserror",
    "tiny_sort",
    "tsify",
    "wasm-bindgen",
];

/// Each crate of the workspace, and what it uses outside its tests.
type Imports = BTreeMap<String, Vec<String>>;

struct Place {
    layer: u8,
    is_engine: bool,
}

/// The rows ``| LAYER | `CRATE` | PART | JOB |``.
fn places() -> BTreeMap<&'static str, Place> {
    let row = |line: &'static str| {
        let [_, layer, name, part, ..] = line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let place = Place { layer: layer.parse().ok()?, is_engine: part == "engine" };
        Some((name.trim_matches('`'), place))
    };
    ARCHITECTURE.lines().filter_map(row).collect()
}

fn imports() -> Imports {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().replace("samok-", "");
    let uses = |package: &Value| {
        let all = package["dependencies"].as_array().unwrap().iter();
        all.filter(|dependency| dependency["kind"] != "dev").map(name).collect()
    };
    let packages = metadata["packages"].as_array().unwrap().iter();
    packages.map(|package| (name(package), uses(package))).collect()
}

fn faults(imports: &Imports) -> Vec<String> {
    let places = places();
    let gone = places.keys().filter(|name| !imports.contains_key(**name));
    let mut faults: Vec<_> = gone.map(|name| format!("{name} is not a crate")).collect();
    for (name, uses) in imports {
        let Some(place) = places.get(name.as_str()) else {
            faults.push(format!("{name} has no layer"));
            continue;
        };
        for used in uses {
            let other = places.get(used.as_str());
            let is_pure = other.map_or(PURE_LIBRARIES.contains(&used.as_str()), |it| it.is_engine);
            if other.is_some_and(|other| other.layer >= place.layer) {
                faults.push(format!("{name} uses {used}, which is not in a lower layer"));
            } else if place.is_engine && !is_pure {
                faults.push(format!("{name} is of the engine, and uses {used}"));
            }
        }
    }
    faults
}

#[test]
fn imports_run_down_the_layers_and_the_engine_has_no_io() {
    assert_eq!(faults(&imports()), [""; 0], "see docs/dev/architecture.md");
}

#[test]
fn each_wrong_import_is_named() {
    let imports = imports();
    for (name, used, fault) in [
        ("rules", "solver", "rules uses solver, which is not in a lower layer"),
        ("bots", "coach", "bots uses coach, which is not in a lower layer"),
        ("solver", "tokio", "solver is of the engine, and uses tokio"),
        ("text", "rooms", "text is of the engine, and uses rooms"),
        ("newcomer", "rules", "newcomer has no layer"),
    ] {
        let mut imports = imports.clone();
        imports.entry(name.to_owned()).or_default().push(used.to_owned());
        assert!(faults(&imports).contains(&fault.to_owned()), "{fault}");
    }
}

#[test]
fn each_arrow_of_the_diagram_is_an_import() {
    let imports = imports();
    let arrows: Vec<_> =
        ARCHITECTURE.lines().filter_map(|line| line.trim().split_once(" --> ")).collect();
    assert!(!arrows.is_empty());
    for (name, targets) in arrows {
        for used in targets.split(" & ") {
            assert!(imports[name].contains(&used.to_owned()), "{name} does not use {used}");
        }
    }
}

#[test]
fn the_workspace_builds_without_python() {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--workspace", "--offline", "--prefix", "none"])
        .output()
        .unwrap();
    let tree = String::from_utf8(output.stdout).unwrap();
    assert!(tree.contains("samok-python"), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(!tree.contains("pyo3"));
}
