/** The browser's storage: shared by tabs, refused, full, damaged or about to be cleared. */
import { level, saveAfterLevels } from "./engine";
import { afterJumps, allowClipboard, expect, Game, PAR_7, SAVE_KEY, saveOf, test } from "./support";

test("two tabs keep each other's results", async ({ game, context }) => {
  const other = new Game(await context.newPage());
  await Promise.all([game.visit("#/level/3"), other.visit("#/level/4")]);
  await Promise.all([game.play(...level(3).solution), other.play(...level(4).solution)]);
  await other.visit("#/levels");
  await expect(other.figure("Solved")).toHaveText("2");
  await game.visit("#/level/1");
  await game.tap("c3");
  await expect(other.figure("Solved")).toHaveText("3");
  await other.page.reload();
  await expect(other.figure("Solved")).toHaveText("3");
});

test("two tabs at one game follow each other, and drop what they said of it", async ({
  game,
  context,
}) => {
  const other = new Game(await context.newPage());
  await Promise.all([game.open(PAR_7), other.open(PAR_7)]);
  await game.press("Hint");
  await expect(other.page.getByText("Assisted")).toBeVisible();
  await game.tap("d3");
  await expect(game.status).toContainText("d3 can't reach");
  await other.tap("e5");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await expect(game.hint).toHaveCount(0);
  await expect(game.status).not.toContainText("can't reach");
  await game.tap("d3");
  await other.expectPosition(afterJumps(PAR_7, "e5", "d3"));
});

for (const [trouble, told, stored, sabotage] of [
  ["refused", "refuses to store", undefined, "getItem"],
  ["full", "Storage is full", saveOf(), "setItem"],
  ["corrupt", /can't be opened.* cut short/, "knight-spirit save 1\nbwb"],
  ["from a later release", "format version 4", "knight-spirit save 4\n"],
]) {
  test(`play goes on when storage is ${trouble}`, async ({ game, page }) => {
    if (stored) await game.plant(stored);
    await page.addInitScript((method) => {
      if (!method) return;
      Storage.prototype[method] = () => {
        throw new DOMException("no");
      };
    }, sabotage);
    await game.visit("#/level/2");
    await game.tap("d1");
    await expect(game.alert).toContainText(told);
    await game.press("Dismiss");
    await game.tap("c3");
    await expect(game.status).toContainText("Solved");
    await game.visit("#/levels");
    await expect(game.figure("Solved")).toHaveText("1");
    await expect(game.alert).toHaveCount(0);
    expect(await page.evaluate((key) => localStorage[key], SAVE_KEY)).toBe(stored);
  });
}

test("an unreadable save is set aside only on request, and can still be copied", async ({
  game,
  page,
}) => {
  const clipboard = await allowClipboard(page);
  await game.plant("rubbish");
  await game.open(PAR_7);
  await game.tap("e5");
  await game.press("Dismiss");
  await game.visit("#/help");
  await expect(page.getByText("Every move is saved")).toBeHidden();
  await game.press("Set the unreadable save aside");
  await expect(page.getByText("Every move is saved")).toBeVisible();
  expect(await game.stored()).toContain("moves=e5");
  await expect(game.alert).toHaveCount(0);
  const copy = page.getByRole("button", { name: "Copy unreadable save 1" });
  await expect(copy).toBeVisible();
  await page.reload();
  await copy.click();
  await expect.poll(clipboard).toBe("rubbish");
});

test("at a chapter's end, lasting storage is asked for and installing offered, once", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { hasAsked: true }) && false;
  });
  await game.import(saveAfterLevels(2, 3, 4));
  await game.visit("#/level/1");
  await game.tap("c3");
  await game.visit("#/levels");
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await expect(game.alert).toHaveCount(0);
  await game.visit("#/chapter/1");
  await page.waitForFunction(() => window.hasAsked);
  await expect(game.alert).toContainText("Install the game");
  await game.press("Show me how");
  await expect(page.getByText("Add to Home Screen")).toBeInViewport();

  await page.evaluate(() => {
    const prompt = () => Object.assign(window, { hasPrompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await game.press("Install the game");
  expect(await page.evaluate(() => window.hasPrompted)).toBe(true);
  await page.reload();
  await game.visit("#/chapter/1");
  await game.visit("#/levels");
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await expect(game.alert).toHaveCount(0);
});

test("an installed game that starts empty offers to carry progress over", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await game.visit("./");
  await expect(game.alert).toContainText("carry your progress over");
  await game.press("Show me how");
  await expect(page.getByLabel("Paste copied progress")).toBeInViewport();
});
