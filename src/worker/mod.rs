//! Carries the application inside a browser, as WebAssembly. `web/site/worker.js` is its other half.

#![allow(unsafe_code, reason = "wasm-bindgen writes the calls between the two languages")]

mod application;
mod browser;
mod carry;
mod night;
mod storage;
