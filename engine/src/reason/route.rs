//! The steps that settle one square, with none to spare. Neither hints nor generators use them.

use super::{Deduction, Forced, Grid, Technique, confine::LARGEST_GROUP};
use crate::board::{Square, SquareSet, Unit};

/// So many steps are aimed straight at a queen, in place of following the hints any further.
const MOST_AIMED: usize = 2;

/// What is to be shown of a square.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Queen(Square),
    Cross(Square),
}

impl Grid<'_> {
    /// Every step that `technique` has here. A group of regions is a group of lines seen from the other
    /// side, so either technique has the groups of both.
    pub(crate) fn uses(&self, technique: Technique) -> Vec<Deduction> {
        match technique {
            Technique::OnlySquare => self.forced().map(Deduction::OnlySquare).collect(),
            Technique::RegionInLine | Technique::LineInRegion => {
                let mut steps = self.confinements(1);
                steps.retain(|step| step.technique() == technique);
                steps
            }
            Technique::Starves => self.starvations().collect(),
            Technique::RegionsInLines | Technique::LinesInRegions => {
                (2..=LARGEST_GROUP).flat_map(|k| self.confinements(k)).collect()
            }
            Technique::WhatIf => self.what_ifs(self.open).collect(),
        }
    }

    /// The steps of the hints, for as long as they have any.
    pub(crate) fn hints(mut self) -> impl Iterator<Item = Deduction> {
        std::iter::from_fn(move || self.best_deduction().inspect(|step| self.apply(step)))
    }

    /// The step that places `queen` at once, if there is one.
    pub(crate) fn forcing(&self, queen: Square) -> Option<Deduction> {
        let unit = self.units_of(queen).find(|&unit| self.room(unit) == 1)?;
        Some(Deduction::OnlySquare(Forced { unit, square: queen }))
    }

    /// Steps that reach `goal`, of which none can be left out. `None` if the techniques do not reach it.
    pub(crate) fn route(&self, goal: Goal) -> Option<Vec<Deduction>> {
        let (mut grid, mut steps) = (*self, vec![]);
        let last = loop {
            if let Some(last) = grid.last_steps(goal) {
                break last;
            }
            let step = grid.best_deduction()?;
            grid.apply(&step);
            steps.push(step);
        };
        steps.extend(last);
        for spare in (0..steps.len()).rev() {
            let others = steps.iter().enumerate().filter(|&(index, _)| index != spare);
            if let Some(fewer) = self.retraced(others.map(|(_, step)| step), goal) {
                steps = fewer;
            }
        }
        Some(steps)
    }

    fn last_steps(&self, goal: Goal) -> Option<Vec<Deduction>> {
        match goal {
            Goal::Queen(queen) => {
                let simple = self.simple_crossings();
                let ways =
                    self.units_of(queen).filter_map(|unit| self.narrowed(unit, queen, &simple));
                ways.min_by_key(Vec::len)
            }
            Goal::Cross(square) if !self.open.contains(square) => Some(vec![]),
            Goal::Cross(square) => {
                let mut steps = (self.uses(Technique::OnlySquare).into_iter())
                    .chain(self.simple_crossings())
                    .chain(self.what_ifs(square.into()));
                steps.find(|step| !self.after(step).open.contains(square)).map(|step| vec![step])
            }
        }
    }

    /// A few of the `simple` steps that leave `unit` only the square of `queen`, and then her own.
    fn narrowed(
        mut self,
        unit: Unit,
        queen: Square,
        simple: &[Deduction],
    ) -> Option<Vec<Deduction>> {
        let mut steps = vec![];
        while self.room(unit) > 1 {
            let best = simple.iter().min_by_key(|step| self.after(step).room(unit));
            let step = self.restated(best.filter(|_| steps.len() < MOST_AIMED)?)?;
            self.apply(&step);
            steps.push(step);
        }
        steps.push(self.forcing(queen)?);
        Some(steps)
    }

    /// A unit with one square left is not said to be starved: it gets its queen.
    fn simple_crossings(&self) -> Vec<Deduction> {
        let is_roomy = |unit: &Unit| self.room(*unit) > 1;
        let mut steps = self.confinements(1);
        steps.extend(self.starvations());
        steps.retain(|step| match step {
            Deduction::Confined { units, .. } => units.iter().all(is_roomy),
            Deduction::Starves { unit, .. } => is_roomy(unit),
            _ => true,
        });
        steps
    }

    /// Those of `steps` that hold one after another, if they reach `goal`.
    fn retraced<'a>(
        mut self,
        steps: impl Iterator<Item = &'a Deduction>,
        goal: Goal,
    ) -> Option<Vec<Deduction>> {
        let mut held = vec![];
        for step in steps {
            held.extend(self.restated(step).inspect(|step| self.apply(step)));
        }
        let is_reached = match goal {
            Goal::Queen(queen) => held.last().and_then(Deduction::queen) == Some(queen),
            Goal::Cross(square) => !self.open.contains(square),
        };
        is_reached.then_some(held)
    }

    /// The argument of a `step` from another board, if it holds on this one and settles something.
    fn restated(&self, step: &Deduction) -> Option<Deduction> {
        let waits = |unit: &Unit| self.units().any(|other| other == *unit);
        let open = |units: &[Unit]| -> SquareSet {
            units.iter().flat_map(|&unit| self.open_in(unit)).collect()
        };
        match step {
            Deduction::OnlySquare(forced) => self.forcing(forced.square),
            Deduction::Confined { units, within, .. } => {
                let squares = open(within) - open(units);
                let holds = units.iter().chain(within).all(waits)
                    && (open(units) - open(within)).is_empty();
                (holds && !squares.is_empty()).then(|| Deduction::Confined {
                    squares,
                    units: units.clone(),
                    within: within.clone(),
                })
            }
            Deduction::Starves { unit, .. } => {
                let squares = waits(unit).then(|| self.starvers(*unit))??;
                Some(Deduction::Starves { squares, unit: *unit })
            }
            Deduction::WhatIf { square, .. } => self.what_ifs(self.open & (*square).into()).next(),
        }
    }

    /// The units in which `square` is open.
    fn units_of(&self, square: Square) -> impl Iterator<Item = Unit> {
        self.units().filter(move |&unit| self.open_in(unit).any(|open| open == square))
    }

    pub(crate) fn after(mut self, step: &Deduction) -> Self {
        self.apply(step);
        self
    }
}
