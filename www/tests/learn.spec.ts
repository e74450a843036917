import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { runPseudocode } from "./pseudocode";
import {
  afterJumps,
  expect,
  GOAL,
  GUARINI,
  holdQuestions,
  lettersOf,
  PAR_7,
  PAR_39,
  test,
} from "./support";

const PAR_15 = "00011/01111/111*0/01100/00100";

const expectNode = (page: Page, index: number) =>
  expect(page.locator(".watch")).toHaveAttribute("data-node", String(index));
const expectSum = (page: Page, ...terms: number[]) =>
  expect(page.locator("[data-term]")).toHaveText(terms.map(String));
const expectNodes = (page: Page, nodes: number) =>
  expect(page.locator(".result")).toHaveAttribute("data-nodes", String(nodes));
const litLine = (page: Page) => page.locator(".code [aria-current]");
const choice = (page: Page, label: string | RegExp) =>
  page.locator(".choice", { hasText: label }).first();
const solverCount = (page: Page) => page.locator(".methods .count").last();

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
  await expect(result).toContainText("it answers 13, but a shortest solution has 7");
  await expect(result).toContainText("it found has 9 moves");

  await game.press("Next lesson");
  await expectSum(page, 1, 6, 5);
  await game.press("Step");
  await expect(game.status).toContainText("5 gave no solution, so the search starts again at 7");

  await game.press("Next lesson");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await expectSum(page, 2, 6, 7);
  await expect(result).toContainText("answers 8, but a shortest solution has 7");
  await expect(page.locator(".code [data-bug]")).toHaveText(
    "h(b) = differing_squares(b) # too high",
  );

  await game.press("Next lesson", "Go to the switches");
  await expect(page.getByRole("heading", { name: "Switches" })).toBeFocused();
  await choice(page, "the bug").click();
  await expect(result).toContainText(/answers 9.*With parity off it would answer 8/);
  await choice(page, "parity").click();
  await expect(result).toContainText("answers 8");
});

test("the pseudocode, run as a program, gives the screen's count and answer", async ({
  game,
  page,
}) => {
  const articles = "parity-no/never-back-no/moves-15";
  for (const [position, switches] of [
    [PAR_7, "bound-none"],
    [PAR_7, "bound-doubled"],
    [PAR_7, "bound-uncorrected/bounds-start-no"],
    [PAR_7, `bound-squares/bounds-start-no/order-first-article/${articles}`],
    [PAR_7, `bound-squares/strategy-branch-and-bound/order-second-article/${articles}`],
    [PAR_7, "bound-uncorrected/strategy-branch-and-bound"],
    [PAR_15, "bound-doubled/strategy-branch-and-bound"],
    [GOAL, "bounds-start-no"],
  ]) {
    await game.visit(`#/learn/${lettersOf(position)}/${switches}`);
    await expectNode(page, 0);
    const { nodes, answer } = runPseudocode(
      await page.locator(".code li").allTextContents(),
      position,
    );
    await expectNodes(page, nodes);
    await expect(page.locator(".result")).toContainText(`answers ${answer},`);
  }
});

test("the lit line is the one that decides the node", async ({ game, page }) => {
  await game.visit("#/learn");
  await expect(litLine(page)).toContainText("for threshold");
  await game.press("Step");
  await expect(litLine(page)).toContainText("if g == threshold");
  await game.press("Next lesson");
  await expectSum(page, 0, 5, 5);
  await game.press("Step");
  await expect(litLine(page)).toContainText("if g + h(b) > threshold");
  await game.press("Step", "Step");
  await expect(litLine(page)).toContainText("for next in");
  await page.getByRole("slider").press("End");
  await expect(litLine(page)).toContainText("if b == goal");
});

test("on a phone, the lit line is in sight with the Step button", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await game.visit("#/learn/lesson-5");
  await expectNode(page, 67);
  await expect(page.locator(".lesson")).toContainText("node 68");
  await expect(litLine(page)).toBeInViewport({ ratio: 0.9 });
  await expect(game.button("Step")).toBeInViewport({ ratio: 1 });
});

