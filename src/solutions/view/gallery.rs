//! Families of solutions, a page at a time. Unfound ones stay face down until they are revealed.

use std::rc::Rc;

use queens_engine::{
    board::{Size, Solution},
    game::Collection,
    published,
};
use queens_ui::{
    browser::{history, page},
    controls::{Button, Checkbox, Dialog, text},
    tasks::{WorkerFailure, use_query},
};
use queens_worker::tasks::ListFamilies;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{family::Family, viewer::Viewer};
use crate::solutions::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
    pub collection: Rc<Collection>,
}

/// Where the reader is. The history keeps it, for the way back.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    /// The last family of each page before this one: all that is kept of them.
    earlier: Vec<Solution>,
    revealed: bool,
    only_found: bool,
}

#[component]
pub fn Gallery(&Props { size, ref collection }: &Props) -> Html {
    let recalled = use_memo((), |()| {
        history::recall::<(Size, Bookmark, i32)>().filter(|(of, ..)| *of == size)
    });
    let bookmark =
        use_state(|| (*recalled).clone().map(|(_, bookmark, _)| bookmark).unwrap_or_default());
    let Bookmark { earlier, revealed, only_found } = (*bookmark).clone();
    let (opened, top) = (use_state(|| None), use_node_ref());
    let listing =
        use_query((!only_found).then(|| ListFamilies { size, after: earlier.last().copied() }));

    let skipped = earlier.len() * ListFamilies::PAGE;
    let (families, total) = if only_found {
        let found = collection.families(size);
        (found.iter().copied().skip(skipped).take(ListFamilies::PAGE).collect(), found.len() as u64)
    } else {
        (
            listing.answered().map(|answered| answered.1.clone()).unwrap_or_default(),
            published::families(size),
        )
    };
    let way_back = use_mut_ref(|| (*recalled).as_ref().map(|&(.., scrolled)| scrolled));
    use_effect_with(families.is_empty(), move |&is_empty| {
        way_back.borrow_mut().take_if(|_| !is_empty).into_iter().for_each(page::scroll_to);
    });

    let go = use_callback(bookmark.setter(), move |next: Bookmark, bookmark| {
        history::remember(&(size, &next, page::scrolled()));
        bookmark.set(next);
    });
    let on_open = use_callback(
        ((*bookmark).clone(), opened.setter()),
        move |solution, (bookmark, opened)| {
            history::remember(&(size, bookmark, page::scrolled()));
            opened.set(Some(solution));
        },
    );
    let last = total.min((skipped + ListFamilies::PAGE) as u64);
    let turn = |earlier: Vec<Solution>| {
        let (next, top) = (Bookmark { earlier, revealed, only_found }, top.clone());
        go.reform(move |()| {
            page::show_from_top(&top);
            next.clone()
        })
    };
    let pager = |is_above: bool| {
        html! {
            if total > ListFamilies::PAGE as u64 {
                <div class="pager">
                    <Button
                        label={if is_above { "Previous page" } else { "Earlier families" }}
                        icon="back"
                        enabled={skipped > 0}
                        on_press={turn(earlier[..earlier.len().saturating_sub(1)].to_vec())}
                    />
                    <p aria-live={is_above.then_some("polite")}>{text(words::page(skipped as u64 + 1, last, total))}</p>
                    <Button
                        label={if is_above { "Next page" } else { "Later families" }}
                        icon="step"
                        enabled={!families.is_empty() && last < total}
                        on_press={turn(earlier.iter().chain(families.last()).copied().collect())}
                    />
                </div>
            }
        }
    };
    let flipped = Bookmark { revealed: !revealed, ..(*bookmark).clone() };
    let setter = opened.setter();
    html! {
        <section ref={&top} class="gallery">
            <div class="gallery-head">
                <div>
                    <h2>{"Gallery"}</h2>
                    <p class="muted">{words::FAMILY}</p>
                </div>
                <Checkbox
                    label="Only families I have found"
                    checked={only_found}
                    on_change={go.reform(move |only_found| Bookmark { earlier: vec![], revealed, only_found })}
                />
                <Button label={if revealed { "Hide unfound" } else { "Reveal all" }} on_press={go.reform(move |()| flipped.clone())} />
            </div>
            {pager(true)}
            <div class="families">
                if listing.has_failed() {
                    <WorkerFailure on_retry={listing.retry()} />
                } else if families.is_empty() {
                    <p class="muted">{text(if listing.is_running() { words::FINDING } else { words::NONE_FOUND })}</p>
                } else {
                    for (index, &family) in (skipped..).zip(&families) {
                        <Family title={words::family(index, only_found)} {family} {collection} {revealed} on_open={&on_open} />
                    }
                }
            </div>
            {pager(false)}
            if let Some(solution) = *opened {
                <Dialog title="Turn and mirror" on_close={move |()| setter.set(None)}><Viewer {solution} /></Dialog>
            }
        </section>
    }
}
