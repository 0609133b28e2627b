//! What the binding to JavaScript and the benchmarks need. Any of it may change in any release.

pub use crate::map::{DrawnMap, GasketMap, Line, Map, MapPoint, Scene, Spot, UNIT, Window};
pub use crate::puzzle::{Encoding, Stacks};
use crate::{
    Code, Error, Job, Method, Move, Moves, Puzzle, Reason, Result, Rules, Script, ShortestWays,
    Solution, State, Vertices,
};

/// An error of the caller's own.
pub fn error(code: Code, field: &str, reason: Reason) -> Error {
    code.at(field, reason)
}

/// Whether a theorem answers every task under some rules.
pub fn solves_at_once(rules: &Rules) -> bool {
    rules.gasket().is_some()
}

/// [`crate::solve`] by that theorem alone, so that a module without the searches can have it.
pub fn solve_at_once(puzzle: &Puzzle) -> Result<Option<Solution>> {
    crate::solve::solve_on_gasket(puzzle, &mut Job::default())
}

/// Whether the state graph is a part of the gasket.
pub fn has_gasket(rules: &Rules) -> bool {
    rules.gasket().is_some()
}

/// Whether some discs differ only in colour.
pub fn has_colours(rules: &Rules) -> bool {
    rules.has_colours()
}

/// How many shapes there are, if at most `limit`.
pub fn count_shapes(rules: &Rules, limit: usize) -> Result<Option<usize>> {
    let shapes = rules.known().map(|known| known.shapes(limit, &mut Job::default())).transpose()?;
    Ok(shapes.flatten().map(|shapes| shapes.len()))
}

/// Whether a formula counts the states and their moves.
pub fn counts_at_once(rules: &Rules) -> bool {
    rules.plain().is_some()
}

/// Accounts for work that the caller is about to do.
pub fn spend(job: &mut Job, effort: u64) -> Result<()> {
    job.spend(effort)
}

/// A script as plain data, to send to another thread.
pub fn script_words(script: &Script) -> &[u32] {
    script.words()
}

/// The reverse of [`script_words`].
pub fn script_from_words(words: Vec<u32>) -> Script {
    Script::from_words(words)
}

/// The start of some ways, and the ways as plain data.
pub fn ways_words(ways: &ShortestWays) -> (State, &[u32]) {
    (ways.start, ways.grammar.words())
}

/// The reverse of [`ways_words`].
pub fn ways_from_words(start: State, length: u128, words: Vec<u32>) -> ShortestWays {
    ShortestWays::new(start, length, crate::ways::Grammar::from_words(words))
}

/// The states of some vertices as plain data, where the rules alone do not give them.
pub fn vertex_list(vertices: &Vertices) -> Option<&[u8]> {
    vertices.list()
}

/// The reverse of [`vertex_list`].
pub fn vertices_from_list(rules: &Rules, list: Option<Vec<u8>>, method: Method) -> Vertices {
    let vertices = Vertices::from_list(rules, list);
    if method == Method::Folded { vertices.folded(rules) } else { vertices }
}

/// The disc, the two pegs and the count of each move.
pub fn move_bytes(moves: &Moves) -> &[u8] {
    moves.as_bytes()
}

/// Visits the legal moves from a state.
#[inline]
pub fn each_move<E: Encoding>(rules: &Rules, stacks: &Stacks<E>, visit: impl FnMut(Move)) {
    rules.each_move(stacks, visit);
}

/// Visits the reverse of each legal move that leads to a state, unless the rules are general.
#[inline]
pub fn each_move_back<E: Encoding>(rules: &Rules, stacks: &Stacks<E>, visit: impl FnMut(Move)) {
    if let Some(known) = rules.known() {
        known.each_move_back(stacks, visit);
    }
}
