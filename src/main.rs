//! The page. `screens` are made of `components`; both reach the browser through `platform`.

mod app;
mod components;
mod platform;
mod published;
mod query;
mod route;
mod screens;
mod store;
mod words;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    let root = platform::page::element("app").expect("index.html has the app's root");
    yew::Renderer::<app::App>::with_root(root).render();
}
