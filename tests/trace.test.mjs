// `runSearch` and `Trace`, as a Node program uses them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as knights from "../pkg/knight_spirit.js";

const PACKAGE = new URL("../pkg/knight_spirit.js", import.meta.url);
const read = (path) => readFileSync(new URL(path, import.meta.url));
const { memory } = knights.initSync({ module: read("../pkg/knight_spirit_bg.wasm") });
const { Board, Trace, methodNames, runMethod, runSearch, switchesOf } = knights;

const GOAL = "11111/01111/00*11/00001/00000";
const SAMPLE = "10110/01*11/10111/01001/00000";
const sample = Board.parse(SAMPLE);
const known = String(read("data/positions.tsv"))
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([position, par]) => ({ board: Board.parse(position), par: Number(par) }));

const strays = (position) => [...position].filter((it, at) => it !== "*" && it !== GOAL[at]).length;
const nodesOf = (trace) => Array.from({ length: trace.result().nodes }, (_, at) => trace.node(at));

test("a trace has as many nodes as each method is said to take", () => {
  const names = methodNames().filter((name) => !["bidirectional", "auto"].includes(name));
  for (const { board } of known.filter((_, at) => at % 60 === 0)) {
    for (const name of names) {
      const options = { ...switchesOf(name), nodes: 30_000 };
      const [trace, { nodes, solved }] = [
        new Trace(board, options),
        runMethod(name, board, 30_000),
      ];
      assert.deepEqual(trace.result(), runSearch(board, options));
      assert.deepEqual([trace.result().nodes, trace.result().optimal], [nodes, solved]);
      assert.ok(trace.node(nodes - 1) && !trace.node(nodes), `${name} ${board}`);
      trace.free();
    }
  }
});

test("the first article's method plays as many moves as its program", () => {
  const played = (position) =>
    nodesOf(new Trace(Board.parse(position), switchesOf("article"))).filter(({ move }) => move);
  assert.equal(played(SAMPLE).length, 196);
  assert.equal(played("11111/11010/0001*/01001/00010").length, 4728);
});

test("parents, sizes and positions agree with the order of the nodes", () => {
  for (const options of [{}, { bound: "none", nodes: 500 }, switchesOf("second-article")]) {
    const nodes = nodesOf(new Trace(sample, options));
    for (const { index, g, move, parent, position, size } of nodes) {
      const end = nodes.findIndex((it) => it.index > index && it.g <= g);
      assert.equal(index + size, end < 0 ? nodes.length : end);
      assert.equal(parent, nodes.findLast((it) => it.index < index && it.g === g - 1)?.index);
      assert.equal(position, move ? `${Board.parse(nodes[parent].position).play(move)}` : SAMPLE);
    }
  }
});

test("a caller's bound is searched as a named one is, and its answer is checked", () => {
  const verdicts = new Set();
  for (const { board, par } of known.filter(({ par }) => par <= 8)) {
    assert.deepEqual(runSearch(board, { bound: strays }), runSearch(board));
    const run = runSearch(board, { bound: (position) => 2 * strays(position) });
    assert.deepEqual(run, runSearch(board, { bound: "doubled" }));
    assert.equal(run.optimal, run.solution.length === par);
    verdicts.add(run.optimal);
  }
  assert.equal(verdicts.size, 2);
});

test("a search that finds nothing says why", () => {
  const ending = (options) => {
    const { outcome, optimal, solution } = runSearch(sample, options);
    assert.deepEqual([optimal, solution], [false, []]);
    return outcome;
  };
  assert.equal(ending({ moves: 6 }), "over-limit");
  assert.equal(ending({ bound: () => 255 }), "over-limit");
  assert.equal(ending({ nodes: 37 }), "gave-up");
  const misleading = (position) => (position === SAMPLE ? 255 : 0);
  const deepest = new Trace(sample, { bound: misleading, moves: 255, nodes: 300 });
  assert.equal(Math.max(...nodesOf(deepest).map(({ g }) => g)), 255);
});

test("what a bound throws ends the search and reaches the caller", () => {
  const [mine, calls] = [new RangeError("mine"), []];
  const bound = (position) => {
    if (calls.push(position) === 5) throw mine;
    return 0;
  };
  assert.throws(
    () => runSearch(sample, { bound }),
    (error) => error === mine,
  );
  assert.equal(calls.length, 5);
});

test("bad options are named, and neither trap nor leak", () => {
  const refusals = [
    [{ neverback: false }, /unknown option "neverback"/],
    [{ bound: "manhattan" }, /unknown bound/],
    [{ order: 1 }, /unknown order/],
    [{ parity: "yes" }, /true or false/],
    [{ moves: 256 }, /moves must be a whole number from 0 to 255/],
    [{ nodes: -1 }, /nodes must be/],
    ["article", /an object of options/],
    ...[0.5, -1, 256, "3", undefined].map((h) => [{ bound: () => h }, /a bound must be a whole/]),
  ];
  const refuseAll = () => {
    for (let round = 0; round < 200; round++) {
      for (const [options, message] of refusals) {
        assert.throws(() => runSearch(sample, options), message);
        assert.throws(() => new Trace(sample, options), message);
      }
    }
    return memory.buffer.byteLength;
  };
  assert.equal(refuseAll(), refuseAll());
  assert.throws(() => new Trace(sample, { nodes: 1e7 + 1 }), /to 10000000/);
  assert.throws(() => runSearch(Board.parse("1*1/***/0*0", "swap")), /standard puzzle/);
  assert.throws(() => switchesOf("bidirectional"), /has switches/);
  assert.equal(runSearch(sample, { bound: undefined }).nodes, 38);
});

test("the manual's examples print what they promise", async (t) => {
  const examples = [...String(read("../docs/learning.md")).matchAll(/```js\n(.*?)```/gs)];
  assert.notEqual(examples.length, 0);
  for (const [, code] of examples) {
    const log = t.mock.method(console, "log", () => {});
    const program = code.replace('"knight-spirit"', JSON.stringify(PACKAGE));
    await import(`data:text/javascript,${encodeURIComponent(program)}`);
    log.mock.restore();
    assert.deepEqual(
      log.mock.calls.map((call) => call.arguments.join(" ")),
      [...code.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, promised]) => promised),
    );
  }
});
