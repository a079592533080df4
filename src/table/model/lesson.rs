//! An exercise, in which the player makes one step. The journey opens each level with one that is worked
//! through, after any new rules. Practice keeps the step hidden until asked. Neither counts as help.

use std::rc::Rc;

use queens_engine::{
    board::{Square, SquareSet},
    game::{Game, Move},
    practice::{Exercise, Flaw},
    reason::Deduction,
};
use queens_ui::board::model::Intent;

use super::{
    advice::{Advice, Depth},
    steps::game_at,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Goal,
    Diagonals,
    Holes,
    GivenQueens,
    Regions,
}

impl Rule {
    /// Those that a level is the first to need.
    pub const fn new_in(level: u8) -> &'static [Self] {
        match level {
            1 => &[Self::Goal, Self::Diagonals, Self::Holes],
            3 => &[Self::GivenQueens],
            4 => &[Self::Regions],
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Those still to be shown, before the step.
    pub rules: &'static [Rule],
    pub exercise: Rc<Exercise>,
    /// With the simpler steps that lead up to this one.
    pub game: Rc<Game>,
    /// About the exercise's own step, and in the end about the one that the player made.
    pub advice: Advice,
    pub is_advice_shown: bool,
    /// The player's crosses. The latest has yet to be judged, as it may be on its way to a queen.
    pub crossed: SquareSet,
    /// What was wrong with the last answer.
    pub flaw: Option<Flaw>,
    /// Whether no answer has been wrong, and no advice asked for.
    pub is_unaided: bool,
    /// The game after the step, once the player has made it.
    pub outcome: Option<Rc<Game>>,
}

impl Lesson {
    /// With nothing given away.
    pub fn new(exercise: &Exercise) -> Self {
        let game = game_at(&exercise.position, exercise.crosses);
        Self {
            rules: &[],
            exercise: exercise.clone().into(),
            advice: Advice::of_step(&exercise.step, &game),
            game: game.into(),
            is_advice_shown: false,
            crossed: SquareSet::EMPTY,
            flaw: None,
            is_unaided: true,
            outcome: None,
        }
    }

    pub fn of_level(level: u8, exercise: &Exercise) -> Self {
        Self { rules: Rule::new_in(level), is_advice_shown: true, ..Self::new(exercise) }
    }

    /// Whether all has been said, and the move is the player's.
    pub fn awaits_move(&self) -> bool {
        self.rules.is_empty() && (self.advice.is_at_last_step() || !self.shows_reason())
    }

    pub fn shows_reason(&self) -> bool {
        self.is_advice_shown && self.advice.depth == Depth::Reason
    }

    /// Says the next thing: a rule, a nudge, the reason, or the next part of that.
    pub fn advance(&mut self) {
        self.flaw = None;
        match self.rules {
            [_, rest @ ..] => self.rules = rest,
            [] if self.is_advice_shown => self.advice.advance(),
            [] => {
                (self.is_advice_shown, self.is_unaided, self.advice.depth) =
                    (true, false, Depth::Nudge)
            }
        }
    }

    /// No press counts while a rule is on show.
    pub fn press(&mut self, intent: Intent) {
        if !self.rules.is_empty() || self.outcome.is_some() {
            return;
        }
        self.flaw = None;
        match intent {
            Intent::Toggle(square) | Intent::Slide(_, square) => self.place(square),
            Intent::Cycle(square) if self.crossed.contains(square) => self.place(square),
            Intent::Cycle(square) => self.cross(square.into()),
            Intent::Cross(squares) if (squares - self.crossed).is_empty() => {
                self.crossed = self.crossed - squares
            }
            Intent::Cross(squares) => self.cross(squares),
        }
    }

    /// The player says that their crosses are the step.
    pub fn confirm(&mut self) {
        if self.rules.is_empty() && self.outcome.is_none() {
            match self.exercise.clone().judge_crosses(self.crossed) {
                Ok(step) => self.finish(step, None),
                Err(flaw) => self.refuse(flaw),
            }
        }
    }

    pub const fn rub_out(&mut self) {
        (self.crossed, self.flaw) = (SquareSet::EMPTY, None);
    }

    fn place(&mut self, queen: Square) {
        self.crossed.remove(queen);
        self.move_on();
        match self.exercise.clone().judge_queen(queen) {
            Ok(step) => self.finish(step, Some(queen)),
            Err(flaw) => self.refuse(flaw),
        }
    }

    fn cross(&mut self, squares: SquareSet) {
        self.move_on();
        let open = squares & self.exercise.open();
        self.crossed = self.crossed | open;
        let shown = self.exercise.step.ruled_out();
        if open.is_empty() {
            self.flaw = squares.first().map(Flaw::Closed);
        } else if self.shows_reason() && !(open & shown).is_empty() {
            self.advice.step = self.advice.trials.len().saturating_sub(1);
            // One who copies the step that is on show has nothing to confirm.
            if (shown - self.crossed).is_empty() {
                self.crossed = self.crossed & self.exercise.ruled_out();
                self.confirm();
            }
        }
    }

    /// The crosses so far were not on their way to a queen.
    fn move_on(&mut self) {
        if let Err(flaw @ Flaw::NotRuledOut(_)) = self.exercise.judge_crosses(self.crossed) {
            self.refuse(flaw);
        }
    }

    /// A press in the shade, or no answer at all, is not held against the player.
    fn refuse(&mut self, flaw: Flaw) {
        self.is_unaided &= matches!(flaw, Flaw::Closed(_) | Flaw::Blank);
        (self.flaw, self.crossed) = (Some(flaw), self.crossed & self.exercise.ruled_out());
    }

    fn finish(&mut self, step: &Deduction, queen: Option<Square>) {
        let mut game = (*self.game).clone();
        game.play(Move::Cross(step.ruled_out() | self.crossed));
        queen.into_iter().for_each(|queen| _ = game.play(Move::Place(queen)));
        self.advice = Advice::of_step(step, &self.game);
        self.advice.step = self.advice.trials.len().saturating_sub(1);
        (self.outcome, self.flaw, self.is_advice_shown) = (Some(game.into()), None, true);
    }
}
