mod games;
mod hints;
mod keeping;
mod noting;
mod promises;
mod puzzles;

use std::rc::Rc;

use queens_engine::{
    board::{Position, Size, Square, SquareSet},
    game::{Game, Move},
    journey,
    puzzle::CLASSICS,
};
use queens_saves::{Attempt, FreePlay, Origin, Win};
use queens_ui::board::model::Intent;
use queens_worker::Task;

use super::*;

const LOOK: Look = Look { threats: true, lettered: false };
const NAUCK: &str = "a6 c1 e8 f2 g7 h3";

/// A table with a world around it, which keeps what it is told to and answers tasks on request.
struct World {
    table: Table,
    saved: Session,
    wins: Vec<Win>,
    finds: Vec<bool>,
}

fn squares(names: &str) -> SquareSet {
    names.parse().unwrap()
}

fn position(n: u8, queens: &str) -> Rc<Position> {
    Rc::new(Position::empty(Size::new(n).unwrap()).with_queens(squares(queens)).unwrap())
}

fn answered<T: Task>(task: T) -> Rc<(T, T::Answer)> {
    Rc::new((task.clone(), task.run(&mut |_| {})))
}

impl World {
    fn new(saved: Session) -> Self {
        Self { table: Table::new(saved.clone()), saved, wins: vec![], finds: vec![] }
    }

    fn free() -> Self {
        Self::new(Session::Free(FreePlay::default()))
    }

    fn puzzle() -> Self {
        Self::at(Origin::Classic(0), CLASSICS[0].position())
    }

    fn at(origin: Origin, puzzle: Position) -> Self {
        Self::new(Session::Puzzle {
            attempt: Attempt::new(origin, puzzle).into(),
            pencil: None,
            notes: Rc::default(),
        })
    }

    fn send(&mut self, action: Action) -> &mut Self {
        for effect in self.table.update(action) {
            match effect {
                Effect::Save(session) => self.saved = session,
                Effect::SaveTime(timed) => {
                    if let Session::Puzzle { attempt, .. } = &mut self.saved {
                        *attempt = timed;
                    }
                }
                Effect::Record(attempt, _) => self.wins.push(Win::of(&attempt)),
                Effect::Collect(find) => self.finds.push(find.helped),
                Effect::Watch(_) => {}
            }
        }
        self
    }

    fn answers(&self) -> Vec<Action> {
        let table = &self.table;
        let answers = [
            table.hint_task().map(answered).map(Action::Hinted),
            table.plan_task().map(answered).map(Action::Planned),
            table.insight_task().map(answered).map(Action::Counted),
        ];
        answers.into_iter().flatten().collect()
    }

    fn press(&mut self, actions: &[Action]) -> &mut Self {
        for action in actions {
            for answer in self.send(action.clone()).answers() {
                self.send(answer);
            }
        }
        self
    }

    fn tap(&mut self, names: &str) -> &mut Self {
        let taps: Vec<_> = squares(names).iter().map(Intent::Toggle).map(Action::Board).collect();
        self.press(&taps)
    }

    fn cross(&mut self, names: &str) -> &mut Self {
        self.send(Action::Board(Intent::Cross(squares(names))))
    }

    fn reload(&mut self) -> &mut Self {
        self.table = Table::new(self.saved.clone());
        self
    }

    fn queens(&self) -> SquareSet {
        self.table.position().queens()
    }

    /// The queens of each earlier board.
    fn earlier(&self) -> Vec<String> {
        let Session::Free(play) = &self.saved else { return vec![] };
        play.earlier.latest_first().map(|game| game.position().queens().to_string()).collect()
    }

    fn attempt(&self) -> &Attempt {
        self.table.session().attempt().unwrap()
    }
}
