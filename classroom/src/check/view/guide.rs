//! The two lines that make a program report its search.

use queens_ui::{
    controls::{CopyButton, Select},
    link::Named,
};
use yew::prelude::*;

use crate::{
    check::words::form as words,
    common::{
        Code,
        language::{Language, language_name},
    },
};

#[component]
pub fn Guide() -> Html {
    let language = use_state(Language::default);
    let (program, comment) = words::print_lines(*language);
    let option =
        |language: Language| (language, language.name().into(), language_name(language).into());
    let (options, setter) = (Language::all().map(option).collect::<Vec<_>>(), language.setter());
    html! {
        <section class="guide card">
            <h2>{words::REPLAY}</h2>
            <p class="muted">{words::HOW_TO_REPLAY}</p>
            <Code label="The two lines" program={program.clone()} {comment} running={None} />
            <div class="row spread">
                <Select<Language> label="Language" class="pill" {options} chosen={*language} on_pick={move |it| setter.set(it)} />
                <CopyButton label="Copy lines" content={program} />
            </div>
        </section>
    }
}
