//! The size, the seed and Solve.

use queens_engine::local::{Method, large::SIZES};
use queens_ui::{
    browser::location,
    controls::{Alert, Button, typed::whole_number, use_id},
    words::number,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::local::{link::LargeBoard, words::large as words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: LargeBoard,
    pub is_running: bool,
    pub is_solved: bool,
    pub on_choose: Callback<LargeBoard>,
    pub on_solve: Callback<LargeBoard>,
    /// The buttons beside Solve.
    pub children: Html,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Size,
    Seed,
}

#[component]
pub fn Form(props: &Props) -> Html {
    let (size, seed) = (use_node_ref(), use_node_ref());
    let (size_id, seed_id) = (use_id(), use_id());
    let wrong = use_state_eq(|| None);
    use_entry(&size, number(props.board.queens.into()));
    use_entry(&seed, props.board.seed.to_string());
    let take_in = {
        let (size, seed, wrong) = (size.clone(), seed.clone(), wrong.setter());
        let (on_choose, on_solve) = (props.on_choose.clone(), props.on_solve.clone());
        Callback::from(move |solves: bool| {
            let board = read(&entry(&size), &entry(&seed));
            wrong.set(board.err());
            match (board.map(|board| (board, SIZES.contains(&board.queens))), solves) {
                (Ok((board, true)), true) => on_solve.emit(board),
                (Ok((board, true)), false) => on_choose.emit(board),
                (Ok((LargeBoard { queens, seed }, false)), true) => location::go(&format!(
                    "#/local?n={queens}&method={}&seed={seed}",
                    Method::Conflicts
                )),
                _ => {}
            }
        })
    };
    let on_key = Callback::from({
        let take_in = take_in.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                take_in.emit(true);
            }
        }
    });
    let field = |field, label: &'static str, node: &NodeRef, id: &AttrValue| {
        html! {
            <div class="typed">
                <label for={id}>{label}</label>
                <input
                    ref={node}
                    {id}
                    inputmode="numeric"
                    enterkeyhint="go"
                    autocomplete="off"
                    aria-invalid={(*wrong == Some(field)).then_some("true")}
                    onchange={take_in.reform(|_| false)}
                    onkeydown={&on_key}
                />
            </div>
        }
    };
    html! {
        <div class="choice">
            <div class="fields">
                {field(Field::Size, "Board size", &size, &size_id)}
                {field(Field::Seed, "Seed", &seed, &seed_id)}
            </div>
            <div class="presses">
                <Button label="Solve" class={classes!((!props.is_solved).then_some("primary"))} enabled={!props.is_running} on_press={take_in.reform(|()| true)} />
                {props.children.clone()}
            </div>
            if let Some(field) = *wrong {
                <Alert message={if field == Field::Size { words::WRONG_SIZE } else { words::WRONG_SEED }} />
            }
        </div>
    }
}

/// Writes a field only when its own value changes, so that it keeps what is being typed.
#[hook]
fn use_entry(field: &NodeRef, value: String) {
    use_effect_with((field.clone(), value), |(field, value)| {
        field.cast::<HtmlInputElement>().inspect(|field| field.set_value(value));
    });
}

fn entry(field: &NodeRef) -> String {
    field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
}

/// The size may be that of an ordinary board.
fn read(size: &str, seed: &str) -> Result<LargeBoard, Field> {
    let sizes = u64::from(LargeBoard::FEWEST_QUEENS)..=LargeBoard::MOST_QUEENS.into();
    let queens = whole_number(size).filter(|size| sizes.contains(size));
    let queens = queens.ok_or(Field::Size)? as u32;
    Ok(LargeBoard { queens, seed: whole_number(seed).ok_or(Field::Seed)? })
}

#[cfg(test)]
mod tests {
    use queens_ui::link;

    use super::*;
    use crate::local::link::LocalLink;

    #[test]
    fn every_small_size_that_it_takes_has_a_link_that_opens() {
        for n in 0..40 {
            let opens = link::split(&format!("#/local?n={n}"))
                .1
                .and_then(|it| LocalLink::read(&it))
                .is_ok();
            assert_eq!(read(&n.to_string(), "1").is_ok(), opens, "{n}");
        }
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let board = Ok(LargeBoard { queens: 1_000_000, seed: u64::MAX });
        for size in ["1000000", " 1,000,000 ", "1 000\u{202f}000", "1.000.000", "10,00,000"] {
            assert_eq!(read(size, "18446744073709551615"), board, "{size}");
        }
        for size in
            ["", "0", "1", "3", "-50", "27.5", "1,00", ".500", "3,000,001", "4294967396", "many"]
        {
            assert_eq!(read(size, "1"), Err(Field::Size), "{size}");
        }
        for seed in ["", "-1", "1.5", "18446744073709551616"] {
            assert_eq!(read("100", seed), Err(Field::Seed), "{seed}");
        }
    }
}
