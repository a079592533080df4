//! What is said about a search.

use queens_engine::{local::large::Error, trace::Order};
use queens_ui::{
    controls::{Alert, Figures, Status, text},
    words::number,
};
use queens_worker::large::Ending;
use yew::prelude::*;

use super::{chart::chart, search::Stage};
use crate::local::{link::LargeBoard, words::large as words};

/// A size, and the squares tested there up to the first solution. From A140450 in the OEIS.
const BACKTRACKING: (u8, u64) = (22, 38_217_905);

pub fn status(board: LargeBoard, stage: &Stage) -> Html {
    let (headline, detail) = match stage {
        Stage::Idle => (words::READY.into(), words::METHOD.into()),
        Stage::Loading => (words::LOADING.into(), words::METHOD.into()),
        Stage::Running(standing) if standing.placed < board.queens => {
            (words::PLACING.into(), words::METHOD.into())
        }
        Stage::Running(_) => (words::REPAIRING.into(), words::METHOD.into()),
        Stage::Cancelled => (words::CANCELLED.into(), words::METHOD.into()),
        Stage::Ended { outcome, milliseconds } => match outcome.ending {
            Ending::Verified(_) => (words::solved(*milliseconds), words::verified(outcome.tally)),
            Ending::GaveUp => (words::UNFINISHED.into(), words::gave_up(outcome.tally)),
            Ending::Refuted => (words::UNFINISHED.into(), String::new()),
        },
        Stage::Refused(_) | Stage::Lost => (words::UNFINISHED.into(), String::new()),
    };
    let error = match stage {
        Stage::Ended { outcome, .. } if outcome.ending == Ending::Refuted => Some(words::REFUTED),
        Stage::Refused(Error::OutOfMemory) => Some(words::OUT_OF_MEMORY),
        Stage::Refused(_) => Some(words::WRONG_SIZE),
        Stage::Lost => Some(words::LOST),
        _ => None,
    };
    html! {
        <div class="news">
            <Status busy=false>
                <p class="headline">{text(headline)}</p>
                <p>{text(detail)}</p>
            </Status>
            if let Some(message) = error { <Alert {message} /> }
        </div>
    }
}

pub fn figures(board: LargeBoard, stage: &Stage) -> Html {
    let (pairs, repairs, course) = match stage {
        Stage::Running(standing) => {
            let progress = html! {
                <div class="placing">
                    <progress aria-label="Queens placed" max={board.queens.to_string()} value={standing.placed.to_string()} />
                    <p class="muted">{text(words::placed(standing.placed))}</p>
                </div>
            };
            (standing.attacking_pairs, standing.repairs, progress)
        }
        Stage::Ended { outcome, .. } => {
            (outcome.tally.attacking_pairs, outcome.tally.repairs, chart(&outcome.history))
        }
        _ => return html! {},
    };
    html! {
        <div class="card course">
            <Figures figures={vec![("Attacking pairs", pairs.into()), ("Repairs", repairs.into())]} />
            {course}
        </div>
    }
}

pub fn comparison() -> Html {
    let (size, tested) = BACKTRACKING;
    html! {
        <div class="card rival">
            <h2>{words::rival(size)}</h2>
            <p><strong translate="no">{number(tested)}</strong>{" "}{words::RIVAL_NEEDS}</p>
            <a href={format!("#/watch?n={size}&order={}&goal=first", Order::Rows)}>{"Watch it try"}</a>
        </div>
    }
}
