//! The kinds of number that a network is reduced over.

use std::ops::{Add, Mul, Sub};

/// An element of a field, or something near enough.
pub trait Number: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    /// A whole number of the same field as this one.
    fn whole(self, value: u32) -> Self;

    fn inverse(self) -> Self;
}

impl Number for f64 {
    fn whole(self, value: u32) -> Self {
        value.into()
    }

    fn inverse(self) -> Self {
        self.recip()
    }
}

impl Number for num_complex::Complex64 {
    fn whole(self, value: u32) -> Self {
        f64::from(value).into()
    }

    fn inverse(self) -> Self {
        self.inv()
    }
}

/// A power series, cut after its square term.
#[derive(Clone, Copy)]
pub struct Series<N>(pub [N; 3]);

impl<N: Number> Series<N> {
    /// The variable itself, over the field of `like`.
    pub fn variable(like: N) -> Self {
        Self([0, 1, 0].map(|value| like.whole(value)))
    }
}

impl<N: Number> Add for Series<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|power| self.0[power] + other.0[power]))
    }
}

impl<N: Number> Sub for Series<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([0, 1, 2].map(|power| self.0[power] - other.0[power]))
    }
}

impl<N: Number> Mul for Series<N> {
    type Output = Self;

    fn mul(self, Self(b): Self) -> Self {
        let Self(a) = self;
        Self([a[0] * b[0], a[0] * b[1] + a[1] * b[0], a[0] * b[2] + a[1] * b[1] + a[2] * b[0]])
    }
}

impl<N: Number> Number for Series<N> {
    fn whole(self, value: u32) -> Self {
        Self([value, 0, 0].map(|value| self.0[0].whole(value)))
    }

    fn inverse(self) -> Self {
        let Self([constant, linear, square]) = self;
        let first = constant.inverse();
        let (linear, square) = (linear * first, square * first);
        Self([first, first.whole(0) - linear * first, (linear * linear - square) * first])
    }
}
