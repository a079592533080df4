//! What the board shows.

use gloo::timers::callback::Timeout;
use queens_engine::trace::Event;
use queens_ui::{
    board::model::{Scene, Shape, Tone},
    browser::clock,
    playback::model::Motion,
};
use yew::prelude::*;

use super::controller::Controller;
use crate::watch::{
    link::Labels,
    model::{
        pace::{self, Pace},
        quiz::{Marked, Mistake, Move},
    },
};

#[hook]
pub fn use_scene(controller: &Controller) -> Scene {
    let (search, playback) = (controller.link.search, controller.playback.borrow());
    let trace = playback.steps().current();
    let (pace, redraw) = (use_mut_ref(Pace::default), use_force_update());
    let shown = use_mut_ref(|| trace.placed());
    if shown.replace(trace.placed()) != trace.placed() {
        pace.borrow_mut().moved(clock::now());
    }
    use_memo((controller.run, trace.step()), |_| {
        let pace = pace.clone();
        Timeout::new(Pace::REST_MS, move || {
            let was_hurried = pace.borrow_mut().rest();
            if was_hurried {
                redraw.force_update();
            }
        })
    });
    let hurried = match playback.motion() {
        Motion::Paused => pace.borrow().is_hurried(),
        Motion::Playing(_) => pace::is_hurried(search.order, controller.speed),
        Motion::Seeking(_) => true,
    };

    let mut scene = Scene {
        hurried,
        kept: search.start.queens(),
        indexed: controller.link.labels == Labels::Index,
        ..Scene::of_search(&search.start, trace)
    };
    if let Some(quiz) = controller.quiz {
        // The shade would give away what a plain search has to test for.
        scene.threats = search.looks_ahead();
        if matches!(trace.event(), Event::Test(..)) {
            scene.marks.clear();
        }
        scene.marks.extend(quiz.last.into_iter().flat_map(correction));
    }
    scene
}

/// Marks a wrong square, and the queen that rules it out if she is still there.
fn correction(Marked { answer, mistake, happened }: Marked) -> Vec<(Tone, Shape)> {
    match (answer, mistake) {
        (_, Some(Mistake::Attacked { square, by })) if happened != Event::Lift(by) => {
            vec![(Tone::Danger, Shape::Link(by, square)), (Tone::Danger, Shape::Ghost(square))]
        }
        (_, Some(Mistake::Occupied(_))) => vec![],
        (Move::Place(square), Some(_)) => vec![(Tone::Danger, Shape::Ghost(square))],
        _ => vec![],
    }
}
