//! The page. `screens` are made of `components`; both reach the browser through `platform`.

mod app;
mod components;
mod origin;
mod model;
mod platform;
mod published;
mod query;
mod route;
mod screens;
mod store;
mod words;

fn main() {
    let root = platform::page::element("app").expect("index.html has the app's root");
    yew::Renderer::<app::App>::with_root(root).render();
}

/// The same `cases` on every run of a property test.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
