//! The choice of light, dark or the system's colours.

use queens_saves::Theme;
use queens_ui::{browser::page, controls::Select};
use yew::prelude::*;

use crate::saves::{store, use_saved};

const THEMES: [(Theme, &str, &str); 3] = [
    (Theme::System, "system", "System"),
    (Theme::Light, "light", "Light"),
    (Theme::Dark, "dark", "Dark"),
];

/// Keeps the page in the saved theme.
#[hook]
pub fn use_theme() {
    let theme = use_saved(|store| *store.theme.get());
    use_effect_with(theme, |&theme| page::choose_theme(THEMES[theme as usize].1));
}

#[component]
pub fn ThemeSelect() -> Html {
    let options = THEMES.map(|(theme, value, name)| (theme, value.into(), name.into())).to_vec();
    let chosen = use_saved(|store| *store.theme.get());
    html! { <Select<Theme> label="Theme" {options} {chosen} on_pick={|theme: Theme| store().theme.set(theme.into())} /> }
}
