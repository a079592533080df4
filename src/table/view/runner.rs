//! Runs a [`Table`]: it passes actions in, and carries out the effects that come back.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use queens_shell::{links, store};
use queens_ui::{
    browser::{
        clock::{self, AfterPaint},
        location, page,
    },
    controls::is_dialog_open,
    hooks::Watchers,
};
use yew::Callback;

use crate::table::model::{Action, Effect, Session, Table, save};

pub struct Runner {
    table: RefCell<Rc<Table>>,
    /// Up to when the table has been told the time, unless the board is out of sight.
    timed_until: Cell<Option<f64>>,
    /// The save of a plain move, which waits for the paint.
    unsaved: RefCell<Option<(Session, AfterPaint)>>,
    /// The board and the message, which show each action at once.
    pub watchers: Watchers,
    redraw_screen: Callback<()>,
}

impl Runner {
    pub fn new(session: Session, redraw_screen: Callback<()>) -> Self {
        Self {
            table: RefCell::new(Rc::new(Table::new(session))),
            timed_until: Cell::new(is_watched().then(|| clock::now().floor())),
            unsaved: RefCell::default(),
            watchers: Watchers::default(),
            redraw_screen,
        }
    }

    pub fn table(&self) -> Rc<Table> {
        self.table.borrow().clone()
    }

    /// Whether the table has a move that the saves have yet to get.
    pub fn is_ahead(&self) -> bool {
        self.unsaved.borrow().is_some()
    }

    /// A plain move changes only the board and the message before the paint. Its save and the rest
    /// of the screen follow after that, or with the next action.
    pub fn dispatch(self: &Rc<Self>, action: Action) {
        self.catch_up();
        self.tell_time();
        let is_press = matches!(action, Action::Board(_)) && self.table().is_in_plain_play();
        let effects = self.update(action);
        match &effects[..] {
            [Effect::Save(session)] if is_press && self.table().is_in_plain_play() => {
                let runner = Rc::downgrade(self);
                let later =
                    AfterPaint::new(move || drop(runner.upgrade().inspect(|it| it.catch_up())));
                self.unsaved.replace(Some((session.clone(), later)));
            }
            _ => {
                self.carry_out(effects);
                self.redraw_screen.emit(());
            }
        }
        self.watchers.tell();
    }

    pub fn tell_time(&self) {
        let now = clock::now().floor();
        if let Some(since) = self.timed_until.replace(is_watched().then_some(now)) {
            self.update(Action::Elapsed((now - since) as u32));
        }
    }

    pub fn catch_up(&self) {
        if let Some((session, _)) = self.unsaved.take() {
            save(&store(), session);
            self.redraw_screen.emit(());
        }
    }

    fn update(&self, action: Action) -> Vec<Effect> {
        Rc::make_mut(&mut self.table.borrow_mut()).update(action)
    }

    fn carry_out(&self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save(session) => save(&store(), session),
                Effect::SaveTime(attempt) => store().save_time(&attempt),
                Effect::Record(attempt, notes) => {
                    store().record(&attempt, &notes, clock::unix_seconds())
                }
                Effect::Collect(find) => {
                    let novelty = store().collection.update(|collection| collection.add(find));
                    self.carry_out(self.update(Action::Collected(find, novelty)));
                }
                Effect::Watch(session) => {
                    let puzzle = session.attempt().map(|attempt| attempt.origin);
                    location::go(&links::watch(session.game().position(), puzzle));
                }
            }
        }
    }
}

fn is_watched() -> bool {
    page::is_visible() && !is_dialog_open()
}

impl PartialEq for Runner {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
