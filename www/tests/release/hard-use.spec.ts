import { LAST_DAY, largeSave, randomFrom, unfinishedGames } from "../large-save";
import { expect, GOAL, PAR_7, PAR_39, test } from "../support";

const STEPS = 3200;
/** Starts with their goals: standard, Guarini's, a shape with holes, and another 5×5 goal. */
const PUZZLES = [
  [PAR_7, GOAL],
  [PAR_39, GOAL],
  ["111*1/01111/00111/00001/00000", GOAL],
  ["1*1/***/0*0", "0*0/***/1*1"],
  ["1###/***0/10*#/**##", "0###/***1/01*#/**##"],
  [GOAL, PAR_7],
];
const ELSEWHERE = "levels chapter/2 daily archive free solver 7th-guest help nowhere".split(" ");
const ENABLED = ":not([aria-disabled=true])";
const HINTED = /Jump (..)-(..)/;

/** One game by the rules: the positions of its line, and those that Redo would bring back. */
class Model {
  line: string[];
  undone: string[] = [];
  assisted = false;
  /** How many of the last moves that Redo would reach come from an assisted game. */
  helped = 0;
  /** Each square's place in the text of a position. */
  places = new Map<string, number>();
  address: string;

  constructor(
    start: string,
    readonly goal: string,
  ) {
    this.line = [start];
    const rows = start.split("/");
    for (const [y, row] of rows.entries()) {
      for (const [x, cell] of [...row].entries()) {
        const name = `${"abcde"[x]}${rows.length - y}`;
        if (cell !== "#") this.places.set(name, y * (row.length + 1) + x);
      }
    }
    const letters = (text: string) => text.replace(/./g, (it) => "bwex-"["10*#/".indexOf(it)]);
    this.address = `#/play/${letters(start)}/to/${letters(goal)}`;
  }

  get position() {
    return this.line.at(-1);
  }
  get isSolved() {
    return this.position === this.goal;
  }
  destinations(from: string) {
    const isEmpty = (square: string) => this.position[this.places.get(square)] === "*";
    const apart = (to: string, axis: number) => to.charCodeAt(axis) - from.charCodeAt(axis);
    const isJump = (to: string) => Math.abs(apart(to, 0) * apart(to, 1)) === 2;
    return [...this.places.keys()].filter((to) => !isEmpty(from) && isEmpty(to) && isJump(to));
  }
  jump(from: string, to: string) {
    const cells = [...this.position];
    const [one, other] = [this.places.get(from), this.places.get(to)];
    [cells[one], cells[other]] = [cells[other], cells[one]];
    const next = cells.join("");
    if (next === this.line.at(-2)) this.undo();
    else if (!this.isSolved) {
      if (this.undone.pop() !== next) this.undone = [];
      this.line.push(next);
      this.helped = Math.min(this.helped, this.undone.length);
    }
  }
  undo() {
    if (this.line.length > 1) this.undone.push(this.line.pop());
  }
  assist() {
    [this.assisted, this.helped] = [true, 0];
  }
  redo() {
    if (this.helped > 0 && this.helped === this.undone.length) this.assist();
    if (this.undone.length > 0) this.line.push(this.undone.pop());
  }
  restart() {
    while (this.line.length > 1) this.undo();
    if (this.assisted) this.helped = this.undone.length;
    this.assisted = false;
  }
}

