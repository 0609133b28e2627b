#![doc = include_str!("../README.md")]

mod classical;
mod error;
mod export;
mod graph;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod job;
mod layout;
#[cfg(feature = "internals")]
mod map;
mod notation;
mod puzzle;
mod random;
mod route;
mod search;
mod solve;
mod sorting;
mod threads;
mod walk;
mod ways;
mod words;

pub use classical::{
    AutomatonStep, Candidates, MAX_OLIVE_DISCS, PathStep, PegRole, candidate_routes, mean_distance,
    olive, on_shortest_path, once_or_twice,
};
pub use error::{Code, Error, Reason, Result};
pub use export::{GraphFormat, MAX_FILE_ORDER, export_graph};
pub use graph::{
    GraphStats, MAX_HAMILTON_ORDER, Vertices, distances, graph_counts, graph_stats,
    hamiltonian_path,
};
pub use job::{DEFAULT_MEMORY, Job, Watcher};
pub use layout::{
    Layout, MAX_LAYOUT_ORDER, MAX_PART_ORDER, MAX_STRESS_ORDER, Method, layout, neighbourhood,
};
pub use notation::{
    DiscNames, Fault, ListSummary, MAX_TEXT, Mistake, MoveFormat, MoveList, Moves, Reading, Report,
    Role, TextOptions, Unreadable, Verdict, check_moves, check_text, format_moves,
};
pub use puzzle::{
    Arcs, Family, MAX_DISCS, MAX_GOALS, MAX_PEGS, MIN_PEGS, Move, Position, Puzzle, Refusal, Rules,
    State, peg_name,
};
pub use route::{Route, Script};
pub use search::{Distance, Layer, Sampling, distance_layers, states_at};
pub use solve::frame_stewart::{FrameStewart, frame_stewart};
pub use solve::{Solution, solve, solve_after_leaving, solve_by_search};
pub use walk::{
    Fraction, HittingTime, MAX_EXACT_ORDER, MAX_TRIALS, MAX_WALKED, Moments, Quantity, Sample,
    Share, Trials, WalkField, WalkOptions, hitting_probability, hitting_time, random_walk,
    resistance, star_leg, walk_field, wander,
};
pub use ways::{ShortestWays, shortest_ways};
pub use words::{MAX_LETTERS, Square, WordKind, find_square, hanoi_word};
