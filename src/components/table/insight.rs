//! How many ways there are to finish, in words and as a heat map.

use queens_engine::search::Insight;

use crate::{
    model::scene::{Shape, Tone},
    words,
};

pub fn sentence(insight: &Insight) -> String {
    let solutions = words::count(insight.solutions, "solution");
    match (insight.exact, insight.solutions) {
        (true, 0) => " Insight: 0 solutions remain from here.".into(),
        (true, 1) => " Insight: 1 solution remains from here.".into(),
        (true, _) => {
            format!(" Insight: {solutions} remain from here; each square shows how many use it.")
        }
        (false, 0) => " Insight: this board is too hard to count quickly.".into(),
        (false, _) => format!(" Insight: more than {solutions} from here, too many to map."),
    }
}

pub fn heat_map(insight: &Insight) -> Vec<(Tone, Shape)> {
    let most = insight.through.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let heat =
        |&(square, count)| (Tone::Accent, Shape::Heat(square, count, (count * 100 / most) as u8));
    insight.through.iter().map(heat).collect()
}
