//! A puzzle as the JavaScript package states it.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{MAX_DISCS, Position, Puzzle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleFields {
    discs: DiscsField,
    pegs: Option<usize>,
    capacities: Option<Vec<usize>>,
    arcs: Option<Vec<(usize, usize)>>,
    lift: Option<usize>,
    #[serde(default)]
    slack: u32,
    #[serde(default)]
    irregular: bool,
    from: Option<Position>,
    to: Option<Position>,
    #[serde(rename = "look")]
    _look: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a count, or a list of { size, color }")]
enum DiscsField {
    Count(usize),
    List(Vec<DiscFields>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DiscFields {
    size: std::num::NonZeroU32,
    #[serde(rename = "color")]
    _color: Option<IgnoredAny>,
}

impl From<PuzzleFields> for Puzzle {
    fn from(fields: PuzzleFields) -> Self {
        let PuzzleFields {
            discs, pegs, capacities, arcs, lift, slack, irregular, from, to, ..
        } = fields;
        let sizes = match discs {
            // One more than the limit is enough to be refused for it.
            DiscsField::Count(count) => Self::classic(count.min(MAX_DISCS + 1)).sizes,
            DiscsField::List(discs) => discs.iter().map(|disc| disc.size.get()).collect(),
        };
        let (pegs, lift) = (pegs.unwrap_or(3), lift.unwrap_or(1));
        Self { sizes, pegs, capacities, arcs, lift, slack, irregular, from, to }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a peg, a string like \"AACB\", stacks, or { anyOf }")]
pub(super) enum PositionField {
    Peg(usize),
    Text(String),
    Stacks(Vec<Vec<usize>>),
    AnyOf {
        #[serde(rename = "anyOf")]
        states: Vec<Position>,
    },
}

impl From<PositionField> for Position {
    fn from(field: PositionField) -> Self {
        match field {
            PositionField::Peg(peg) => Self::Peg(peg),
            PositionField::Text(text) => text.as_str().into(),
            PositionField::Stacks(stacks) => Self::Stacks(stacks),
            PositionField::AnyOf { states } => Self::AnyOf(states),
        }
    }
}
