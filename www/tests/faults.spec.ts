/** Faults that other browser games shipped. Those of looks and of updates have their own files. */
import {
  afterJumps,
  expect,
  Game,
  GOAL,
  holdQuestions,
  PAR_7,
  PAR_7_SOLUTION,
  SAVE_KEY,
  test,
} from "./support";

test("clock changes and travel give one daily a date, and keep the streak", async ({
  game,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const arrive = async (timezoneId: string, instant: string, date: string) => {
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(instant);
    await game.visit("#/daily");
    await expect(page).toHaveURL(new RegExp(date));
  };
  // London's 28 March has 23 hours.
  await arrive("Europe/London", "2027-03-28T00:10Z", "2027-03-28");
  await game.followHints();
  await arrive("Europe/London", "2027-03-28T23:10Z", "2027-03-29");
  await game.followHints();
  await arrive("Pacific/Honolulu", "2027-03-29T08:00Z", "2027-03-28");
  await game.expectPosition(GOAL);
  await expect(page.getByText("Streak 2")).toBeVisible();
  await arrive("Pacific/Auckland", "2027-03-29T20:00Z", "2027-03-30");
  await game.followHints();
  await expect(page.getByText("Streak 3")).toBeVisible();
});

test("a daily finished after midnight counts for the day it was started", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 59));
  await game.visit("#/daily");
  await page.clock.setFixedTime(new Date(2027, 0, 5, 0, 5));
  await page.reload();
  await game.followHints();
  await game.press("Archive");
  await expect(page.getByRole("link", { name: "Monday 4 January" })).toHaveAccessibleName(
    /3 stars/,
  );
  await expect(page.getByRole("link", { name: "Tuesday 5 January" })).toHaveAccessibleName(
    /not solved/,
  );
  await expect(game.figure("Streak")).toHaveText("1");
});

test("two tabs keep each other's results", async ({ game, context }) => {
  const other = new Game(await context.newPage());
  await Promise.all([game.visit("#/level/3"), other.visit("#/level/4")]);
  await Promise.all([game.followHints(), other.followHints()]);
  await other.visit("#/levels");
  await expect(other.figure("Solved")).toHaveText("2");
  await game.visit("#/level/1");
  await game.tap("c3");
  await expect(other.figure("Solved")).toHaveText("3");
  await other.page.reload();
  await expect(other.figure("Solved")).toHaveText("3");
});

test("a game left for a new one or a link can be resumed", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap("e5", "d3");
  await game.press("New puzzle");
  await expect(game.figure("Moves")).toHaveText("0");
  await game.visit("#/level/9");
  await game.visit("#/free");
  await page.getByRole("link", { name: "2 moves in" }).click();
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
});

for (const [trouble, told, stored, sabotage] of [
  ["refused", "refuses to store", undefined, "getItem"],
  ["full", "Storage is full", "knight-spirit save 1\nend\n", "setItem"],
  ["corrupt", "can't be opened: it is cut short", "knight-spirit save 1\nbwb"],
  ["from a later release", "format version 2", "knight-spirit save 2\n"],
]) {
  test(`play goes on when storage is ${trouble}`, async ({ game, page }) => {
    await page.addInitScript(
      ([key, stored, method]) => {
        if (stored) localStorage.setItem(key, stored);
        if (!method) return;
        Storage.prototype[method] = () => {
          throw new DOMException("no");
        };
      },
      [SAVE_KEY, stored, sabotage],
    );
    await game.open(PAR_7);
    await game.tap(...PAR_7_SOLUTION);
    await expect(game.status).toContainText("Solved");
    await expect(page.getByRole("alert")).toContainText(told);
    expect(await page.evaluate((key) => localStorage[key], SAVE_KEY)).toBe(stored);
  });
}

