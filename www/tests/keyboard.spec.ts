/** Playing with no pointer, and hearing what happens. */
import { afterJumps, expect, type Game, GUARINI, PAR_7, PAR_7_SOLUTION, test } from "./support";

async function tabTo(game: Game, name: RegExp) {
  const focused = () => document.activeElement.ariaLabel ?? document.activeElement.textContent;
  for (let tabs = 0; !name.test(await game.page.evaluate(focused)); tabs++) {
    expect(tabs, `tabs to reach ${name}`).toBeLessThan(30);
    await game.type("Tab");
  }
}

test("the game is played by keyboard and understood from its announcements", async ({
  game,
  page,
}) => {
  await game.visit("./");
  await expect(game.status).toContainText("a2, empty, wants white.");
  await expect(game.status).toContainText("Astray: white c3.");
  await game.type("ArrowUp");
  await expect(game.square("a2")).toBeFocused();
  await game.type("ArrowUp", "ArrowRight", "ArrowRight", "Enter");
  await expect(game.status).toContainText("Solved");
  await game.type("n");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeFocused();
  await expect(game.title).toHaveAccessibleDescription(/bring a black stray home.*is a stray/);

  for (const [square, announced] of [
    ["d1", /Jumped d1-e3, a homecoming\. 1 move so far\. d1, empty, wants white/],
    ["c3", /Solved in 2 moves.* 3 stars\./],
  ] as const) {
    await game.type("h");
    await expect(game.status).toContainText(`Jump ${square}`);
    const isThere = () => game.square(square).evaluate((it) => it === document.activeElement);
    for (let presses = 0; presses < 9 && !(await isThere()); presses++) await game.type("j");
    await game.type("Space");
    await expect(game.status).toContainText(announced);
  }
  await tabTo(game, /^Review$/);
  await game.type("Enter");
  await expect(game.status).toContainText("Move 1");
  await game.type("ArrowRight");
  await expect(game.status).toContainText("Move 2");
  await game.type("?");
  await expect(game.title).toHaveText("How to play");
});

test("a knight with a choice is lifted and then landed", async ({ game }) => {
  await game.visit(`#/play/${GUARINI}`);
  await game.square("a1").press("Enter");
  await expect(game.status).toContainText("Choose where the knight on a1 should land");
  await game.type("j");
  await expect(game.square("b3")).toBeFocused();
  await expect(game.square("b3")).toHaveAccessibleName(/can land here/);
  await game.type("j", "Enter");
  await game.expectPosition("1*1/**0/**0");
});

test("arrows pass over missing squares", async ({ game }) => {
  await game.visit("#/play/bxe-eee-wew/to/wxe-eee-bew");
  await game.square("a3").press("ArrowRight");
  await expect(game.square("c3")).toBeFocused();
});

test("a key that does nothing says so", async ({ game }) => {
  await game.open(PAR_7);
  for (const [key, announced] of [
    ["u", "nothing to undo"],
    ["y", "nothing to redo"],
    ["r", "already the start"],
  ]) {
    await game.type(key);
    await expect(game.status).toContainText(announced);
  }
  await game.tap("e5");
  await game.type("Control+z");
  await expect(game.status).toContainText("Undone. 0 moves");
  await game.type("Control+Shift+Z");
  await expect(game.status).toContainText("Redone. 1 move");
});

test("the focus stays on the screen when its control goes", async ({ game, page }) => {
  const focused = page.locator("main :focus");
  await game.open(PAR_7);
  await game.tap(...PAR_7_SOLUTION);
  await game.button("Share").focus();
  await game.type("u");
  await expect(game.button("Hint")).toBeVisible();
  await expect(focused).toHaveAttribute("data-square");
  await game.button("Hint").press("Enter");
  await game.button("Show solution").press("Enter");
  await expect(game.button("Next")).toBeFocused();
  await game.type("Enter");
  await expect(game.status).toContainText("Solved");
  await expect(focused).toHaveAttribute("data-square");
  await game.button("Restart").press("Enter");
  await expect(game.figure("Moves")).toHaveText("0");
  await expect(focused).toHaveAttribute("data-square");
});

test("a win changes the status once", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap(...PAR_7_SOLUTION.slice(0, -1));
  await expect(game.figure("Par")).toHaveText("7");
  await game.status.evaluate((status) => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(status, {
      subtree: true,
      childList: true,
    });
  });
  await game.tap("c3");
  await expect(game.button("Share")).toBeEnabled();
  expect(await page.evaluate(() => window.changes)).toBe(1);
});

test("Space or Enter after a click gives nothing away", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap("e5");
  await game.type("Space", "Enter");
  await expect(page.getByText("Assisted")).toBeHidden();
  await game.press("Nudge");
  await expect(game.status).toContainText("Aim for");
  await game.type("u", "Space", "Enter");
  await expect(game.status).not.toContainText(/Aim for|Thinking/);
});

test("Esc closes a hint and a solution", async ({ game }) => {
  await game.open(PAR_7);
  for (const key of ["h", "s"]) {
    await game.type(key);
    await expect(game.hint).toBeVisible();
    await game.type("Escape");
    await expect(game.hint).toHaveCount(0);
  }
});

test("shortcuts work on Cyrillic and Korean layouts, and follow a Latin one", async ({ game }) => {
  const devtools = await game.page.context().newCDPSession(game.page);
  const press = (key: string, code: string, modifiers = 0) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  await game.open(PAR_7);
  await game.tap(...PAR_7_SOLUTION.slice(0, 5));
  await press("г", "KeyU");
  await press("ㅕ", "KeyU");
  await press("Process", "KeyU");
  await press("я", "KeyZ", 2);
  await expect(game.figure("Moves")).toHaveText("1");
  await press("y", "KeyZ");
  await expect(game.figure("Moves")).toHaveText("2");
});

test("single keys can be switched off, and Help then lists only the others", async ({
  game,
  page,
}) => {
  await game.visit("#/help");
  await page.getByText("Keys in a game").click();
  const keys = page.locator("kbd");
  await expect(keys).toContainText(["Enter", "U", "H"]);
  await page.getByLabel("Single-key shortcuts").uncheck();
  await expect(keys).toHaveText(["← ↑ → ↓", "Enter", "Esc", "Ctrl Z", "Ctrl Y"]);
  await page.reload();
  await game.open(PAR_7);
  await game.tap("e5", "d3");
  await game.type("u", "r", "h", "g", "s", "l", "n", "?", "Control+z");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await expect(page.getByText("Assisted")).toBeHidden();
  await expect(game.button("Links")).toHaveAttribute("aria-pressed", "false");
});
