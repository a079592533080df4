//! What the board shows in each mode.

use queens_engine::{game::Move, search::Insight};
use queens_ui::board::model::{Scene, Shape, Tone};

use super::{
    advice::shortage_of_board,
    marks::{diagonal_marks, draw_advice, draw_lesson},
    mode::{LastEvent, Mode},
    state::Table,
};

/// How the player has chosen to see the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    /// Whether attacked squares are shaded.
    pub threats: bool,
    /// Whether regions go by letters.
    pub lettered: bool,
}

pub fn scene(table: &Table, Look { threats, lettered }: Look) -> Scene {
    let (position, crosses) = table.session().board();
    let trial = table.session().pencilled();
    let (pencilled, has_pencil) = (trial.unwrap_or_default(), trial.is_some());
    let plain = Scene { crosses, pencilled, has_pencil, threats, lettered, ..Scene::new(position) };
    match (table.mode(), table.insight()) {
        (Mode::Solving(solving), _) => {
            let scene = solving.scene();
            Scene { crosses: crosses - scene.position.queens(), threats, lettered, ..scene }
        }
        (Mode::Hinting(advice), _) => draw_advice(advice, table.game(), plain),
        (Mode::Teaching(lesson), _) => draw_lesson(lesson, lettered),
        (Mode::Playing(LastEvent::NoSolution), None) => {
            Scene { marks: diagonal_marks(shortage_of_board(&position)), ..plain }
        }
        (Mode::Playing(_), Some(insight)) => Scene { marks: heat_map(insight), ..plain },
        (Mode::Playing(LastEvent::Made(Move::Place(square) | Move::Slide(_, square))), None) => {
            Scene { latest: Some(*square), ..plain }
        }
        _ => plain,
    }
}

fn heat_map(insight: &Insight) -> Vec<(Tone, Shape)> {
    let most = insight.through.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let heat =
        |&(square, count)| (Tone::Accent, Shape::Heat(square, count, (count * 100 / most) as u8));
    insight.through.iter().map(heat).collect()
}