test("a reload and Back keep the lesson, position and switches", async ({ game, page }) => {
  await game.visit("#/learn");
  await game.press("Next lesson");
  await expect(page).toHaveURL(/#\/learn\/lesson-2$/);
  await game.press("Par 15");
  await choice(page, "straight back").click();
  await choice(page, /^Pattern database/).click();
  const own = `${lettersOf(PAR_15)}/bound-patterns/never-back-no`;
  await expect(page).toHaveURL(new RegExp(`#/learn/${own}$`));

  await game.press("Previous lesson");
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("The classic bug");
  await game.press("Next lesson");
  await game.link("Set one up on a board").click();
  await page.locator(".watch").waitFor({ state: "detached" });
  await page.goBack();
  await game.expectPosition(PAR_15);
  await expect(choice(page, /^Pattern database/)).toHaveAttribute("aria-pressed", "true");
  await expect(choice(page, "straight back")).toHaveAttribute("aria-pressed", "false");

  for (const link of [PAR_15, `${own}).`, `${own}?utm_source=class`]) {
    await game.visit(`#/learn/${link}`);
    await game.expectPosition(PAR_15);
  }
});

test("a bad address says what is wrong with it", async ({ game }) => {
  for (const [link, message] of [
    ["lesson-7", "no lesson or switch “lesson-7”"],
    ["parity-maybe", "no lesson or switch “parity-maybe”"],
    [`${lettersOf(PAR_7).replace("w", "b")}/parity-no`, "13 black and 11 white"],
    [GUARINI, "only the standard puzzle"],
  ]) {
    await game.visit(`#/learn/${link}`);
    await expect(game.alert).toContainText(message);
  }
  await game.link("Go to the first lesson").click();
  await game.expectPosition(PAR_7);
});

test("buttons, keys and the tree move through the search", async ({ game, page }) => {
  await game.visit(`#/learn/${lettersOf(PAR_7)}`);
  await expectNode(page, 0);
  await game.press("Step", "Step", "Step", "Step", "Back");
  await game.expectPosition(afterJumps(PAR_7, "a3"));
  await expect(page.locator(".tree .cut + text")).toHaveText(["6", "6"]);
  await expect(page.locator("[data-on-path]")).toHaveText(["5", "5"]);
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
  await page.getByLabel("Speed").press("ArrowRight");
  await expectNode(page, 26);
  await game.press("Play");
  await game.expectPosition(GOAL);
  await expect(game.status).toContainText("The goal, in 7 moves. The search ends here.");
  await game.type("ArrowLeft");
  await expectNode(page, 36);
});

test("each switch gives the count that stood beside it", async ({ game, page }) => {
  await game.visit("#/learn");
  for (const label of [
    "Strays",
    "parity",
    "straight back",
    "Pattern database",
    "Second article",
    "First article",
  ]) {
    const row = choice(page, label);
    await expect(row.locator(".count")).toHaveText(/\d/);
    const count = (await row.locator(".count").textContent()).match(/[\d,]+/)[0];
    await row.click();
    await expect(page.locator(".result")).toHaveText(new RegExp(`^${count} nodes`));
    await expect(page.locator(".place")).toContainText(`Node 1 of ${count}`);
    await game.type("ArrowRight");
    await expect(page.locator(".place")).toContainText(`Node 2 of ${count}`);
  }
  await expect(page.locator(".result")).toContainText("203 nodes: 196 moves tried");
  await expect(page.locator(".lesson")).toContainText("Your turn");

  await game.press("Par 15");
  await expect(page.locator(".result")).toContainText("It answers 15");
  await choice(page, "the bug").click();
  await expect(page.locator(".result")).toContainText("Wrong: it finds nothing within 15 moves");
  await game.press("Par 20");
  await expect(page.locator(".result")).toContainText("That is right, as the shortest has 20");
});

test("a position can be pasted, and a bad one changes nothing", async ({ game, page }) => {
  await game.visit("#/learn");
  await page.getByRole("textbox").fill(PAR_15.replaceAll("/", "\n"));
  await game.expectPosition(PAR_15);
  await expect(page).toHaveURL(new RegExp(`#/learn/${lettersOf(PAR_15)}$`));
  await page.getByRole("textbox").fill(PAR_7.replace("0", "1"));
  await expect(page.locator(".problem")).toContainText("13 black and 11 white");
  await game.expectPosition(PAR_15);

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
  await expect(solverCount(page)).toHaveText(/^\d/);
});

test("every method has its row from the start, and one stated budget", async ({ game, page }) => {
  await game.visit("#/learn");
  await expect(solverCount(page)).toHaveText("38");
  const release = await holdQuestions(page);
  await game.press("Par 15");
  const counts = page.locator(".methods .count");
  await expect(counts).toHaveText(Array(7).fill("…"));
  await release();
  await expect(page.locator(".methods")).toContainText("may search 2,000,000 nodes");
  await expect(counts).toHaveText(["> 2,000,000", ...Array(6).fill(/^\d/)]);
});

test("a worker that dies is replaced", async ({ game, page }) => {
  await game.visit("#/learn");
  await expectNodes(page, 1652);
  await expectNode(page, 0);
  for (const worker of page.workers()) await worker.evaluate(() => setTimeout(() => self.close()));
  await game.press("Step");
  await expectNode(page, 1);
});

test("a search that fails can be tried again", async ({ page }) => {
  const die = `addEventListener("message", ({ data }) => {
    if (!["frame", "run", "method"].includes(data.path?.[0])) return;
    self.postMessage = () => {};
    throw new Error("dead");
  });`;
  await page.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: die + (await response.text()) });
  });
  await page.goto("#/learn");
  const retryIn = (part: string) => page.locator(part).getByRole("button", { name: "Try again" });
  for (const part of [".watch", ".result"]) await retryIn(part).waitFor();
  await expect(solverCount(page)).toHaveText("–");
  await expect(page.locator(".switches .count").last()).toHaveText("on: –");
  await page.unrouteAll();
  await retryIn(".watch").click();
  await expectNode(page, 0);
  await expectNodes(page, 1652);
  await expect(solverCount(page)).toHaveText("38");
  await expect(retryIn("main")).toHaveCount(0);
});

