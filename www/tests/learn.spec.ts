import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { afterJumps, expect, GOAL, GUARINI, lettersOf, PAR_7, PAR_39, test } from "./support";

const PAR_15 = "00011/01111/111*0/01100/00100";

const expectNode = (page: Page, index: number) =>
  expect(page.locator(".watch")).toHaveAttribute("data-node", String(index));
const expectSum = (page: Page, ...terms: number[]) =>
  expect(page.locator("[data-term]")).toHaveText(terms.map(String));
const expectNodes = (page: Page, nodes: number) =>
  expect(page.locator(".result")).toHaveAttribute("data-nodes", String(nodes));
const choice = (page: Page, label: string) => page.locator(".switch", { hasText: label });

test("the screen and its words are fetched only when it is opened", async ({ game, page }) => {
  const scripts: string[] = [];
  page.on("response", async (response) => {
    if (response.url().endsWith(".js")) scripts.push(await response.text().catch(() => ""));
  });
  const holds = (text: string) => scripts.some((script) => script.includes(text));
  await game.visit("#/help");
  expect([holds("skipIteration"), holds("Skip subtree")]).toEqual([false, false]);
  await game.link("Watch the solver search").click();
  await expectNode(page, 0);
  expect([holds("Skip subtree"), holds("跳过子树")]).toEqual([true, false]);
  await expect(game.title).toBeFocused();
});

test("a screen that can't be fetched says so", async ({ page }) => {
  await page.route("**/assets/learn-*.js", (route) => route.abort());
  await page.goto("#/learn");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
});

test("what each lesson says is true of its search", async ({ game, page }) => {
  const lesson = page.locator(".lesson");
  const result = page.locator(".result");
  await game.visit("#/learn");
  await game.expectPosition(PAR_7);
  await expect(lesson).toContainText("1,652 nodes");
  await expectNodes(page, 1652);

  await game.press("Next lesson");
  await expect(lesson).toContainText("38 nodes");
  await expectNodes(page, 38);
  await expectSum(page, 0, 5, 5);
  await expect(page.locator(".watch [data-astray]")).toHaveCount(5);

  // Two moves into the shortest solution, so five from the goal.
  await game.press("Next lesson");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await expectSum(page, 2, 10, 11);
  await expect(game.status).toContainText("Cut");
  await expect(result).toContainText("it finds 9 moves, but the shortest solution has 7");

  await game.press("Next lesson");
  await expectSum(page, 1, 6, 5);
  await game.press("Step");
  await expect(game.status).toContainText("under 5, so the search starts again under 7");

  await game.press("Next lesson");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await expectSum(page, 2, 6, 7);
  await expect(result).toContainText("answers 8, but the shortest solution has 7");

  await game.press("Next lesson", "Go to the switches");
  await expect(page.getByRole("heading", { name: "Switches" })).toBeFocused();
});

test("buttons, keys and the tree move through the search", async ({ game, page }) => {
  await game.visit(`#/learn/${lettersOf(PAR_7)}`);
  await expectNode(page, 0);
  await game.press("Step", "Step", "Step", "Step", "Back");
  await game.expectPosition(afterJumps(PAR_7, "a3"));
  await expect(page.locator("[data-on=cut]")).toHaveText("66");
  await expect(page.locator("[data-on=path]")).toHaveText("55");
  await game.press("Step", "Step", "Step");
  await expectNode(page, 6);
  const { x, y, width } = await page.locator(".tree .here").boundingBox();
  await game.press("Back", "Back", "Back");
  await expectNode(page, 3);
  await game.press("Skip subtree");
  await expectNode(page, 16);

  await page.mouse.click(x + width / 2, y + width / 2);
  await game.expectPosition(afterJumps(PAR_7, "a3", "b5", "c3"));
  const walk = { ArrowLeft: 5, ArrowUp: 4, ArrowRight: 14, i: 22, ArrowDown: 23, s: 25 };
  for (const [key, index] of Object.entries(walk)) {
    await game.type(key);
    await expectNode(page, index);
  }

  await page.getByLabel("Speed").selectOption("100");
  await game.press("Play");
  await game.expectPosition(GOAL);
  await expect(game.status).toContainText("The goal, in 7 moves. The search ends here.");
  await game.type("ArrowLeft");
  await expectNode(page, 36);
});

