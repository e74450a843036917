import AxeBuilder from "@axe-core/playwright";
import { DETOUR, expect, type Game, lettersOf, PAR_7, test } from "./support";

/** Takes the game through every state that has a board, then through the other screens. */
async function tour(game: Game, check: (name: string, hasBoard: boolean) => Promise<void>) {
  const stop = async (name: string, status?: string | RegExp) => {
    if (status) await expect(game.status).toContainText(status);
    await check(name, await game.board.isVisible());
  };
  await game.visit("./");
  await stop("first visit");
  await game.open(PAR_7);
  await game.tap(...DETOUR.slice(0, 4));
  await game.press("Hint");
  await stop("hint", "left");
  await game.press("Show solution");
  await stop("solution", "Move 1");
  await game.press("Close");
  await game.tap(...DETOUR.slice(4));
  await stop("solved", "Solved");
  await game.press("Review");
  await stop("review", "mistake");
  await game.visit("#/7th-guest");
  await stop("7th Guest", "Par 36");
  await game.press("Solve");
  await stop("steps", "Move 1");
  await game.visit(`#/solver/${lettersOf(PAR_7)}`);
  await stop("solver", "Par 7");
  await game.page.getByText("How the solver thinks").click();
  await expect(game.page.getByRole("row")).toHaveCount(6);
  await check("chart", false);
  await game.visit("#/daily");
  await game.followHints();
  await stop("daily", "Solved");
  await game.visit("#/level/3");
  await stop("longest caption");
  for (const screen of ["archive", "levels", "free", "help", "nowhere"]) {
    await game.visit(`#/${screen}`);
    await stop(screen);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(game, async (name) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(found, name).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [390, 664],
  [768, 1024],
  [800, 600],
  [1366, 660],
]) {
  test(`the board and its controls fit ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await tour(game, async (name, hasBoard) => {
      const overflow = await page.evaluate(() => {
        const edge = (side: string, selector: string) =>
          Math.max(
            ...[...document.querySelectorAll(selector)].map(
              (part) => part.getBoundingClientRect()[side],
            ),
          );
        const outOfPanel =
          edge("right", ".stage .figures, .panel .button") - edge("right", ".panel");
        return {
          right: Math.max(document.body.scrollWidth - innerWidth, outOfPanel || 0),
          below: edge("bottom", ".board, .panel .button, .panel p") + scrollY - innerHeight,
        };
      });
      expect.soft(overflow.right, name).toBeLessThan(1);
      if (hasBoard) expect.soft(overflow.below, name).toBeLessThanOrEqual(0);
    });
  });
}

/** The brightness, from 0 to 255, that the middle of a knight really has on screen. */
async function brightness(game: Game, square: string) {
  const { x, y, width } = await game.square(square).boundingBox();
  const clip = { x: x + width * 0.53, y: y + width * 0.63, width: 1, height: 1 };
  const bytes = [...(await game.page.screenshot({ clip }))];
  return game.page.evaluate(async (png) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
    return canvas.getImageData(0, 0, 1, 1).data[1];
  }, bytes);
}

for (const [mode, force] of Object.entries({
  "forced colours": (page) => page.emulateMedia({ forcedColors: "active", colorScheme: "dark" }),
  "forced dark mode": async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
})) {
  test(`white stays white and black stays black under ${mode}`, async ({ game, page }) => {
    await force(page);
    await game.open(PAR_7);
    for (const white of ["a1", "b5"]) expect(await brightness(game, white)).toBeGreaterThan(220);
    for (const black of ["c5", "a3"]) expect(await brightness(game, black)).toBeLessThan(60);
  });
}

test("knights glide, unless motion is reduced", async ({ game, page }) => {
  await game.open(PAR_7);
  await page.evaluate(() => {
    window.glides = 0;
    addEventListener("transitionrun", (event) => {
      if (event.propertyName === "translate") window.glides++;
    });
  });
  const glidesAfter = async (square: string) => {
    await game.tap(square);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return page.evaluate(() => window.glides);
  };
  expect(await glidesAfter("e5")).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await glidesAfter("d3")).toBe(1);
});
