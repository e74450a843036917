/** Learning from a finished game. */
import {
  afterJumps,
  DETOUR,
  expect,
  Game,
  lettersOf,
  PAR_7,
  PAR_7_SOLUTION,
  saveOf,
  test,
} from "./support";

const LETTERS = lettersOf(PAR_7);

test("review explains each mistake, with both routes on the board", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap(...DETOUR);
  await game.press("Review");
  await expect(game.figure("Mistakes")).toHaveText("2");
  await expect(game.status).toContainText(/Move 1, b2-c4, is a mistake/);
  await expect(game.status).toContainText(/for 3 moves, and e5 is left behind.*e5-c4 is better/);
  await game.expectRoute("best", "e5-c4 d3-e5 b2-d3");
  await game.expectRoute("mistake", "b2-c4");
  await game.press("Next mistake");
  await expect(game.status).toContainText(/Move 2, d3-b2, is a mistake/);
  await game.expectPosition(afterJumps(PAR_7, "b2"));
  await game.press("Next");
  await expect(game.status).toContainText(/Move 3, e5-d3, is best.*shift/);
  await expect(page.locator(".routes .mistake")).toHaveCount(0);
  await game.press("c3-b5", "Next");
  await expect(game.status).toContainText("Par 7 is 5 strays");
  await expect(game.button("Retry from here")).toBeDisabled();

  await page.goBack();
  await expect(game.status).toContainText("Solved in 11");
  await page.goForward();
  await page.reload();
  await game.press("Back to the game");
  await expect(game.status).toContainText("Solved in 11");
});

test("Best reviews the best game, and Review the one just played", async ({ game, page }) => {
  await game.plant(saveOf(`${LETTERS} touched=1 best=${PAR_7_SOLUTION}`));
  await game.open(PAR_7);
  await game.tap(...DETOUR);
  await game.link("Best 7").click();
  await expect(game.figure("Mistakes")).toHaveText("0");
  await expect(game.figure("Moves")).toHaveText("7");
  await page.goBack();
  await game.press("Review");
  await expect(game.figure("Mistakes")).toHaveText("2");
});

test("Retry counts as help, and keeps the game in progress", async ({ game, page }) => {
  await game.plant(saveOf(`${LETTERS} touched=1 moves=e5,d3,b2 best=${DETOUR}`));
  await game.open(PAR_7);
  await game.link("Best 11").click();
  await expect(game.button("Retry from here")).toHaveAccessibleDescription(/help/);
  await game.press("Next mistake", "Retry from here");
  await expect(page.getByText("Assisted")).toBeVisible();
  await game.expectPosition(afterJumps(PAR_7, "b2"));
  await page.reload();
  await game.press("Other game (3 moves)");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3", "b2"));
  await expect(page.getByText("Assisted")).toBeHidden();
  await expect(game.button("Other game (1 move)")).toBeVisible();
});

test("Back after a Retry reviews the same game, and stars that are not kept say so", async ({
  game,
  page,
}) => {
  const longer = ["a5", "b3", "d2", "c4", "a5", "b3", "d2", "c4", "a5", "b3", "d2", "c4"];
  await game.plant(saveOf(`${LETTERS} touched=1 best=${DETOUR}`));
  await game.open(PAR_7);
  await game.tap(...longer, ...PAR_7_SOLUTION);
  await game.press("Review");
  await expect(game.figure("Moves")).toHaveText("19");
  await game.press("Retry from here");
  await game.tap(...PAR_7_SOLUTION);
  await expect(game.status).toContainText("These stars are not kept: your finish in 11 moves");
  await page.goBack();
  await page.reload();
  await expect(game.figure("Moves")).toHaveText("19");
});

test("a review stays as it is while another tab plays its puzzle", async ({ game, context }) => {
  await game.plant(saveOf(`${LETTERS} touched=1 moves=${DETOUR} best=${DETOUR}`));
  await game.visit(`#/play/${LETTERS}/review`);
  const other = new Game(await context.newPage());
  await other.open(PAR_7);
  await other.tap(...PAR_7_SOLUTION);
  await game.press("Next");
  await expect(game.status).toContainText("Move 2, d3-b2");
  await expect(game.figure("Moves")).toHaveText("11");
});

test("an equally good move counts as best", async ({ game }) => {
  await game.visit("#/level/60");
  await game.press("Hint");
  await expect(game.hint).toHaveAttribute("data-square", "b5");
  // The board is its own twin, so the square opposite is as good.
  await game.tap("d1");
  await game.type("s");
  await game.page.getByRole("list", { name: "Moves" }).getByRole("button").last().click();
  await game.press("Next", "Review");
  await expect(game.status).toContainText("Move 1, d1-c3, is best.");
  await expect(game.figure("Mistakes")).toHaveText("0");
  await expect(game.title).toHaveText("Level 60");
});

test("a link to the review of an unfinished puzzle opens the puzzle", async ({ game, page }) => {
  await game.visit("#/level/5/review");
  await expect(game.button("Hint")).toBeVisible();
  await expect(page).toHaveURL(/#\/level\/5$/);
});
