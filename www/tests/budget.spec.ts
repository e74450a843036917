import { BUDGET_BYTES, firstDownloads } from "./download";
import { expect, test } from "./support";

for (const [locale, language, title] of [
  ["en-GB", "en", "Knight Spirit"],
  ["zh-CN", "zh-Hans", "骑士精神"],
  ["ko-KR", "ko", "기사 정신"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a first visit with a hint is within the download budget", async ({ game }) => {
      const { files, bytes } = await firstDownloads(game.page);
      const paths = files.map(({ path }) => path);
      expect(paths.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
      expect(paths.flatMap((path) => path.match(/\/(en|ko|zh-Hans)-/)?.[1] ?? [])).toEqual([
        language,
      ]);
      expect(paths.join()).toContain("worker");
      expect(paths.join()).not.toMatch(/learn|sandboxed/);
      expect(bytes, JSON.stringify(files)).toBeLessThanOrEqual(BUDGET_BYTES);
    });

    test("the loading screen, catalogue and module don't wait for the script", async ({ page }) => {
      await page.route("**/index-*.js", () => {});
      const requests = [`**/${language}-*.js`, "**/*.wasm"].map((file) =>
        page.waitForRequest(file),
      );
      await page.goto("./", { waitUntil: "commit" });
      await Promise.all(requests);
      await expect(page.locator(".splash p:visible")).toHaveAttribute("lang", language);
      await expect(page.getByRole("heading")).toHaveText(title);
      await expect(page).toHaveTitle(title);
    });
  });
}
