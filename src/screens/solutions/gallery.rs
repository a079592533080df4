//! Families of solutions, a page at a time. Unfound ones stay face down until they are revealed.

use std::rc::Rc;

use queens_engine::{
    board::{Position, Size, Solution},
    game::Collection,
};
use queens_worker::tasks::ListFamilies;
use yew::prelude::*;

use super::viewer::Viewer;
use crate::{
    components::{
        board::Thumbnail,
        controls::{Button, Checkbox, WorkerFailure},
        dialog::Dialog,
        text::{text, verbatim},
    },
    published,
    runner::use_query,
    words::solutions as words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
    pub collection: Rc<Collection>,
}

#[component]
pub fn Gallery(&Props { size, ref collection }: &Props) -> Html {
    // The last family of each page before this one: all that is kept of them.
    let earlier = use_state(Vec::<Solution>::new);
    let (revealed, only_found, opened) =
        (use_state(|| false), use_state(|| false), use_state(|| None));
    let page =
        use_query((!*only_found).then(|| ListFamilies { size, after: earlier.last().copied() }));
    let on_open = use_callback(opened.setter(), |solution, opened| opened.set(solution));

    let skipped = earlier.len() * ListFamilies::PAGE;
    let (families, total) = if *only_found {
        let found = collection.families(size);
        (found.iter().copied().skip(skipped).take(ListFamilies::PAGE).collect(), found.len() as u64)
    } else {
        (
            page.answered().map(|answered| answered.1.clone()).unwrap_or_default(),
            published::families(size),
        )
    };
    let last = total.min((skipped + ListFamilies::PAGE) as u64);
    let turn = |pages: Vec<Solution>| {
        let earlier = earlier.setter();
        Callback::from(move |()| earlier.set(pages.clone()))
    };
    let on_filter = {
        let (only_found, first_page) = (only_found.setter(), turn(vec![]));
        move |wanted| {
            only_found.set(wanted);
            first_page.emit(());
        }
    };
    let on_reveal = {
        let revealed = revealed.clone();
        move |()| revealed.set(!*revealed)
    };
    html! {
        <div class="gallery">
            <div class="row spread">
                <h2>{"Gallery"}</h2>
                <Checkbox label="Only families I have found" checked={*only_found} on_change={on_filter} />
                <Button label={if *revealed { "Hide unfound" } else { "Reveal all" }} on_press={on_reveal} />
            </div>
            if total > ListFamilies::PAGE as u64 {
                <div class="row pager">
                    <Button
                        label="Previous page"
                        enabled={skipped > 0}
                        on_press={turn(earlier[..earlier.len().saturating_sub(1)].to_vec())}
                    />
                    <Button
                        label="Next page"
                        enabled={!families.is_empty() && last < total}
                        on_press={turn(earlier.iter().chain(families.last()).copied().collect())}
                    />
                    <p class="muted" aria-live="polite">{text(words::page(skipped as u64 + 1, last, total))}</p>
                </div>
            }
            <div class="families">
                if page.has_failed() {
                    <WorkerFailure on_retry={page.retry()} />
                } else if families.is_empty() {
                    <p class="muted">{text(if page.is_running() { words::FINDING } else { words::NOTHING_TO_SHOW })}</p>
                } else {
                    for (index, family) in (skipped..).zip(families) {
                        <Family title={words::family(index, *only_found)} {family} {collection} revealed={*revealed} on_open={&on_open} />
                    }
                }
            </div>
            if let Some(solution) = *opened {
                <Dialog title="Turn and mirror" on_close={on_open.reform(|()| None)}><Viewer {solution} /></Dialog>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FamilyProps {
    title: AttrValue,
    family: Solution,
    collection: Rc<Collection>,
    revealed: bool,
    on_open: Callback<Option<Solution>>,
}

#[component]
fn Family(FamilyProps { title, family, collection, revealed, on_open }: &FamilyProps) -> Html {
    let members = family.relatives();
    let found = members.iter().filter(|(_, member)| collection.get(member).is_some()).count();
    html! {
        <div class="family">
            <div class="row">
                <h3>{text(title)}</h3>
                <span class="muted">{text(words::members_found(found, members.len()))}</span>
            </div>
            <ul class="tiles">
                for (symmetry, member) in members {
                    <li>
                        if *revealed || collection.get(&member).is_some() {
                            <button class="tile" aria-haspopup="dialog" onclick={on_open.reform(move |_| Some(member))}>
                                <Thumbnail position={Position::from(member)} />
                                <span class="indices">{verbatim(member)}</span>
                            </button>
                        } else {
                            <div class="face-down"><span class="unseen">{words::NOT_FOUND}</span></div>
                        }
                        <span class="muted">{text(words::symmetry(symmetry))}</span>
                        if let Some(find) = collection.get(&member) {
                            <span class={classes!("tag", (!find.helped).then_some("own"))}>
                                {text(if find.helped { "With help" } else { "Found" })}
                            </span>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}
