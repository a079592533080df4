//! No board with a player's moves is lost, in memory or in storage, whatever is done and whichever write fails.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use proptest::prelude::*;
use queens_saves::{Backlog, Backup, EarlierBoards, Storage, Store};

use super::*;

type Board = (Position, SquareSet);

/// Like a browser's, it refuses a write that grows it beyond its room.
#[derive(Clone, Default)]
struct Disk {
    keys: Rc<RefCell<HashMap<String, String>>>,
    limit: Rc<Cell<Option<usize>>>,
}

impl Disk {
    fn used(&self) -> usize {
        self.keys.borrow().values().map(String::len).sum()
    }

    fn open(&self) -> Store {
        Store::open(Box::new(self.clone()), Backlog::default(), || {})
    }
}

impl Storage for Disk {
    fn read(&self, key: &str) -> Option<String> {
        self.keys.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        let after = self.used() - self.read(key).map_or(0, |old| old.len()) + text.len();
        let fits = self.limit.get().is_none_or(|limit| after <= limit);
        fits.then(|| self.keys.borrow_mut().insert(key.into(), text.into())).is_some()
    }

    fn remove(&self, key: &str) {
        self.keys.borrow_mut().remove(key);
    }
}

#[derive(Clone, Debug)]
enum Step {
    InPlay(Action),
    Restore(prop::sample::Index),
    InPuzzle(Action),
    /// The puzzle with a hole in this file, from where it was left if it is kept.
    NewPuzzle(u8),
    /// From a device on which these steps were made.
    Import(Vec<Self>),
    Reload,
    /// Storage has so many bytes left, or any number.
    Room(Option<usize>),
}

fn local_step() -> impl Strategy<Value = Step> {
    let square = || (0..4u8, 0..3u8).prop_map(|(file, rank)| Square::new(file, rank).unwrap());
    let edit = || {
        prop_oneof![
            4 => square().prop_map(|square| Action::Board(Intent::Toggle(square))),
            1 => square().prop_map(|square| Action::Board(Intent::Cross(square.into()))),
            1 => prop::sample::select(vec![Action::Undo, Action::Redo, Action::Clear, Action::PickUpPencil]),
        ]
    };
    let board = || (4..7u8, "(a2)?").prop_map(|(n, queens)| position(n, &queens));
    prop_oneof![
        6 => edit().prop_map(Step::InPlay),
        2 => board().prop_map(|board| Step::InPlay(Action::Visit(board))),
        1 => board().prop_map(|board| Step::InPlay(Action::Open(board))),
        2 => prop::sample::select(vec![Action::BackToMyGame, Action::KeepThisBoard]).prop_map(Step::InPlay),
        1 => any::<prop::sample::Index>().prop_map(Step::Restore),
        4 => edit().prop_map(Step::InPuzzle),
        2 => (0..6u8).prop_map(Step::NewPuzzle),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        16 => local_step(),
        1 => prop::collection::vec(local_step(), 0..12).prop_map(Step::Import),
        1 => Just(Step::Reload),
        2 => prop::option::weighted(0.7, 0..400usize).prop_map(Step::Room),
    ]
}

fn games(saves: &Backup) -> Vec<Game> {
    let Backup { play, puzzles, unfinished, .. } = saves;
    let free = play.offered().chain(play.earlier.latest_first()).chain([&play.game]);
    let attempts = puzzles.latest_first().chain(unfinished.latest_first());
    free.map(|game| (**game).clone()).chain(attempts.map(|attempt| attempt.game.clone())).collect()
}

/// The boards on which a player has left a queen or a cross of their own.
fn made(saves: &Backup) -> Vec<Board> {
    let has_moves = |game: &Game| game.current_try().can_undo() && !game.is_bare();
    games(saves).into_iter().filter(has_moves).map(|game| game.board()).collect()
}

/// The boards that some list shows, or that Undo and Redo reach from there.
fn in_reach(saves: &Backup) -> Vec<Board> {
    let all_of = |mut game: Game| {
        while game.redo() {}
        game.boards().collect::<Vec<_>>()
    };
    games(saves).into_iter().flat_map(all_of).collect()
}

fn all_kept(before: &Backup, after: &Backup, given_up: &[Board]) -> bool {
    let found = in_reach(after);
    made(before).iter().all(|board| found.contains(board) || given_up.contains(board))
}

struct Device {
    disk: Disk,
    store: Store,
    /// The board that the player's last step changed by a move, and so gave up.
    edited: Option<Board>,
}

impl Device {
    const ORIGIN: Origin = Origin::Classic(0);

    fn new() -> Self {
        let disk = Disk::default();
        Self { store: disk.open(), disk, edited: None }
    }

