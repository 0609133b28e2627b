//! Solves a named puzzle, and prints the first moves: `cargo run --example solve -- london 4`.

use hanoi_core::{Job, MoveFormat, Puzzle, format_moves, solve};

const MOST_PRINTED: u128 = 40;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or_else(|| "classic".into());
    let discs = arguments.next().map(|discs| discs.parse()).transpose()?;

    let Some(solution) = solve(&Puzzle::preset(&name, discs)?, &mut Job::default())? else {
        println!("There is no solution.");
        return Ok(());
    };
    let route = solution.route();
    let moves = route.moves(0..route.length().min(MOST_PRINTED));
    print!("{}", format_moves(moves, MoveFormat::Text));
    let verdict = if solution.proven { "the fewest possible" } else { "perhaps not the fewest" };
    println!("{} moves in all, {verdict}.", route.length());
    Ok(())
}
