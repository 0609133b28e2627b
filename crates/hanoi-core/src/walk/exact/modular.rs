//! Exact fractions from arithmetic modulo primes.
//!
//! Reducing a gasket over the rationals spends nearly all its time on greatest common divisors.
//! Modulo a prime it needs only machine words; the Chinese remainder theorem then joins the
//! primes, and Euclid's algorithm finds the one small fraction with that residue.

use std::ops::{Add, Mul, Sub};

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::number::Number;
use crate::Result;
use crate::walk::Fraction;

/// A fraction is accepted when this many bits of the modulus are to spare. A wrong one has about
/// one chance in `2^SPARE_BITS` of fitting so well.
const SPARE_BITS: u64 = 96;

/// A number modulo a prime below 2^31. A division by zero sets the modulus to 1, which spreads to
/// all that follows, so that the prime can be passed over.
#[derive(Clone, Copy)]
pub struct Residue {
    value: u32,
    prime: u32,
}

impl Residue {
    fn join(self, other: Self, value: impl FnOnce(u32) -> u32) -> Self {
        let prime = self.prime.min(other.prime);
        Self { value: value(prime), prime }
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = self.value.wrapping_add(other.value);
        self.join(other, |prime| sum.min(sum.wrapping_sub(prime)))
    }
}

impl Sub for Residue {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let difference = self.value.wrapping_sub(other.value);
        self.join(other, |prime| difference.min(difference.wrapping_add(prime)))
    }
}

impl Mul for Residue {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let product = u64::from(self.value) * u64::from(other.value);
        self.join(other, |prime| product.rem_euclid(prime.into()) as u32)
    }
}

impl Number for Residue {
    fn whole(self, value: u32) -> Self {
        Self { value, ..self }
    }

    fn inverse(self) -> Self {
        let (mut remainders, mut factors) = ((self.prime, self.value), (0_i64, 1_i64));
        while let Some(quotient) = remainders.0.checked_div(remainders.1) {
            remainders = (remainders.1, remainders.0 % remainders.1);
            factors = (factors.1, factors.0 - i64::from(quotient) * factors.1);
        }
        let prime = if remainders.0 == 1 { self.prime } else { 1 };
        Self { value: factors.0.rem_euclid(prime.into()) as u32, prime }
    }
}

fn primes() -> impl Iterator<Item = u32> {
    let is_prime =
        |&odd: &u32| (3..=odd.isqrt()).step_by(2).all(|divisor| !odd.is_multiple_of(divisor));
    // Larger primes would be fewer, but each would take longer to find than to use.
    (3..1 << 26).rev().step_by(2).filter(is_prime)
}

/// The fractions, none negative, that `compute` gives modulo whichever prime it is handed a 1 of.
pub fn fractions(
    mut compute: impl FnMut(Residue) -> Result<Vec<Residue>>,
) -> Result<Vec<Fraction>> {
    let mut modulus = BigUint::from(1_u8);
    let mut residues = Vec::new();
    let mut next_attempt = SPARE_BITS;
    for prime in primes() {
        let one = Residue { value: 1, prime };
        let values = compute(one)?;
        if values.iter().any(|value| value.prime != prime) {
            continue;
        }
        residues.resize(values.len(), BigUint::ZERO);
        let reduced = |number: &BigUint| one.whole((number % prime).to_u32().unwrap_or(0));
        let inverse = reduced(&modulus).inverse();
        for (residue, value) in residues.iter_mut().zip(values) {
            *residue += &modulus * ((value - reduced(residue)) * inverse).value;
        }
        modulus *= prime;
        if modulus.bits() > next_attempt {
            next_attempt = modulus.bits() * 5 / 4;
            if let Some(found) =
                residues.iter().map(|residue| fraction(residue, &modulus)).collect()
            {
                return Ok(found);
            }
        }
    }
    unreachable!("there are millions of primes, and a fraction needs hundreds")
}

/// Monagan's maximal-quotient reconstruction: a huge quotient marks a small fraction.
fn fraction(residue: &BigUint, modulus: &BigUint) -> Option<Fraction> {
    let mut remainders = (modulus.clone(), residue.clone());
    let mut denominators = (BigUint::ZERO, BigUint::from(1_u8));
    if residue.is_zero() {
        return Some(Fraction::zero());
    }
    while !remainders.1.is_zero() {
        let quotient = &remainders.0 / &remainders.1;
        let remainder = remainders.0 - &quotient * &remainders.1;
        if quotient.bits() > SPARE_BITS {
            return Some(Fraction::new_raw(remainders.1, denominators.1));
        }
        remainders = (remainders.1, remainder);
        let next = denominators.0 + quotient * &denominators.1;
        denominators = (denominators.1, next);
    }
    None
}
