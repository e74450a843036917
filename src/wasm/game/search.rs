//! `runSearch` and `switchesOf`: the depth-first search, with its switches or a caller's own bound.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use js_sys::{Function, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::solver::{
    Bound, Estimate, Iteration, Limits, Method, Node, Order, Outcome, Settings, Solver, Strategy,
};
use crate::wasm::Thrown;
use crate::wasm::arguments::{Flag, Text, Whole};
use crate::wasm::board::Board;
use crate::wasm::board_view::written;

const DEFAULT_NODES: u64 = 2_000_000;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"/** Omitted options default to `switchesOf("misplaced")`. */
export interface SearchOptions extends Partial<Omit<Switches, "bound">> {
    /** A name, or a function from a position in slash notation to a whole number up to 255. */
    bound?: Bound | ((position: string) => number);
    /** The highest threshold: 39 unless given, and at most 255. */
    moves?: number;
    /** The budget of nodes: 2,000,000 unless given. */
    nodes?: number;
}"#;

#[wasm_bindgen]
extern "C" {
    /// A value that should be an object of options.
    #[wasm_bindgen(typescript_type = "SearchOptions")]
    pub type Options;
}

/// What a search found, and what it cost.
#[derive(Serialize, Tsify)]
pub struct SearchRun {
    /// `over-limit` if no threshold up to `moves` gave a solution, `gave-up` if the nodes ran out.
    #[tsify(type = r#""solved" | "over-limit" | "gave-up""#)]
    outcome: &'static str,
    /// Empty unless it is solved.
    solution: Vec<String>,
    /// Whether it found a solution, and there is no shorter one.
    optimal: bool,
    nodes: u32,
    iterations: Vec<Iteration>,
}

/// The switches of a depth-first method of `methodNames`, or of `second-article`.
#[wasm_bindgen(js_name = switchesOf)]
pub fn switches_of(method: &Text) -> Result<Ts<Settings>, Thrown> {
    let settings = match method.read()?.as_str() {
        "second-article" => Some(Settings::SECOND_ARTICLE),
        name => Method::named(name).and_then(Method::settings),
    };
    Ok(settings.ok_or_else(|| Thrown::plain("no method of that name has switches"))?.into_ts()?)
}

/// Runs IDA*, or branch and bound, on a standard position, within at most 4,000,000,000 nodes. An
/// exception in a `bound` function ends the search and reaches the caller.
#[wasm_bindgen(js_name = runSearch)]
pub fn run_search(board: &Board, options: Option<Options>) -> Result<Ts<SearchRun>, Thrown> {
    let plan = Plan::read(options, 4_000_000_000)?;
    Ok(plan.run(board.standard()?, &mut |_| Ok(()))?.into_ts()?)
}

/// The options, checked.
pub struct Plan {
    settings: Settings,
    own_bound: Option<Function>,
    limits: Limits,
}

impl Plan {
    pub fn read(options: Option<Options>, max_nodes: usize) -> Result<Self, Thrown> {
        let mut limits = Limits { nodes: DEFAULT_NODES, ..Limits::default() };
        let (mut settings, mut own_bound) = (Settings::default(), None);
        let options: Object = options.map_or_else(Object::new, JsCast::unchecked_into);
        if !options.is_object() {
            return Err(Thrown::plain("expected an object of options"));
        }
        for key in Reflect::own_keys(&options)?.iter() {
            let value = Reflect::get(&options, &key)?;
            let key = key.as_string().unwrap_or_default();
            let (flag, whole) = (value.unchecked_ref::<Flag>(), value.unchecked_ref::<Whole>());
            let name = value.unchecked_ref::<Text>().read().unwrap_or_default();
            let unknown = || Thrown::plain(format!("unknown {key}, see the type SearchOptions"));
            match key.as_str() {
                _ if value.is_undefined() => {}
                "bound" if value.is_function() => own_bound = Some(value.unchecked_into()),
                "bound" => settings.bound = Bound::named(&name).ok_or_else(unknown)?,
                "strategy" => settings.strategy = Strategy::named(&name).ok_or_else(unknown)?,
                "order" => settings.order = Order::named(&name).ok_or_else(unknown)?,
                "parity" => settings.parity = flag.read()?,
                "neverBack" => settings.never_back = flag.read()?,
                "boundsStart" => settings.bounds_start = flag.read()?,
                "moves" => limits.moves = whole.within(&key, 0, u8::MAX.into())? as u8,
                "nodes" => limits.nodes = whole.within(&key, 0, max_nodes)? as u64,
                _ => return Err(Thrown::plain(format!("unknown option \"{key}\""))),
            }
        }
        Ok(Self { settings, own_bound, limits })
    }

    /// The first error from the bound or from `on_node` ends the search. `on_node` is `dyn` so that
    /// `Trace` and `runSearch` share one compiled copy of the search.
    pub fn run(
        &self,
        board: crate::Board,
        on_node: &mut dyn FnMut(Node) -> Result<(), Thrown>,
    ) -> Result<SearchRun, Thrown> {
        let failure = OnceCell::new();
        let fail = |thrown| drop(failure.set(thrown));
        let observer = |node| {
            let goes_on = failure.get().is_none() && on_node(node).map_err(fail).is_ok();
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let search = match &self.own_bound {
            Some(own) => {
                let bound = Estimate(|board| call_bound(own, board).map_err(fail).unwrap_or(0));
                self.settings.watch_with(&bound, board, self.limits, observer)
            }
            None => self.settings.watch(board, self.limits, observer),
        };
        if let Some(thrown) = failure.into_inner() {
            return Err(thrown);
        }

        let (outcome, optimal, solution) = match search.outcome {
            Outcome::Solved(moves) => ("solved", self.is_par(board, moves.len() as u8), moves),
            Outcome::OverLimit => ("over-limit", false, Vec::new()),
            Outcome::GaveUp => ("gave-up", false, Vec::new()),
        };
        let (solution, nodes) = (written(solution), search.nodes as u32);
        Ok(SearchRun { outcome, solution, optimal, nodes, iterations: search.iterations })
    }

    /// Whether no solution is shorter than the one found. That takes the solver only if the bound
    /// may overestimate.
    fn is_par(&self, board: crate::Board, length: u8) -> bool {
        let may_overestimate = self.own_bound.is_some()
            || matches!(self.settings.bound, Bound::Uncorrected | Bound::Doubled);
        !may_overestimate || length == 0 || Solver::new().solve_within(board, length - 1).is_none()
    }
}

fn call_bound(bound: &Function, board: crate::Board) -> Result<u8, Thrown> {
    let value = bound.call1(&JsValue::UNDEFINED, &board.to_string().into())?;
    Ok(value.unchecked_ref::<Whole>().within("a bound", 0, u8::MAX.into())? as u8)
}
