//! Prints how long random moves take to solve the classical puzzle, exactly.

use hanoi_core::{Job, Puzzle, WalkOptions, hitting_time};

fn main() -> hanoi_core::Result<()> {
    for discs in 1..=8 {
        let time =
            hitting_time(&Puzzle::classic(discs), WalkOptions::default(), &mut Job::default())?;
        if let Some(exact) = time.mean.exact {
            println!("{discs} discs: {exact} moves on average, or about {:.1}", time.mean.value);
        }
    }
    Ok(())
}
