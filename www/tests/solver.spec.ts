/** The Solver screen. */
import { level } from "./engine";
import {
  afterJumps,
  allowClipboard,
  expect,
  type Game,
  GOAL,
  GUARINI,
  lettersOf,
  PAR_7,
  test,
} from "./support";

const SET_UP = `#/solver/${lettersOf(PAR_7)}`;
const paste = ({ page }: Game, text: string) => page.getByLabel("Paste a position").fill(text);

/** The knights from the top left of the screen. */
async function seen({ page }: Game) {
  const letters = await page.locator("[data-square]").evaluateAll((squares) =>
    squares
      .map((square) => ({ box: square.getBoundingClientRect(), name: square.ariaLabel }))
      .sort((one, other) => one.box.y - other.box.y || one.box.x - other.box.x)
      .map(({ name }) => name[4]),
  );
  return letters.join("").toUpperCase().replace("E", ".");
}

test("knights are flipped and moved, a slip is undone, and counts show when wrong", async ({
  game,
  page,
}) => {
  await game.visit("#/solver");
  await expect(game.status).not.toContainText("12");
  await game.tap("a5");
  await expect(game.status).toContainText("11 black and 13 white");
  await expect(game.button("Solve")).toBeDisabled();
  await page.reload();
  await game.tap("a5", "e1");
  await game.press("Undo");
  await game.expectPosition(GOAL);
  await game.tap("c3", "b5");
  await expect(game.status).toContainText("Par 1, 1 optimal solution.");
  await game.square("a3").dragTo(game.square("b5"));
  await expect(game.figure("Par")).toHaveText("2");
  await expect(page.locator("[data-best]")).toHaveAttribute("data-square", "b5");
});

test("a board is read as people paste it", async ({ game }) => {
  const rows = PAR_7.split("/");
  await game.visit("#/solver");
  for (const text of [
    "B W B B W\nW B . B B\nB W B B B\nW B W W B\nW W W W W",
    rows.join("\n").replace("*", " "),
    `1\r\n${rows.join("\r\n")}\r\n`,
    `“${PAR_7.replace("*", "\\*")}”`,
    `Try https://example.org/?fbclid=1#/play/${lettersOf(PAR_7)}.`,
  ]) {
    await paste(game, text);
    await expect(game.board, text).toHaveAttribute("data-position", PAR_7);
    await expect(game.figure("Par")).toHaveText("7");
    await game.press("Undo");
  }
  await paste(game, "Knight Spirit · Level 9\n★★★\nhttps://example.org/#/level/9");
  await game.expectPosition(level(9).position);
});

test("a refused paste names its fault, and leaves no old answer showing", async ({ game }) => {
  await game.visit(SET_UP);
  for (const [text, told] of [
    ["10110\n01*11\n1011\n01001\n00000", "Row 3 has 4 squares"],
    ["10110\n01*11\n10111\n01?01\n00000", "Row 4 has the unknown character “?”"],
    [PAR_7.replace("0", "1"), "13 black and 11 white"],
  ]) {
    await paste(game, PAR_7);
    await game.press("Solve");
    await expect(game.status).toContainText("Move 1 of 7");
    await paste(game, text);
    await expect(game.status).toContainText(told);
    await expect(game.figure("Par")).toHaveText("–");
    await expect(game.button("Play it")).toBeDisabled();
  }
  await paste(game, "10110/0111");
  await expect(game.button("Copy link")).toBeDisabled();
});

test("a fault gets the same message in each field and address", async ({ game, page }) => {
  for (const [text, told] of [
    [lettersOf(PAR_7).slice(1), "25 squares, not 24"],
    ["bxxx-eeew-bwex-eexx", "The link is cut short"],
    ["bwbbw/wbebb/bwbbb/wbwwb", "4 rows of 5"],
    ["b0b/000/w0w", "0 is a white knight"],
  ]) {
    for (const screen of ["play", "solver", "learn"]) {
      await game.visit(`#/${screen}/${text}`);
      await expect(page.locator("main"), `${screen} ${text}`).toContainText(told);
    }
    for (const screen of ["#/solver", "#/learn"]) {
      await game.visit(screen);
      await page.locator("textarea").first().fill(text);
      await expect(page.locator("main"), `${screen} ${text}`).toContainText(told);
    }
  }
});