test("the page agrees with a model through random use, in flat memory", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...all) => {
      window.engine = await instantiate(...all);
      return window.engine;
    };
    // The collector would hide an object that the page forgot to free.
    window.unfreed = new Set();
    FinalizationRegistry.prototype.register = (object, pointer) => {
      if (typeof pointer === "number") window.unfreed.add(object);
    };
    FinalizationRegistry.prototype.unregister = (object) => window.unfreed.delete(object);
  });
  const devtools = await page.context().newCDPSession(page);
  const memory = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.engine.exports.memory.buffer.byteLength);
    return { heap: usedSize, wasm, unfreed: await page.evaluate(() => window.unfreed.size) };
  };

  const random = randomFrom(2027);
  const pick = (list) => list[random(list.length)];
  const models = PUZZLES.map(([start, goal]) => new Model(start, goal));
  let model = models[0];
  const tap = (square: string) =>
    random(2) ? game.square(square).click() : game.square(square).press("Enter");
  const play = async (from: string, to = pick(model.destinations(from))) => {
    const { length: choices } = model.destinations(from);
    const takesTwoTaps = choices > 0 && model.goal.split("*").length > 2;
    const isDragged = choices > 0 && random(5) === 0;
    if (isDragged) await game.square(from).dragTo(game.square(to));
    else for (const square of takesTwoTaps ? [from, to] : [from]) await tap(square);
    // On a solved board, a tap lifts no knight.
    if (to && (isDragged || !takesTwoTaps || !model.isSolved)) model.jump(from, to);
  };
  const control = (name: string, key: string, effect: () => void) => async () => {
    const isClicked = random(2) && (await game.button(name).and(page.locator(ENABLED)).count());
    await (isClicked ? game.press(name) : game.type(key));
    effect();
  };
  const squares = () => [...model.places.keys()];
  const jump = () => play(pick(squares().filter((square) => model.destinations(square)[0])));
  /** Help counts from when it shows. */
  const help = (name: string, key: string, sign: string) => async () => {
    await control(name, key, () => {})();
    if (model.isSolved) return;
    await page.locator(sign).first().waitFor();
    model.assist();
  };
  const askHint = help("Hint", "h", "[data-hint]");
  const followHint = async () => {
    await askHint();
    if (!model.isSolved) await play(...(await game.status.textContent()).match(HINTED).slice(1));
  };
  const travel = async () => {
    if (model.isSolved) await game.press("Review");
    await game.visit(`#/${pick(ELSEWHERE)}`);
    model = pick(models);
    await game.visit(model.address);
    if (model.isSolved) model.restart();
  };
  const actions = [
    ...Array(6).fill(jump),
    ...Array(8).fill(followHint),
    () => play(pick(squares())),
    askHint,
    help("Nudge", "g", ".status:has-text('par.')"),
    () => game.type(pick(["l", "Escape"])),
    travel,
    control("Undo", "u", () => model.undo()),
    control("Redo", "y", () => model.redo()),
    () => random(4) || control("Restart", "r", () => model.restart())(),
  ];
  const run = async (steps: number, choices) => {
    for (let step = 0; step < steps; step++) {
      await pick(choices)();
      await game.expectPosition(model.position);
      await expect(game.figure("Moves")).toHaveText(String(model.line.length - 1));
      const isMarked = model.assisted && !model.isSolved;
      await expect(page.getByText("Assisted", { exact: true })).toBeVisible({ visible: isMarked });
    }
  };

  await game.visit(model.address);
  await run(STEPS / 2, [...actions, () => page.reload()]);
  // A reload would give back whatever leaked, so there is none from here on.
  await run(STEPS / 8, actions);
  const before = await memory();
  await run((STEPS * 3) / 8, actions);
  const after = await memory();
  expect(after.unfreed, "only the player outlives a call").toBe(1);
  expect(after.wasm).toBe(before.wasm);
  expect(after.heap - before.heap).toBeLessThan(1 << 20);
});

test("ten years of dailies and a 10,000-move game open, play and review", async ({
  game,
  page,
}) => {
  const { save, moves, address } = largeSave(10_000);
  await page.clock.setFixedTime(LAST_DAY);
  await game.plant(save);
  await game.visit("#/archive");
  await expect(game.figure("Streak")).toHaveText("3653");

  await game.visit(`${address}/review`);
  await expect(game.figure("Mistakes")).toHaveText(String((moves - 39) / 2));
  await game.press("Back to the game");
  await game.button("Review").waitFor();
  await game.type("u");
  await page.reload();
  await expect(game.figure("Moves")).toHaveText(String(moves - 1));
  await game.followHints();
  await expect(game.alert.filter({ hasText: "not saved" })).toHaveCount(0);
});

test("a thousand unfinished games are listed, and the oldest is taken up", async ({ game }) => {
  await game.plant(unfinishedGames(1000, 12));
  await game.visit("#/free");
  while (await game.button("Show more").isVisible()) await game.press("Show more");
  const games = game.link("Par 12, 1 move in");
  await expect(games).toHaveCount(1000, { timeout: 120_000 });
  await games.last().click();
  await expect(game.figure("Moves")).toHaveText("1");
});
