//! The page. Each module below may import only those that `tests::LAYERS` lists before it.

mod app;
mod components;
mod model;
mod origin;
mod platform;
mod published;
mod route;
mod runner;
mod screens;
mod store;
#[cfg(test)]
mod tests;
mod words;

fn main() {
    let root = gloo::utils::document().get_element_by_id("app");
    yew::Renderer::<app::App>::with_root(root.expect("index.html has the app's root")).render();
}
