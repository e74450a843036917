/** Links as they arrive, and the browser's history. */
import { expect, GUARINI, lettersOf, PAR_7, test } from "./support";

test("a link works with the punctuation or the tracking that it picked up", async ({ game }) => {
  for (const tail of [".", ").", "。", "?utm_source=feed", "&fbclid=a-1", "/", "?q=50%"]) {
    await game.visit(`#/play/${lettersOf(PAR_7)}${tail}`);
    await expect(game.board, tail).toHaveAttribute("data-position", PAR_7);
  }
  for (const [address, title] of [
    ["#/level/12,", "Level 12"],
    ["#/daily/2026-12-25!", "Daily, 25 Dec"],
    [`#/play/${GUARINI}.`, "Guarini's puzzle"],
    ["#/levels)", "Levels"],
    ["#/7th-guest.", "The 7th Guest"],
  ]) {
    await game.visit(address);
    await expect(game.title).toHaveText(title);
  }
});

test("a bad link gets a plain message, as text", async ({ game }) => {
  for (const [address, problem] of [
    ["#/play/bwb", "25 squares, not 3"],
    ["#/play/<img src=x>", "unknown character “<”"],
    ["#/play/beb-eee-wew/to/beb-eee-beb", "but the goal has 4 and 0"],
    ["#/solver/beb-eee-wew/to/be-ew", "other squares"],
    ["#/play/1*1/***/0*0/***", "4 rows of 3"],
    ["#/play/B.B/.../W.W/...", "4 rows of 3"],
    ["#/solver/beb-eee-wew/to", "cut short"],
    ["#/daily/2999-01-01", "There is no daily"],
    ...["level/61", "chapter/7", "archive/soon", "nowhere", "%"].map((it) => [
      `#/${it}`,
      "no such page",
    ]),
  ]) {
    await game.visit(address);
    await expect(game.alert, address).toContainText(problem);
  }
  await game.link("Back to the game").click();
  await expect(game.title).toHaveText("Level 1");
});

test("a link to the screen that is open adds no step for Back", async ({ game, page }) => {
  await game.visit("#/levels");
  await game.visit("#/daily");
  await page.evaluate(() => {
    const next = (type) => new Promise((done) => addEventListener(type, done, { once: true }));
    location.hash = "#/daily";
    return next("hashchange").then(() => next("popstate"));
  });
  await page.goBack();
  await expect(game.title).toHaveText("Levels");
});

test("Back and Forward return to where a screen was scrolled", async ({ game, page }) => {
  const scrolled = () => page.evaluate(() => scrollY);
  const scroll = (top: number) =>
    page.evaluate(async (top) => {
      scrollTo({ top });
      await new Promise((done) => addEventListener("scrollend", done, { once: true }));
      return scrollY;
    }, top);
  await page.setViewportSize({ width: 360, height: 640 });
  await game.visit("#/help");
  await scroll(300);
  await game.visit("#/levels");
  await expect.poll(scrolled).toBe(0);
  const bottom = await scroll(99_999);
  await game.visit("#/level/55");
  await page.goBack();
  await expect.poll(scrolled).toBe(bottom);
  await page.goBack();
  await expect.poll(scrolled).toBe(300);
  await page.goForward();
  await expect.poll(scrolled).toBe(bottom);
});

test("a held key stays within WebKit's limit on changes of address", async ({ game, page }) => {
  await game.visit(`#/solver/${lettersOf(PAR_7)}`);
  const changes = await page.evaluate(async () => {
    let changes = 0;
    const { replaceState } = history;
    history.replaceState = (...all) => ++changes && replaceState.apply(history, all);
    for (let presses = 0; presses < 121; presses++) {
      document.querySelector("[data-square=a5]").click();
      await Promise.resolve();
    }
    return changes;
  });
  expect(changes).toBeLessThan(50);
  await game.link("Help").click();
  await expect(game.title).toHaveText("How to play");
  await page.goBack();
  await game.expectPosition(PAR_7.replace("1", "0"));
});
