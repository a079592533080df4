//! The cost, and what else the method keeps an eye on.

use queens_engine::local::{Event, Method};
use queens_ui::{controls::Figures, words::rounded};
use yew::prelude::*;

use crate::local::{model::timeline::RunTimeline, words::steps};

pub fn figures(timeline: &RunTimeline, method: Method) -> Html {
    let (run, best) = (timeline.run(), ("Best so far", timeline.best_so_far().1.into()));
    let (board, restarts) = (run.board(), ("Restarts", run.restarts().into()));
    let mut figures = vec![("Attacking pairs", board.cost().into())];
    let mut worded = vec![];
    match (method, run.population(), run.temperature()) {
        (_, Some(population), _) => figures.extend([best, ("Generation", population.generation())]),
        (.., Some(next)) => {
            let (temperature, chance) = match run.event() {
                Event::Propose(it) => (it.temperature, steps::percent(it.chance)),
                _ => (next, "–".into()),
            };
            worded.extend([("Temperature", rounded(temperature, 3)), ("Chance", chance)]);
        }
        (Method::Climb, ..) => figures.extend([best, restarts]),
        (Method::Sideways, ..) => {
            figures.extend([("Sideways, of 100", run.sideways().into()), restarts])
        }
        _ => figures.extend([best, ("Queens attacked", board.attacked().len() as u64)]),
    }
    html! { <Figures class="counters local-counters"  {figures} {worded} /> }
}
