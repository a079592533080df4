//! The tabs above or below a screen, and the alert that floats over it.

use gloo::utils::document;
use queens_saves::Store;
use queens_ui::{
    browser::page,
    controls::{Alert, Button},
    hooks::{Options, Toggle},
    link::LinkError,
    tasks::use_query,
};
use queens_worker::tasks::WarmUp;
use yew::prelude::*;

use crate::{
    links,
    saves::{edit_settings, store, use_saved},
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

    // From another screen, Puzzles returns to the puzzle in progress, and Watch to its step.
    let puzzle =
        use_saved(move |store| store.puzzle_in_progress().filter(|_| current != Tab::Puzzles));
    let href = |tab| match tab {
        Tab::Play => links::PLAY.into(),
        Tab::Puzzles => puzzle.map_or(links::PUZZLES.into(), links::puzzle),
        Tab::Watch => restart.clone().unwrap_or_else(links::back_to_classroom),
        Tab::Solutions => "#/solutions".into(),
    };

    let (main, dismissed_in) = (use_node_ref(), use_state(|| None));
    let link_error = link_error.as_ref().filter(|_| *dismissed_in != Some(visit));
    let trouble = use_saved(Store::trouble).map(|trouble| words::storage(trouble).into());
    let on_dismiss = {
        let (main, is_about_link) = (main.clone(), link_error.is_some());
        move |()| {
            if is_about_link {
                dismissed_in.set(Some(visit))
            } else {
                store().dismiss_trouble()
            }
            page::focus(&main);
        }
    };
    let options = use_saved(options);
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
            <main ref={main} tabindex="-1">
                <ContextProvider<Options> context={options}>{props.children.clone()}</ContextProvider<Options>>
            </main>
            if let Some(message) = link_error.map(LinkError::to_string).or(trouble) {
                <aside class="banner">
                    <Alert {message} />
                    <Button label="Dismiss" on_press={on_dismiss} />
                </aside>
            }
        </>
    }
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
