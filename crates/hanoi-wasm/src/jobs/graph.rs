use hanoi_core::Method;
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::puzzle::{puzzle, state};
use crate::write::{self, Outcome, bigint, object};

pub(crate) const METHODS: [(&str, Method); 4] = [
    ("gasket", Method::Gasket),
    ("nested", Method::Nested),
    ("stress", Method::Stress),
    ("shape", Method::Shape),
];

/// See [`hanoi_core::layout`].
#[wasm_bindgen]
pub fn layout(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &["method"], |options, job| {
        let method = options.get("method").optional(|method| method.choice(&METHODS))?;
        Ok(write::layout(&hanoi_core::layout(&puzzle(task)?, method, job)?))
    })
}

/// See [`hanoi_core::neighbourhood`].
#[wasm_bindgen]
pub fn neighbourhood(
    host: &Host,
    options: &JsValue,
    task: &JsValue,
    centre: &JsValue,
    limit: usize,
) -> Outcome {
    host.run(options, &[], |_, job| {
        let rules = puzzle(task)?.rules()?;
        Ok(write::layout(&hanoi_core::neighbourhood(&rules, &state(&rules, centre)?, limit, job)?))
    })
}

/// See [`hanoi_core::graph_stats`].
#[wasm_bindgen(js_name = graphStats)]
pub fn graph_stats(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &[], |_, job| {
        let stats = hanoi_core::graph_stats(&puzzle(task)?, job)?;
        let degrees: Vec<_> = stats
            .degrees
            .iter()
            .map(|(degree, count)| (degree.to_string(), bigint(count)))
            .collect();
        Ok(object([
            ("order", bigint(&stats.order)),
            ("size", bigint(&stats.size)),
            ("directed", stats.directed.into()),
            ("connected", stats.connected.into()),
            (
                "degrees",
                object(degrees.iter().map(|(degree, count)| (degree.as_str(), count.clone()))),
            ),
            ("diameter", stats.diameter.into()),
            ("radius", stats.radius.into()),
        ]))
    })
}

/// See [`hanoi_core::hamiltonian_path`].
#[wasm_bindgen(js_name = hamiltonianPath)]
pub fn hamiltonian_path(host: &Host, options: &JsValue, task: &JsValue) -> Outcome {
    host.run(options, &[], |_, job| {
        Ok(write::solution(hanoi_core::hamiltonian_path(&puzzle(task)?, job)?))
    })
}
