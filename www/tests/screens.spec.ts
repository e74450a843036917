import { readFileSync } from "node:fs";
import {
  afterJumps,
  DETOUR,
  expect,
  Game,
  GOAL,
  lettersOf,
  PAR_7,
  PAR_7_SOLUTION,
  test,
} from "./support";

const VERSION_1 = new URL("../../tests/data/save-version-1.txt", import.meta.url);

test("levels keep their stars, can be skipped, and Back works", async ({ game, page }) => {
  await game.visit("#/levels");
  await expect(page.getByRole("link", { name: /^Level \d/ })).toHaveCount(60);
  await page.getByRole("link", { name: "Level 1," }).click();
  await game.press("Hint");
  await game.tap("c3");
  await page.goBack();
  await page.getByRole("link", { name: "Level 1, par 1, 3 stars with help" }).click();
  await game.tap("c3");
  await game.press("Next", "Skip level");
  await expect(page).toHaveURL(/#\/level\/3$/);
  await game.visit("#/levels");
  await expect(page.getByRole("link", { name: "Level 1," })).toHaveAccessibleName(/3 stars$/);
});

test("free play gives the par that was chosen", async ({ game, page }) => {
  for (const par of ["1", "20", "39"]) {
    await game.visit("#/free");
    await page.getByRole("slider").fill(par);
    await game.press("New puzzle");
    await expect(game.figure("Par")).toHaveText(par);
  }
});

test("a daily's result is shared without its moves", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await game.visit("#/daily");
  await game.followHints();
  await page.evaluate(() => delete Navigator.prototype.share);
  await game.press("Share");
  await expect(game.button("Copied")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(
    /^Knight Spirit 2027-01-04\n★★★ \d+ moves.*\n(🟩)+\nhttp.*#\/daily\/2027-01-04$/u,
  );

  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data.text });
  });
  await game.press("Copied");
  expect(await page.evaluate(() => window.shared)).toBe(text);

  await game.press("Archive", "Earlier month");
  await page.getByRole("link", { name: "Friday 25 December" }).click();
  await expect(page).toHaveURL(/#\/daily\/2026-12-25$/);
});

test("review shows each mistake with the better move, and retries", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap(...DETOUR);
  await expect(game.status).toContainText("Solved in 11 moves, par 7");
  await game.press("Review");
  await expect(game.figure("Mistakes")).toHaveText("2");
  await expect(game.status).toContainText("Move 1, b2-c4: a mistake. Better: e5-c4.");

  await game.press("Next mistake");
  await expect(game.status).toContainText(/Move [2-9].*a mistake/);

  await game.press("Best line", "Next");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await page.goBack();
  await expect(game.status).toContainText("Solved");
  await page.goForward();
  await game.press("Next", "Retry from here");
  await expect(game.figure("Moves")).toHaveText("1");
  await game.expectPosition(afterJumps(PAR_7, "b2"));
});

test("the best game can be reviewed while another is begun, here or in another tab", async ({
  game,
  page,
}) => {
  await game.open(PAR_7);
  await game.tap(...DETOUR);
  await game.press("Restart");
  await page.getByRole("link", { name: "Best 11" }).click();
  const other = new Game(await page.context().newPage());
  await other.open(PAR_7);
  await other.tap("e5");
  await game.press("Next");
  await expect(game.status).toContainText("Move 2, d3-b2");
  await expect(game.figure("Moves")).toHaveText("11");
});

test("a link to the screen that is open adds no step for Back", async ({ game, page }) => {
  await game.visit("#/levels");
  await game.visit("#/daily");
  await page.evaluate(() => {
    const steps = () => new Promise((done) => addEventListener("popstate", done, { once: true }));
    location.hash = "#/daily";
    return steps();
  });
  await page.goBack();
  await expect(page).toHaveURL(/#\/levels$/);
});

test("the solver takes a position by taps or by paste", async ({ game, page }) => {
  await game.visit("#/solver");
  await game.tap("a5");
  await expect(game.status).toContainText("11 black knights, expected 12");
  await expect(game.figure("White")).toHaveText("13");
  await page.reload();
  await game.tap("a5");
  await game.press("Gap");
  await game.tap("b5");
  await expect(game.status).toContainText("Par 1, 1 optimal solution");

  await page.getByRole("textbox").fill("10110\n01*11\n1011\n01001\n00000");
  await expect(game.status).toContainText("row 3 has 4 squares, expected 5");
  await page.getByRole("textbox").fill("B W B B W\nW B . B B\nB W B B B\nW B W W B\nW W W W W");
  await expect(game.square("e5")).toHaveAccessibleName(/par 6 after it/);
  await expect(game.square("a5")).toHaveAccessibleName(/par 8 after it/);
  await expect(page).toHaveURL(new RegExp(`#/solver/${lettersOf(PAR_7)}$`));
  await game.press("Play it");
  await game.tap(...PAR_7_SOLUTION);
  await game.expectPosition(GOAL);
});

test("The 7th Guest is turned, and solves again after another move", async ({ game, page }) => {
  const seen = async () => {
    const names = await page
      .locator("[data-square]")
      .evaluateAll((all) => all.map((s) => s.ariaLabel));
    return names.map((name) => name.split(", ")[1][0].toUpperCase().replace("E", ".")).join("");
  };
  await game.visit("#/7th-guest");
  await game.expectPosition("00000/10000/11*00/11110/11111");
  expect(await seen()).toBe("BBBBWBBBWWBB.WWBBWWWBWWWW");
  await expect(game.status).toContainText("Par 36, 1,200 optimal solutions");
  await expect(page.getByRole("figure", { name: "Goal" })).toBeVisible();

  await page.getByRole("textbox").fill("W.WWB/WWWBB/WWWBB/WWBBB/WBBBB");
  expect(await seen()).toBe("W.WWBWWWBBWWWBBWWBBBWBBBB");
  await game.press("Solve");
  await expect(game.status).toContainText("Move 1 of 1: c3-a2");
  await game.tap("c1");
  await expect(game.status).toContainText("Move 1 of 2");
  await game.press("Next", "Next");
  await expect(game.status).toContainText("Solved");
});

test("the methods are compared in a worker that is then dismissed", async ({ game, page }) => {
  await game.visit("#/7th-guest");
  await page.getByText("How the solver thinks").click();
  await expect(page.getByRole("row")).toHaveCount(6);
  await expect(page.getByRole("row").first()).toContainText("gave up");
  await expect(page.getByRole("row").last()).not.toContainText("gave up");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a reload resumes the game with its history", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap("e5", "d3", "b2");
  await game.press("Undo");
  await page.reload();
  await game.press("Redo");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3", "b2"));
  await game.visit("./");
  await game.press("Undo", "Undo", "Undo");
  await game.expectPosition(PAR_7);
});

test("import merges, as the file may have been saved, and export has both", async ({
  game,
  page,
}) => {
  await game.visit("#/level/30");
  await page.locator("[data-can-jump]").first().click();
  await game.visit("#/help");
  const [, ours] = (await game.stored()).split("\n");
  const choose = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });

  await choose("<b>holiday.jpg", Buffer.from([0xff, 0xd8, 0xff]));
  await expect(game.status).toContainText("<b>holiday.jpg was not imported: it is not a Knight");
  const theirs = readFileSync(VERSION_1, "utf8");
  await choose("old.txt", Buffer.from(`\ufeff${theirs.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(game.status).toContainText("Imported old.txt");

  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export")]);
  const exported = readFileSync(await download.path(), "utf8").split("\n");
  expect(exported.sort()).toEqual([ours, ...theirs.split("\n")].sort());
});
