//! The mathematics of the Tower of Hanoi: solvers, state graphs, layouts and random walks.
//!
//! State a [`Puzzle`], give a [`Job`] its budget, and call a function. Pegs count from 0 and discs
//! from 1, the smallest.
//!
//! ```
//! use hanoi_core::{Job, Puzzle, solve};
//!
//! let cyclic = Puzzle { arcs: Some(vec![(0, 1), (1, 2), (2, 0)]), ..Puzzle::classic(6) };
//! let solution = solve(&cyclic, &mut Job::default())?.expect("the arcs are strongly connected");
//! assert!(solution.proven);
//! assert_eq!(solution.route().length(), 447);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod classical;
mod error;
mod graph;
mod job;
mod layout;
pub mod map;
mod notation;
mod pegs;
mod puzzle;
mod random;
mod route;
mod search;
mod solve;
mod walk;
mod words;

pub use classical::{MAX_OLIVE_DISCS, candidate_routes, mean_distance, olive};
pub use error::{Code, Error, Result};
pub use graph::{GraphStats, MAX_HAMILTON_ORDER, Vertices, graph_stats, hamiltonian_path};
pub use job::{DEFAULT_MEMORY, Job, Watcher};
pub use layout::{Layout, MAX_LAYOUT_ORDER, MAX_STRESS_ORDER, Method, layout, neighbourhood};
pub use notation::{
    DiscNames, Fault, ListSummary, MAX_TEXT, Mistake, MoveList, Moves, Reading, Report, Role,
    TextOptions, Unreadable, Verdict, check_moves, check_text, too_much_text,
};
pub use pegs::{FrameStewart, frame_stewart};
pub use puzzle::{
    Arcs, MAX_DISCS, MAX_PEGS, MIN_PEGS, Move, Position, Puzzle, Refusal, Row, Rules, Stacks,
    State, peg_name,
};
pub use route::{Route, Script};
pub use search::{Distance, Layer, distance_layers, states_at};
pub use solve::{Solution, solve, solve_by_search};
pub use walk::{
    Field, HittingTime, MAX_EXACT_ORDER, MAX_TRIALS, Quantity, Sample, Trials, hitting_probability,
    hitting_time, random_walk, resistance, walk_field, wander,
};
pub use words::{MAX_LETTERS, Square, WordKind, find_square, hanoi_word};
