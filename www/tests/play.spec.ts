/** The standard puzzle, from the first move to the result. */
import { solutionOn } from "./engine";
import { afterJumps, DETOUR, expect, GOAL, PAR_7, PAR_7_SOLUTION, test } from "./support";

test("a puzzle is played by clicks, with undo, redo and restart", async ({ game }) => {
  await game.open(PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  await expect(game.square("e5")).toHaveAccessibleName("e5, white knight, astray. Can jump to c4.");
  await game.tap("e5", "d3");
  await game.press("Undo");
  await game.expectPosition(afterJumps(PAR_7, "e5"));
  await game.press("Redo");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await game.tap("e5");
  await expect(game.figure("Moves")).toHaveText("1");
  await expect(game.status).toContainText("Jumping straight back is an undo");
  await game.press("Restart");
  await game.expectPosition(PAR_7);
  await game.tap(...PAR_7_SOLUTION);
  await game.expectPosition(GOAL);
  await expect(game.status).toHaveText(/^Solved in 7 moves, on par\./);
  await expect(game.status).toContainText("Perfect: not a move was wasted.");
});

test("five tools lie under the board, and after a win only what comes next", async ({ game }) => {
  const tools = game.page.locator(".panel .button");
  await game.open(PAR_7);
  await expect(tools).toHaveText(["Undo", "Redo", "Restart", "Nudge", "Hint"]);
  await game.tap(...DETOUR);
  await expect(game.status).toContainText("Solved in 11 moves, par 7");
  await expect(game.status).toContainText("2 mistakes cost you 4 moves.");
  await expect(game.page.locator(".message .stars")).toHaveCSS("--earned", "2");
  await expect(tools).toHaveText(["Restart", "Review", "Share", "Next"]);
  await game.tap("a2");
  await game.expectPosition(GOAL);
  await game.press("Next");
  await expect(game.figure("Moves")).toHaveText("0");
  expect(await solutionOn(game)).toHaveLength(7);
});

test("a tap on a stuck knight says why, until the next move", async ({ game }) => {
  await game.open(PAR_7);
  await game.tap("a1");
  await expect(game.status).toContainText("The knight on a1 can't reach the gap");
  await game.expectPosition(PAR_7);
  await game.tap("e5");
  await expect(game.status).not.toContainText("can't reach");
});

test("a reload resumes the game with its history, and keeps a result", async ({ game, page }) => {
  await game.open(PAR_7);
  await game.tap("e5", "d3", "b2");
  await game.press("Undo");
  await page.reload();
  await game.press("Redo");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3", "b2"));
  await game.visit("./");
  await game.tap(...PAR_7_SOLUTION.slice(3));
  await page.reload();
  await expect(game.status).toContainText("Solved in 7 moves");
});

test("a link to the goal is no win", async ({ game }) => {
  await game.open(GOAL);
  await expect(game.status).toContainText("This is the goal already");
  await expect(game.button("Review")).toBeDisabled();
  await expect(game.button("Share")).toBeDisabled();
  await game.press("Next");
  await expect(game.figure("Solved")).toHaveText("0");
});

test("free play deals its named difficulties, and any exact par", async ({ game, page }) => {
  for (const name of ["Easy", "Expert"]) {
    await game.visit("#/free");
    const grade = page.getByRole("button", { name });
    const [par] = (await grade.textContent()).match(/\d+/);
    await grade.click();
    await expect(game.figure("Par")).toHaveText(par);
    expect(await solutionOn(game)).toHaveLength(Number(par));
  }
  await game.visit("#/free");
  await page.getByText("Choose an exact par").click();
  for (const par of ["1", "39"]) {
    await page.getByRole("slider").fill(par);
    await game.press("New puzzle");
    await expect(game.figure("Par")).toHaveText(par);
    expect(await solutionOn(game)).toHaveLength(Number(par));
    await page.goBack();
  }
});

test("a jump, a homecoming and a win each sound and buzz, unless switched off", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.cues = [];
    navigator.vibrate = (buzz) => window.cues.push({ buzz: String(buzz), notes: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.cues.at(-1).notes++;
      window.audio = this.context;
      start.call(this, time);
    };
  });
  const cues = () => page.evaluate(() => window.cues);
  await game.open(PAR_7);
  await game.tap(...PAR_7_SOLUTION);
  await expect.poll(cues).toHaveLength(7);
  const [jump, , homecoming, , , , win] = await cues();
  expect(new Set([jump, homecoming, win].map(({ buzz }) => buzz)).size).toBe(3);
  expect([jump, homecoming, win].map(({ notes }) => notes)).toEqual([1, 2, 4]);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("suspended");

  await game.visit("#/help");
  await page.getByLabel("Sound").uncheck();
  await page.reload();
  await game.open(PAR_7);
  await game.tap(...PAR_7_SOLUTION);
  await expect(game.button("Share")).toBeEnabled();
  expect(await cues()).toEqual([]);
});