test("where workers are refused, the page's own thread searches", async ({ page }) => {
  await page.route("**/assets/worker-*.js", (route) => route.abort());
  await page.goto("#/learn");
  await expectNode(page, 0);
  await expectNodes(page, 1652);
});

const SCREENS = [
  { locale: "en-GB", colorScheme: "light", viewport: { width: 320, height: 568 } },
  { locale: "en-GB", colorScheme: "dark", viewport: { width: 1280, height: 720 } },
  { locale: "en-GB", colorScheme: "light", viewport: { width: 667, height: 375 } },
  { locale: "zh-CN", colorScheme: "light", viewport: { width: 1280, height: 720 } },
  { locale: "ko-KR", colorScheme: "dark", viewport: { width: 320, height: 568 } },
] as const;

for (const screen of SCREENS) {
  const { width, height } = screen.viewport;
  test.describe(`${screen.locale}, ${screen.colorScheme}, ${width}×${height}`, () => {
    test.use(screen);
    test("every lesson fits the screen, and axe finds nothing", async ({ game, page }) => {
      await game.visit("#/learn");
      await expect(game.title).toContainText(
        { en: "solve", zh: "求解", ko: "풀어" }[screen.locale.slice(0, 2)],
      );
      for (const opensAt of [0, 0, 4, 21, 67]) {
        await expectNode(page, opensAt);
        await expect(page.locator(".controls .primary")).toBeInViewport({ ratio: 1 });
        if (opensAt < 67) await page.locator(".turns .primary").click();
      }
      await page.locator("summary").click();
      await expect(solverCount(page)).toHaveText(/\d/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.evaluate(() => scrollTo(0, 0));
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
    });
  });
}

test("with text twice as large, nothing sticks out of a phone's screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await game.visit("#/learn/lesson-5");
  await expectNode(page, 67);
  await expect(solverCount(page)).toHaveText(/\d/);
  const overflowing = await page
    .locator("html, .watch > *, .sum, .card")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className),
    );
  expect(overflowing).toEqual([]);
});

test("forced colours still mark the current threshold and line", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.visit("#/learn/lesson-4");
  await expect(litLine(page)).toHaveCSS("outline-style", "solid");
  const thresholds = page.locator(".thresholds button");
  await expect(thresholds.first()).toHaveCSS("outline-style", "solid");
  await expect(thresholds.last()).toHaveCSS("outline-style", "none");
});