test("an unreadable save is replaced only on request, after a download", async ({ game, page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, "rubbish"), SAVE_KEY);
  await game.open(PAR_7);
  await game.tap("e5");
  await Promise.all([page.waitForEvent("download"), game.press("Download and replace")]);
  expect(await game.stored()).toContain("moves=e5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 420 }, hasTouch: true, isMobile: true });

  test("fast taps and drags lose no move, and don't zoom, scroll or select", async ({
    game,
    page,
  }) => {
    await game.open(PAR_7);
    const devtools = await page.context().newCDPSession(page);
    const centre = async (square: string) => {
      const { x, y, width } = await game.square(square).boundingBox();
      return { x: x + width / 2, y: y + width / 2 };
    };
    const swipe = async (from: string, to: string) => {
      const touch = (type, touchPoints) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [await centre(from)]);
      await touch("touchMove", [await centre(to)]);
      await touch("touchEnd", []);
    };
    await swipe("a1", "a5");
    await swipe("e5", "c4");
    const points = await Promise.all(["a1", "a1", ...PAR_7_SOLUTION.slice(1)].map(centre));
    for (const { x, y } of points) await page.touchscreen.tap(x, y);
    await expect(game.status).toContainText("Solved in 7 moves");
    const disturbed = () => [visualViewport.scale, scrollY, String(getSelection())];
    expect(await page.evaluate(disturbed)).toEqual([1, 0, ""]);
  });
});

test("a hint that is overtaken by a move never shows", async ({ game, page }) => {
  await game.open(PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  const release = await holdQuestions(page);
  await game.press("Hint");
  await game.tap(...PAR_7_SOLUTION.slice(0, 2));
  await page.evaluate(() => {
    window.hinted = new Set();
    const note = () => window.hinted.add(document.querySelector("[data-hint]")?.dataset.square);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await release();
  await game.press("Hint");
  await expect(game.hint).toHaveAttribute("data-square", "b2");
  expect(await page.evaluate(() => [...window.hinted].filter(Boolean))).toEqual(["b2"]);
});

test("Space or Enter after a click gives nothing away", async ({ game, page }) => {
  await game.open(PAR_7);
  const strayKeys = async () => {
    await page.keyboard.press("Space");
    await page.keyboard.press("Enter");
    await expect(game.status).not.toContainText(/left|Thinking|Move \d/);
  };
  await game.tap("e5");
  await strayKeys();
  await expect(page.getByText("Assisted")).toBeHidden();
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
  await page.keyboard.press("u");
  await strayKeys();
  await expect(game.hint).toHaveCount(0);
});

test("an equally good move counts as best", async ({ game }) => {
  const start = "00000/10000/11*00/11110/11111";
  await game.open(start);
  await game.press("Hint");
  await expect(game.hint).toHaveAttribute("data-square", "b5");
  // The board is its own twin, so the square opposite is as good.
  await game.tap("d1");
  await game.press("Show solution");
  await game.page.getByRole("list", { name: "Moves" }).getByRole("button").last().click();
  await game.press("Next", "Done", "Review");
  await expect(game.status).toContainText("Move 1, d1-c3: best.");
  await expect(game.figure("Mistakes")).toHaveText("0");
  await game.press("1,200 best lines", "Earlier solution");
  await expect(game.button("1200 of 1200")).toBeVisible();
  await expect(game.status).toContainText("Move 1 of 36: d1-c3");
});

test("the game is played by keyboard and understood from its announcements", async ({
  game,
  page,
}) => {
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name: RegExp) => {
    const focused = () => document.activeElement.ariaLabel ?? document.activeElement.textContent;
    for (let tabs = 0; tabs < 40 && !name.test(await page.evaluate(focused)); tabs++)
      await type("Tab");
  };
  await game.visit("./");
  await expect(game.status).toContainText("The gap is on a2 and wants white");
  await expect(game.status).toContainText("Astray: white c3.");
  await tabTo(/^a2, empty/);
  await type("ArrowUp", "ArrowRight", "ArrowRight", "Enter");
  await expect(game.status).toContainText("Solved");
  await type("n");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeFocused();

  for (let move = 0; move < 2; move++) {
    await type("h");
    await expect(game.status).toContainText("left");
    const [, square] = (await game.status.textContent()).match(/Jump (..)/);
    const isThere = () => game.square(square).evaluate((it) => it === document.activeElement);
    for (let presses = 0; presses < 9 && !(await isThere()); presses++) await type("j");
    await type("Space");
  }
  await expect(game.status).toContainText("Solved in 2 moves");
  await tabTo(/^Review$/);
  await type("Enter");
  await expect(game.status).toContainText("Move 1");
  await type("ArrowRight");
  await expect(game.status).toContainText("Move 2");
  await type("?");
  await expect(page.getByText("Go to the next knight that can jump")).toBeVisible();
});
