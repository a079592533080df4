mod earlier;
mod import;
mod outcome;

use std::rc::Rc;

use earlier::Earlier;
use import::Import;
use queens_engine::board::Position;
use queens_shell::{GAME, edit_settings, links, use_saved};
use queens_ui::{
    browser::location,
    controls::{Button, Checkbox, Dialog, Icon, SizeSelect, text},
};
use yew::prelude::*;

use super::words;
use crate::table::{self, Share, TableHandle, TableView, free_play, model::Action, use_table};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Stands beside the tray, or under the tools.
    pub children: Html,
}

#[derive(Clone, PartialEq)]
enum PlayDialog {
    /// The board that was on show, which may be the solver's.
    Share(Rc<Position>),
    Import,
    Earlier,
}

#[component]
pub fn Play(Props { children }: &Props) -> Html {
    let saved = use_saved(free_play);
    let handle = use_table(saved);
    let (settings, collection) = use_saved(|store| (store.settings.get(), store.collection.get()));
    let (dispatch, position) = (handle.dispatch.clone(), *handle.table.position());
    use_effect_with((settings.insight, dispatch.clone()), |(wanted, dispatch)| {
        dispatch.emit(Action::Insight(*wanted));
    });
    let dialog = use_state(|| None);
    let show = use_callback(dialog.setter(), |chosen, dialog| dialog.set(chosen));
    let on_pick = use_callback(dispatch.clone(), |size, dispatch| {
        dispatch.emit(Action::Open(Position::empty(size).into()));
    });

    let (size, plain) = (position.size(), Position::empty(position.size()));
    let intro = table::words::rule(&position);
    let table = handle.table.clone();
    let share = show.reform(move |()| Some(PlayDialog::Share(table.shown_position().into())));
    let next = html! {
        if position.is_solved() {
            <div key="won" class="actions fresh">
                <Button label="Find another" class="primary" on_press={handle.send(Action::Clear)} />
                <Button label="Share" on_press={&share} />
            </div>
        }
    };
    let menu = html! {
        <>
            if !position.is_solved() { <Button label="Share" icon="share" on_press={share} /> }
            <Button label="Import" icon="import" on_press={show.reform(|()| Some(PlayDialog::Import))} />
            <Button label="Earlier boards" icon="undo" class="wide" on_press={show.reform(|()| Some(PlayDialog::Earlier))} />
            if position.cleared() != plain {
                <Button label="Plain board" icon="board" class="wide" on_press={handle.send(Action::Open(plain.into()))} />
            }
            if position.regions().is_none() {
                <Button label="Watch the search from here" icon="watch" class="wide" on_press={handle.send(Action::Watch)} />
            }
            if collection.finds(size).next().is_some() {
                <a class="button wide" href={links::solutions(size)}>
                    <Icon name="queen" />
                    {text(words::your_collection(&collection, size))}
                </a>
            }
            <hr />
            <Checkbox
                label="Insight: count the ways to finish"
                checked={settings.insight}
                on_change={edit_settings(|settings, wanted| settings.insight = wanted)}
            />
        </>
    };
    let (close, title) = (show.reform(|()| None), html! { <h1>{GAME}</h1> });
    let act = dispatch.reform({
        let close = close.clone();
        move |action| {
            close.emit(());
            action
        }
    });
    let dialog = dialog.as_ref().map(|dialog| match dialog {
        PlayDialog::Share(shown) => html! {
            <Dialog title="Share this board" on_close={close}><Share position={**shown} link={location::link_to(&links::play(shown))} /></Dialog>
        },
        PlayDialog::Import => html! {
            <Dialog title="Import a board" on_close={close}><Import {size} on_load={act.reform(|position: Position| Action::Visit(position.into()))} /></Dialog>
        },
        PlayDialog::Earlier => html! {
            <Dialog title="Earlier boards" on_close={close}><Earlier on_pick={act.reform(Action::Restore)} /></Dialog>
        },
    });
    html! {
        <>
            <TableView
                handle={handle.clone()}
                class="free"
                pill={html! { <SizeSelect chosen={size} {on_pick} /> }}
                {intro}
                {title}
                {next}
                {menu}
            >
                {way_back(&handle)}
                {children.clone()}
            </TableView>
            // A bare `Option` would change the number of children, and Yew would make the table anew.
            if let Some(dialog) = dialog { {dialog} }
        </>
    }
}

fn way_back(handle: &TableHandle) -> Html {
    html! {
        if let Some(mine) = handle.table.session().my_game() {
            <div class="notice fresh">
                <p>{text(words::set_aside(handle.table.session().game().passed_through(mine)))}</p>
                <Button label="Back to my game" class="small" on_press={handle.send(Action::BackToMyGame)} />
                <Button label="Keep this board" icon="cross" class="round" on_press={handle.send(Action::KeepThisBoard)} />
            </div>
        }
    }
}
