//! Web Workers. A job owns its worker, so dropping a job stops its work at once.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Url, Worker, WorkerOptions, WorkerType};
use yew::Callback;

/// A worker that has not taken up its job by then is not going to.
const START_LIMIT_MS: u32 = 15_000;

#[wasm_bindgen]
extern "C" {
    /// The worker's script sits beside the page's own, in the same version's folder.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT_URL: String;
}

thread_local! {
    /// Up to one loaded worker a core waits for the next job.
    static IDLE: RefCell<Vec<Loaded>> = const { RefCell::new(Vec::new()) };
}

/// A worker, with the names of the modules that it has loaded.
struct Loaded {
    worker: Worker,
    modules: Vec<&'static str>,
}

impl Loaded {
    /// An idle worker that has `module`, else any idle one, else a new one.
    fn for_module(module: &'static str) -> Option<Self> {
        let idle = IDLE.with_borrow_mut(|idle| {
            let ready = idle.iter().position(|it| it.modules.contains(&module));
            ready.map(|index| idle.remove(index)).or_else(|| idle.pop())
        });
        idle.or_else(|| Some(Self { worker: spawn()?, modules: vec![] }))
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

/// Ends all idle workers but so many.
pub fn trim_idle(kept: usize) {
    IDLE.with_borrow_mut(|idle| idle.truncate(kept));
}

/// One message to a worker, and the wait for its replies.
pub struct Job {
    loaded: Loaded,
    is_loading: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Job {
    /// `on_load` is called when the worker has loaded its `module`. `on_reply` gets `None` if the worker fails
    /// to load or dies; so does the caller if the browser refuses to make one.
    pub fn start(
        module: &'static str,
        message: &[u8],
        on_load: Callback<()>,
        on_reply: Callback<Option<Vec<u8>>>,
    ) -> Option<Self> {
        let mut loaded = Loaded::for_module(module)?;
        let is_loading = Rc::new(Cell::new(!loaded.modules.contains(&module)));
        loaded.modules.extend(is_loading.get().then_some(module));
        let worker = &loaded.worker;
        worker.post_message(&Array::of2(&module.into(), &Uint8Array::from(message))).ok()?;

        let (on_silence, on_error) = (on_reply.clone(), on_reply.clone());
        let mut start_limit = Some(Timeout::new(START_LIMIT_MS, move || on_silence.emit(None)));
        let was_loading = is_loading.clone();
        let messages = EventListener::new(worker, "message", move |event| {
            start_limit.take();
            let data = event.unchecked_ref::<MessageEvent>().data();
            if data != "started" {
                on_reply.emit(data.dyn_ref().and_then(copy));
            } else if was_loading.take() {
                on_load.emit(());
            }
        });
        let errors = EventListener::new(worker, "error", move |_| on_error.emit(None));
        Some(Self { loaded, is_loading, _listeners: [messages, errors] })
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading.get()
    }

    /// Ends a job whose last reply has come, and keeps its worker for the next.
    pub fn finish(self) {
        IDLE.with_borrow_mut(|idle| {
            if idle.len() < cores() {
                idle.push(self.loaded);
            }
        });
    }
}

/// `None` if there is no room for it.
fn copy(reply: &Uint8Array) -> Option<Vec<u8>> {
    let (mut bytes, length) = (Vec::new(), reply.length() as usize);
    bytes.try_reserve_exact(length).ok()?;
    bytes.resize(length, 0);
    reply.copy_to(&mut bytes);
    Some(bytes)
}

fn spawn() -> Option<Worker> {
    let url = SCRIPT_URL.with(|base| Url::new_with_base("worker.js", base)).ok()?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&url.href(), &options).ok()
}
