//! The tests of `wasm.rs` in a browser: `wasm-pack test --headless --chrome`, or `--firefox`.

#![cfg(target_arch = "wasm32")]

#[path = "wasm.rs"]
mod suite;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
