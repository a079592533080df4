//! A thousand runs of each method: the tasks, what they add up to, and the table for download.

use std::fmt::Write;

use queens_engine::{
    board::Size,
    local::{Ending, Method, Plan, Setting, Settings},
};
use queens_worker::{Trial, tasks::RunTrials};

use crate::local::link::Experiment;

pub const TRIALS: u64 = 1000;
/// Small enough that even the slowest method reports several times a second.
const BATCH: u64 = 20;

/// Each method gets the same seeds, from the plan's own onwards, and so the same starts.
pub fn tasks(plan: &Plan, methods: &[Method]) -> Vec<RunTrials> {
    let batch = |method, index: u64| RunTrials {
        size: plan.start.size(),
        method,
        settings: plan.settings,
        first_seed: plan.seed.wrapping_add(index * BATCH),
        trials: BATCH,
    };
    let batches = |&method| (0..TRIALS / BATCH).map(move |index| batch(method, index));
    methods.iter().flat_map(batches).rev().collect()
}

/// How one method fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub percent_solved: f64,
    /// Means, where there was such a run.
    pub steps_to_succeed: Option<f64>,
    pub steps_to_fail: Option<f64>,
}

impl Record {
    /// `None` if none of the trials is of this method.
    pub fn of(trials: &[Trial], method: Method) -> Option<Self> {
        let (solved, failed): (Vec<&Trial>, Vec<&Trial>) = trials
            .iter()
            .filter(|trial| trial.method == method)
            .partition(|trial| is_solved(trial));
        let mean = |trials: &[&Trial]| {
            let steps: u64 = trials.iter().map(|trial| trial.steps).sum();
            (!trials.is_empty()).then(|| steps as f64 / trials.len() as f64)
        };
        let all = solved.len() + failed.len();
        (all > 0).then(|| Self {
            percent_solved: 100.0 * solved.len() as f64 / all as f64,
            steps_to_succeed: mean(&solved),
            steps_to_fail: mean(&failed),
        })
    }
}

/// How a local search fares from random starts on 8×8, according to Russell and Norvig's
/// *Artificial Intelligence: A Modern Approach*.
pub struct BookRecord {
    pub percent_solved: u8,
    pub steps_to_succeed: u8,
    pub steps_to_fail: u8,
}

/// The book gives it for the two climbs, without restarts.
pub fn book_record(size: Size, method: Method, settings: &Settings) -> Option<BookRecord> {
    let (percent_solved, steps_to_succeed, steps_to_fail) = match method {
        _ if size != Size::CLASSIC || settings.get(Setting::Restarts) > 0 => return None,
        Method::Climb => (14, 4, 3),
        Method::Sideways => (94, 21, 64),
        _ => return None,
    };
    Some(BookRecord { percent_solved, steps_to_succeed, steps_to_fail })
}

pub fn solved(trials: &[Trial]) -> u64 {
    trials.iter().filter(|trial| is_solved(trial)).count() as u64
}

fn is_solved(trial: &Trial) -> bool {
    trial.ending == Ending::Solved
}

/// A row a trial, in the same order whichever worker answered first. Each ends with the link to
/// its run on the `site`.
pub fn csv(plan: &Plan, trials: &[Trial], site: &str) -> String {
    let mut trials = trials.to_vec();
    trials.sort_by_key(|trial| (trial.method as u8, trial.seed.wrapping_sub(plan.seed)));
    let mut table =
        String::from("method,n,settings,seed,solved,ending,steps,attacking_pairs,link\r\n");
    for trial @ Trial { method, seed, ending, steps, cost } in trials {
        let settings: Vec<_> = (method.settings().iter())
            .map(|&setting| format!("{}={}", setting.name(), plan.settings.get(setting)))
            .collect();
        let (n, settings) = (plan.start.size().get(), settings.join("&"));
        let solved = u8::from(is_solved(&trial));
        let run = Experiment::from(plan.seeded(seed).using(method));
        // A comma in the site's path would start another column.
        let link = format!("{site}{run}").replace(',', "%2C");
        let _ = write!(
            table,
            "{method},{n},{settings},{seed},{solved},{ending},{steps},{cost},{link}\r\n"
        );
    }
    table
}
