use std::sync::atomic::{AtomicU32, Ordering};

use yew::prelude::*;

/// An id that no other element has.
#[hook]
pub fn use_id() -> AttrValue {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let id =
        use_memo((), |()| AttrValue::from(format!("id{}", NEXT.fetch_add(1, Ordering::Relaxed))));
    (*id).clone()
}
