use super::{
    anneal,
    climb::Climber,
    columns::Columns,
    conflicts,
    event::{Ending, Event},
    genetic::Population,
    method::Method,
    plan::Plan,
    settings::{Setting, Settings},
};
use crate::random::Random;

/// A local search at one of its steps. A clone goes on exactly as the original would.
#[derive(Clone, Debug)]
pub struct Run {
    searcher: Searcher,
    settings: Settings,
    most_steps: Option<u64>,
    random: Random,
    board: Columns,
    step: u64,
    event: Event,
}

/// Each method, with what it remembers.
#[derive(Clone, Debug)]
enum Searcher {
    Climb(Climber),
    Conflicts,
    Anneal { temperature: f64 },
    Genetic(Population),
}

impl Run {
    /// The run at step 0.
    pub fn new(plan: &Plan) -> Self {
        let (Plan { start, method, settings, .. }, mut random) = (*plan, plan.random());
        let searcher = match method {
            Method::Climb | Method::Sideways => {
                let restarts = settings.get(Setting::Restarts);
                Searcher::Climb(Climber::new(&start, method == Method::Sideways, restarts))
            }
            Method::Conflicts => Searcher::Conflicts,
            Method::Anneal => Searcher::Anneal { temperature: anneal::temperature(&settings, 0) },
            Method::Genetic => Searcher::Genetic(Population::new(
                start,
                settings.get(Setting::Population),
                &mut random,
            )),
        };
        let most_steps = method.most_steps();
        Self { searcher, settings, most_steps, random, board: start, step: 0, event: Event::Start }
    }

    /// Takes a step, and says whether it could. Every run comes to an end.
    pub fn advance(&mut self) -> bool {
        if self.ending().is_some() {
            return false;
        }
        let Self { board, random, settings, .. } = self;
        self.step += 1;
        self.event = match &mut self.searcher {
            Searcher::Climb(climber) => climber.step(board, random),
            Searcher::Conflicts => conflicts::step(board, random),
            Searcher::Anneal { temperature } => {
                let event = anneal::step(board, *temperature, random);
                *temperature = anneal::temperature(settings, self.step);
                event
            }
            Searcher::Genetic(population) => {
                *board = population.breed(settings.get(Setting::Mutation), random);
                Event::Breed
            }
        };
        true
    }

    /// Takes all the steps that are left.
    pub fn finish(&mut self) -> Ending {
        loop {
            match self.ending() {
                Some(ending) => return ending,
                None => self.advance(),
            };
        }
    }

    /// The number of steps taken.
    pub const fn step(&self) -> u64 {
        self.step
    }

    /// What the last step did.
    pub const fn event(&self) -> Event {
        self.event
    }

    /// The current board. In a genetic algorithm it is the youngest child, or at first the start.
    pub const fn board(&self) -> &Columns {
        &self.board
    }

    /// What stops the search here, even if a restart will follow.
    pub fn obstacle(&self) -> Option<Ending> {
        match &self.searcher {
            _ if self.board.cost() == 0 => Some(Ending::Solved),
            Searcher::Climb(climber) => climber.obstacle(&self.board),
            Searcher::Anneal { temperature } => {
                (*temperature <= anneal::FROZEN).then_some(Ending::Frozen)
            }
            _ => (Some(self.step) == self.most_steps).then_some(Ending::OutOfSteps),
        }
    }

    /// Why the run has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let can_restart = self.climber().is_some_and(Climber::can_restart);
        self.obstacle().filter(|&obstacle| obstacle == Ending::Solved || !can_restart)
    }

    /// The sideways moves since the cost last changed.
    pub fn sideways(&self) -> u8 {
        self.climber().map_or(0, |climber| climber.sideways)
    }

    /// How often it has begun again.
    pub fn restarts(&self) -> u16 {
        self.climber().map_or(0, |climber| climber.restarts)
    }

    /// The boards of a genetic algorithm.
    pub const fn population(&self) -> Option<&Population> {
        if let Searcher::Genetic(population) = &self.searcher { Some(population) } else { None }
    }

    /// The temperature of annealing's next proposal.
    pub const fn temperature(&self) -> Option<f64> {
        if let Searcher::Anneal { temperature } = self.searcher { Some(temperature) } else { None }
    }

    const fn climber(&self) -> Option<&Climber> {
        if let Searcher::Climb(climber) = &self.searcher { Some(climber) } else { None }
    }
}
