use yew::prelude::*;

/// A callback that stays the same from render to render, and passes on to the one of the latest.
#[hook]
pub fn use_latest<I: 'static, O: 'static>(callback: Callback<I, O>) -> Callback<I, O> {
    let latest = use_mut_ref(|| callback.clone());
    latest.replace(callback);
    use_callback((), move |input, ()| {
        let callback = latest.borrow().clone();
        callback.emit(input)
    })
}
