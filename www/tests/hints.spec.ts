/** Nudge, Hint, the solution and the way back. */
import {
  afterJumps,
  expect,
  holdQuestions,
  lettersOf,
  PAR_7,
  PAR_39,
  saveOf,
  test,
  WANDER,
} from "./support";

test("a nudge keeps the move secret, and the hints follow its line", async ({ game, page }) => {
  await game.open(PAR_7);
  for (const name of ["Nudge", "Hint"]) {
    await expect(game.button(name)).toHaveAccessibleDescription(/help/);
  }
  await game.press("Nudge");
  await expect(game.status).toContainText("Aim for b2. It comes home in 3 moves, so not yet.");
  await expect(page.locator("[data-aim]")).toHaveAttribute("data-square", "b2");
  await expect(page.locator("[data-hint], [data-target]"), "b2 can jump, wrongly").toHaveCount(0);
  await expect(game.status).not.toContainText("e5-c4");
  await expect(page.getByText("Assisted")).toBeVisible();

  await game.press("Hint");
  await expect(game.status).toContainText(
    /Jump e5-c4\..* d3, so that b2 .*7 moves left\. Not a3\./,
  );
  await expect(game.hint).toHaveAttribute("data-square", "e5");
  await game.tap("e5");
  await game.press("Nudge");
  await expect(game.status).toContainText(/b2\. It comes home in 2 moves.*are on par/);
  await game.tap("d3", "c5");
  await game.press("Nudge");
  await expect(game.status).toContainText("Take back your last move. You are 2 moves off par.");
  await expect(page.locator("[data-aim]")).toHaveCount(0);
});

test("a hint's route stays while it is followed", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.press("Hint");
  await game.expectRoute("hint", "e5-c4 d3-e5 b2-d3");
  await expect(page.locator(".numbers text")).toHaveText(["1", "2", "3"]);
  await game.tap("e5");
  await game.expectRoute("hint", "d3-e5 b2-d3");
  await expect(game.hint).toHaveCount(0);
  await game.tap("d3", "b2");
  await expect(page.locator(".routes")).toHaveCount(0);
  await game.press("Hint");
  await game.hint.waitFor();
  await game.tap("d1");
  await expect(page.locator(".routes"), "off the route").toHaveCount(0);
});

test("Redo brings back a line that Restart took after help, and its help", async ({
  game,
  page,
}) => {
  await game.open(PAR_7);
  await game.tap("e5", "d3");
  await game.press("Hint");
  await game.hint.waitFor();
  await game.press("Restart");
  await page.reload();
  await game.press("Redo");
  await expect(game.status).toContainText("counts as assisted again");
  await game.press("Redo");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
});

test("a hint to jump straight back says why the count falls", async ({ game }) => {
  await game.open(PAR_7);
  await game.tap("b2");
  await game.press("Hint");
  await expect(game.status).toContainText(/Jump c4-b2\..*count of moves falls/);
  await game.press("Show solution");
  await expect(game.status).toContainText(/Move 1 of 8: c4-b2\..*count of moves falls/);
  await game.press("Next");
  await expect(game.figure("Moves")).toHaveText("0");
  await expect(game.status).not.toContainText("falls");
});

test("the way back leads to the first mistake, and help outlasts Undo", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap(...WANDER.slice(0, 4));
  await game.press("Hint", "Back to my first mistake");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await expect(game.status.locator("strong")).toHaveText(/just before your first mistake/);
  await expect(game.hint).toHaveCount(0);
  await game.press("Undo", "Undo");
  await page.reload();
  await expect(page.getByText("Assisted")).toBeVisible();
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
  await game.press("Restart");
  await expect(page.getByText("Assisted")).toBeHidden();
  await expect(game.hint).toHaveCount(0);
});

test("six moves over par, a way back is offered as help", async ({ game, page }) => {
  const wayBack = game.button("Back to my first mistake (counts as help)");
  await game.plant(saveOf(`${lettersOf(PAR_7)} touched=1 moves=${WANDER.slice(0, -1)}`));
  await game.open(PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  await expect(wayBack).toBeHidden();
  await game.tap(...WANDER.slice(-1));
  await wayBack.click();
  await expect(game.figure("Moves")).toHaveText("2");
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("the solution steps both ways, and closes when it is left", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.press("Hint", "Show solution");
  await expect(game.status).toContainText("Move 1 of 7: e5-c4");
  await game.press("Next", "Next", "Back");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await game.tap("d3");
  await expect(game.status).toContainText("Move 3 of 7");
  await game.tap("a1");
  await expect(game.status).toContainText(/a1 can't reach.*Move 3 of 7/);
  await game.tap("c5");
  await expect(page.getByRole("list", { name: "Moves" })).toBeHidden();
  await game.press("Undo", "Hint", "Show solution", "c3-b5", "Next");
  await expect(game.status).toContainText("Solved in 7 moves, on par, with help");
});

test("a hint that is overtaken by a move never shows, and is no help", async ({ game, page }) => {
  await game.open(PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  const release = await holdQuestions(page);
  await game.press("Hint");
  await expect(game.status).toContainText("Thinking");
  await game.tap("e5", "d3");
  await expect(page.getByText("Assisted")).toBeHidden();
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

test("hints lead from a deepest position to the goal in 39 moves", async ({ game }) => {
  await game.open(PAR_39);
  for (let left = 39; left > 0; left--) {
    await game.type("h");
    await game.hint.press("Enter");
  }
  await expect(game.status).toContainText("Solved in 39 moves, on par, with help");
});
