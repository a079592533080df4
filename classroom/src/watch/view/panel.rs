//! The tabs, and the one panel that they choose.

use std::rc::Rc;

use queens_engine::trace::{Event, Target};
use queens_ui::{browser::page, link::Named, playback::model::Action};
use web_sys::Element;
use yew::prelude::*;

use super::{
    compare::Comparison, controller::Controller, found::FoundList, options::options, stack::stack,
    tree::TreeView, variables::variables,
};
use crate::{
    common::{Code, Tabs, language::Language},
    watch::{
        link::{Panel, WatchLink},
        model::{frames::Stack, listing::Listing, tree::Tree},
        words::{self, Names},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controller: Controller,
    pub stack: Stack,
    /// The link to the race on this board.
    pub race: String,
    pub is_projected: bool,
    pub on_project: Callback<bool>,
}

#[component]
pub fn Panels(props: &Props) -> Html {
    let &Props { ref controller, is_projected, ref on_project, .. } = props;
    let (link, playback) = (controller.link, controller.playback.borrow());
    let (search, chosen, names) = (link.search, link.shown_panel(), Names::of(&link));
    let (timeline, trace) = (playback.steps(), playback.steps().current());
    let (scroller, current) = (use_node_ref(), use_node_ref());
    // Only when the step changes, so that a reader's own scrolling is not fought.
    use_effect_with((controller.run, link.step, chosen), {
        let (scroller, current) = (scroller.clone(), current.clone());
        move |_| page::reveal(&scroller, &current)
    });
    // On a phone the panel starts below the first view, so a press on its tab goes there. Its scroll
    // margin says how far.
    let was_pressed = use_mut_ref(|| false);
    use_effect({
        let (was_pressed, scroller) = (was_pressed.clone(), scroller.clone());
        move || {
            if was_pressed.take() {
                scroller.cast::<Element>().inspect(Element::scroll_into_view);
            }
        }
    });
    let on_jump = use_callback(
        (controller.dispatch.clone(), controller.quiz.is_some()),
        |step, (dispatch, is_quiz)| {
            if !is_quiz {
                dispatch.emit(Action::Go(Target::Step(step)));
            }
        },
    );
    let listing =
        use_memo((search, names.language), |(search, language)| Listing::whole(search, *language));
    let stretch = Tree::stretch(&search.start, link.step, timeline.explored());
    let tree =
        use_memo((controller.run, (chosen == Panel::Tree).then_some(stretch)), |(_, stretch)| {
            stretch.clone().map(|steps| Rc::new(Tree::new(&search.start, timeline, steps)))
        });

    let content = match (chosen, &*tree) {
        (_, Some(tree)) => {
            let (playback, on_jump) = (controller.playback.clone(), on_jump.clone());
            let on_pick = move |path: Vec<_>| {
                let step = if path.is_empty() {
                    Some(0)
                } else {
                    playback.borrow().steps().step_of(&path)
                };
                step.into_iter().for_each(|step| on_jump.emit(step));
            };
            html! { <TreeView key={controller.run} {tree} trace={trace.clone()} {names} {on_pick} {is_projected} {on_project} /> }
        }
        (Panel::Stack, _) => stack(search.order, &props.stack, names, &current),
        (Panel::Options, _) => options(&search, trace, names, &current),
        (Panel::Solutions, _) => {
            let step = (trace.event() == Event::Solution).then_some(link.step);
            html! { <FoundList found={timeline.solutions().to_vec()} {step} {current} {on_jump} /> }
        }
        (Panel::Compare, _) => {
            html! { <Comparison start={search.start} goal={search.goal} race={props.race.clone()} /> }
        }
        (Panel::Code | Panel::Tree, _) => html! {
            <>
                <Code
                    label={words::panels::program(names.language)}
                    program={listing.text().to_owned()}
                    comment={if names.language == Language::Python { "#" } else { "//" }}
                    running={listing.running(&search, trace)}
                />
                {variables(&search, trace, &props.stack, names)}
            </>
        },
    };

    let tabs: Vec<_> = link.panels().map(|panel| (panel, words::panel_name(panel))).collect();
    let on_choose = controller.on_change.reform(move |panel| {
        was_pressed.replace(true);
        WatchLink { panel: Some(panel), ..link }
    });
    html! {
        <Tabs<Panel> {tabs} {chosen} {on_choose} {scroller}>
            <div key={chosen.name()} class={format!("{}-panel", chosen.name())}>{content}</div>
        </Tabs<Panel>>
    }
}
