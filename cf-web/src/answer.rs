//! What both games share.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

pub type Answer<T> = Result<Ts<T>, JsError>;
/// An answer that may be `undefined`.
pub type Maybe<T> = Result<Option<Ts<T>>, JsError>;

pub fn maybe<T: Tsify + Serialize>(value: Option<T>) -> Maybe<T> {
    Ok(value.map(|value| value.into_ts()).transpose()?)
}

/// Player 1 moves first.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[tsify(type = "1 | 2")]
pub struct Player(pub u8);
