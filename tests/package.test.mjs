// The built package, as a Node program meets it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as knights from "../pkg/knight_spirit.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { memory } = knights.initSync({ module: read("../pkg/knight_spirit_bg.wasm") });
const { Board, Editor, Player, Solver, randomPuzzle, runMethod } = knights;

const PAR_7 = "10110/01*11/10111/01001/00000";

test("a board describes itself", () => {
  const board = Board.parse(PAR_7);
  assert.equal(`${board}`, PAR_7);
  assert.deepEqual(board.cells().slice(5, 9), ["white", "black", null, "black"]);
  assert.equal(board.isSolved(), false);
  assert.throws(() => Board.parse(PAR_7.replace("0", "1")), /^Error: 13 black knights/);
});

test("the types say what things are", () => {
  const declarations = String(read("../pkg/knight_spirit.d.ts")).replace(/\/\*\*.*?\*\//gs, "");
  // What follows is wasm-bindgen's list of the raw exports.
  const [api] = declarations.split("export type InitInput");
  assert.match(api, /solve\(board: Board\): string\[\]/);
  assert.doesNotMatch(api, /\bany\b/);
});

test("no argument makes it trap or leak", () => {
  const board = Board.parse(PAR_7);
  const freed = Board.goal();
  freed.free();
  const values = [undefined, null, 7, -1, 0.5, Number.NaN, 1e99, "", "e5", "é\ud800", PAR_7];
  values.push([], ["e5", 1], {}, Symbol("odd"), 1n, board, freed, new Solver());

  const calls = [Board.parse, randomPuzzle, runMethod, (...all) => new Editor(...all).free()];
  for (const object of [board, new Solver(), new Player(), new Editor(PAR_7)]) {
    const names = Object.getOwnPropertyNames(Object.getPrototypeOf(object));
    const methods = names.filter((name) => !/^(constructor|free|__)/.test(name));
    calls.push(...methods.map((name) => object[name].bind(object)));
  }
  const tryAll = () => {
    for (const call of calls) {
      for (const [first, second] of values.flatMap((a) => values.map((b) => [a, b]))) {
        try {
          call(first, second)?.free?.();
        } catch (error) {
          assert.ok(error instanceof Error && !(error instanceof WebAssembly.RuntimeError), error);
        }
      }
    }
    return memory.buffer.byteLength;
  };
  assert.equal(tryAll(), tryAll());
  assert.throws(() => Board.parse("1".repeat(1e8)), /longer than/);
  assert.equal(new Solver().solve(board).length, 7);
});
