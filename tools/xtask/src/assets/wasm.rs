//! From each `bindings/wasm-NAME` crate to `target/bindings/NAME.js` and `NAME_bg.wasm`.
//!
//! The engine is built once more with SIMD, into `target/bindings/simd/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::process::{cargo, run};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

const WITH_SIMD: &str = "engine";
/// The logic tests run this module in Node, so its script is committed with its declarations.
const RUN_IN_NODE: &str = "game";

/// One WebAssembly module, named after its crate's folder.
pub(super) struct Module {
    name: String,
}

/// Every module of the workspace, by name.
pub(super) fn modules(root: &Path) -> Result<Vec<Module>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("bindings"))? {
        let folder = entry?.file_name();
        names.extend(folder.to_string_lossy().strip_prefix("wasm-").map(String::from));
    }
    names.sort();
    Ok(names.into_iter().map(|name| Module { name }).collect())
}

impl Module {
    pub(super) fn package(&self) -> String {
        format!("samok-wasm-{}", self.name)
    }

    /// Compiles the module, writes its bindings and copies their declarations into `types`.
    pub(super) fn build(&self, root: &Path, types: &Path) -> Result<()> {
        let bindings = root.join("target/bindings");
        self.bind_if_stale(&self.compile(root, "wasm", &[])?, &bindings)?;
        let keep = |file: String| fs::copy(bindings.join(&file), types.join(&file));
        keep(format!("{}.d.ts", self.name))?;
        if self.name == RUN_IN_NODE {
            keep(format!("{}.js", self.name))?;
        }
        if self.name == WITH_SIMD {
            self.build_with_simd(root, &bindings)?;
        }
        Ok(())
    }

    /// The worker loads either module with the script of the portable one.
    fn build_with_simd(&self, root: &Path, bindings: &Path) -> Result<()> {
        let folder = bindings.join("simd");
        let module = self.compile(root, "wasm-simd", &["-Ctarget-feature=+simd128"])?;
        self.bind_if_stale(&module, &folder)?;
        let script = |folder: &Path| fs::read(folder.join(format!("{}.js", self.name)));
        ensure!(script(&folder)? == script(bindings)?, "the two modules need different scripts");
        let file = |suffix: &str| folder.join(format!("{}_bg{suffix}.wasm", self.name));
        fs::copy(file(""), file("-simd"))?;
        Ok(())
    }

    /// Bindings are slow to write, and depend only on the module and on this file.
    fn bind_if_stale(&self, module: &Path, bindings: &Path) -> Result<()> {
        let inputs = format!("{:?}\n{}", module.metadata()?.modified()?, include_str!("wasm.rs"));
        let record = bindings.join(format!("{}.inputs", self.name));
        if !fs::read_to_string(&record).is_ok_and(|recorded| recorded == inputs) {
            self.bind(module, bindings)?;
            fs::write(record, inputs)?;
        }
        Ok(())
    }

    #[cfg(not(feature = "bindgen"))]
    fn bind(&self, _module: &Path, _bindings: &Path) -> Result<()> {
        anyhow::bail!("this build cannot write bindings: run `cargo xtask assets`")
    }

    #[cfg(feature = "bindgen")]
    fn bind(&self, module: &Path, bindings: &Path) -> Result<()> {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(module)
            .out_name(&self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(bindings)
    }

    /// One cargo call a module, so that none carries the features that another asks for.
    fn compile(&self, root: &Path, folder: &str, flags: &[&str]) -> Result<PathBuf> {
        let target_dir = root.join("target").join(folder);
        let mut rustc_flags = path_remappings(root);
        rustc_flags.extend(flags.iter().map(ToString::to_string));
        run(wasm_cargo()
            .current_dir(root)
            .args(["build", "--package", &self.package()])
            .args(["--target", TARGET, "--profile", "wasm", "--target-dir"])
            .arg(&target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", rustc_flags.join("\x1f")))
        .with_context(|| {
            format!(
                "cannot build {} (if the target is missing, run `rustup target add {TARGET}` \
                 or set SAMOK_WASM_TOOLCHAIN)",
                self.package()
            )
        })?;
        let file = format!("{}.wasm", self.package().replace('-', "_"));
        Ok(target_dir.join(TARGET).join("wasm").join(file))
    }
}

fn toolchain() -> Option<PathBuf> {
    env::var_os("SAMOK_WASM_TOOLCHAIN").filter(|prefix| !prefix.is_empty()).map(PathBuf::from)
}

fn wasm_cargo() -> Command {
    let Some(prefix) = toolchain() else {
        return cargo();
    };
    let mut command = Command::new(prefix.join("bin/cargo"));
    // The library path that `cargo run` sets leads to the other toolchain's libraries.
    command.env("RUSTC", prefix.join("bin/rustc")).env_remove("LD_LIBRARY_PATH");
    command
}

/// Panic messages hold source paths, which would tell of the builder's machine.
fn path_remappings(root: &Path) -> Vec<String> {
    let home = env::home_dir().unwrap_or_default();
    let tool_home =
        |variable, default| env::var_os(variable).map_or(home.join(default), PathBuf::from);
    let cargo_home = tool_home("CARGO_HOME", ".cargo");
    let registries = fs::read_dir(cargo_home.join("registry/src"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|registry| (registry.path(), "deps"));
    // The last match wins, so the narrowest prefixes come last.
    [
        (root.to_owned(), "samok"),
        (tool_home("RUSTUP_HOME", ".rustup"), "rust"),
        (cargo_home, "cargo"),
    ]
    .into_iter()
    .chain(toolchain().map(|prefix| (prefix, "rust")))
    .chain(registries)
    .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()))
    .collect()
}
