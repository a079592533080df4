//! What a hint and a lesson draw on the board.

use queens_engine::{
    board::{Position, Square, SquareSet, Unit},
    game::Game,
    practice::Flaw,
    reason::{Deduction, Hint, Shortage, shortage},
};
use queens_ui::board::model::{Scene, Shape, Tone};

use super::{
    advice::{Advice, Depth, contested, shortage_of_board},
    lesson::{Lesson, Rule},
    trial::Trial,
};

type Marks = Vec<(Tone, Shape)>;

/// Draws a hint on the `plain` scene of its game. It speaks of lit squares, so it shows the shade even
/// where that is turned off.
pub fn draw_advice(advice: &Advice, game: &Game, plain: Scene) -> Scene {
    if let Some(trial) = advice.trial() {
        return draw_trial(trial, advice, plain);
    }
    let (position, marks) = (game.position(), marks(advice, game));
    let spotlight = marks.iter().fold(SquareSet::EMPTY, |all, &(_, shape)| match shape {
        Shape::Ghost(square) => all | square.into(),
        Shape::Ring(squares) | Shape::Cross(squares) => all | squares,
        Shape::Band(unit) if advice.depth == Depth::Nudge => {
            all | (position.squares_of(unit) & (position.safe() - plain.crosses))
        }
        _ => all,
    });
    Scene { threats: plain.threats || !marks.is_empty(), marks, spotlight, ..plain }
}

/// The supposed queens stand on the board, numbered, and cast their shade.
fn draw_trial(trial: &Trial, advice: &Advice, plain: Scene) -> Scene {
    let supposed: SquareSet = trial.queens.iter().copied().collect();
    let position =
        plain.position.with_queens(plain.position.queens() | supposed).unwrap_or(plain.position);
    let tone = if trial.room == 0 { Tone::Danger } else { Tone::Accent };
    let mut marks = vec![(tone, Shape::Band(trial.next))];
    marks.extend(
        trial
            .queens
            .iter()
            .zip(1..)
            .map(|(&queen, number)| (Tone::Accent, Shape::Badge(queen, number))),
    );
    if let Some(&queen) = trial.queens.last() {
        let before =
            plain.position.with_queens(position.queens() - queen.into()).unwrap_or(position);
        marks.push((
            tone,
            rays(queen, (before.safe() - plain.crosses) & position.squares_of(trial.next)),
        ));
    }
    if let (Hint::Deduced { deduction, .. }, 0) = (&advice.hint, trial.room) {
        marks.push((Tone::Danger, Shape::Ring(deduction.ruled_out())));
    }
    let mut crosses = plain.crosses;
    if let Hint::DeadEnd { lift, .. } = advice.hint {
        // Its proof does without the player's crosses.
        crosses = SquareSet::EMPTY;
        let names_cure = advice.step == 0 || advice.is_at_last_step();
        marks.extend(names_cure.then_some((Tone::Danger, Shape::Ring(lift))));
    }
    let spotlight = position.squares_of(trial.next) & (position.safe() - crosses);
    Scene { crosses, supposed, threats: true, marks, spotlight, ..plain }
}

fn marks(advice: &Advice, game: &Game) -> Marks {
    match (&advice.hint, advice.mistake) {
        (Hint::NoSolution, _) => diagonal_marks(shortage_of_board(game.position())),
        _ if advice.depth == Depth::Nudge => advice.focus().into_iter().map(band).collect(),
        (_, Some(mistake)) => vec![(Tone::Danger, Shape::Ring(mistake.square.into()))],
        (&Hint::Conflict { lift: square, .. } | &Hint::WrongCross { square, .. }, _) => {
            vec![ring(square.into())]
        }
        (&Hint::DeadEnd { lift, .. }, _) => {
            [diagonal_marks(shortage(game.position())), vec![ring(lift)]].concat()
        }
        (&Hint::Completable { square }, _) => vec![(Tone::Accent, Shape::Ghost(square))],
        (Hint::Deduced { deduction, crosses }, _) => evidence(deduction, game, *crosses),
        _ => vec![],
    }
}

