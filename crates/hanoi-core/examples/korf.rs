//! Korf's complete search of four pegs from a tower, on all cores. It prints JSON.
//!
//! `cargo run --release --features parallel --example korf -- 20`

use hanoi_core::{Distance, Job, Puzzle, Sampling, Watcher, states_at};

const MEMORY: u64 = 7_500_000_000;
/// How many of the farthest states are printed.
const SAMPLE: usize = 24;

struct Progress;

impl Watcher for Progress {
    fn progress(&mut self, fraction: f64) {
        eprint!("\r{:3.0}% of the states found", 100.0 * fraction);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let discs = std::env::args().nth(1).map_or(Ok(15), |discs| discs.parse())?;
    let puzzle = Puzzle { pegs: 4, ..Puzzle::classic(discs) };
    let sampling = Sampling { limit: SAMPLE, seed: 0 };
    let mut progress = Progress;
    let mut job = Job::default().with_memory(MEMORY).with_watcher(&mut progress);
    let farthest = states_at(&puzzle, Distance::Farthest, sampling, &mut job)?;
    eprintln!();

    let rules = puzzle.rules()?;
    let states: Vec<_> = farthest.states.iter().map(|state| rules.label(state)).collect();
    println!(r#"{{ "discs": {discs}, "layers": {:?}, "farthest": {states:?} }}"#, farthest.sizes);
    Ok(())
}
