//! Carries the application inside a browser, as WebAssembly. `web/site/worker.js` is its other half.

mod application;
mod browser;
