import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { afterJumps, expect, Game, lettersOf, PAR_7, test } from "./support";

const root = fileURLToPath(new URL("..", import.meta.url));

test.use({ serviceWorkers: "allow" });

/** Serves a copy of the site under a sub-path, and plays until the service worker is in charge. */
async function firstVisit(game: Game) {
  const outDir = test.info().outputPath("site");
  cpSync(`${root}/dist`, outDir, { recursive: true });
  const server = await preview({
    configFile: false,
    base: "/games/knights/",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const address = `${server.resolvedUrls.local[0]}#/play/${lettersOf(PAR_7)}`;
  await game.visit(address);
  await game.tap("e5");
  await expect
    .poll(() => game.page.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);
  return { server, outDir, address };
}

test("after one visit the game is installable and needs no server", async ({ game, page }) => {
  const { server } = await firstVisit(game);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await server.close();
  await devtools.send("Network.clearBrowserCache");
  await page.reload();
  await game.followHints();
  await expect(game.status).toContainText("Solved in 7 moves");
});

test("a new release replaces the old in every tab, and the game survives", async ({
  game,
  page,
}) => {
  const { server, outDir, address } = await firstVisit(game);
  const other = new Game(await page.context().newPage());
  await other.visit(address);
  // The same code under new names, with the old files gone from the server.
  await build({
    root,
    logLevel: "silent",
    build: { outDir, assetsDir: "next", emptyOutDir: true },
  });

  const folders = async ({ page }: Game) => {
    const files = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const all = [...files, ...page.workers().map((worker) => worker.url())];
    return [...new Set(all.flatMap((file) => file.match(/\/(assets|next)\//)?.[1] ?? []))];
  };
  await page.reload();
  await expect(game.button("Update")).toBeVisible();
  await game.press("Hint");
  await game.hint.click();
  expect(await folders(game)).toEqual(["assets"]);

  const reloads = [page, other.page].map((tab) => tab.waitForEvent("load"));
  await game.press("Update");
  await Promise.all(reloads);
  for (const tab of [game, other]) {
    await tab.expectPosition(afterJumps(PAR_7, "e5", "d3"));
    await tab.press("Hint");
    await expect(tab.hint).toHaveAttribute("data-square", "b2");
    expect(await folders(tab)).toEqual(["next"]);
  }
  await server.close();
});
