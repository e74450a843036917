/** Lessons, chapters and the shelf. */
import { level, saveAfterLevels, shelf, solutionOn } from "./engine";
import { expect, GOAL, test } from "./support";

test("a first visit lands on level 1, whose instructions outlast a wrong tap", async ({
  game,
  page,
}) => {
  const instructions = page.getByText(/The goal: .* A knight jumps in an L.* Par is/);
  await game.visit("./");
  await expect(game.title).toHaveText("Level 1");
  await expect(page.getByText("First steps")).toBeVisible();
  await expect(instructions).toBeVisible();
  await game.tap("e5");
  await expect(game.status).toContainText("can't reach the gap");
  await expect(instructions).toBeVisible();
  await game.tap("b4");
  await expect(game.status).toContainText("Undo takes it back");
  await expect(instructions).toBeVisible();
  await game.press("Undo");
  await game.tap("c3");
  await expect(game.status).toContainText("Solved in 1 move, on par.");
  await game.press("Next");
  await expect(game.title).toHaveText("Level 2");
});

test("a lesson's captions are true of each position on its way", async ({ game }) => {
  let captionsOfColour = 0;
  for (const number of [2, 3, 4, 5, 11, 21, 31, 41]) {
    await game.visit(`#/level/${number}`);
    for (const move of level(number).solution) {
      const wanted = { 0: "white", 1: "black" }[GOAL[(await game.position()).indexOf("*")]];
      const caption = await game.status.locator("strong").textContent();
      expect(caption, `level ${number}, before ${move}`).not.toContain("Undo");
      const [, colour] = caption.match(/bring a (\w+) stray/) ?? [];
      if (colour) expect(colour, `level ${number}, before ${move}`).toBe(wanted);
      captionsOfColour += colour ? 1 : 0;
      await game.square(move.slice(0, 2)).press("Enter");
    }
    await expect(game.status, "a lesson is no help").toContainText("on par.");
  }
  expect(captionsOfColour).toBeGreaterThan(5);
});

test("a lesson accepts its other optimal line", async ({ game }) => {
  await game.visit("#/level/51");
  for (const square of "e2 c1 b3 d4 c2 b4 d3 b2 c4 d2 b3 c5 a4 c3".split(" ")) {
    await expect(game.status).not.toContainText("Undo");
    await game.square(square).press("Enter");
  }
  await expect(game.status).toContainText("on par.");
});

test("the top of Levels leads to the shelf", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.visit("#/levels");
  await game.press("Classics");
  await expect(game.link("Guarini")).toBeInViewport();
  await expect(game.link("Guarini")).toBeFocused();
});

test("levels keep their stars, can be skipped, and Back works", async ({ game, page }) => {
  await game.visit("#/levels");
  await expect(game.link(/^Level \d/)).toHaveCount(60);
  await game.link("Level 1,").click();
  await game.followHints();
  await page.goBack();
  await game.link("Level 1, par 1. 3 stars, with help.").click();
  await game.tap("c3");
  await game.press("Next", "Skip");
  await expect(game.title).toHaveText("Level 3");
  await game.visit("#/levels");
  await expect(game.link("Level 1,")).toHaveAccessibleName(/3 stars\.$/);
});

test("a chapter's end is marked, truthfully, and offers the shelf", async ({ game, page }) => {
  await game.plant(saveAfterLevels(2, 3, 4, 5, 6, 7, 8, 9));
  await game.visit("#/level/10");
  await game.play(...level(10).solution);
  await game.press("Next");
  await expect(game.title).toHaveText("End of chapter 1");
  await expect(page.getByText("One level is still open")).toBeVisible();
  await game.link("Level 1,").click();
  await game.tap("c3");
  await page.goBack();
  await expect(game.title).toHaveText("Chapter 1 complete!");
  await expect(game.figure("Stars")).toHaveText("30");
  await expect(game.link("Guarini")).toBeVisible();
  await game.link("Next chapter: Chains").click();
  await expect(game.title).toHaveText("Level 11");
  await expect(page.getByText("Chains")).toBeVisible();

  await game.visit("#/level/60");
  await game.press("Skip");
  await game.link("Play today's daily").click();
  await expect(game.title).toContainText("Daily");
});

for (const group of ["small", "picture", "classic"]) {
  test(`the shelf's first ${group} puzzle has hints, stars, a review and a save`, async ({
    game,
    page,
  }) => {
    const [{ letters, par }] = shelf(group);
    const tile = page.locator(`.tile[href="#/play/${letters}"]`);
    await game.visit("#/levels");
    await tile.click();
    const title = await page.locator(".stage h1").textContent();
    expect(title).not.toBe("Free play");
    await game.press("Hint");
    await expect(game.status).toContainText(`${par} moves left`);
    await game.play(...(await solutionOn(game)));
    await expect(game.status).toContainText(`Solved in ${par} moves, on par, with help.`);
    await expect(page.locator("[data-picture]")).toHaveCount(group === "picture" ? 1 : 0);
    await game.press("Review");
    await expect(game.figure("Mistakes")).toHaveText("0");
    await expect(game.title).toHaveText(title);
    await game.visit("#/levels");
    await page.reload();
    await expect(tile).toHaveAccessibleName(`${title}, par ${par}. 3 stars, with help.`);
  });
}
