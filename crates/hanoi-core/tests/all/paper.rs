//! Alekseyev and Berger's results, against the reduction of the gasket.

use dashu_ratio::RBig;
use hanoi_core::{HittingTime, Puzzle, Quantity, hitting_probability, hitting_time, resistance};

use crate::support::{LEAVING, USUAL, job};

pub fn exact(quantity: &Quantity) -> RBig {
    let text = quantity.exact.as_ref().unwrap().to_string();
    let fraction: RBig = text.parse().unwrap();
    assert_eq!(fraction.to_string(), *text, "not in lowest terms");
    assert_eq!(fraction.to_f64().value().to_bits(), quantity.value.to_bits());
    fraction
}

fn ratio(numerator: i32, denominator: i32) -> RBig {
    RBig::from(numerator) / RBig::from(denominator)
}

fn time(discs: usize, from: &str, to: &str) -> HittingTime {
    let half = "B".to_owned() + &"A".repeat(discs - 1);
    let puzzle = Puzzle::classic(discs).between(if from == "half" { &half } else { from }, to);
    let options = if (from, to) == ("A", "any") { LEAVING } else { USUAL };
    hitting_time(&puzzle, options, &mut job()).unwrap()
}

/// The mean, and the chances of ending on each peg.
fn to_any(discs: usize, from: &str) -> (RBig, [RBig; 3]) {
    let time = time(discs, from, "any");
    (exact(&time.mean), [0, 1, 2].map(|peg| exact(&time.ends_on.as_ref().unwrap()[peg])))
}

const SIZES: [usize; 9] = [1, 2, 3, 4, 5, 8, 21, 47, 64];

#[test]
fn the_five_formulas_and_where_the_walks_end() {
    for discs in SIZES {
        let [three, five] = [3, 5].map(|base| RBig::from(base).pow(discs as _));
        let (one, gap) = (RBig::ONE, &five - &three);
        let mean = |from, to| exact(&time(discs, from, to).mean);
        assert_eq!(mean("random", "any"), (&five - &three * ratio(2, 1) + &one) * ratio(1, 4));
        assert_eq!(mean("A", "C"), (&three - &one) * &gap / &three * ratio(3, 2));
        assert_eq!(
            mean("random", "A"),
            (&five * ratio(5, 1) - &three * ratio(6, 1) + ratio(5, 1)) * ratio(1, 4)
                - &five / &three
        );

        let p2 = &three * ratio(1, 3) / &gap;
        let p1 = (&five - &three * ratio(5, 3)) / &gap;
        assert_eq!(to_any(discs, "A"), ((&three - &one) * ratio(1, 2), [p1, p2.clone(), p2]));
        let smaller_gap = &five * ratio(1, 5) - &three * ratio(1, 3);
        let (q1, q2) = (&smaller_gap / &gap, &five * ratio(2, 5) / &gap);
        assert_eq!(
            to_any(discs, "half"),
            (smaller_gap * ratio(3, 2), [q1.clone(), q2, q1 * ratio(2, 1)])
        );

        let ohms = exact(&resistance(&Puzzle::classic(discs), &mut job()).unwrap());
        assert_eq!(ohms, &gap / &three);
        assert_eq!(mean("A", "C"), (three - one) * ratio(3, 2) * ohms);
    }
}

#[test]
#[allow(clippy::many_single_char_names, reason = "the paper's own letters")]
fn the_recurrences_of_the_proof() {
    for discs in [2, 3, 4, 9, 30] {
        let (a, [p1, p2, _]) = to_any(discs, "A");
        let (h, [q1, q2, q3]) = to_any(discs, "half");
        let (a_, [p1_, p2_, _]) = to_any(discs - 1, "A");
        let two = ratio(2, 1);
        assert_eq!(a, &a_ + &two * &p2_ * &h);
        assert_eq!(p1, &p1_ + &two * &p2_ * &q2);
        assert_eq!(p2, &p2_ * (&q1 + &q3));
        assert_eq!(h, ratio(1, 2) + &a_ + (&p1_ + &p2_) * &h);
        assert_eq!(q1, &p1_ * &q1 + &p2_ * &q3);
        let (x, y) = (&p2_ + (&p1_ + &p2_) * &q2, &p1_ * &q3 + &p2_ * &q1);
        assert_eq!(q2, &x * ratio(3, 4) + &y * ratio(1, 4));
        assert_eq!(q3, x * ratio(1, 4) + y * ratio(3, 4));

        let random = to_any(discs, "random").0;
        let across = exact(&time(discs, "A", "C").mean);
        assert_eq!(random, to_any(discs - 1, "random").0 + h * ratio(2, 3));
        assert_eq!(across, a / p2);
        assert_eq!(exact(&time(discs, "random", "A").mean), random + across * ratio(2, 3));
    }
}

#[test]
fn the_closed_form_of_the_variance() {
    let terms = [
        (3, 4, 1, 1),
        (-27, 10, 5, 3),
        (9, 4, 25, 9),
        (-9, 4, 3, 1),
        (99, 20, 5, 1),
        (-33, 10, 25, 3),
        (9, 4, 9, 1),
        (-15, 4, 15, 1),
        (9, 5, 25, 1),
    ];
    for discs in 1..=64 {
        let form = terms
            .iter()
            .fold(RBig::ZERO, |sum, &(a, b, c, d)| sum + ratio(a, b) * ratio(c, d).pow(discs as _));
        assert_eq!(exact(&time(discs, "A", "C").variance), form);
    }
    let last = time(64, "A", "C");
    assert!((last.variance.value.sqrt() / last.mean.value - 2.0 / 5_f64.sqrt()).abs() < 1e-9);
}

#[test]
fn the_distribution_at_twelve_and_sixty_four_discs() {
    let table = [
        (12, [0.021_505_5, 0.147_726_5, 0.353_806_7, 0.631_072_9, 0.879_767_6, 0.995_838_4]),
        (64, [0.021_538_3, 0.147_787_4, 0.353_843_1, 0.631_074_4, 0.879_755_4, 0.995_836_6]),
    ];
    for (discs, expected) in table {
        let mean = time(discs, "A", "C").mean.value;
        let moves = [0.1, 0.25, 0.5, 1.0, 2.0, 5.0].map(|share| share * mean);
        let chances =
            hitting_probability(&Puzzle::classic(discs), &moves, USUAL, &mut job()).unwrap();
        assert!(
            chances.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-7),
            "{chances:?}"
        );
    }
    let back = Puzzle::classic(64).between("A", "any");
    let chances =
        hitting_probability(&back, &[0.0, 1.9, 2.0, f64::INFINITY], LEAVING, &mut job()).unwrap();
    assert!(
        chances
            .iter()
            .zip([0.0, 0.0, 1.0 / 3.0, 1.0])
            .all(|(found, expected)| (found - expected).abs() < 1e-7),
        "{chances:?}"
    );
}
