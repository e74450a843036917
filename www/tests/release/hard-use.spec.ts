import { LAST_DAY, largeSave, randomFrom } from "../large-save";
import { afterJump, expect, GOAL, PAR_7, PAR_39, SAVE_KEY, test } from "../support";

const STEPS = 3200;
const STARTS = [PAR_7, PAR_39, "111*1/01111/00111/00001/00000", "11111/01011/00*11/00101/00000"];
const ELSEWHERE = ["levels", "daily", "archive", "free", "solver", "7th-guest", "help", "nowhere"];

/** One game by the rules: the positions of its line, and those that Redo would bring back. */
class Model {
  undone: string[] = [];
  assisted = false;
  constructor(readonly line: string[]) {}

  get position() {
    return this.line.at(-1);
  }
  tap(square: string) {
    const next = afterJump(this.position, square);
    if (next && next === this.line.at(-2)) this.undo();
    else if (next && this.position !== GOAL) {
      if (this.undone.pop() !== next) this.undone = [];
      this.line.push(next);
    }
  }
  undo() {
    if (this.line.length > 1) this.undone.push(this.line.pop());
  }
  redo() {
    if (this.undone.length > 0) this.line.push(this.undone.pop());
  }
  restart() {
    while (this.line.length > 1) this.undo();
    if (this.assisted) this.undone = [];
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
  const models = STARTS.map((start) => new Model([start]));
  let model = models[0];
  const squares = [..."abcde"].flatMap((file) => [..."12345"].map((rank) => file + rank));
  const tap = async (square: string) => {
    await (random(2) ? game.square(square).click() : game.square(square).press("Enter"));
    model.tap(square);
  };
  const control = (name: string, key: string, effect: () => void) => async () => {
    const isClicked = random(2) && (await game.button(name).isEnabled());
    await (isClicked ? game.press(name) : page.keyboard.press(key));
    effect();
  };
  const jump = () => tap(pick(squares.filter((square) => afterJump(model.position, square))));
  const askHint = control("Hint", "h", () => {
    model.assisted ||= model.position !== GOAL;
  });
  const followHint = async () => {
    await askHint();
    if (model.position !== GOAL) await tap(await game.hint.getAttribute("data-square"));
  };
  const travel = async () => {
    await game.visit(`#/${pick(ELSEWHERE)}`);
    model = pick(models);
    await game.open(model.line[0]);
    if (model.position === GOAL) model.restart();
  };
  const actions = [
    ...Array(8).fill(jump),
    ...Array(6).fill(followHint),
    () => tap(pick(squares)),
    askHint,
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
    }
  };

  await game.open(PAR_7);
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
  await game.visit("#/help");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
  await page.reload();
  await game.visit("#/archive");
  await expect(game.figure("Streak")).toHaveText("3653");

  await game.visit(`${address}/review`);
  await expect(game.figure("Mistakes")).toHaveText(String((moves - 39) / 2));
  await game.press("Back to the game", "Undo");
  await page.reload();
  await expect(game.figure("Moves")).toHaveText(String(moves - 1));
  await game.followHints();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
