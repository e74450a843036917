/** The list of games that were begun and left. */
import { unfinishedGames } from "./large-save";
import { afterJumps, expect, GUARINI, PAR_7, test } from "./support";

test("each game that was left is taken up where it stood", async ({ game }) => {
  await game.open(PAR_7);
  await game.tap("e5", "d3");
  await game.press("New puzzle");
  await expect(game.figure("Moves")).toHaveText("0");
  await game.visit(`#/play/${GUARINI}`);
  await game.play("a1-b3");
  await game.visit("#/free");
  await game.link("Par 7, 2 moves in").click();
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await game.visit("#/free");
  await game.link("Guarini's puzzle Par 16, 1 move in").click();
  await game.expectPosition("101/***/**0");
});

test("all of many games are listed with their par", async ({ game }) => {
  await game.plant(unfinishedGames(45, 8));
  await game.visit("#/free");
  await game.press("Show more");
  await expect(game.link("Par 8, 1 move in")).toHaveCount(45);
  await expect(game.button("Show more")).toBeHidden();
  await game.button("Remove this game").last().click();
  await expect(game.alert).toBeInViewport({ ratio: 1 });
});

test("a game is removed for good, unless that is undone", async ({ game, page }) => {
  const links = page.locator(".unfinished a");
  const listed = () => links.evaluateAll((all) => all.map(({ hash }) => hash));
  await game.plant(unfinishedGames(3, 8));
  await game.visit("#/free");
  const [first, second, third] = await listed();
  await game.button("Remove this game").nth(1).click();
  await expect.poll(listed).toEqual([first, third]);
  await game.button("Remove this game").last().click();
  await expect(game.alert).toContainText("2 games were removed.");
  await game.press("Undo", "Undo");
  await expect.poll(async () => (await listed()).sort()).toEqual([first, second, third].sort());

  await page.locator(`li:has([href="${first}"])`).getByRole("button").click();
  await game.visit(second);
  await expect(game.alert, "its Undo would pass for the game's").toHaveCount(0);
  await game.visit("#/free");
  await page.reload();
  await expect.poll(async () => (await listed()).sort()).toEqual([second, third].sort());
});
