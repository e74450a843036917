//! `Trace`: a search kept node by node, to be read in any order.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::search::{Options, Plan, SearchRun};
use crate::board::Move;
use crate::solver::{Node, SolveError, Verdict};
use crate::wasm::Thrown;
use crate::wasm::arguments::Whole;
use crate::wasm::board::Board;

const MAX_NODES: usize = 10_000_000;

/// Every node of one `runSearch`, numbered from 0 in the order of the search. Each takes 16 bytes.
#[wasm_bindgen]
pub struct Trace {
    start: crate::Board,
    run: SearchRun,
    records: Vec<Record>,
}

/// A node without its position, which is found by replaying the moves from the start.
struct Record {
    threshold: u8,
    g: u8,
    h: u8,
    jump: Option<Move>,
    verdict: Verdict,
    parent: u32,
    size: u32,
}

/// A position that the search generated.
#[derive(Serialize, Tsify)]
pub struct TraceNode {
    index: u32,
    /// The longest solution that the search would now accept.
    threshold: u8,
    /// How many moves lead here from the start.
    g: u8,
    /// How many more the bound says are needed.
    h: u8,
    /// The last move, and the node that it was played from; missing at the start of an iteration.
    r#move: Option<String>,
    parent: Option<u32>,
    verdict: Verdict,
    position: String,
    /// The nodes of its subtree, itself included. They follow it, so `index + size` skips them.
    size: u32,
}

#[wasm_bindgen]
impl Trace {
    /// Runs the search as `runSearch` does, within at most 10,000,000 nodes.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<Options>) -> Result<Trace, Thrown> {
        let (start, plan) = (board.standard()?, Plan::read(options, MAX_NODES)?);
        let mut records: Vec<Record> = Vec::new();
        let mut latest_at_depth = [0; 256];
        let run = plan.run(start, &mut |Node { threshold, g, h, jump, verdict, .. }| {
            let parent = latest_at_depth[usize::from(g.saturating_sub(1))];
            latest_at_depth[usize::from(g)] = records.len() as u32;
            records.try_reserve(1).map_err(|_| SolveError::OutOfMemory)?;
            records.push(Record { threshold, g, h, jump, verdict, parent, size: 1 });
            Ok(())
        })?;
        // Children come after their parent, so going backwards each size is final when it is added.
        for index in (0..records.len()).rev() {
            if let Record { jump: Some(_), parent, size, .. } = records[index] {
                records[parent as usize].size += size;
            }
        }
        Ok(Self { start, run, records })
    }

    /// What `runSearch` returns.
    pub fn result(&self) -> Result<Ts<SearchRun>, Thrown> {
        Ok(self.run.into_ts()?)
    }

    /// The node of this index; nothing past the last.
    pub fn node(&self, index: &Whole) -> Result<Option<Ts<TraceNode>>, Thrown> {
        let index = index.within("the index", 0, usize::MAX)?;
        let Some(record) = self.records.get(index) else { return Ok(None) };
        let &Record { threshold, g, h, jump, verdict, parent, size } = record;
        let node = TraceNode {
            index: index as u32,
            threshold,
            g,
            h,
            r#move: jump.map(|jump| jump.to_string()),
            parent: jump.map(|_| parent),
            verdict,
            position: self.position(record)?.to_string(),
            size,
        };
        Ok(Some(node.into_ts()?))
    }
}

impl Trace {
    fn position(&self, record: &Record) -> Result<crate::Board, Thrown> {
        let Some(jump) = record.jump else { return Ok(self.start) };
        Ok(self.position(&self.records[record.parent as usize])?.play(jump)?)
    }
}
