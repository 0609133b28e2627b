//! Moves as text that [`check_text`](crate::check_text) reads back the same.

use std::fmt::{self, Write};

use crate::{Move, peg_name};

/// A way of writing moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveFormat {
    /// A sentence for each.
    #[default]
    Text,
    /// A header, and a row for each.
    Csv,
    /// An object with `firstPeg` and `moves`.
    Json,
}

/// Writes some moves.
///
/// ```
/// use hanoi_core::{Job, MoveFormat, Puzzle, format_moves, solve};
///
/// let route = solve(&Puzzle::classic(1), &mut Job::default())?.unwrap().route();
/// assert_eq!(format_moves(route.moves(0..1), MoveFormat::Text), "Move disc 1 from A to C\n");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn format_moves(moves: impl IntoIterator<Item = Move>, format: MoveFormat) -> String {
    let (head, foot) = match format {
        MoveFormat::Text => ("", ""),
        MoveFormat::Csv => ("disc,from,to,count\r\n", ""),
        MoveFormat::Json => ("{\"firstPeg\":0,\"moves\":[\n", "\n]}\n"),
    };
    let mut text = String::from(head);
    for (index, step) in moves.into_iter().enumerate() {
        if format == MoveFormat::Json && index > 0 {
            text.push_str(",\n");
        }
        // A string takes any text.
        let _ = write_move(&mut text, step, format);
    }
    text + foot
}

fn write_move(
    text: &mut String,
    Move { disc, from, to, count }: Move,
    format: MoveFormat,
) -> fmt::Result {
    let (source, target) = (peg_name(from), peg_name(to));
    match format {
        MoveFormat::Text if count == 1 => {
            writeln!(text, "Move disc {disc} from {source} to {target}")
        }
        MoveFormat::Text => {
            writeln!(text, "Move disc {disc} from {source} to {target} ({count} discs)")
        }
        MoveFormat::Csv => write!(text, "{disc},{source},{target},{count}\r\n"),
        MoveFormat::Json => {
            write!(text, r#"{{"disc":{disc},"from":{from},"to":{to},"count":{count}}}"#)
        }
    }
}
