use hanoi_core::{GraphFormat, Method, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;
use crate::host::Host;
use crate::puzzle::{puzzle, state};
use crate::read::{Argument, Input};
use crate::write::{Count, LayoutData, RouteData, count, typed};

const METHODS: [(&str, Method); 6] = [
    ("gasket", Method::Gasket),
    ("nested", Method::Nested),
    ("stress", Method::Stress),
    ("shape", Method::Shape),
    ("folded", Method::Folded),
    ("ways", Method::Ways),
];

fn method(options: &Argument) -> Result<Option<Method>> {
    options.get("method").optional(|method| method.choice(&METHODS))
}

/// See [`hanoi_core::GraphStats`].
#[derive(Serialize, Tsify)]
pub struct StatsData {
    /// How many states there are.
    order: Count,
    /// How many edges there are, or arcs when directed.
    size: Count,
    /// Whether some move cannot be undone.
    directed: bool,
    /// Whether every state can be reached from every other.
    connected: bool,
    /// Each number of moves that a state has, with how many states have it.
    degrees: Vec<(usize, Count)>,
    /// Where the graph is connected and this is within reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    diameter: Option<u128>,
    /// Known with the diameter.
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<u128>,
}

/// See [`hanoi_core::layout`].
#[wasm_bindgen]
pub fn layout(host: &Host, options: &Input, task: &Input) -> Fallible<Ts<LayoutData>> {
    host.run(options, &["method"], |options, job| {
        Ok(typed(hanoi_core::layout(&puzzle(task)?, method(options)?, job)?))
    })
}

/// See [`hanoi_core::neighbourhood`].
#[wasm_bindgen]
pub fn neighbourhood(
    host: &Host,
    options: &Input,
    task: &Input,
    centre: &Input,
    limit: usize,
) -> Fallible<Ts<LayoutData>> {
    host.run(options, &[], |_, job| {
        let rules = puzzle(task)?.rules()?;
        Ok(typed(hanoi_core::neighbourhood(&rules, &state(&rules, centre)?, limit, job)?))
    })
}

/// See [`hanoi_core::graph_stats`].
#[wasm_bindgen(js_name = graphStats)]
pub fn graph_stats(host: &Host, options: &Input, task: &Input) -> Fallible<Ts<StatsData>> {
    host.run(options, &["diameter"], |options, job| {
        let with_diameter = options.get("diameter").optional(Argument::flag)?.unwrap_or(true);
        let describe =
            if with_diameter { hanoi_core::graph_stats } else { hanoi_core::graph_counts };
        let hanoi_core::GraphStats { order, size, directed, connected, degrees, diameter, radius } =
            describe(&puzzle(task)?, job)?;
        let degrees = degrees.iter().map(|(degree, states)| (*degree, count(states))).collect();
        Ok(typed(StatsData {
            order: count(&order),
            size: count(&size),
            directed,
            connected,
            degrees,
            diameter,
            radius,
        }))
    })
}

/// See [`hanoi_core::distances`].
#[wasm_bindgen]
pub fn distances(host: &Host, options: &Input, task: &Input) -> Fallible<Vec<f64>> {
    host.run(options, &[], |_, job| hanoi_core::distances(&puzzle(task)?, job))
}

/// See [`hanoi_core::export_graph`].
#[wasm_bindgen(js_name = exportGraph)]
pub fn export_graph(
    host: &Host,
    options: &Input,
    task: &Input,
    format: &Input,
) -> Fallible<String> {
    host.run(options, &["method"], |options, job| {
        let formats = [("graphml", GraphFormat::GraphMl), ("dot", GraphFormat::Dot)];
        let format = Argument::new(format, "format").choice(&formats)?;
        hanoi_core::export_graph(&puzzle(task)?, format, method(options)?, job)
    })
}

/// See [`hanoi_core::hamiltonian_path`].
#[wasm_bindgen(js_name = hamiltonianPath)]
pub fn hamiltonian_path(
    host: &Host,
    options: &Input,
    task: &Input,
) -> Fallible<Option<Ts<RouteData>>> {
    host.run(options, &[], |_, job| {
        Ok(hanoi_core::hamiltonian_path(&puzzle(task)?, job)?.map(typed))
    })
}
