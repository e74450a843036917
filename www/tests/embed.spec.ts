import { readFileSync, writeFileSync } from "node:fs";
import { test } from "./host";
import { afterJumps, allowClipboard, expect, Game, GUARINI, lettersOf, PAR_7 } from "./support";

const EMBED = `#/embed/${lettersOf(PAR_7)}`;
const SANDBOX = 'sandbox="allow-scripts"';

test.use({ serviceWorkers: "allow" });

/** Opens an article with the site in a frame, and gives the game in that. */
async function article(game: Game, host, address: string, attributes: string) {
  const frame = `<iframe src="./${address}" style="border:0" ${attributes}></iframe>`;
  writeFileSync(
    `${host.folder}/article.html`,
    `<!doctype html><link rel="icon" href="icon.svg">${frame}`,
  );
  await game.page.goto(`${host.url}article.html`);
  const framed = new Game(await (await game.page.$("iframe")).contentFrame());
  await framed.board.waitFor();
  return framed;
}

for (const [width, height] of [
  [280, 280],
  [280, 600],
  [800, 280],
]) {
  test(`a sandboxed frame of ${width}×${height} shows all, and gives hints`, async ({
    game,
    host,
  }) => {
    const framed = await article(game, host, EMBED, `${SANDBOX} width=${width} height=${height}`);
    await expect(framed.figure("Par")).toHaveText(/7/);
    const boxes = await framed.page
      .locator("[data-position], .strip > *, .message")
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    const [board, ...strip] = boxes;
    expect(board.width).toBeGreaterThan(190);
    expect(strip).toHaveLength(6);
    for (const { left, top, right, bottom } of boxes) {
      expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
    }
    expect(strip.every(({ left, top }) => left >= board.right || top >= board.bottom)).toBe(true);
    await expect(framed.status).toContainText("Bring black to the dark squares");
    await framed.tap("a1");
    await expect(framed.page.getByText("can't reach the gap")).toBeInViewport();
    await framed.press("Hint");
    await expect(framed.hint).toHaveAttribute("data-square", "e5");
    await game.page.locator("iframe").screenshot({ path: test.info().outputPath("frame.png") });
    await framed.followHints();
    await expect(framed.status).toContainText("Solved in 7 moves");
  });
}

test("a sandboxed frame takes another board", async ({ game, host }) => {
  const framed = await article(game, host, `#/embed/${GUARINI}`, `${SANDBOX} width=280 height=280`);
  await expect(framed.figure("Par")).toHaveText(/16/);
});

test("a frame on the player's own site leaves their storage alone", async ({
  game,
  host,
  page,
}) => {
  await article(game, host, EMBED, "");
  // It would be complained of, if it were so much as read.
  await page.evaluate(() => localStorage.setItem("knight-spirit.save", "unreadable"));
  const framed = await article(game, host, EMBED, "width=360 height=420");
  await framed.tap("b2");
  await framed.press("Undo");
  await framed.followHints();
  await framed.press("Restart");
  await framed.expectPosition(PAR_7);
  await page.reload();
  const traces = await page.evaluate(async () => ({
    stored: { ...localStorage },
    workers: await navigator.serviceWorker.getRegistrations(),
    caches: await caches.keys(),
  }));
  expect(traces).toEqual({
    stored: { "knight-spirit.save": "unreadable" },
    workers: [],
    caches: [],
  });
});

test("a frame that is denied storage plays without a word of it", async ({ game, host, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const framed = await article(game, host, EMBED, "width=360 height=420");
  await framed.press("Hint");
  await framed.hint.click();
  await framed.expectPosition(afterJumps(PAR_7, "e5"));
  await expect(framed.alert).toHaveCount(0);
});

// Without the `game` fixture, as the browser reports each refusal on its console.
test("where a frame forbids copying, the Solver shows the text", async ({ page, host }) => {
  const solver = `#/solver/${lettersOf(PAR_7)}`;
  const framed = await article(new Game(page), host, solver, `${SANDBOX} width=900 height=700`);
  await framed.page.getByRole("button", { name: /embed/i }).click();
  const text = framed.page.getByRole("dialog").getByRole("textbox");
  expect(await text.inputValue()).toContain(`<iframe src="${host.url}${EMBED}"`);
});

test("where a frame forbids new tabs, the link to the full game is shown", async ({
  page,
  host,
}) => {
  const framed = await article(new Game(page), host, EMBED, `${SANDBOX} width=280 height=280`);
  await framed.page.getByRole("link").click();
  const text = framed.page.getByRole("dialog").getByRole("textbox");
  await expect(text).toHaveValue(`${host.url}#/play/${lettersOf(PAR_7)}`);
  await expect(framed.page.getByRole("dialog")).toContainText("may not open a new tab");
});

test("a frame is silent, and Tab scrolls it into view", async ({ game, host, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class {
      constructor() {
        throw new Error("an embedded board made a sound");
      }
    };
  });
  const framed = await article(game, host, EMBED, 'width=360 height=460 id="frame"');
  await page.addStyleTag({ content: "#frame { margin-top: 3000px }" });
  await game.type("Tab");
  await expect(page.locator("#frame")).toBeInViewport();
  await framed.tap("e5");
  await framed.expectPosition(afterJumps(PAR_7, "e5"));
});

test("a mistyped address shows only its fault, and stores nothing", async ({ game, page }) => {
  await game.visit("#/embed/bwbb");
  await expect(game.alert).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the Embed button gives the manual's code, and keeps a turn", async ({ game, page }) => {
  const clipboard = await allowClipboard(page);
  await game.visit(`#/solver/${lettersOf(PAR_7)}`);
  await game.press("Copy embed code");
  const manual = readFileSync(new URL("../../docs/site.md", import.meta.url), "utf8");
  const code = (await clipboard()).replace(/http[^#]+/, "https://example.org/knights/");
  expect(manual.replace(/\s+/g, " ")).toContain(code);

  await game.visit("#/7th-guest");
  await game.press("Copy embed code");
  await game.visit((await clipboard()).match(/#[^"]+/)[0]);
  expect((await game.centre("a1")).y).toBeLessThan((await game.centre("e1")).y);
});

test("where a frame allows new tabs, the link opens one", async ({ game, host, context }) => {
  const framed = await article(
    game,
    host,
    EMBED,
    'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" width=280 height=280',
  );
  const opened = context.waitForEvent("page");
  await framed.page.getByRole("link").click();
  const full = new Game(await opened);
  await full.tap("e5");
  await expect.poll(() => full.stored()).toContain("moves=e5");
});
