//! `methodNames` and `runMethod`: the textbook methods, for comparing.

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::solver::{Limits, Method, Outcome};
use crate::wasm::Thrown;
use crate::wasm::arguments::{Text, Whole};
use crate::wasm::board::Board;

/// The nodes and time that one method took for a position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MethodRun {
    title: &'static str,
    /// Whether it found a shortest solution within its budget.
    solved: bool,
    nodes: u32,
    milliseconds: f64,
}

/// The methods that `runMethod` knows, from the simplest to the solver's own.
#[wasm_bindgen(js_name = methodNames)]
pub fn method_names() -> Vec<String> {
    Method::ALL.iter().map(|method| method.name().into()).collect()
}

/// Searches `board` from scratch by one method, which gives up after `nodes` nodes.
#[wasm_bindgen(js_name = runMethod)]
pub fn run_method(name: &Text, board: &Board, nodes: &Whole) -> Result<Ts<MethodRun>, Thrown> {
    /// Small enough that bidirectional search fits in memory.
    const MAX_NODES: usize = 100_000_000;

    let method = Method::named(&name.read()?);
    let method = method.ok_or_else(|| Thrown::plain("unknown method, see methodNames()"))?;
    let nodes = nodes.within("the budget of nodes", 0, MAX_NODES)? as u64;
    let board = board.standard()?;

    // Pages, workers and Node all have this clock, though only pages have a `window`.
    let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    let clock: Performance = clock.unchecked_into();
    let start = clock.now();
    let search = method.run(board, Limits { nodes, ..Limits::default() });
    let run = MethodRun {
        title: method.title(),
        solved: matches!(search.outcome, Outcome::Solved(_)),
        nodes: search.nodes as u32,
        milliseconds: clock.now() - start,
    };
    Ok(run.into_ts()?)
}
