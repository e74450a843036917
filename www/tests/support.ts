import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const GOAL = "11111/01111/00*11/00001/00000";
export const PAR_7 = "10110/01*11/10111/01001/00000";
export const PAR_7_SOLUTION = ["e5", "d3", "b2", "c4", "a3", "b5", "c3"];
/** Eleven moves from PAR_7 to the goal, of which the first is a mistake. */
export const DETOUR = ["b2", "d3", "e5", "c4", "b2", "d3", "e5", "c4", "a3", "b5", "c3"];
/** Thirteen moves from PAR_7 that get nowhere, of which the first two are best. */
export const WANDER = "e5 d3 c5 a4 c3 e2 d4 b5 a3 b1 d2 e4 c5".split(" ");
export const PAR_39 = "00000/10000/10101/11110/111*1";
/** Guarini's puzzle, where most knights have two destinations, as links have it. */
export const GUARINI = "beb-eee-wew/to/wew-eee-beb";
export const SAVE_KEY = "knight-spirit.save";

export const lettersOf = (position: string) =>
  position.replaceAll("/", "").replaceAll("1", "b").replaceAll("0", "w").replace("*", "e");

/** A save of these lines, as docs/saves.md describes it. */
export const saveOf = (...lines: string[]) =>
  ["knight-spirit save 3", ...lines, "end\n"].join("\n");

/** The page as a player handles it. */
export class Game {
  constructor(readonly page: Page) {}

  get board() {
    return this.page.locator("[data-position]");
  }
  get status() {
    return this.page.getByRole("status");
  }
  get hint() {
    return this.page.locator("[data-hint]");
  }
  get title() {
    return this.page.getByRole("heading", { level: 1 });
  }
  get alert() {
    return this.page.getByRole("alert");
  }
  link(name: string | RegExp) {
    return this.page.getByRole("link", { name });
  }
  square(name: string) {
    return this.page.locator(`[data-square=${name}]`);
  }
  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }
  figure(name: string) {
    return this.page.locator(`[data-figure=${name}]`);
  }
  async visit(address: string) {
    const before = await this.page.$("main:not(.splash)");
    const isNew = !this.page.url().endsWith(address);
    await this.page.goto(address);
    if (isNew) await before?.waitForElementState("hidden").catch(() => {});
    // A handle would keep the old screen in memory.
    await before?.dispose();
    await this.page.locator("main:not(.splash)").waitFor();
  }
  open(position: string) {
    return this.visit(`#/play/${lettersOf(position)}`);
  }
  async tap(...squares: string[]) {
    for (const name of squares) await this.square(name).click();
  }
  async press(...buttons: string[]) {
    for (const name of buttons) await this.button(name).click();
  }
  async position() {
    return (await this.board.getAttribute("data-position")) ?? "";
  }
  expectPosition(position: string) {
    return expect(this.board).toHaveAttribute("data-position", position);
  }
  /** Plays moves such as `a1-b3`, with a second tap on a board with several gaps. */
  async play(...moves: string[]) {
    for (const [from, to] of moves.map((move) => move.split("-"))) {
      await this.tap(from);
      if (await this.page.locator("[data-landing]").count()) await this.tap(to);
    }
  }
  async followHints() {
    while ((await this.position()) !== (await this.board.getAttribute("data-goal"))) {
      await this.press("Hint");
      await this.hint.waitFor();
      await this.play((await this.status.textContent()).match(/[a-h]\d-[a-h]\d/)[0]);
    }
  }
  async type(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
  async centre(square: string) {
    const { x, y, width, height } = await this.square(square).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  /** Puts a save in storage, as an earlier visit would have. The next `visit` loads the page anew. */
  async plant(save: string) {
    const blank = { contentType: "text/html", body: '<link rel="icon" href="icon.svg">' };
    await this.page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
    await this.page.goto("blank");
    await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
  }
  /** Pastes progress into Help. */
  async import(save: string) {
    await this.visit("#/help");
    await this.page.getByLabel("Paste copied progress").fill(save);
    await expect(this.page.getByLabel("Paste copied progress")).toBeEmpty();
  }
  /** The moves that are drawn as a route of this kind. */
  expectRoute(kind: string, moves: string) {
    return expect(this.page.locator(`.routes .${kind}`)).toHaveAttribute("data-moves", moves);
  }
  stored() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }
}

/** Makes each tap seem to come a second after the last, so that none is taken for a double tap. */
function spaceTapsOut() {
  let delay = 0;
  const postpone = (event: Event) => {
    if (event.type === "pointerdown") delay += 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + delay });
  };
  for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, postpone, true);
}

/**
 * Every test fails on a console error, an uncaught exception or a request to another host. With the
 * option `isHasty`, taps reach the page as fast as the test makes them.
 */
export const test = base.extend<{ game: Game; isHasty: boolean }>({
  isHasty: [false, { option: true }],
  context: async ({ context, isHasty }, use) => {
    if (!isHasty) await context.addInitScript(spaceTapsOut);
    await use(context);
  },
  game: async ({ context, page }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!request.url().includes("//127.0.0.1:")) faults.push(request.url());
    });
    await use(new Game(page));
    expect(faults).toEqual([]);
  },
});

/** The rules once more, apart from the engine: the position after a tap, if that is a move. */
export function afterJump(position: string, square: string) {
  const cells = [...position.replaceAll("/", "")];
  const from = "abcde".indexOf(square[0]) + 5 * (5 - Number(square[1]));
  const gap = cells.indexOf("*");
  const [rows, columns] = [Math.floor(from / 5) - Math.floor(gap / 5), (from % 5) - (gap % 5)];
  if (Math.abs(rows * columns) !== 2) return undefined;
  [cells[from], cells[gap]] = [cells[gap], cells[from]];
  return cells.join("").replace(/(.{5})(?=.)/g, "$1/");
}

export const afterJumps = (position: string, ...squares: string[]) =>
  squares.reduce((here, square) => afterJump(here, square) ?? "illegal", position);

export async function allowClipboard(page: Page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  return () => page.evaluate(() => navigator.clipboard.readText());
}

/** Holds back what the page sends to its workers until the returned function is called. */
export async function holdQuestions(page: Page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window.release());
}
