//! The saves in this browser, and the hooks that show them.
//!
//! Only the app on show has the store open. What it could not write waits on the window for the other.

use std::{cell::RefCell, rc::Rc};

use gloo::events::EventListener;
use queens_saves::{Settings, Storage, Store};
use queens_ui::{
    browser::{page, storage},
    hooks::{Watchers, use_watcher},
};
use yew::prelude::*;

const BACKLOG: &str = "eight-queens.backlog";

thread_local! {
    static OPEN: RefCell<Option<(Rc<Store>, Vec<EventListener>)>> = const { RefCell::new(None) };
    static WATCHERS: Rc<Watchers> = Rc::default();
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Option<String> {
        storage::read(key)
    }

    fn write(&self, key: &str, text: &str) -> bool {
        storage::write(key, text)
    }

    fn remove(&self, key: &str) {
        storage::remove(key);
    }
}

/// The saves, for a callback or an effect. A view takes them from [`use_saved`] or [`use_store`].
pub fn store() -> Rc<Store> {
    OPEN.with_borrow_mut(|open| open.get_or_insert_with(open_store).0.clone())
}

fn open_store() -> (Rc<Store>, Vec<EventListener>) {
    let backlog = storage::read_from_window(BACKLOG)
        .and_then(|text| serde_json::from_str(&String::from(text)).ok());
    let opened = Store::open(Box::new(LocalStorage), backlog.unwrap_or_default(), || {
        WATCHERS.with(|it| it.tell())
    });
    let mut listeners = vec![
        storage::on_change(|key, text| store().adopt(key, text)),
        storage::on_missed_changes(|| store().adopt_all()),
    ];
    // Room may have been made elsewhere, and a page that is hidden may never come back.
    listeners.extend(page::on_visibility(Callback::from(|()| store().retry())));
    (Rc::new(opened), listeners)
}

pub(crate) fn close() {
    if let Some((store, _)) = OPEN.take() {
        let backlog = serde_json::to_string(&store.backlog()).unwrap_or_default();
        storage::write_on_window(BACKLOG, &backlog.into());
    }
}

/// One part of the saves. The component is redrawn when that part changes.
#[hook]
pub fn use_saved<T, F>(select: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&Store) -> T + 'static,
{
    let (part, redraw) = (select(&store()), use_force_update());
    let shown = part.clone();
    use_watcher(
        &WATCHERS.with(Rc::clone),
        Callback::from(move |()| {
            if select(&store()) != shown {
                redraw.force_update();
            }
        }),
    );
    part
}

/// All of the saves. The component is redrawn whenever any of them changes.
#[hook]
pub fn use_store() -> Rc<Store> {
    use_saved(Store::revision);
    store()
}

/// A callback that changes a setting.
pub fn edit_settings<V: 'static>(change: fn(&mut Settings, V)) -> Callback<V> {
    Callback::from(move |value| store().settings.update(|settings| change(settings, value)))
}
