//! What one kind of evidence comes to.

use crate::check::{
    cause::{Evidence, Suspect},
    grounds::Ground,
};

pub struct Outcome {
    pub ground: Ground,
    pub line: Option<u32>,
    pub suspects: Vec<Suspect>,
}

impl From<Ground> for Outcome {
    fn from(ground: Ground) -> Self {
        Self { ground, line: None, suspects: vec![] }
    }
}

impl Outcome {
    /// The first of those with the worst verdict, with the best causes that any of them has.
    pub fn worst(mut all: Vec<Self>) -> Option<Self> {
        let verdict = all.iter().map(|outcome| outcome.ground.verdict()).max()?;
        all.retain(|outcome| outcome.ground.verdict() == verdict);
        let causes = all.iter().map(|outcome| &outcome.suspects).filter(|it| !it.is_empty());
        // A fault that gives the very same solutions is surer than one that fits a mistake.
        let surest = causes.min_by_key(|it| it[0].evidence != Evidence::SameSolutions);
        let suspects = surest.cloned().unwrap_or_default();
        Some(Self { suspects, ..all.swap_remove(0) })
    }
}
