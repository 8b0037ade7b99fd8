//! Prints how many distinct positions, and how many finished ones, there are after each ply.
//!
//! `cargo run --release -p samok-rules --example ply_counts -- 10`

use samok_rules::Position;

fn main() -> Result<(), std::num::ParseIntError> {
    let last_ply: usize = std::env::args().nth(1).map_or(Ok(8), |text| text.parse())?;
    let mut positions = vec![Position::new()];
    println!("ply\tpositions\tfinished");
    for ply in 0..=last_ply {
        if ply > 0 {
            positions = positions
                .iter()
                .flat_map(|position| position.children())
                .map(|(_, child)| child)
                .collect();
            positions.sort_unstable();
            positions.dedup();
        }
        let finished = positions.iter().filter(|position| position.status().is_over()).count();
        println!("{ply}\t{}\t{finished}", positions.len());
    }
    Ok(())
}
