import {
  afterJumps,
  expect,
  GOAL,
  holdQuestions,
  PAR_7,
  PAR_7_SOLUTION,
  PAR_39,
  test,
} from "./support";

/** Thirteen moves from PAR_7, of which the first two are best. */
const WANDER = ["e5", "d3", "c5", "a4", "c3", "e2", "d4", "b5", "a3", "b1", "d2", "e4", "c5"];

test("a first visit lands on a board with the rules", async ({ game, page }) => {
  await game.visit("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 1");
  await expect(page.getByText("Jump knights into the empty square")).toBeVisible();
  await game.tap("c3", "c3", "a1");
  await expect(game.status).toContainText("Solved in 1 move, on par");
  await game.press("Next");
  await expect(page).toHaveURL(/#\/level\/2$/);
});

test("a puzzle is played by clicks, with undo, redo and restart", async ({ game }) => {
  await game.open(PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  await expect(game.square("e5")).toHaveAccessibleName(/^e5, white knight, astray, can jump/);
  await game.tap("e5", "d3");
  await game.press("Undo");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await game.press("Redo");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await game.tap("e5");
  await expect(game.figure("Moves"), "jumping straight back is an undo").toHaveText("1");
  await game.press("Restart");
  await game.expectPosition(PAR_7);
  await game.tap(...PAR_7_SOLUTION);
  await game.expectPosition(GOAL);
  await expect(game.status).toHaveText(/^Solved in 7 moves, on par\./);
});

test("hints lead from a deepest position to the goal in 39 moves", async ({ game, page }) => {
  await game.open(PAR_39);
  await game.followHints();
  await expect(game.status).toContainText("Solved in 39 moves, on par, with help");
  await game.press("Next");
  await expect(page.locator("[data-solved]")).toHaveCount(0);
  await expect(game.figure("Par")).toHaveText("39");
});

test("a long first hint shows its progress", async ({ game, page }) => {
  await game.open(PAR_7);
  const release = await holdQuestions(page);
  await game.open(PAR_39);
  await page.evaluate(() => {
    window.shares = [];
    const note = () => window.shares.push(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await game.press("Hint");
  await release();
  await expect(game.status).toContainText("39 moves left");
  const shares = await page.evaluate(() => window.shares);
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
});

test("a tap on a stuck knight says why", async ({ game }) => {
  await game.open(PAR_7);
  await game.tap("a1");
  await expect(game.status).toContainText("a1 is not a knight's jump from the empty square, c4");
  await game.expectPosition(PAR_7);
});

test("a held knight shows its followers, and moves if let go on the gap", async ({
  game,
  page,
}) => {
  await game.open(PAR_7);
  const drag = async (from: string, to: string) => {
    await game.square(from).hover();
    await page.mouse.down();
    await game.square(to).hover();
    await expect(page.locator("[data-follower]")).toHaveAttribute("data-square", "d3");
    await page.mouse.up();
  };
  await drag("e5", "a5");
  await game.expectPosition(PAR_7);
  await drag("e5", "c4");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
});

test("a hint off par offers the way back, and stays marked after undo", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap(...WANDER.slice(0, 4));
  await game.press("Hint", "Back to my first mistake");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await expect(game.hint).toHaveCount(0);
  await game.press("Undo");
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("six moves over par, a way back is offered", async ({ game }) => {
  await game.open(PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  await game.tap(...WANDER.slice(0, -1));
  await expect(game.button("Back to my last best move")).toBeHidden();
  await game.tap(...WANDER.slice(-1));
  await game.press("Back to my last best move");
  await expect(game.figure("Moves")).toHaveText("2");
});

test("the solution opens paused, steps, plays and copies", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(PAR_7);
  await game.press("Show solution");
  await expect(game.status).toContainText("Move 1 of 7: e5-c4");
  await game.press("Next", "Next", "Back");
  await expect(game.status).toContainText("Move 2 of 7");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await game.press("Copy the moves");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("e5-c4 d3-e5 b2-d3 c4-b2 a3-c4 b5-a3 c3-b5");
  await game.press("Play");
  await expect(game.status).toContainText("Solved in 7 moves, on par, with help");
  await game.press("Undo");
  await expect(game.button("Play"), "playback has stopped").toBeEnabled();
});

test("a bad link gets a plain message, as text", async ({ game, page }) => {
  for (const [address, problem] of [
    ["#/play/bwb", "3 squares, expected 25"],
    ["#/play/<img src=x>", "unknown character '<'"],
    ["#/level/61", "from 1 to 60"],
    ["#/daily/2999-01-01", "no daily is out"],
    ["#/archive/soon", "not a date"],
    ["#/nowhere", "no such page"],
  ]) {
    await game.visit(address);
    await expect(page.getByRole("alert")).toContainText(problem);
  }
});

test("a browser that can't run the module is told so", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("This browser can't run the game");
});

for (const [death, die] of Object.entries({
  "in silence": () => void setTimeout(() => self.close()),
  "with an error": () => void setTimeout(() => reportError(new Error("dead"))),
})) {
  test(`a worker that dies ${death} is replaced`, async ({ page }) => {
    await page.goto("#/level/20");
    const hint = async () => {
      await page.getByRole("button", { name: "Hint" }).click();
      await page.locator("[data-hint]").click();
    };
    await hint();
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(die)]);
    await hint();
    await expect(page.locator("[data-figure=Moves]")).toHaveText("2");
  });
}
