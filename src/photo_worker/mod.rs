//! Reads photos inside a browser, as a WebAssembly module that the site fetches only when it is needed.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::jobs::slip;
use crate::photo::{MODEL_FILES, Models, ask_to_fetch};
use crate::text::{capitalised, excerpt};
use crate::{Language, Message};

#[wasm_bindgen]
pub struct SlipReader(Models);

/// As JSON, in the form of every other refusal.
fn refusal(cause: &Message, is_chinese: bool) -> String {
    let language = if is_chinese { Language::Chinese } else { Language::English };
    json!({ "error": capitalised(&language.say(cause)), "code": cause.code() }).to_string()
}

#[wasm_bindgen]
impl SlipReader {
    /// A JSON list of each model's name and size.
    pub fn files() -> String {
        json!(MODEL_FILES.map(|file| (file.name, file.size))).to_string()
    }

    /// The refusal that asks whether those may be fetched.
    pub fn question(site: &str, is_chinese: bool) -> String {
        refusal(&ask_to_fetch(site), is_chinese)
    }

    #[wasm_bindgen(constructor)]
    pub fn new(finder: Vec<u8>, reader: Vec<u8>, is_chinese: bool) -> Result<Self, String> {
        Models::new([finder, reader]).map(Self).map_err(|cause| refusal(&cause, is_chinese))
    }

    /// Gives JSON.
    pub fn read(&self, name: &str, bytes: &[u8], game: &str, is_chinese: bool) -> Result<String, String> {
        let slips = slip::read(&excerpt(name), bytes, &self.0, &slip::games(Vec::new(), game));
        slips.map(|slips| json!(slips).to_string()).map_err(|cause| refusal(&cause, is_chinese))
    }
}
