//! Runs a [`Playback`] on the frame clock.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::model::{Action, Effects, Playback, Reel, Speed};
use crate::{browser::clock, hooks::use_frames};

/// How much of a frame goes on working out steps.
const SLICE_MS: f64 = 8.0;

pub struct Player<R: Reel> {
    pub playback: Rc<RefCell<Playback<R>>>,
    pub dispatch: Callback<Action<R::Target>>,
}

/// Plays the reel that `load` gives, from the step that it gives. A new `key` loads another.
#[hook]
pub fn use_playback<K, R, F>(key: K, load: F, speed: Speed) -> Player<R>
where
    K: Clone + PartialEq + 'static,
    R: Reel,
    F: FnOnce(&K) -> (R, u64),
{
    let playback = use_memo(key.clone(), |key| {
        let (reel, step) = load(key);
        let mut playback = Playback::new(reel);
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
    Player { playback, dispatch }
}

fn update<R: Reel>(playback: &mut Playback<R>, action: Action<R::Target>) -> Effects {
    let deadline = clock::now() + SLICE_MS;
    playback.update(action, &|| clock::now() <= deadline)
}
