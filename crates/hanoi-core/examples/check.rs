//! Marks a written solution for some discs: `echo "AB AC BC" | cargo run --example check -- 2`.

use hanoi_core::{Job, Puzzle, TextOptions, check_text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let discs = std::env::args().nth(1).map_or(Ok(3), |discs| discs.parse())?;
    let text = std::io::read_to_string(std::io::stdin())?;

    let report =
        check_text(&Puzzle::classic(discs), &text, &TextOptions::default(), &mut Job::default())?;
    println!("{:?} after {} legal moves", report.verdict, report.moves.len());
    if let Some(fault) = report.fault {
        println!("Move {}: {}", fault.index + 1, fault.mistake);
    }
    Ok(())
}
