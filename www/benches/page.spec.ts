/** Times each feature of the page with the CPU throttled 4×, and prints a table. */
import { BUDGET_BYTES, firstDownloads } from "../tests/download";
import { shelf } from "../tests/engine";
import { largeSave, unfinishedGames } from "../tests/large-save";
import { DETOUR, expect, type Game, lettersOf, PAR_7, PAR_39, test } from "../tests/support";

/** The longest task that each kind of work may take, in milliseconds. */
const [ACTION, OPENING, LARGE_SAVE] = [50, 80, 100];
/** The browser reports only the tasks that are longer. */
const LONG_TASK_MS = 50;
/** How long a finger stays down. With none, the browser handles a press and its release as one task. */
const PRESS_MS = 80;
const ROUNDS = 3;
/** For each piece of work, what each round measured. */
const samples = new Map();

test.describe.configure({ mode: "serial" });
test.use({ reducedMotion: "no-preference" });

/** Notes long tasks, and how long the page went on changing after each input. */
function watchPage() {
  window.bench = { longest: 0, wait: 0, inputAt: 0 };
  const { bench } = window;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      bench.longest = Math.max(bench.longest, duration);
  }).observe({ type: "longtask" });
  for (const type of ["pointerup", "keydown", "hashchange", "input"]) {
    addEventListener(type, () => Object.assign(bench, { inputAt: performance.now() }), true);
  }
  new MutationObserver(() => {
    bench.wait = Math.max(bench.wait, performance.now() - bench.inputAt);
  }).observe(document, { subtree: true, characterData: true, childList: true });
}

/** Plain mouse events: the driver's own checks would run on the thread that is being measured. */
async function click({ page }: Game, selector: string) {
  const { x, y, width, height } = await page.evaluate((wanted) => {
    const control = document.querySelector(wanted);
    control.scrollIntoView({ block: "nearest" });
    return control.getBoundingClientRect().toJSON();
  }, selector);
  await page.mouse.click(x + width / 2, y + height / 2, { delay: PRESS_MS });
  await page.waitForTimeout(300);
}

async function prepare(game: Game) {
  const { page } = game;
  await page.addInitScript(watchPage);
  // A browser that is still starting would compete for the cores.
  await page.waitForTimeout(1500);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return async (work: string, act: () => Promise<unknown>, ready: string, budget = OPENING) => {
    await act();
    while (!(await page.evaluate((wanted) => !!document.querySelector(wanted), ready))) {
      await page.waitForTimeout(100);
    }
    await page.waitForTimeout(400);
    const { longest, wait } = await page.evaluate(() => {
      const seen = { ...window.bench };
      Object.assign(window.bench, { longest: 0, wait: 0 });
      return seen;
    });
    samples.set(work, [...(samples.get(work) ?? []), { longest, wait, budget }]);
  };
}

const goTo =
  ({ page }: Game, address: string) =>
  () =>
    page.evaluate((hash) => Object.assign(location, { hash }) && undefined, address);
const HINT = ".helpers > :last-child";
const LINKS = ".heading .tool";
const hardest = (group: string) => shelf(group).toSorted((a, b) => b.par - a.par)[0];

async function newPlayer({ game, page }) {
  const time = await prepare(game);
  const press = (work: string, control: string, ready: string, budget = ACTION) =>
    time(work, () => click(game, control), ready, budget);
  await time("first visit, to the board", () => page.goto("./"), "[data-position]");
  await time("open a link", goTo(game, `#/play/${lettersOf(PAR_7)}`), "[data-position]");
  await press("hint at par 7", HINT, "[data-hint]");
  const playOut = async () => {
    for (const square of DETOUR) await click(game, `[data-square=${square}]`);
  };
  await time("a move, slowest of a game", playOut, "[data-solved]", ACTION);
  await press(
    "a review, to its first explanation",
    ".tools > :nth-child(2)",
    ".routes .best",
    OPENING,
  );
  await press("its next mistake", ".tools > :nth-child(3)", ".routes .best");
  await time("levels and the shelf", goTo(game, "#/levels"), ".tile");

  await time("open level 60", goTo(game, "#/level/60"), "[data-position]");
  await press("Links on level 60", LINKS, "svg.links");
  await press("a move with Links on", "[data-can-jump]", "svg.links");
  await click(game, LINKS);
  const [classic, picture] = [hardest("classic"), hardest("picture")];
  await time("open The 11th Hour", goTo(game, `#/play/${classic.letters}`), "[data-position]");
  await press("untangle it", LINKS, "[data-untangled]");
  await click(game, LINKS);
  await time("open a picture", goTo(game, `#/play/${picture.letters}`), "[data-position]");
  await press(`its first hint, par ${picture.par}, cold`, HINT, "[data-hint]");

  await time("solver, par 39, cold", goTo(game, `#/solver/${lettersOf(PAR_39)}`), "[data-best]");
  await press("its 39 steps", ".tools .primary", ".moves li");
  await time("help", goTo(game, "#/help"), "kbd");
  await time("free play", goTo(game, "#/free"), ".grades");
  await press("a new puzzle", ".grades > :last-child", "[data-position]", OPENING);
  await expect(game.figure("Moves")).toHaveText("0");
}

