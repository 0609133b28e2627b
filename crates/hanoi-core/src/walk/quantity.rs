//! A number that may be known exactly.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};

/// A number, with its exact value where that is known.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Quantity {
    /// The value, rounded.
    pub value: f64,
    /// The value in lowest terms, like `64/3` or `18`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub exact: Option<String>,
}

impl Quantity {
    pub(super) fn whole(number: u8) -> Self {
        Self::fraction(&number.into(), &BigUint::from(1_u8))
    }

    /// A fraction that is in lowest terms.
    pub(super) fn fraction(numerator: &BigUint, denominator: &BigUint) -> Self {
        // Either part may be too large for a double, so divide first, keeping ample bits.
        let shift = (denominator.bits() + 120).saturating_sub(numerator.bits());
        let value = ((numerator << shift) / denominator).to_f64().unwrap_or(f64::INFINITY)
            * 0.5_f64.powi(shift as i32);
        let exact = if denominator.is_one() {
            numerator.to_string()
        } else {
            format!("{numerator}/{denominator}")
        };
        Self { value, exact: Some(exact) }
    }
}

impl From<f64> for Quantity {
    fn from(value: f64) -> Self {
        Self { value, exact: None }
    }
}
