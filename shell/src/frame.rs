//! The tabs above or below a screen.

use gloo::utils::document;
use queens_engine::board::Size;
use queens_saves::Store;
use queens_ui::{
    hooks::{Options, Toggle},
    link::LinkError,
    tasks::use_query,
};
use queens_worker::tasks::WarmUp;
use yew::prelude::*;

use crate::{
    alerts::Alerts,
    links,
    saves::{edit_settings, store, use_saved},
    theme::use_theme,
    words,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Play,
    Puzzles,
    Watch,
    Solutions,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Play, "Play"),
    (Tab::Puzzles, "Puzzles"),
    (Tab::Watch, "Watch"),
    (Tab::Solutions, "Solutions"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: u32,
    pub tab: Tab,
    /// The screen's name in the window's title, if it is not the tab's.
    #[prop_or_default]
    pub title: Option<&'static str>,
    /// Where the current tab leads, if not to its first screen.
    #[prop_or_default]
    pub restart: Option<String>,
    /// Stands beside the tabs.
    #[prop_or_default]
    pub modes: Html,
    pub link_error: Option<LinkError>,
    pub children: Html,
}

#[component]
pub fn Frame(props: &Props) -> Html {
    let &Props { visit, tab: current, title, ref restart, ref link_error, .. } = props;
    use_effect_with(title.unwrap_or(TABS[current as usize].1), |screen| {
        document().set_title(&words::title(screen));
    });
    use_query(Some(WarmUp));
    use_theme();

    // From another screen, Puzzles returns to the puzzle in progress, and Watch to its step.
    let puzzle =
        use_saved(move |store| store.puzzle_in_progress().filter(|_| current != Tab::Puzzles));
    let last_won = use_saved(move |store| size_last_won(store, current));
    let href = |tab| match tab {
        Tab::Play => links::PLAY.into(),
        Tab::Puzzles => puzzle.map_or(links::PUZZLES.into(), links::puzzle),
        Tab::Watch => restart.clone().unwrap_or_else(links::back_to_classroom),
        Tab::Solutions => links::solutions(last_won),
    };

    let (main, options) = (use_node_ref(), use_saved(options));
    html! {
        <>
            <header class="masthead">
                <span class="brand">{words::GAME}</span>
                {props.modes.clone()}
                <nav class="tabs" aria-label="Screens">
                    for (tab, name) in TABS {
                        <a href={href(tab)} aria-current={(tab == current).then_some("page")}>{name}</a>
                    }
                </nav>
            </header>
            <Alerts {visit} link_error={link_error.as_ref().map(LinkError::to_string)} main={&main} />
            <main ref={&main} tabindex="-1">
                <ContextProvider<Options> context={options}>{props.children.clone()}</ContextProvider<Options>>
            </main>
        </>
    }
}

/// A solution that is found again is not the collection's latest, but it may be on show.
fn size_last_won(store: &Store, tab: Tab) -> Size {
    let on_show = store.free_play().game.position().solution().filter(|_| tab == Tab::Play);
    let latest = store.collection.get().latest().map(|find| find.solution);
    on_show.or(latest).map_or(Size::CLASSIC, |solution| solution.size())
}

fn options(saved: &Store) -> Options {
    let set_letter_keys =
        |is_on| store().preferences.update(|preferences| preferences.letter_keys = is_on);
    Options {
        shade: Toggle {
            is_on: saved.settings.get().threats,
            set: edit_settings(|settings, is_on| settings.threats = is_on),
        },
        letter_keys: Toggle {
            is_on: saved.preferences.get().letter_keys,
            set: set_letter_keys.into(),
        },
    }
}