    fn act(&mut self, session: Session, action: Action) {
        if matches!(action, Action::Board(_) | Action::Undo | Action::Redo | Action::Clear) {
            self.edited = Some(session.board());
        }
        for effect in Table::new(session).update(action) {
            if let Effect::Save(session) = effect {
                save(&self.store, session);
            }
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::InPlay(action) => self.act(free_play(&self.store), action),
            Step::Restore(index) => {
                let earlier: Vec<_> =
                    self.store.free_play().earlier.latest_first().cloned().collect();
                if !earlier.is_empty() {
                    self.act(free_play(&self.store), Action::Restore(index.get(&earlier).clone()));
                }
            }
            Step::InPuzzle(action) => {
                if let Some(attempt) = self.store.attempt(Self::ORIGIN) {
                    self.act(at_puzzle(&self.store, attempt), action);
                }
            }
            Step::NewPuzzle(file) => {
                let hole = Square::new(file, 7).unwrap();
                let fresh = Attempt::new(
                    Self::ORIGIN,
                    Position::new(Size::CLASSIC, SquareSet::EMPTY, hole.into()).unwrap(),
                );
                self.store.resume(Self::ORIGIN, fresh.id());
                if !self.store.attempt(Self::ORIGIN).is_some_and(|it| it.is_same_puzzle(&fresh)) {
                    self.store.save_attempt(fresh.into());
                }
            }
            Step::Import(steps) => self.import(steps),
            Step::Reload => self.store = self.disk.open(),
            Step::Room(room) => self.disk.limit.set(room.map(|room| self.disk.used() + room)),
        }
    }

    fn import(&mut self, steps: Vec<Step>) {
        let mut other = Self::new();
        steps.into_iter().for_each(|step| other.take(step));
        let file = Backup::read(&other.store.backup().write()).unwrap();
        let before = (self.store.backup(), self.disk.keys.borrow().clone());
        if self.store.import(&file).is_ok() {
            let stored = in_reach(&self.disk.open().backup());
            assert!(
                made(&file).iter().all(|board| stored.contains(board)),
                "an import is stored whole"
            );
        } else {
            assert_eq!((self.store.backup(), self.disk.keys.borrow().clone()), before);
        }
    }

    fn in_memory_and_in_storage(&self) -> [Backup; 2] {
        [self.store.backup(), self.disk.open().backup()]
    }
}

/// A device whose lists are nearly full.
fn well_used() -> Device {
    let mut device = Device::new();
    for n in 8..27 {
        device.take(Step::InPlay(Action::Open(position(n, ""))));
        device.take(Step::InPlay(Action::Board(Intent::Toggle(Square::new(0, 0).unwrap()))));
    }
    device
}

/// What a full list may push out: so many of its oldest as one step can add.
fn past_the_limit(before: &Backup, after: &Backup) -> Vec<Board> {
    let is_full = after.play.earlier.latest_first().len() >= EarlierBoards::MOST;
    let room_needed = 1 + before.play.offered().count();
    let kept = before.play.earlier.latest_first().map(|game| game.board());
    kept.skip(EarlierBoards::MOST - room_needed).filter(|_| is_full).collect()
}

#[test]
fn a_write_that_is_refused_holds_up_no_other_group() {
    let mut device = Device::new();
    let tap = || Action::Board(Intent::Toggle(Square::new(0, 0).unwrap()));
    for step in [
        Step::NewPuzzle(0),
        Step::InPuzzle(tap()),
        Step::NewPuzzle(1),
        Step::Room(Some(0)),
        Step::InPlay(tap()),
    ] {
        device.take(step);
    }
    assert!(!device.disk.open().free_play().game.is_begun());
    device.store.dismiss(device.store.unfinished.get().latest_first().next().unwrap());
    assert!(device.disk.open().free_play().game.is_begun(), "dismissing has made room");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn no_board_is_lost_but_to_its_player_or_a_stated_limit(
        is_new in prop::bool::weighted(0.8),
        steps in prop::collection::vec(step(), 0..60),
    ) {
        let mut device = if is_new { Device::new() } else { well_used() };
        let (mut before, mut ever_given_up) = (device.in_memory_and_in_storage(), vec![]);
        device.edited = None;
        for step in steps {
            let is_reload = matches!(step, Step::Reload);
            device.take(step);
            let after = device.in_memory_and_in_storage();
            let mut given_up = past_the_limit(&before[0], &after[0]);
            given_up.extend(device.edited.take());
            prop_assert!(is_reload || all_kept(&before[0], &after[0], &given_up));
            // Storage may catch up with several steps at once.
            ever_given_up.extend(given_up);
            if after[1] != after[0] {
                prop_assert!(all_kept(&before[1], &after[1], &ever_given_up));
            }
            before = after;
        }
    }
}