test("a link to any screen with a puzzle can be pasted", async ({ game }) => {
  await game.visit("#/solver");
  for (const [text, par] of [
    [GUARINI, "16"],
    ["https://example.org/#/7th-guest", "36"],
    ["#/solver/1###/***0/10*#/**##/to/swap", "40"],
  ]) {
    await paste(game, text);
    await expect(game.figure("Par"), text).toHaveText(par);
  }
  await paste(game, "https://example.org/#/levels");
  await expect(game.status).toContainText("does not lead to a puzzle");
  await paste(game, "https://example.org/#/daily");
  await expect(game.status).toContainText("optimal solution");
  const daily = await game.board.getAttribute("data-position");
  await game.visit("#/daily");
  await game.expectPosition(daily);
});

test("typing and pasting give the same goal, which is always stated", async ({ game, page }) => {
  const stated = page.locator(".goal");
  await game.visit("#/solver/bxxx-eeew-bwex-eexx/to/wxxx-eeeb-wbex-eexx");
  await page.getByLabel("Paste a position").pressSequentially("*###/**10/01*#/**##");
  await expect(game.figure("Par")).toHaveText("27");
  await expect(stated).toHaveText("Goal: The 11th Hour");

  await game.visit(`#/solver/${PAR_7}/to/swap`);
  await expect(stated).toHaveText("Goal: swap the colours");
  await paste(game, PAR_7);
  await expect(game.figure("Par")).toHaveText("7");
  await expect(stated).toHaveText("Goal: standard");
});

test("any other board asks for a goal, and offers the swap", async ({ game, page }) => {
  await game.visit("#/solver");
  await paste(game, "1**/***/**0");
  await page.reload();
  await expect(game.status).toContainText("give it a goal");
  await expect(game.figure("Par")).toHaveText("–");
  await game.press("Swap the colours");
  await expect(game.figure("Par")).toHaveText("8");
  await paste(game, "1*1/***/**0");
  await expect(game.status).toContainText("give it a goal");
  await expect(game.button("Swap the colours")).toBeHidden();
});

test("the goal field keeps dragged knights, and mends a refused position", async ({
  game,
  page,
}) => {
  const goal = page.getByLabel("another goal");
  await game.visit("#/solver");
  await paste(game, "1*1/***/0*0");
  await game.square("a1").dragTo(game.square("b3"));
  await goal.pressSequentially("0*0/***/1*1");
  await game.expectPosition("101/***/**0");
  await expect(game.figure("Par")).toHaveText("15");

  await paste(game, "111/***/***/000");
  await expect(game.status).toContainText("other squares");
  await goal.fill("swap");
  await game.expectPosition("111/***/***/000");
});

test("a fault in the goal is not blamed on the position", async ({ game, page }) => {
  const goal = page.getByLabel("For another goal");
  await game.visit("#/solver");
  await goal.fill("11111/0111/00*11/00001/00000");
  await paste(game, PAR_7);
  await expect(game.status).toContainText("not a goal for this board yet. Row 2 has 4 squares");
  await expect(goal).toHaveAttribute("aria-invalid", "true");
  await goal.fill(GOAL);
  await expect(game.figure("Par")).toHaveText("7");
});

test("Undo leaves no goal in its field that is not in use", async ({ game, page }) => {
  const goal = page.getByLabel("For another goal");
  await game.visit(SET_UP);
  await goal.fill("swap");
  await expect(game.figure("Par")).toHaveText("34");
  await game.press("Undo");
  await expect(game.figure("Par")).toHaveText("7");
  await expect(goal).toHaveValue("");
});

test("a link to the classic on the board clears a refused paste", async ({ game }) => {
  await game.visit(`#/solver/${GUARINI}`);
  await paste(game, "10110/0111");
  await expect(game.status).toContainText("not a puzzle yet");
  await game.link("Guarini").click();
  await expect(game.figure("Par")).toHaveText("16");
});