/** A phone's upright window has a layout of its own. */
async function onAPhone({ game, page }) {
  await page.setViewportSize({ width: 390, height: 720 });
  const time = await prepare(game);
  const label = (work: string) => `in a phone's window: ${work}`;
  await time(label("first visit"), () => page.goto("./#/level/60"), "[data-position]");
  await time(label("hint"), () => click(game, HINT), "[data-hint]", ACTION);
  await time(label("move"), () => click(game, "[data-hint]"), "[data-can-jump]", ACTION);
  await time(label("undo"), () => game.type("u"), "[data-can-jump]", ACTION);
}

async function oldHand(game: Game, wandering: number) {
  const { page } = game;
  const { save, address } = largeSave(wandering);
  await game.plant(save);
  const time = await prepare(game);
  const label = (work: string) => `ten years of dailies, ${wandering}-move game: ${work}`;
  await time(label("load"), () => page.goto("./#/archive"), ".tile", LARGE_SAVE);
  await time(label("review, cold"), goTo(game, `${address}/review`), ".routes .best");
  await time(label("back to the game"), () => click(game, ".detail .link"), "[data-solved]");
  await time(label("undo"), () => game.type("u"), "[data-can-jump]", ACTION);
  await time(label("hint"), () => click(game, HINT), "[data-hint]", ACTION);
  await expect(game.status).toContainText("1 move left");
}

async function dabbler(game: Game, games: number) {
  await game.plant(unfinishedGames(games, 16));
  const time = await prepare(game);
  const label = (work: string) => `${games} unfinished games: ${work}`;
  await time(label("load"), () => game.page.goto("./#/levels"), ".tile", LARGE_SAVE);
  await time(label("list"), goTo(game, "#/free"), ".unfinished li:nth-child(30)");
  await time(label("remove one"), () => click(game, ".unfinished button"), ".notice");
  await time(label("take one up"), () => click(game, ".unfinished a"), "[data-position]");
  await expect(game.figure("Moves")).toHaveText("1");
}

async function student({ game, page }) {
  const time = await prepare(game);
  await game.visit("#/help");
  await page.evaluate(() => Object.assign(window.bench, { longest: 0, wait: 0 }));
  const label = (work: string) => `a search of two million nodes: ${work}`;
  await time(label("open"), goTo(game, `#/learn/${lettersOf(PAR_39)}`), ".tree .here");
  const isFarOn = "[data-node]:not([data-node='0'])";
  await time(label("seek to its middle"), () => click(game, ".scrubber input"), isFarOn, ACTION);
  await time(label("step"), () => click(game, ".controls .primary"), isFarOn, ACTION);
  await page.getByLabel("Speed").selectOption("200000");
  const play = () => click(game, ".controls .row > :nth-child(3)");
  await time(label("play to its end"), play, "[data-node='1999999']");
  await time(
    label("flip a switch"),
    () => click(game, ".switches fieldset:nth-of-type(2) .choice"),
    "[data-node='0']",
  );
}

for (let round = 1; round <= ROUNDS; round++) {
  test(`a new player, round ${round}`, newPlayer);
  test(`a phone, round ${round}`, onAPhone);
  test(`a student, round ${round}`, student);
  for (const moves of [500, 10_000]) {
    test(`a game of ${moves} moves, round ${round}`, ({ game }) => oldHand(game, moves));
  }
  for (const games of [100, 1000]) {
    test(`${games} unfinished games, round ${round}`, ({ game }) => dabbler(game, games));
  }
}

function row([work, rounds]) {
  const sorted = (figure: string) => rounds.map((round) => round[figure]).sort((a, b) => a - b);
  const middle = ROUNDS >> 1;
  const tasks = sorted("longest");
  const task = (time: number) => (time ? `${time} ms` : `under ${LONG_TASK_MS} ms`);
  const wait = `${sorted("wait")[middle].toFixed(0)} ms`;
  const [{ budget }] = rounds;
  const verdict = `${budget} ms: ${tasks[middle] > budget ? "MISSED" : "met"}`;
  return `| ${work} | ${wait} | ${task(tasks[middle])} | ${verdict} | ${task(tasks.at(-1))} |`;
}

const downloads = [];
for (const locale of ["en", "zh-CN", "ko"]) {
  test.describe(() => {
    test.use({ locale });
    test(`the download in ${locale}`, async ({ page }) => {
      const { bytes } = await firstDownloads(page);
      const verdict = bytes <= BUDGET_BYTES ? "met" : "MISSED";
      downloads.push(`${locale} ${(bytes / 1000).toFixed(1)} KB (${verdict})`);
    });
  });
}

test.afterAll(() => {
  console.log(`\n### The page, with the CPU throttled 4×, median of ${ROUNDS} rounds\n`);
  console.log(
    "| Work | Input to answer | Longest task | Budget | In the worst round |\n| --- | --- | --- | --- | --- |",
  );
  console.log([...samples].map(row).join("\n"));
  console.log(
    `\nA first visit with a hint, gzipped, of ${BUDGET_BYTES / 1000} KB: ${downloads.join(", ")}.`,
  );
});
