//! Free play: any size, any position.

mod import;

use import::Import;
use queens_engine::board::Position;
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, SizeSelect},
        dialog::Dialog,
        table::TableView,
        text::text,
    },
    model::table::Action,
    platform::page,
    route::Route,
    runner::{free_play, use_table},
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

#[component]
pub fn Play(Props { store }: &Props) -> Html {
    let seat = use_table(store, free_play(store));
    let (settings, collection) = (store.settings.get(), store.collection.get());
    let (dispatch, position) = (seat.dispatch.clone(), *seat.table.position());
    use_effect_with((settings.insight, dispatch.clone()), |(wanted, dispatch)| {
        dispatch.emit(Action::Insight(*wanted));
    });
    let (importing, import_button) = (use_state(|| false), use_node_ref());
    let set_importing = use_callback(importing.setter(), |open, importing| importing.set(open));

    let size = position.size();
    let on_pick = dispatch.reform(|size| Action::Open(Position::empty(size).into()));
    // These buttons go away when pressed, so they hand the focus on.
    let once = |action: Action| {
        let heir = import_button.clone();
        dispatch.reform(move |()| {
            page::focus(&heir);
            action.clone()
        })
    };
    let on_load = {
        let set_importing = set_importing.clone();
        dispatch.reform(move |position: Position| {
            set_importing.emit(false);
            Action::Visit(position.into())
        })
    };
    let heading = html! {
        <>
            <h1>{words::table::PLAY}</h1>
            <a href={Route::Daily(None).to_string()}>{"Today’s daily"}</a>
        </>
    };
    let setup = html! {
        <>
            <div class="setup">
                <SizeSelect chosen={size} {on_pick} />
                <Button label="Import" node={&import_button} on_press={set_importing.reform(|()| true)} />
                if position.cleared() != Position::empty(size) {
                    <Button label="Plain board" on_press={once(Action::Open(Position::empty(size).into()))} />
                }
            </div>
            if seat.table.sitting().my_game().is_some() {
                <div class="row">
                    <p class="muted">{words::table::SET_ASIDE}</p>
                    <Button label="Back to my game" class="small" on_press={once(Action::BackToMyGame)} />
                    <Button label="Keep this board" class="small" on_press={once(Action::KeepThisBoard)} />
                </div>
            }
        </>
    };
    let footer = html! {
        if collection.finds(size).next().is_some() {
            <a class="footnote" href={Route::Solutions(size).to_string()}>
                {text(words::solutions::your_collection(&collection, size))}
            </a>
        }
    };
    html! {
        <>
            <TableView
                {seat}
                {collection}
                threats={settings.threats}
                on_threats={store.setting(|settings, shown| settings.threats = shown)}
                on_insight={store.setting(|settings, wanted| settings.insight = wanted)}
                link={Route::Play(Some(position)).link()}
                intro={words::table::rule(&position)}
                {heading}
                {setup}
                {footer}
            />
            if *importing {
                <Dialog title="Import a board" on_close={set_importing.reform(|()| false)}>
                    <Import {size} {on_load} />
                </Dialog>
            }
        </>
    }
}
