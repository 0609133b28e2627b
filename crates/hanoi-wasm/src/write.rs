//! Results and errors as JavaScript values.

use std::fmt::Display;

use hanoi_core::{Error, Layout, Move, Script, Solution, State};
use js_sys::{Array, BigInt, Float32Array, Object, Reflect, Uint8Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An error on its way to being thrown as a `HanoiError`.
#[derive(Debug)]
pub struct Failure(pub Error);

pub type Outcome<T = JsValue> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("HanoiError");
        if let Some((unreadable, lists)) = error.unreadable.as_deref() {
            Object::assign(&thrown, plain(unreadable).unchecked_ref());
            extend(thrown.clone().into(), [("lists", plain(lists))]);
        }
        extend(thrown.into(), [("code", error.code.name().into()), ("field", error.field.into())])
    }
}

fn extend<'a>(target: JsValue, members: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    for (key, value) in members.into_iter().filter(|(_, value)| !value.is_undefined()) {
        Reflect::set(&target, &key.into(), &value).unwrap_throw();
    }
    target
}

/// An object with those of the members that are not `undefined`.
pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    extend(Object::new().into(), members)
}

pub fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

pub fn plain(value: &(impl Serialize + ?Sized)) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

pub fn bigint(number: &impl Display) -> JsValue {
    BigInt::new(&number.to_string().into()).unwrap_throw().into()
}

pub fn state(state: &State) -> JsValue {
    plain(&state.stacks())
}

pub fn script(script: &Script) -> JsValue {
    Uint32Array::from(script.words()).into()
}

/// Four bytes for each move: disc, from, to, count.
pub fn moves(moves: &[Move]) -> Vec<u8> {
    moves
        .iter()
        .flat_map(|step| [step.disc, step.from, step.to, step.count].map(|part| part as u8))
        .collect()
}

pub fn solution(solution: Option<Solution>) -> JsValue {
    solution.map_or(JsValue::NULL, |found| {
        object([
            ("start", state(&found.start)),
            ("script", script(&found.script)),
            ("proven", found.proven.into()),
        ])
    })
}

pub fn layout(layout: &Layout) -> JsValue {
    object([
        ("directed", layout.directed.into()),
        ("positions", Float32Array::from(&layout.positions[..]).into()),
        ("edges", Uint32Array::from(&layout.edges[..]).into()),
        ("list", layout.vertices.list().map(Uint8Array::from).into()),
    ])
}
