//! Errors as JavaScript values.

use hanoi_core::Error;
use wasm_bindgen::prelude::*;

/// An error on its way to being thrown as a `HanoiError`.
#[derive(Debug)]
pub struct Failure(pub Error);

pub type Fallible<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

/// The words and the values of every reason would be a quarter of the small module, so it gives none.
#[cfg(not(feature = "jobs"))]
impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        let thrown = js_sys::Error::new(&error.field);
        thrown.set_name("HanoiError");
        thrown.into()
    }
}

#[cfg(feature = "jobs")]
impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        use hanoi_core::{Code, ListSummary, Reason};
        use js_sys::Object;
        use serde::Serialize;

        #[derive(Serialize)]
        struct NoValues {}

        #[derive(Serialize)]
        struct ErrorFacts<'a> {
            name: &'a str,
            code: Code,
            field: &'a str,
            /// Those of a reason that has none.
            values: NoValues,
            #[serde(skip_serializing_if = "Option::is_none")]
            lists: Option<&'a [ListSummary]>,
        }

        fn object(value: &impl Serialize) -> Object {
            serde_wasm_bindgen::to_value(value).unwrap_throw().unchecked_into()
        }
        let lists = matches!(*error.reason, Reason::Unreadable(_)).then_some(&error.lists[..]);
        let facts = ErrorFacts {
            name: "HanoiError",
            code: error.code,
            field: &error.field,
            values: NoValues {},
            lists,
        };
        let thrown = Object::assign(&js_sys::Error::new(&error.to_string()), &object(&facts));
        Object::assign(&thrown, &object(&error.reason)).into()
    }
}
