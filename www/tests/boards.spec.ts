/** Boards of other shapes and goals, and the lines to think with. */
import { solutionOn } from "./engine";
import { expect, GUARINI, PAR_7, test } from "./support";

const ELEVENTH_HOUR = "bxxx-eeew-bwex-eexx/to/wxxx-eeeb-wbex-eexx";

test("with several gaps, every move is two taps or a drag", async ({ game, page }) => {
  const landings = page.locator("[data-landing]");
  const lead = game.status.locator("strong");
  await game.visit(`#/play/${GUARINI}`);
  await game.tap("a1");
  await expect(landings).toHaveCount(2);
  await expect(lead).toHaveText("Choose where the knight on a1 should land.");
  await game.tap("b2");
  await expect(lead).toHaveText("The knight on a1 can't reach the gap on b2.");
  await expect(landings).toHaveCount(0);
  await game.tap("a1", "c1", "b3");
  await game.expectPosition("101/***/0**");
  await game.tap("a1");
  await expect(landings, "even with one destination").toHaveCount(1);
  await game.tap("c2");
  await game.expectPosition("101/**0/***");
  await game.square("c3").dragTo(game.square("b1"));
  await game.expectPosition("10*/**0/*1*");
  await page.reload();
  await game.press("Undo");
  await game.expectPosition("101/**0/***");
});

test("a shape has only its own squares, and shows its goal", async ({ game, page }) => {
  await game.visit(`#/play/${ELEVENTH_HOUR}`);
  await expect(game.title).toHaveText("The 11th Hour");
  await expect(page.getByText("1995")).toBeVisible();
  await expect(page.locator("[data-square]")).toHaveCount(10);
  await expect(game.square("a4")).toHaveClass(/white-side/);
  await expect(game.square("d3")).toHaveClass(/black-side/);
  await expect(game.figure("Par")).toHaveText("40");
});

for (const [kind, letters, told] of [
  ["unreachable", "beb-eee-wew/to/bew-eee-web", "The goal is unreachable"],
  ["too large", "bbbbbb-eeeeee-eeeeee-eeeeee-eeeeee-wwwwww/to/swap", "too large to solve"],
]) {
  test(`a puzzle that is ${kind} says so, and gives no help`, async ({ game, page }) => {
    await game.visit(`#/play/${letters}`);
    await expect(game.status).toContainText(told);
    await expect(game.button("Hint")).toBeDisabled();
    await game.type("h");
    await expect(game.status).toContainText(told);
    await game.play("a1-b3");
    await expect(game.figure("Moves")).toHaveText("1");
    await expect(page.getByText("Assisted")).toBeHidden();
  });
}

test("Links draws homecomings with a key, is remembered and is no help", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.press("Links");
  await expect(game.status).toContainText(/Links: .*a3 to c4.*b2 to c4/);
  await expect(page.locator(".caption")).toHaveText(/An arrow is a jump/);
  await page.reload();
  await expect(page.locator("svg.links")).toBeAttached();
  await expect(page.getByText("Assisted")).toBeHidden();
  await game.type("l");
  await expect(page.locator("svg.links")).toHaveCount(0);
});

test("Untangle starts off for each puzzle whatever Links is, and Review has it", async ({
  game,
}) => {
  await game.open(PAR_7);
  await game.press("Links");
  for (const letters of [ELEVENTH_HOUR, GUARINI]) {
    await game.visit(`#/play/${letters}`);
    await expect(game.button("Untangle")).toHaveAttribute("aria-pressed", "false");
    await game.press("Untangle");
    await expect(game.board).toHaveAttribute("data-untangled");
  }
  await game.play(...(await solutionOn(game)));
  await game.press("Review", "Untangle");
  await expect(game.board).toHaveAttribute("data-untangled");
});

test("Guarini's board untangles into a ring, on which play goes on", async ({ game }) => {
  const ring = ["a1", "b3", "c1", "a2", "c3", "b1", "a3", "c2"];
  await game.visit(`#/play/${GUARINI}`);
  await game.press("Untangle");
  await expect(game.board).toHaveAttribute("data-untangled");
  await expect(async () => {
    const centres = await Promise.all(ring.map((square) => game.centre(square)));
    for (const [index, from] of centres.entries()) {
      const away = (to) => Math.hypot(to.x - from.x, to.y - from.y);
      const nearest = centres.toSorted((one, other) => away(one) - away(other)).slice(1, 3);
      const neighbours = [centres.at(index - 1), centres[(index + 1) % ring.length]];
      expect(nearest).toEqual(expect.arrayContaining(neighbours));
    }
  }).toPass();
  await game.play("a1-b3");
  await game.expectPosition("101/***/**0");
});
