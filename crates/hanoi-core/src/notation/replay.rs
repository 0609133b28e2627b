//! Playing written moves under the rules.

use super::clause::Written;
use super::tokens::Place;
use crate::{Move, Row, Rules, Stacks, State, peg_name};

/// The first move that is not legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fault {
    /// Its place in the list, from 0.
    pub index: usize,
    /// Its line in the text, from 1.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub line: Option<u32>,
    /// What is wrong with it.
    pub reason: String,
}

/// The legal moves up to any fault, and the state that they lead to.
pub struct Replay {
    pub moves: Vec<Move>,
    pub state: State,
    pub fault: Option<Fault>,
}

/// What the text's names for the pegs mean.
#[derive(Clone, Copy)]
pub struct Naming {
    pub first_peg: u32,
    /// The source and the target.
    pub task: [u8; 2],
}

pub fn replay<R: Row>(rules: &Rules, start: &State, written: &[Written], naming: Naming) -> Replay {
    let (mut row, mut moves, mut fault) = (R::pack(start), Vec::with_capacity(written.len()), None);
    for (index, step) in written.iter().enumerate() {
        let stacks = Stacks::new(row, rules.pegs());
        match (Board { rules, stacks: &stacks, naming }).judge(step) {
            Ok(legal) => {
                row = stacks.after(legal);
                moves.push(legal);
            }
            Err(reason) => {
                fault = Some(Fault { index, line: (step.line > 0).then_some(step.line), reason });
                break;
            }
        }
    }
    Replay { moves, state: start.rearranged(&row), fault }
}

struct Board<'a, R> {
    rules: &'a Rules,
    stacks: &'a Stacks<R>,
    naming: Naming,
}

impl<R: Row> Board<'_, R> {
    /// The peg of a disc, and how many lie on it.
    fn find(&self, disc: u32) -> Result<(usize, usize), String> {
        let mut places = (0..self.rules.pegs())
            .flat_map(|peg| (0..self.stacks.height(peg)).map(move |depth| (peg, depth)));
        places
            .find(|&(peg, depth)| self.stacks.disc(peg, depth) == disc as usize)
            .ok_or_else(|| format!("there is no disc {disc}"))
    }

    fn peg(&self, place: Place) -> Result<usize, String> {
        let (pegs, [source, target]) = (self.rules.pegs(), self.naming.task.map(usize::from));
        match place {
            Place::Number(number) => {
                let peg = number.wrapping_sub(self.naming.first_peg) as usize;
                if peg < pegs { Ok(peg) } else { Err(format!("there is no peg {number}")) }
            }
            Place::Peg(peg) if usize::from(peg) < pegs => Ok(peg.into()),
            Place::Peg(peg) => Err(format!("there is no peg {}", peg_name(peg.into()))),
            Place::Source => Ok(source),
            Place::Target => Ok(target),
            Place::Spare => Ok((0..pegs).find(|&peg| peg != source && peg != target).unwrap_or(0)),
            Place::Last => Ok(pegs - 1),
            Place::Disc(disc) => Ok(self.find(disc)?.0),
        }
    }

    fn judge(&self, step: &Written) -> Result<Move, String> {
        let from = self.peg(step.from.unwrap_or(Place::Disc(step.disc.unwrap_or(0))))?;
        let to = self.peg(step.to)?;
        let height = self.stacks.height(from);
        let is_named = |depth: usize| Some(self.stacks.disc(from, depth) as u32) == step.disc;
        // Where several discs may be carried, naming the lowest says how many.
        let named_count =
            (0..height.min(self.rules.lift())).position(is_named).map(|depth| depth + 1);
        let count = step.count.map(|count| count as usize).or(named_count).unwrap_or(1);
        if let Some(disc) =
            step.disc.filter(|_| (1..=height).contains(&count) && !is_named(count - 1))
        {
            let (peg, _) = self.find(disc)?;
            let (actual, name) = (self.stacks.disc(from, count - 1), peg_name(from));
            return Err(if peg == from {
                format!(
                    "disc {disc} is not on top of peg {name}; the move would carry disc {actual}"
                )
            } else {
                format!("disc {disc} is on peg {}, not on top of peg {name}", peg_name(peg))
            });
        }
        let legal = self
            .rules
            .check_in(self.stacks, from, to, count)
            .map_err(|refusal| refusal.to_string())?;
        for (place, peg, depth) in [(step.from, from, count), (Some(step.to), to, 0)] {
            if let Some(Place::Disc(disc)) =
                place.filter(|&place| place != Place::Disc(self.stacks.disc(peg, depth) as u32))
            {
                return Err(format!(
                    "disc {} does not {} disc {disc}",
                    legal.disc,
                    if depth > 0 { "lie on" } else { "land on" }
                ));
            }
        }
        Ok(legal)
    }
}