fn evidence(deduction: &Deduction, game: &Game, relies: SquareSet) -> Marks {
    let cross_out = |squares| (Tone::Danger, Shape::Cross(squares));
    match *deduction {
        Deduction::OnlySquare(forced) => {
            vec![band(forced.unit), (Tone::Accent, Shape::Ghost(forced.square))]
        }
        Deduction::Confined { squares, ref units, ref within } => {
            let confined = units
                .iter()
                .fold(SquareSet::EMPTY, |all, &unit| all | game.position().squares_of(unit));
            let homes = confined & (game.position().safe() - game.crosses());
            // The rings and crosses show several lines well enough, and more outlines would hide the borders.
            let outlined =
                units.iter().chain(within).filter(|unit| units.len() == 1 || unit.line().is_none());
            outlined.copied().map(band).chain([ring(homes), cross_out(squares)]).collect()
        }
        // One queen shows the idea, and the squares that fail likewise are crossed.
        Deduction::Starves { squares, unit } => {
            let open = contested(unit, game, relies);
            let shown = squares.first().into_iter().flat_map(|queen| {
                [rays(queen, open), Shape::Ghost(queen)].map(|shape| (Tone::Danger, shape))
            });
            [band(unit), ring(open), cross_out(squares.iter().skip(1).collect())]
                .into_iter()
                .chain(shown)
                .collect()
        }
        _ => vec![],
    }
}

pub fn draw_lesson(lesson: &Lesson, lettered: bool) -> Scene {
    let (position, crosses) = (*lesson.game.position(), lesson.game.crosses() | lesson.crossed);
    let bare = Scene { lettered, ..Scene::new(position.cleared()) };
    let pointing_at = |marks| Scene { marks, ..bare.clone() };
    match lesson.rules.first() {
        None => {
            let plain = Scene { position, crosses, ..bare };
            let mut scene =
                match lesson.outcome.as_deref().filter(|game| *game.position() != position) {
                    Some(game) => draw_placed(lesson, game, plain),
                    None if lesson.is_advice_shown => {
                        draw_advice(&lesson.advice, &lesson.game, plain)
                    }
                    None => plain,
                };
            if let Some(Flaw::Unforced(square) | Flaw::NotRuledOut(square)) = lesson.flaw {
                scene.marks.push((Tone::Danger, Shape::Ring(square.into())));
            }
            // What the player has crossed needs no more pointing at.
            for (_, shape) in &mut scene.marks {
                if let Shape::Cross(squares) = shape {
                    *squares = *squares - lesson.crossed;
                }
            }
            scene
        }
        Some(Rule::Goal) => bare,
        Some(Rule::Diagonals | Rule::Holes) => with_example_queen(&bare.position).unwrap_or(bare),

        Some(Rule::GivenQueens) => pointing_at(vec![ring(position.given())]),
        Some(Rule::Regions) => pointing_at(
            position.units().filter(|unit| unit.line().is_none()).take(1).map(band).collect(),
        ),
    }
}

/// The queen with which the player has ended a lesson.
fn draw_placed(lesson: &Lesson, game: &Game, plain: Scene) -> Scene {
    let queen = game.position().queens() - lesson.game.position().queens();
    let marks = lesson.advice.focus().into_iter().map(band).chain([ring(queen)]).collect();
    Scene { position: *game.position(), crosses: game.crosses(), marks, ..plain }
}

/// A queen on the first vacant square, which is in or near a corner, where her diagonal is longest.
fn with_example_queen(position: &Position) -> Option<Scene> {
    let queen = position.vacant().first()?;

    let marks = vec![(Tone::Accent, Shape::Rays(queen, position.sight(queen)))];
    Some(Scene { supposed: queen.into(), marks, ..Scene::new(*position) })
}

/// Each of the too few diagonals, numbered so that the player need not count.
pub fn diagonal_marks(shortage: Option<Shortage>) -> Marks {
    let mut marks = vec![];
    for (index, &[left, right]) in shortage.iter().flat_map(|count| &count.diagonals).enumerate() {
        let line =
            if left == right { Shape::Hollow(left.into()) } else { Shape::Link(left, right) };
        marks.extend([(Tone::Accent, line), (Tone::Accent, Shape::Badge(right, index + 1))]);
    }
    marks
}

const fn band(unit: Unit) -> (Tone, Shape) {
    (Tone::Accent, Shape::Band(unit))
}

const fn ring(squares: SquareSet) -> (Tone, Shape) {
    (Tone::Accent, Shape::Ring(squares))
}

/// A queen also takes her region, but no ray leads there.
fn rays(queen: Square, taken: SquareSet) -> Shape {
    Shape::Rays(queen, taken.iter().filter(|&square| queen.attacks(square)).collect())
}
