//! Runs a [`Playback`] on the frame clock.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::model::{Action, Effects, Playback, Speed, Steps};
use crate::{browser::clock, hooks::use_frames};

/// How much of a frame goes on working out steps.
const SLICE_MS: f64 = 8.0;

pub struct PlaybackHandle<R: Steps> {
    pub playback: Rc<RefCell<Playback<R>>>,
    pub dispatch: Callback<Action<R::Target>>,
}

/// Plays the run that `load` gives, from the step that it names. A new `key` loads another run.
#[hook]
pub fn use_playback<K, R, F>(key: K, load: F, speed: Speed) -> PlaybackHandle<R>
where
    K: Clone + PartialEq + 'static,
    R: Steps,
    F: FnOnce(&K) -> (R, u64),
{
    let playback = use_memo(key.clone(), |key| {
        let (steps, step) = load(key);
        let mut playback = Playback::new(steps);
        update(&mut playback, Action::Go(R::at(step)));
        RefCell::new(playback)
    });
    let redraw = use_force_update();
    let dispatch = use_callback(key, {
        let playback = playback.clone();
        move |action, _| {
            if update(&mut playback.borrow_mut(), action).redraw {
                redraw.force_update();
            }
        }
    });
    let is_moving = !playback.borrow().is_paused();
    use_frames(is_moving, dispatch.reform(move |milliseconds| Action::Frame(milliseconds, speed)));
    PlaybackHandle { playback, dispatch }
}

fn update<R: Steps>(playback: &mut Playback<R>, action: Action<R::Target>) -> Effects {
    let deadline = clock::now() + SLICE_MS;
    playback.update(action, &|| clock::now() <= deadline)
}
