//! A reason that tries queens, as steps that show one queen at a time.

use queens_engine::{
    board::{Square, Unit},
    reason::Proof,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The queens that are only supposed, in order.
    pub queens: Vec<Square>,
    /// Where the last of them came from, if she was not the step's own idea.
    pub choice: Option<Choice>,
    /// The unit to look at now, and how many squares it has left.
    pub next: Unit,
    pub room: usize,
}

/// One of the open squares of a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub unit: Unit,
    pub index: usize,
    pub count: usize,
}

impl Trial {
    /// The first step has the `supposed` queen alone, or the board as it is.
    pub fn steps(supposed: Option<Square>, proof: &Proof) -> Vec<Self> {
        Self::from(supposed.into_iter().collect(), None, proof)
    }

    fn from(queens: Vec<Square>, choice: Option<Choice>, proof: &Proof) -> Vec<Self> {
        let (unit, count) = (proof.unit, proof.cases.len());
        let mut steps = vec![Self { queens: queens.clone(), choice, next: unit, room: count }];
        for (index, (square, rest)) in proof.cases.iter().enumerate() {
            steps.extend(Self::from(
                [&queens[..], &[*square]].concat(),
                Some(Choice { unit, index, count }),
                rest,
            ));
        }
        steps
    }
}
