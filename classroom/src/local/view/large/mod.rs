//! Min-conflicts on a very large board.

mod chart;
mod download;

mod form;
mod overlay;
mod picture;
mod report;
mod search;
mod steering;

use download::Download;
use form::Form;
use picture::Picture;
use queens_ui::controls::{Button, text};
use search::{Stage, use_search};
use yew::prelude::*;

use crate::{
    common::{Mode, left_at, use_address},
    local::{
        link::{LargeBoard, LocalLink},
        words::large as words,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: LargeBoard,
}

#[component]
pub fn Large(props: &Props) -> Html {
    let search = use_search(|| match left_at(Mode::Local, LocalLink::read) {
        Some(LocalLink::Large(board)) => board,
        _ => props.board,
    });
    let (board, stage) = (search.board, &search.stage);
    use_address(Mode::Local, board.to_string());
    let is_running = matches!(stage, Stage::Loading | Stage::Running(_));
    let solution = stage.solution();
    html! {
        <div class="large">
            <h1>{text(words::title(board.queens))}</h1>
            <Form {board} {is_running} is_solved={solution.is_some()} on_choose={search.choose} on_solve={search.solve}>
                <Button label="Cancel" enabled={is_running} on_press={search.cancel} />
                <Download {board} columns={solution.clone()} />
            </Form>
            {report::status(board, stage)}
            if let Some(columns) = solution {
                <Picture key={board.to_string()} {columns} />
            } else {
                {picture::blank(board.queens)}
            }
            <div class="measures">
                {report::figures(board, stage)}
                {report::comparison()}
            </div>
        </div>
    }
}
