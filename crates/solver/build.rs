//! Lists the book's parts for `Book::embedded`.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_EMBEDDED_BOOK").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=book");
    let mut parts = Vec::new();
    for entry in fs::read_dir("book")? {
        let file = entry?.file_name();
        if let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".book")) {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/book/{name}.book")"#);
            parts.push(format!("({name:?}, include_bytes!({path})),"));
        }
    }
    parts.sort();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("parts.rs"), format!("&[{}]", parts.concat()))?;
    Ok(())
}
