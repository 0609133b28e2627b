//! The conversions, run in a real browser by `wasm-pack test`.
#![cfg(target_arch = "wasm32")]

use hanoi_core::Code;
use hanoi_wasm::{Host, Route, Rules, jobs};
use js_sys::{Float64Array, Function, JSON, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn js<T: JsCast>(expression: &str) -> T {
    Function::new_no_args(&format!("return {expression}"))
        .call0(&JsValue::NULL)
        .unwrap()
        .unchecked_into()
}

fn host() -> Host {
    js("{ progress() {}, layer() {} }")
}

fn member<T: JsCast>(object: &JsValue, key: &str) -> T {
    Reflect::get(object, &key.into()).unwrap().unchecked_into()
}

#[wasm_bindgen_test]
fn a_solution_crosses_as_plain_data_and_is_evaluated_with_bigints() {
    let puzzle = js("{ discs: 64 }");
    let solution = jobs::solve(&host(), &js("{}"), &puzzle).unwrap().unwrap().js_value();
    let script = member::<Uint32Array>(&solution, "script").to_vec();
    let route =
        Route::new(&Rules::new(&puzzle).unwrap(), &member(&solution, "start"), script).unwrap();
    assert_eq!(route.length(), u128::from(u64::MAX));
    let middle = route.move_at(&js("2n ** 63n - 1n")).unwrap();
    assert_eq!(
        JSON::stringify(&middle.js_value()).unwrap(),
        r#"{"disc":64,"from":0,"to":2,"count":1}"#
    );
    assert_eq!(route.move_at(&js("2 ** 63")).unwrap_err().0.code, Code::InvalidArgument);
}

#[wasm_bindgen_test]
fn errors_name_the_field() {
    let faults = [
        ("{ disks: 3 }", "disks", Code::InvalidPuzzle),
        ("{ discs: 2.5 }", "discs", Code::InvalidPuzzle),
        ("{ discs: 1e30 }", "discs", Code::TooLarge),
        ("{ discs: [{ size: 1, colour: 'red' }] }", "colour", Code::InvalidPuzzle),
        ("{ discs: 3, arcs: [[0]] }", "arcs", Code::InvalidPuzzle),
        ("{ discs: 3, to: -1 }", "to", Code::InvalidState),
    ];
    for (puzzle, field, code) in faults {
        let error = jobs::solve(&host(), &js("{}"), &js(puzzle)).unwrap_err().0;
        assert_eq!((error.field.as_str(), error.code), (field, code), "{puzzle}");
    }
}

#[wasm_bindgen_test]
fn a_host_without_patience_gets_the_job_back() {
    let hurried: Host = js("{ patience: 1000, progress() {}, layer() {} }");
    let error = jobs::layout(&hurried, &js("{}"), &js("{ discs: 10 }")).unwrap_err().0;
    assert_eq!(error.code, Code::OutOfPatience);
}

#[wasm_bindgen_test]
fn a_seed_gives_the_walks_that_it_gives_natively() {
    let recorded =
        JSON::parse(include_str!("../../hanoi-core/tests/data/seeded-walks.json")).unwrap();
    for case in js_sys::Array::from(&recorded) {
        let sample = jobs::random_walk(
            &host(),
            &js("{ seed: 11, trials: 6 }"),
            &member(&case, "puzzle"),
            0,
            1,
        )
        .unwrap()
        .js_value();
        let steps = |holder| Float64Array::new(&member::<JsValue>(holder, "steps")).to_vec();
        assert_eq!(steps(&sample), steps(&case));
    }
}