test("each switch gives the count that stood beside it", async ({ game, page }) => {
  await game.visit("#/learn");
  for (const label of ["Strays", "parity", "straight back", "Pattern database", "First article"]) {
    const row = choice(page, label).first();
    await expect(row.locator(".count")).toHaveText(/\d/);
    const count = (await row.locator(".count").textContent()).match(/[\d,]+/)[0];
    await row.click();
    await expect(page.locator(".result")).toHaveText(new RegExp(`^${count} nodes`));
    await expect(page.locator(".scrubber")).toContainText(`Node 1 of ${count}`);
  }
  await expect(page.locator(".result")).toContainText("203 nodes: 196 moves tried");
  await expect(page.locator(".lesson")).toContainText("Your turn");

  await game.press("Par 15");
  await expect(page.locator(".result")).toContainText("a shortest solution, of 15 moves");
  await choice(page, "the bug").click();
  await expect(page.locator(".result")).toContainText("Wrong: it finds nothing within 15 moves");
});

test("a position can be pasted, and a bad one changes nothing", async ({ game, page }) => {
  await game.visit("#/learn");
  await page.getByRole("textbox").fill(PAR_15.replaceAll("/", "\n"));
  await game.expectPosition(PAR_15);
  await expect(page).toHaveURL(new RegExp(`#/learn/${lettersOf(PAR_15)}$`));
  await page.getByRole("textbox").fill(PAR_7.replace("0", "1"));
  await expect(page.locator(".problem")).toContainText("13 black and 11 white");
  await game.expectPosition(PAR_15);

  await game.visit(`#/learn/${GUARINI}`);
  await expect(page.getByText("Only the standard 5×5 puzzle")).toBeVisible();
  await game.visit(`#/learn/${lettersOf(GOAL)}`);
  await expect(game.status).toContainText("The goal, in 0 moves");
});

test("two million nodes can be crossed, and few are drawn", async ({ game, page }) => {
  await game.visit(`#/learn/${lettersOf(PAR_39)}`);
  await expectNodes(page, 2_000_000);
  await expectNode(page, 0);
  await page.getByRole("slider").fill("1234568");
  await expectNode(page, 1_234_567);
  await expect(page.locator(".tree .here")).toBeInViewport();
  expect((await page.locator(".tree").textContent()).length).toBeLessThan(1000);
  await page.getByRole("slider").press("End");
  await expect(game.status).toContainText("gives up");
  await page.getByRole("table").scrollIntoViewIfNeeded();
  await expect(page.locator("[data-method=auto]:not([data-gave-up]) td").first()).toHaveText(/\d/);
});

test("the methods share one stated budget, and stepping does not rerun them", async ({
  game,
  page,
}) => {
  await game.visit(`#/learn/${lettersOf(PAR_15)}`);
  const table = page.getByRole("table");
  await expect(page.locator(".comparison")).toContainText("same budget of 2,000,000 nodes");
  await expect(table.locator("tbody td:first-of-type")).toHaveText([
    /gave up/,
    ...Array(5).fill(/\d/),
  ]);
  const before = await table.textContent();
  await game.press("Step");
  await choice(page, "Pattern database").click();
  expect(await table.textContent()).toBe(before);
});

test("a worker that dies is replaced", async ({ game, page }) => {
  await game.visit("#/learn");
  await expectNodes(page, 1652);
  await expectNode(page, 0);
  for (const worker of page.workers()) await worker.evaluate(() => setTimeout(() => self.close()));
  await game.press("Step");
  await expectNode(page, 1);
});

test("where workers are refused, the page's own thread searches", async ({ page }) => {
  await page.route("**/assets/worker-*.js", (route) => route.abort());
  await page.goto("#/learn");
  await expectNode(page, 0);
  await expectNodes(page, 1652);
});

for (const [locale, colorScheme, width, height] of [
  ["en-GB", "light", 320, 568],
  ["en-GB", "dark", 1280, 720],
  ["zh-CN", "light", 1280, 720],
  ["ko-KR", "dark", 320, 568],
] as const) {
  test.describe(`${locale}, ${colorScheme}, ${width}×${height}`, () => {
    test.use({ locale, colorScheme, viewport: { width, height } });
    test("every lesson fits the screen, and axe finds nothing", async ({ game, page }) => {
      await game.visit("#/learn");
      await expect(game.title).toContainText(
        { en: "search", zh: "搜索", ko: "탐색" }[locale.slice(0, 2)],
      );
      for (const opensAt of [0, 0, 4, 21, 67]) {
        await expectNode(page, opensAt);
        await expect(page.locator(".controls .primary")).toBeInViewport({ ratio: 1 });
        if (opensAt < 67) await page.locator(".turns .primary").click();
      }
      await page.locator("summary").click();
      await expect(page.locator("td").last()).toHaveText(/ms/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.evaluate(() => scrollTo(0, 0));
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
    });
  });
}
