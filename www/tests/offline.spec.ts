import { cpSync, rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { test as base, root } from "./host";
import { afterJumps, expect, Game, lettersOf, PAR_7 } from "./support";

const GAME = `#/play/${lettersOf(PAR_7)}`;

/** `release` puts the same code on the server under new names, and takes the old files away. */
const test = base.extend<{ release: () => void }, { nextBuild: string }>({
  nextBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies.
    async ({}, use, { project, workerIndex }) => {
      const outDir = `${project.outputDir}/next-${workerIndex}`;
      await build({ root, logLevel: "silent", build: { outDir, assetsDir: "next" } });
      await use(outDir);
    },
    { scope: "worker" },
  ],
  release: ({ host, nextBuild }, use) =>
    use(() => {
      rmSync(`${host.folder}/assets`, { recursive: true });
      cpSync(nextBuild, host.folder, { recursive: true });
    }),
});

test.use({ serviceWorkers: "allow" });

function storedFiles(page: Page) {
  return page.evaluate(async () => {
    const all = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(all)).flat().map(({ url }) => url);
  });
}

/** Waits until the only stored scripts are those of the release in `folder`. */
async function expectStored(page: Page, folder: string) {
  const folders = async () =>
    (await storedFiles(page)).flatMap((url) => url.match(/(\w+)\/[^/]+\.js$/)?.[1] ?? []);
  await expect.poll(async () => [...new Set(await folders())]).toEqual([folder]);
}

async function firstVisit(game: Game, host) {
  await game.visit(host.url + GAME);
  await game.tap("e5");
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function emptyBrowserCache(page: Page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function goOffline(page: Page, host) {
  await host.stop();
  await emptyBrowserCache(page);
}

/** The screen shows a node only once its own worker has answered. */
async function openLearning(game: Game, host) {
  await game.visit(`${host.url}#/learn`);
  await game.page.locator("[data-node]").waitFor();
}

test("after one visit the game is installable and needs no server", async ({
  game,
  page,
  host,
}) => {
  await firstVisit(game, host);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await goOffline(page, host);
  await page.reload();
  await game.followHints();
  await expect(game.status).toContainText("Solved in 7 moves");
});

test("a visit online brings back a deleted cache", async ({ game, page, host }) => {
  await firstVisit(game, host);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await expectStored(page, "assets");
  await goOffline(page, host);
  await page.reload();
  await game.followHints();
});

test("after one visit, every language, the learning screen and the licences work offline", async ({
  game,
  page,
  host,
}) => {
  await firstVisit(game, host);
  expect((await storedFiles(page)).join()).not.toContain("sandboxed");
  await goOffline(page, host);
  for (const language of ["ko", "zh-Hans"]) {
    await game.visit(`${host.url}#/help`);
    await page.getByRole("combobox").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await page.reload();
    await openLearning(game, host);
    expect(page.workers()).not.toEqual([]);
  }
  const licences = await page.goto(`${host.url}licences.txt`);
  expect(await licences.text()).toContain("Permission is hereby granted");
});

for (const otherTabs of [0, 1]) {
  test(`a hard reload stores the new release, with ${otherTabs} other tabs open`, async ({
    game,
    page,
    host,
    release,
  }) => {
    await firstVisit(game, host);
    if (otherTabs) await new Game(await page.context().newPage()).visit(host.url + GAME);
    release();
    const devtools = await page.context().newCDPSession(page);
    await Promise.all([
      page.waitForEvent("load"),
      devtools.send("Page.reload", { ignoreCache: true }),
    ]);
    await expectStored(page, "next");
    await goOffline(page, host);
    await page.reload();
    await expect(page.locator("script[src^='next/']")).toBeAttached();
    await game.expectPosition(afterJumps(PAR_7, "e5"));
  });
}

test("a new release replaces the old in every tab, and the game survives", async ({
  game,
  page,
  host,
  release,
}) => {
  await firstVisit(game, host);
  const other = new Game(await page.context().newPage());
  await other.visit(host.url + GAME);
  release();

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

  await goOffline(page, host);
  const reloads = [page, other.page].map((tab) => tab.waitForEvent("load"));
  await game.press("Update");
  await Promise.all(reloads);
  for (const tab of [game, other]) {
    await tab.expectPosition(afterJumps(PAR_7, "e5", "d3"));
    await tab.press("Hint");
    await expect(tab.hint).toHaveAttribute("data-square", "b2");
    expect(await folders(tab)).toEqual(["next"]);
  }
  await expectStored(page, "next");
});
