mod types;
#[cfg(test)]
mod typescript;
