//! The named puzzles of `data/presets.json`, which the JavaScript package reads too.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{MAX_DISCS, Position, Puzzle};
use crate::{Code, Reason, Result};

/// A puzzle for any number of discs. The data also has colours, which only a picture needs.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Preset {
    /// The number of discs unless another is asked for.
    usual: usize,
    /// How many discs there are of each size. The number asked for is that of each tower.
    towers: Option<usize>,
    /// Whether all discs have one size.
    #[serde(default)]
    alike: bool,
    /// How many discs fewer than all each peg holds.
    shorter_by: Option<Vec<usize>>,
    from: Option<Pattern>,
    to: Option<Pattern>,
    /// The fields that are the same for any number of discs.
    #[serde(default)]
    fields: Map<String, Value>,
}

/// A state for any number of discs. The letters are pegs, from that of the last disc on.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Pattern {
    /// The pegs in turn, again and again.
    Repeat(String),
    /// An equal share of the discs for each peg.
    Stretch(String),
    /// One disc for each peg, and the rest on the last.
    Pad(String),
    /// All on one peg, with disc 1 lowest.
    UpsideDown(usize),
}

impl Pattern {
    fn position(&self, discs: usize, pegs: usize) -> Position {
        let spell = |letters: &str, index: &dyn Fn(usize) -> usize| {
            Position::Text(
                (0..discs).map(|rank| char::from(letters.as_bytes()[index(rank)])).collect(),
            )
        };
        match self {
            Self::Repeat(letters) => spell(letters, &|rank| rank % letters.len()),
            Self::Stretch(letters) => spell(letters, &|rank| rank * letters.len() / discs),
            Self::Pad(letters) => spell(letters, &|rank| rank.min(letters.len() - 1)),
            Self::UpsideDown(peg) => {
                let mut stacks = vec![Vec::new(); pegs];
                stacks[*peg] = (1..=discs).collect();
                Position::Stacks(stacks)
            }
        }
    }
}

impl Preset {
    fn all() -> BTreeMap<String, Self> {
        serde_json::from_str(include_str!("../../data/presets.json")).expect("the tests read it")
    }

    fn puzzle(mut self, discs: usize) -> Puzzle {
        self.fields.insert("discs".into(), discs.into());
        let plain: Puzzle = serde_json::from_value(self.fields.into()).expect("the tests read it");
        let size = |disc: usize| if self.alike { 1 } else { disc / self.towers.unwrap_or(1) + 1 };
        let height = |less: usize| discs.saturating_sub(less).max(1);
        let position = |pattern: Pattern| pattern.position(discs, plain.pegs);
        Puzzle {
            sizes: (0..discs).map(|disc| size(disc) as u32).collect(),
            capacities: self.shorter_by.map(|pegs| pegs.into_iter().map(height).collect()),
            from: self.from.map(position).or(plain.from),
            to: self.to.map(position).or(plain.to),
            ..plain
        }
    }
}

impl Puzzle {
    /// A named puzzle, with its usual number of discs unless one is given. For `antwerpen` that is
    /// the number in each tower. The error for an unknown name lists them all.
    ///
    /// ```
    /// use hanoi_core::Puzzle;
    ///
    /// assert_eq!(Puzzle::preset("london", None)?.capacities, Some(vec![1, 2, 3]));
    /// assert_eq!(Puzzle::preset("antwerpen", Some(2))?.sizes, [1, 1, 1, 2, 2, 2]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn preset(name: &str, discs: Option<usize>) -> Result<Self> {
        let mut presets = Preset::all();
        let Some(preset) = presets.remove(name) else {
            let names = presets.into_keys().collect::<Vec<_>>().join(", ");
            return Err(Code::InvalidArgument.at("preset", Reason::NoSuchName { names }));
        };
        let (count, towers) = (discs.unwrap_or(preset.usual), preset.towers.unwrap_or(1));
        super::rules::check_range("discs", count, 1, MAX_DISCS / towers)?;
        Ok(preset.puzzle(count * towers))
    }
}
