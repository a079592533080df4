//! The solution as a file. It runs to 23 MB, so it is written a slice at a time.

use std::{cell::RefCell, fmt::Write};

use queens_ui::{
    browser::{clock, files::LongFile},
    controls::Button,
    hooks::use_ticks,
};
use queens_worker::large::Columns;
use yew::prelude::*;

use crate::local::{link::LargeBoard, words::large as words};

const SLICE_MS: f64 = 12.0;
/// The clock is read after so many rows.
const ROWS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: LargeBoard,
    pub columns: Option<Columns>,
}

#[derive(Default)]
struct Writing {
    draft: LongFile,
    rows: u32,
}

impl Writing {
    /// Returns whether all is written.
    fn go_on(&mut self, columns: &Columns) -> bool {
        let (until, mut text) = (clock::now() + SLICE_MS, String::new());
        while self.rows < columns.size() && clock::now() < until {
            let end = columns.size().min(self.rows + ROWS);
            for row in self.rows..end {
                let _ = writeln!(text, "{}", columns.in_row(row));
            }
            self.rows = end;
        }
        self.draft.append(&text);
        self.rows == columns.size()
    }
}

#[component]
pub fn Download(&Props { board, ref columns }: &Props) -> Html {
    // Another solution ends the writing of the last.
    let writing = use_memo(columns.clone(), |_| RefCell::new(None::<Writing>));
    let redraw = use_force_update();
    let is_writing = writing.borrow().is_some();
    let write = {
        let (writing, columns, redraw) = (writing.clone(), columns.clone(), redraw.clone());
        Callback::from(move |()| {
            let Some(columns) = &columns else { return };
            let written = writing.borrow_mut().take_if(|writing| writing.go_on(columns));
            if let Some(Writing { draft, .. }) = written {
                draft.download(&words::file_name(board.queens, board.seed), "text/plain");
                redraw.force_update();
            }
        })
    };
    use_ticks(is_writing, 0, write);
    let on_press = Callback::from(move |()| {
        writing.replace(Some(Writing::default()));
        redraw.force_update();
    });
    let is_next = columns.is_some();
    html! {
        <Button label="Download" class={classes!(is_next.then_some("primary"))} enabled={is_next && !is_writing} {on_press} />
    }
}
