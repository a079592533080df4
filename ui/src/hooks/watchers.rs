use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use yew::prelude::*;

use super::latest::use_latest;

/// The components that want to hear when something changes.
#[derive(Default)]
pub struct Watchers(RefCell<Vec<Weak<Callback<()>>>>);

impl Watchers {
    pub fn tell(&self) {
        let watchers = self.0.borrow().clone();
        watchers.iter().filter_map(Weak::upgrade).for_each(|watcher| watcher.emit(()));
    }
}

/// Is one of `watchers` for as long as the component is shown.
#[hook]
pub fn use_watcher(watchers: &Watchers, on_change: Callback<()>) {
    let on_change = use_latest(on_change);
    use_memo((), |()| {
        let (watcher, mut all) = (Rc::new(on_change), watchers.0.borrow_mut());
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(&watcher));
        watcher
    });
}
