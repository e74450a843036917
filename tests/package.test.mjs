// The built package, as a Node program uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const knights = await import("../pkg/knight_spirit.js");
const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const { memory } = knights.initSync({
  module: readFileSync(pathOf("../pkg/knight_spirit_bg.wasm")),
});
const { Board, Editor, Player, Solver, Trace } = knights;

const TYPES = pathOf("../pkg/knight_spirit.d.ts");
/** The types less their comments, and less wasm-bindgen's list of the raw exports. */
const [API] = readFileSync(TYPES, "utf8")
  .replace(/\/\*\*.*?\*\//gs, "")
  .split("export type InitInput");
const PAR_7 = "10110/01*11/10111/01001/00000";

test("a board describes itself", () => {
  const board = Board.parse(PAR_7);
  assert.equal(`${board}`, PAR_7);
  assert.deepEqual(board.cells().slice(5, 9), ["white", "black", null, "black"]);
  assert.equal(board.isSolved(), false);
  assert.throws(() => Board.parse(PAR_7.replace("0", "1")), /^Error: 13 black knights/);
});

test("a board carries its goal through play, to where the solver says", () => {
  const solver = new Solver();
  const guarini = Board.parse("1*1/***/0*0", "swap");
  assert.equal(guarini.letters(), "beb-eee-wew/to/wew-eee-beb");
  assert.throws(() => guarini.play("a1"), { code: "ambiguous", square: "a1" });
  const moves = solver.solve(guarini);
  const end = moves.reduce((board, move) => board.play(move), guarini);
  assert.deepEqual([moves.length, `${end}`, end.isSolved()], [16, "0*0/***/1*1", true]);
  assert.throws(() => solver.solve(Board.parse("1*1/***/0*0", "1*0/***/0*1")), {
    name: "Error",
    code: "unreachable",
  });
});

test("a move is explained with the route to the next homecoming", () => {
  const { move, kind, route } = new Solver().explain(Board.parse(PAR_7));
  assert.deepEqual([move, kind, route], ["e5-c4", "shift", ["e5-c4", "d3-e5", "b2-d3"]]);
  assert.equal(new Solver().explain(Board.goal()), undefined);
});

test("the types say what things are, and pass a strict check", () => {
  assert.match(API, /solve\(board: Board\): string\[\]/);
  assert.doesNotMatch(API, /\bany\b/);
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--target", "es2022", TYPES];
  execFileSync(pathOf("../www/node_modules/.bin/tsc"), options, { stdio: "inherit" });
});

/** Every function, constructor and method that the types declare, so that none is forgotten. */
function declaredCalls() {
  return API.split(/^export /m).flatMap((declaration) => {
    const owner = declaration.match(/^class (\w+)/)?.[1];
    const found = declaration.matchAll(/^ *(function |static )?(\w+)\((\w.*?)\)[:;]/gm);
    return [...found].map(([, kind, name, list]) => ({
      title: owner ? `${owner}.${name}` : name,
      parameters: list.split(/, (?=\w+\??:)/).map(readParameter),
      call: (values) => {
        if (name === "constructor") return new knights[owner](...values);
        if (kind) return (knights[owner] ?? knights)[name](...values);
        const object = MAKERS[owner]();
        try {
          return object[name](...values);
        } finally {
          object.free();
        }
      },
    }));
  });
}

function readParameter(text) {
  const [, label, optional, type] = text.match(/^(\w+)(\?)?: (.*?)( \| null)?$/);
  return { label, isOptional: Boolean(optional), type: type.includes("=>") ? "function" : type };
}

const MAKERS = {
  Board: () => Board.parse(PAR_7),
  Editor: () => new Editor(PAR_7),
  Solver: () => new Solver(),
  Trace: () => new Trace(SAMPLES.Board),
  Player: () => {
    const player = new Player();
    player.openLevel(2);
    player.play("d1");
    player.open(SAMPLES.Board);
    player.play("a5");
    return player;
  },
};

/** A value of each type, which is wrong for any other. */
const SAMPLES = {
  string: "7",
  number: 1,
  boolean: true,
  function: () => {},
  "readonly string[]": [],
  Board: Board.parse(PAR_7),
  SearchOptions: {},
};
/** Right values where a sample won't do, by the name of the parameter or of its call. */
const RIGHT = {
  rank: 0,
  text: PAR_7,
  position: PAR_7,
  letters: PAR_7,
  goal: "swap",
  jump: "e5",
  square: "e5",
  one: "e5",
  other: "c4",
  date: "2026-12-25",
  which: "best",
  kind: "hint",
  method: "article",
  name: knights.methodNames()[0],
  save: new Player().save(),
  "Player.play": "b3",
};

function wrongValues({ type, isOptional }) {
  const others = Object.keys(SAMPLES).filter((other) => other !== type);
  return [
    ...others.map((other) => SAMPLES[other]),
    ...[{ toString: () => "e5" }, Symbol("odd"), 1n, new Solver(), ["e5", 1], [null]],
    ...(isOptional ? [] : [undefined, null]),
    ...(type === "number" ? [-1, 0.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 32 + 1] : []),
  ];
}

for (const { title, parameters, call } of declaredCalls()) {
  test(`${title} throws on each argument of a wrong type, and leaks nothing`, () => {
    const right = parameters.map(
      ({ label, type }) => RIGHT[title] ?? RIGHT[label] ?? SAMPLES[type],
    );
    const wrong = parameters.flatMap((parameter, index) =>
      wrongValues(parameter).map((value) => right.with(index, value)),
    );
    // Else every call below could be throwing for another reason.
    call(right)?.free?.();
    const tryAll = () => {
      for (const [index, values] of wrong.entries()) {
        assert.throws(() => call(values), { name: "Error" }, `wrong call ${index} of ${title}`);
      }
      return memory.buffer.byteLength;
    };
    assert.equal(tryAll(), tryAll());
  });
}

test("the calls that are tried include each kind", () => {
  const titles = declaredCalls().map(({ title }) => title);
  for (const title of ["randomPuzzle", "Board.parse", "Solver.constructor", "Player.game"]) {
    assert.ok(titles.includes(title), title);
  }
});

test("each option of a search is checked too", () => {
  for (const option of [...Object.keys(knights.switchesOf("article")), "moves", "nodes", "typo"]) {
    for (const value of ["7", -1, {}]) {
      const search = () => knights.runSearch(SAMPLES.Board, { [option]: value });
      assert.throws(search, { name: "Error" }, `${option}: ${value}`);
    }
  }
});

test("a number or a text past its limit is refused, not wrapped or cut", () => {
  assert.throws(() => new Player().game(263), /par must be a whole number from 0 to 39/);
  assert.throws(() => Board.parse("1".repeat(1e8)), /longer than/);
});

test("using a freed object throws, and leaves the module usable", () => {
  const [solver, living] = [new Solver(), Board.parse(PAR_7)];
  const freed = Object.fromEntries(Object.entries(MAKERS).map(([name, make]) => [name, make()]));
  for (const object of Object.values(freed)) object.free();
  const uses = [
    () => freed.Board.legalMoves(),
    () => solver.solve(freed.Board),
    () => freed.Solver.solve(living),
    () => freed.Player.play("e5"),
    () => freed.Editor.view(),
    () => freed.Trace.result(),
  ];
  for (const use of uses) assert.throws(use, Error);
  assert.equal(solver.solve(living).length, 7);
});

test("a retry that fails leaves the game as it was", () => {
  const player = MAKERS.Player();
  const before = player.save();
  assert.throws(() => player.retry(["e5", "a1"]), { code: "out-of-reach" });
  assert.equal(player.save(), before);
});

test("a merge takes a byte-order mark, and names text after the end", () => {
  const [save, player] = [MAKERS.Player().save(), new Player()];
  assert.throws(() => player.merge(`${save}Sent from my phone\n`), { code: "after-end", line: 5 });
  assert.deepEqual(player.unfinished(), []);
  assert.deepEqual(player.merge(`\ufeff${save}`), { results: 0, games: 2 });
});

test("a merge never makes a save too large to read back, or to store", () => {
  /** Twelve games that go round and round from one start: 3.6 MB. */
  const longGames = (letters) => {
    const laps = "b1,a3,b5,c3,".repeat(24_900);
    const starts = ["", "a2,c1,e2,c3,", "a4,c5,e4,c3,", "d1,e3,d5,c3,"];
    const games = starts.flatMap((one) => starts.slice(1).map((other) => one + other));
    const line = games.map((start) => `moves=${start}${laps}b1`).join(" kept ");
    return `knight-spirit save 2\n${letters} touched=1 ${line}\nend\n`;
  };
  const player = new Player();
  player.merge(longGames("wwwwwbwwwwbbewwbbbbwbbbbb"));
  const before = player.save();
  assert.ok(before.length > 3e6);
  const tooLarge = { code: "save-too-large" };
  assert.throws(() => player.merge(longGames("wwwwbwwwwwbbewwbbbbwbbbbb")), tooLarge);
  assert.equal(player.save(), before);
  assert.equal(new Player().merge(before).games, 12);
  assert.throws(() => player.merge(before.padEnd((5 << 20) + 1)), tooLarge);
});
