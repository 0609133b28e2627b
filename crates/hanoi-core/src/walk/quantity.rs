//! A number that may be known exactly.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// A fraction of any size, in lowest terms. It is displayed like `64/3` or `18`.
pub type Fraction = num_rational::Ratio<BigUint>;

/// A number, with its exact value where that is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    /// The value, rounded.
    pub value: f64,
    /// The value itself.
    pub exact: Option<Fraction>,
}

impl Quantity {
    pub(super) fn whole(number: u8) -> Self {
        Fraction::from_integer(number.into()).into()
    }
}

impl From<Fraction> for Quantity {
    fn from(exact: Fraction) -> Self {
        Self { value: exact.to_f64().unwrap_or(f64::INFINITY), exact: Some(exact) }
    }
}

impl From<f64> for Quantity {
    fn from(value: f64) -> Self {
        Self { value, exact: None }
    }
}
