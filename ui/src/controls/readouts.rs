//! What a screen reports: figures, tables, its status and its errors.

use yew::prelude::*;

use super::text;
use crate::words::number;

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    #[prop_or_default]
    pub figures: Vec<(&'static str, u64)>,
    /// Those that are no whole numbers. They come last.
    #[prop_or_default]
    pub worded: Vec<(&'static str, String)>,
    #[prop_or_default]
    pub class: &'static str,
}

#[component]
pub fn Figures(FiguresProps { figures, worded, class }: &FiguresProps) -> Html {
    let whole = figures.iter().map(|&(name, value)| (name, number(value)));
    // The keys make new elements, for the reason that `text` gives.
    html! {
        <dl class={classes!("figures", *class)}>
            for (name, value) in whole.chain(worded.iter().cloned()) {
                <div key={name}>
                    <dt key="name">{name}</dt>
                    <dd key={value.clone()} translate="no">{value}</dd>
                </div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
pub struct DataTableProps {
    pub headings: Vec<String>,
    /// Each starts with its own heading.
    pub rows: Vec<Vec<String>>,
}

#[component]
pub fn DataTable(DataTableProps { headings, rows }: &DataTableProps) -> Html {
    html! {
        <table>
            <thead><tr>for heading in headings { <th scope="col">{text(heading)}</th> }</tr></thead>
            <tbody>
                for row in rows {
                    <tr>
                        for (column, cell) in row.iter().enumerate() {
                            if column == 0 { <th scope="row">{text(cell)}</th> } else { <td>{text(cell)}</td> }
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub busy: bool,
    pub children: Html,
}

/// A screen's one status line.
#[component]
pub fn Status(StatusProps { busy, children }: &StatusProps) -> Html {
    html! { <div class={classes!("status", busy.then_some("busy"))} role="status">{children.clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub message: AttrValue,
}

#[component]
pub fn Alert(AlertProps { message }: &AlertProps) -> Html {
    html! { <p key={message.as_str()} class="error" role="alert">{message}</p> }
}