test("each classic is a starting point", async ({ game }) => {
  await game.visit(SET_UP);
  for (const [title, par] of [
    ["Guarini's puzzle", "16"],
    ["The 11th Hour", "40"],
    ["Six knights", "16"],
    ["The 7th Guest", "36"],
  ]) {
    await game.link(title).click();
    await expect(game.figure("Par"), title).toHaveText(par);
  }
});

test("stepping through a solution leaves the board that was set up", async ({ game, page }) => {
  await game.visit(SET_UP);
  for (const leave of [() => game.press("Edit"), () => game.type("Escape"), () => page.reload()]) {
    await game.press("Solve");
    await expect(game.status).toContainText("Move 1 of 7");
    await game.press("Next");
    await game.tap("d3", "a1");
    await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
    await leave();
    await game.expectPosition(PAR_7);
  }
  await game.press("Play it");
  await game.tap("e5");
  await page.goBack();
  await expect(game.button("Solve")).toBeVisible();
  await game.expectPosition(PAR_7);
});

test("links and moves are copied, and the confirmation goes when the board changes", async ({
  game,
  page,
}) => {
  const clipboard = await allowClipboard(page);
  await game.visit(`./?utm_source=feed${SET_UP}`);
  await game.press("Copy link");
  await expect.poll(clipboard).toBe(new URL(`/${SET_UP}`, page.url()).href);
  await game.press("Solve", "Copy the moves");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await clipboard()).toBe("e5-c4 d3-e5 b2-d3 c4-b2 a3-c4 b5-a3 c3-b5");
  await paste(game, GOAL);
  expect(await page.getByText("Copied.").count()).toBe(0);
});

test("any board is taken, to any goal, and its knights rearranged", async ({ game, page }) => {
  const goal = page.getByLabel("another goal");
  await game.visit("#/solver");
  await paste(game, "1*1\n***\n0*0");
  await expect(game.status).toContainText("Par 16");
  await expect(page).toHaveURL(new RegExp(`${GUARINI}$`));
  await game.square("a1").dragTo(game.square("b3"));
  await expect(game.figure("Par")).toHaveText("15");
  await goal.fill("1*0/***/0*1");
  await expect(game.status).toContainText("unreachable");
  await goal.fill("1*1/***/1*0");
  await expect(game.status).toContainText("but the goal has 3 and 1");
  await goal.fill("11/00");
  await expect(game.status).toContainText("other squares");

  await paste(game, PAR_7);
  await goal.fill("swap");
  await expect(game.board).toHaveAttribute("data-goal", "01001/10*00/01000/10110/11111");
  await goal.clear();
  await expect(game.board).toHaveAttribute("data-goal", GOAL);
  await expect(game.figure("Par")).toHaveText("7");
});

test("The 7th Guest stays turned, in play and after a look at it upright", async ({
  game,
  page,
}) => {
  await game.visit("#/7th-guest");
  expect(await seen(game)).toBe("BBBBWBBBWWBB.WWBBWWWBWWWW");
  await expect(game.status).toContainText("Par 36, 1,200 optimal solutions");
  await game.press("Solve", "Another");
  await expect(game.status).toContainText("Solution 2 of 1,200");

  await paste(game, "W.WWB/WWWBB/WWWBB/WWBBB/WBBBB");
  await expect(game.figure("Par")).toHaveText("1");
  await game.link("Upright solver").click();
  await game.link("Turn the board").click();
  await expect(game.title).toHaveText("The 7th Guest");
  expect(await seen(game)).toBe("W.WWBWWWBBWWWBBWWBBBWBBBB");
  await game.press("Play it");
  await game.button("Hint").waitFor();
  expect(await seen(game)).toBe("W.WWBWWWBBWWWBBWWBBBWBBBB");
  await game.tap("c3");
  await game.press("Review");
  await page.reload();
  await expect(game.figure("Mistakes")).toHaveText("0");
  expect(await seen(game)).toBe("W.WWBWWWBBWWWBBWWBBBWBBBB");
});

test("The 7th Guest's embed code keeps the turn", async ({ game, page }) => {
  const clipboard = await allowClipboard(page);
  await game.visit("#/7th-guest");
  await expect(game.figure("Par")).toHaveText("36");
  await game.press("Copy embed code");
  await expect.poll(clipboard).toMatch(/#\/embed\/[bwe]{25}\/turned"/);
});
