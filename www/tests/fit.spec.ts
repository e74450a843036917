/** The board and its controls fit the window, and stay playable where they can't. */
import type { Page } from "@playwright/test";
import { expect, type Game, test } from "./support";
import { tour } from "./tour";

const SMALLEST = ["320×568", "568×320"];
const WINDOWS = {
  "en-GB": [...SMALLEST, "360×660", "390×664", "768×1024", "800×600", "1366×660"],
  "zh-CN": SMALLEST,
  "ko-KR": SMALLEST,
};

test.describe.configure({ timeout: 240_000 });

async function measure(page: Page, size: string) {
  const [width, height] = size.split("×").map(Number);
  await page.setViewportSize({ width, height });
  return page.evaluate(() => {
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
    const bottoms = boxes("[data-position], .panel").map(({ bottom }) => bottom + scrollY);
    const spills = [...document.querySelectorAll(".button, .tile, .panel")].filter(
      (part) => part.scrollWidth > part.clientWidth + 1,
    );
    const message = document.querySelector(".stage > .panel .message");
    if (message?.scrollHeight > message?.clientHeight + 1) spills.push(message);
    return {
      beyond: document.documentElement.scrollWidth - innerWidth,
      below: Math.floor(Math.max(...bottoms) - innerHeight),
      spills: spills.map((part) => part.textContent),
      square: boxes("[data-square]")[0]?.width,
    };
  });
}

for (const [locale, sizes] of Object.entries(WINDOWS)) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`nothing needs scrolling to play at ${sizes.join(", ")}`, async ({ game, page }) => {
      const faults = [];
      await tour(game, async ({ name, hasBoard }) => {
        for (const size of sizes) {
          const { beyond, below, spills } = await measure(page, size);
          if (beyond > 0) faults.push(`${name}, ${size}: ${beyond} px too wide`);
          if (hasBoard && below > 0) faults.push(`${name}, ${size}: ${below} px too tall`);
          if (spills.length > 0) faults.push(`${name}, ${size}: ${spills} spills`);
        }
      });
      expect(faults).toEqual([]);
    });
  });
}

for (const size of [...SMALLEST, "390×664", "1366×660"]) {
  test(`at ${size} no message or notice moves the board, and notices are in view`, async ({
    game,
    page,
  }) => {
    await measure(page, size);
    await game.visit("#/level/19");
    const box = await game.board.boundingBox();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full");
      };
    });
    for (const key of ["l", "g", "h", "s"]) {
      await game.type(key);
      await expect(game.status).not.toContainText("Thinking");
      expect(await game.board.boundingBox(), key).toEqual(box);
    }
    await expect(game.alert).toBeInViewport({ ratio: 1 });
    await game.press("Close");
    await game.followHints();
    await expect(game.status).toContainText("could not be saved");
    expect(await game.board.boundingBox()).toEqual(box);
  });
}

/** The tour's own taps show that the controls can be reached. */
async function expectPlayable(game: Game, size: string) {
  await measure(game.page, size);
  const faults = [];
  await tour(game, async ({ name, hasBoard }) => {
    const { beyond, spills, square } = await measure(game.page, size);
    if (beyond > 0) faults.push(`${name}: ${beyond} px too wide`);
    if (hasBoard && square < 32) faults.push(`${name}: squares of ${square} px`);
    if (spills.length > 0) faults.push(`${name}: ${spills} spills`);
  });
  expect(faults).toEqual([]);
}

test("at 400% zoom the board stays playable", ({ game }) => expectPlayable(game, "320×256"));

test("with a default font of 24 px a phone's board stays playable", async ({ game, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expectPlayable(game, "360×640");
  await expect(page.locator("html")).toHaveCSS("font-size", "24px");
});
