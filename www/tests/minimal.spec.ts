/** www/minimal/index.html, served from the repository's root by a plain static server. */
import AxeBuilder from "@axe-core/playwright";
import { preview } from "vite";
import { root } from "./host";
import { afterJump, afterJumps, test as base, expect, GOAL, PAR_7, PAR_39 } from "./support";

const test = base.extend<{ address: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies.
  address: async ({}, use) => {
    const server = await preview({
      configFile: false,
      appType: "mpa",
      root,
      logLevel: "error",
      build: { outDir: ".." },
      preview: { host: "127.0.0.1", port: 0 },
    });
    await use(`${server.resolvedUrls.local[0]}www/minimal/`);
    await server.close();
  },
});

test("its hints solve a position of par 39 in 39 moves", async ({ game, page, address }) => {
  await page.goto(`${address}#${PAR_39}`);
  let position = PAR_39;
  for (let left = 39; left > 0; left--) {
    await expect(game.status).toHaveText(new RegExp(`^${left} moves? left`));
    await game.press("Hint");
    position = afterJump(position, await game.hint.getAttribute("data-square"));
    await game.hint.click();
    await game.expectPosition(position);
  }
  expect(position).toBe(GOAL);
  await expect(game.status).toHaveText("Solved!");
});

test("it works by keyboard, and axe finds nothing", async ({ game, page, address }) => {
  await page.goto(`${address}#${PAR_7}`);
  await game.expectPosition(PAR_7);
  await game.type("Tab", "Enter");
  await game.expectPosition(afterJumps(PAR_7, "a5"));
  await expect(game.status).toHaveText("8 moves left.");
  await expect(game.square("c4")).toBeFocused();
  await game.button("Hint").press("Enter");
  await game.type("Space");
  await expect(game.status).toHaveText("7 moves left.");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("with no position or a bad one, it deals a random puzzle", async ({ game, page, address }) => {
  await page.goto(address);
  await expect(game.status).toHaveText("8 moves left.");
  for (const [text, told] of [
    ["10110/01*11/1011/01001/00000", "row 3 has 4 squares"],
    ["10110/01*11/10111/01001", "4 rows of 5"],
    ["101", "3 squares, expected 25"],
    ["1*1/***/0*0", "not the standard puzzle"],
  ]) {
    await page.goto(`${address}#${text}`);
    await expect(game.status).toContainText(told);
  }
  await game.press("New puzzle");
  await expect(game.status).toHaveText("8 moves left.");
  expect(new URL(page.url()).hash).toBe(`#${await game.position()}`);
});
