//! JavaScript values, read with errors that name the field. Serde's would not, and it would pass
//! over misspelt keys.

use hanoi_core::internals::error;
use hanoi_core::{Code, Error, Reason, Result};
use js_sys::{Array, ArrayBuffer, BigInt, Number, Object, Reflect};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;

/// The longest list that a field can have a use for.
const MAX_LIST: u32 = 10_000;

/// A value, with the name and the error code under which to complain of it.
pub struct Argument<'a> {
    pub value: JsValue,
    pub name: &'a str,
    pub code: Code,
}

impl<'a> Argument<'a> {
    pub fn new(value: &JsValue, name: &'a str) -> Self {
        Self { value: value.clone(), name, code: Code::InvalidArgument }
    }

    pub fn coded(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub fn expected(&self, what: &str) -> Error {
        error(
            self.code,
            self.name,
            Reason::Unexpected { expected: what.into(), got: describe(&self.value) },
        )
    }

    /// Reads the value unless it is absent.
    pub fn optional<T>(self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.value.is_undefined() { Ok(None) } else { read(&self).map(Some) }
    }

    /// A whole number from 0 up, given exactly: as a safe integer or as a `bigint`.
    pub fn exact(&self) -> Result<u128> {
        let whole = match self.value.dyn_ref::<BigInt>() {
            Some(big) => u128::try_from(big.clone()).ok(),
            None => self.integer().ok().and_then(|number| u128::try_from(number).ok()),
        };
        whole.ok_or_else(|| {
            self.expected("a whole number from 0 up, as a bigint if it is past 2^53")
        })
    }

    /// An [`Argument::exact`] of any size.
    pub fn natural(&self) -> Result<BigUint> {
        let big = self.value.is_bigint().then(|| to_text(&self.value).parse().ok()).flatten();
        big.map_or_else(|| self.exact().map(BigUint::from), Ok)
    }

    /// A whole number from 0 up. One too large for the type, such as `Infinity`, is read as its largest.
    pub fn count(&self) -> Result<u64> {
        let whole = self.number().ok().filter(|&number| number >= 0.0 && number.floor() >= number);
        whole
            .map(|number| number as u64)
            .ok_or_else(|| self.expected("a whole number, not negative"))
    }

    /// A [`Argument::count`] as an index.
    pub fn whole(&self) -> Result<usize> {
        Ok(usize::try_from(self.count()?).unwrap_or(usize::MAX))
    }

    /// A number or a `bigint`, rounded.
    pub fn number(&self) -> Result<f64> {
        let rounded = || self.value.is_bigint().then(|| to_number(&self.value));
        self.value.as_f64().or_else(rounded).ok_or_else(|| self.expected("a number"))
    }

    pub fn integer(&self) -> Result<i64> {
        let safe = self.value.as_f64().filter(|_| Number::is_safe_integer(&self.value));
        safe.map(|number| number as i64).ok_or_else(|| self.expected("a safe integer"))
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn text(&self) -> Result<String> {
        self.value.as_string().ok_or_else(|| self.expected("a string"))
    }

    /// The meaning of one of some words.
    pub fn choice<T: Copy>(&self, words: &[(&str, T)]) -> Result<T> {
        let text = self.value.as_string();
        let found = words.iter().find(|(word, _)| Some(*word) == text.as_deref());
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let quoted: Vec<_> = words.iter().map(|(word, _)| format!("\"{word}\"")).collect();
            self.expected(&quoted.join(" or "))
        })
    }

    /// The items of an array or a typed array.
    pub fn list<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        self.long_list(MAX_LIST, read)
    }

    pub fn long_list<T>(&self, limit: u32, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        if !self.value.is_array() && !ArrayBuffer::is_view(&self.value) {
            return Err(self.expected("an array"));
        }
        let items: &Array = self.value.unchecked_ref();
        if items.length() > limit {
            return Err(error(Code::TooLarge, self.name, Reason::TooMany { most: limit as usize }));
        }
        (0..items.length()).map(|at| read(&Self { value: items.get(at), ..*self })).collect()
    }

    /// Checks that the value is an object with no keys but `known`.
    pub fn check_keys(&self, known: &[&str]) -> Result<()> {
        if !self.value.is_object() || self.value.is_array() {
            return Err(self.expected("an object"));
        }
        let keys = Object::keys(self.value.unchecked_ref::<Object>());
        let mut keys = keys.iter().filter_map(|key| key.as_string());
        let Some(stray) = keys.find(|key| !known.contains(&key.as_str())) else { return Ok(()) };
        Err(error(
            self.code,
            &stray,
            Reason::NoSuchKey { owner: self.name.into(), names: known.join(", ") },
        ))
    }

    /// A member of the object.
    pub fn get<'b>(&self, name: &'b str) -> Argument<'b> {
        Argument {
            value: Reflect::get(&self.value, &name.into()).unwrap_or_default(),
            name,
            code: self.code,
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// Whatever a caller gave, to be read as an `Argument`.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Input;

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;

    #[wasm_bindgen(js_name = Number)]
    fn to_number(value: &JsValue) -> f64;
}

fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => format!("the string \"{}\"", text.chars().take(20).collect::<String>()),
        None if value.is_array() => "an array".into(),
        None if value.is_object() => "an object".into(),
        None if value.is_function() => "a function".into(),
        None => to_text(value),
    }
}
